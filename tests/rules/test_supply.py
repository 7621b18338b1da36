import pytest

from rules.refusal import Refusal
from rules.resources import ResourceDie
from rules.supply import boxes_for, die_for, recovers, supply_score, use_boxes
from tests.rules.real_dice import typed

BOXES_AND_SIDES = [(1, 4), (2, 6), (3, 8), (4, 10), (5, 12)]


def test_one_to_five_boxes_give_a_d4_to_a_d12():
    assert [die_for(boxes) for boxes in range(6)] == ["empty", "d4", "d6", "d8", "d10", "d12"]


def test_on_switching_to_supply_a_d20_is_five_boxes_and_the_last_use_one():
    boxes = {"empty": 0, "last": 1, "d4": 1, "d6": 2, "d8": 3, "d10": 4, "d12": 5, "d20": 5}
    assert {die: boxes_for(die) for die in ResourceDie} == boxes


def test_the_supply_score_is_the_intelligence_score():
    assert supply_score(14, flashback=False) == 14


def test_a_flashback_costs_three_of_the_supply_score():
    assert [supply_score(score, flashback=True) for score in (14, 2)] == [11, 0]


@pytest.mark.parametrize(("boxes", "sides"), BOXES_AND_SIDES)
def test_a_box_is_lost_on_1_or_2(boxes, sides):
    after = [use_boxes(boxes, typed(**{f"d{sides}": face})) for face in range(1, sides + 1)]
    assert after == [boxes - 1] * 2 + [boxes] * (sides - 2)


def test_with_no_boxes_it_is_gone():
    with pytest.raises(Refusal, match="none left"):
        use_boxes(0, typed())


@pytest.mark.parametrize(("boxes", "sides"), [(0, 4), *BOXES_AND_SIDES[:4]])
def test_a_box_is_recovered_on_1_or_2_of_the_new_smaller_die(boxes, sides):
    found = [recovers(boxes, typed(**{f"d{sides}": face})) for face in range(1, sides + 1)]
    assert found == [True] * 2 + [False] * (sides - 2)
