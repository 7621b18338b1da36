from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.house import GENEROUS, HARSH, HouseRules
from rules.refusal import Refusal
from rules.resources import (
    ResourceDie,
    after_point,
    after_purchase,
    ladder,
    point_pool,
    points_left,
    retrieval_dc,
    retrieval_point_price,
    retrieved,
    step_down,
    step_up,
    use,
    within_reach,
)
from tests.rules.real_dice import typed
from tests.rules.seeded import seeded

EMPTY, LAST_USE, D4, D6, D8, D10, D12, D20 = ResourceDie
NO_LAST_USE = replace(HARSH, last_use=False)
BELOW_D20 = [EMPTY, LAST_USE, D4, D6, D8, D10, D12]


def test_the_ladder_runs_from_d20_to_empty():
    assert ladder(GENEROUS) == ["d20", "d12", "d10", "d8", "d6", "d4", "last", "empty"]
    assert ladder(NO_LAST_USE) == ["d20", "d12", "d10", "d8", "d6", "d4", "empty"]


@pytest.mark.parametrize(
    ("sides", "lower"), [(20, D12), (12, D10), (10, D8), (8, D6), (6, D4), (4, LAST_USE)]
)
def test_a_die_steps_down_on_1_or_2_and_holds_on_the_rest(sides, lower):
    die = ResourceDie(f"d{sides}")
    after = [use(die, typed(**{die: face}), GENEROUS) for face in range(1, sides + 1)]
    assert after == [lower] * 2 + [die] * (sides - 2)


def test_a_real_2_on_a_d8_leaves_a_d6_and_is_marked_as_typed():
    dice = typed(d8=2)
    assert use(D8, dice, GENEROUS) is D6
    assert [roll.typed for roll in dice.rolls] == [True]


def test_without_the_last_use_a_failed_d4_is_empty():
    assert use(D4, typed(d4=2), NO_LAST_USE) is EMPTY


@pytest.mark.parametrize("house", [GENEROUS, NO_LAST_USE])
def test_the_last_use_is_spent_with_no_roll(house):
    assert use(LAST_USE, typed(), house) is EMPTY


def test_empty_cannot_be_used():
    with pytest.raises(Refusal, match="none left"):
        use(EMPTY, typed(), GENEROUS)


def test_the_ladder_stops_at_both_ends():
    assert step_down(EMPTY, GENEROUS) is EMPTY
    assert step_up(D20, GENEROUS, precious=False) is D20


@pytest.mark.parametrize("refill", [after_purchase, after_point])
@pytest.mark.parametrize("precious", [True, False])
def test_a_generous_purchase_or_point_fills_any_die(refill, precious):
    assert {refill(die, GENEROUS, precious=precious) for die in BELOW_D20} == {D20}


@pytest.mark.parametrize("refill", [after_purchase, after_point])
@pytest.mark.parametrize(("precious", "first"), [(False, D4), (True, LAST_USE)])
def test_a_step_up_skips_the_last_use_except_for_precious_goods(refill, precious, first):
    after = [refill(die, HARSH, precious=precious) for die in BELOW_D20]
    assert after == [first, D4, D6, D8, D10, D12, D20]


def test_without_the_last_use_even_a_first_potion_is_a_d4():
    assert after_purchase(EMPTY, NO_LAST_USE, precious=True) is D4


def test_mixed_restocking_fills_cheap_goods_and_steps_precious_ones():
    mixed = HouseRules(restock="mixed")
    assert after_purchase(D4, mixed, precious=False) is D20
    assert after_purchase(D4, mixed, precious=True) is D6


def test_purchases_and_points_follow_their_own_house_rules():
    assert after_point(D4, HouseRules(restock="step"), precious=False) is D20
    assert after_purchase(D4, HouseRules(point_gain="step"), precious=False) is D20


@pytest.mark.parametrize("refill", [after_purchase, after_point])
@pytest.mark.parametrize("house", [GENEROUS, HARSH])
def test_a_d20_cannot_be_refilled(refill, house):
    with pytest.raises(Refusal, match="d20 already"):
        refill(D20, house, precious=False)


def test_retrieval_is_dc_8_and_the_faces_sought():
    assert [retrieval_dc(die) for die in (LAST_USE, D4, D6, D8, D10, D12)] == [
        9,
        12,
        14,
        16,
        18,
        20,
    ]


@pytest.mark.parametrize(("total", "die"), [(15, D6), (16, D8), (30, D8)])
def test_harsh_retrieval_gains_one_step_however_good_the_roll(total, die):
    assert retrieved(D6, total, HARSH, precious=False) is die


@pytest.mark.parametrize(
    ("total", "die"), [(11, EMPTY), (12, D4), (15, D6), (16, D8), (19, D10), (20, D12), (40, D12)]
)
def test_generous_retrieval_gains_the_largest_die_met_up_to_d12(total, die):
    assert retrieved(EMPTY, total, GENEROUS, precious=False) is die


@pytest.mark.parametrize("house", [GENEROUS, HARSH])
def test_a_9_retrieves_the_last_use_of_a_precious_thing(house):
    assert [retrieved(EMPTY, total, house, precious=True) for total in (8, 9)] == [EMPTY, LAST_USE]


def test_without_the_last_use_precious_goods_are_retrieved_from_d4():
    assert within_reach(EMPTY, NO_LAST_USE, precious=True) == [D4]


@pytest.mark.parametrize("house", [GENEROUS, HARSH])
@pytest.mark.parametrize("die", [D12, D20])
def test_retrieval_never_reaches_d20(die, house):
    with pytest.raises(Refusal, match="above d12"):
        retrieved(die, 40, house, precious=False)


@seeded
@given(
    st.sampled_from(BELOW_D20[:-1]),
    st.integers(-5, 40),
    st.sampled_from([GENEROUS, HARSH, NO_LAST_USE]),
    st.booleans(),
)
def test_retrieval_never_lowers_a_die(die, total, house, precious):
    assert die.faces <= retrieved(die, total, house, precious=precious).faces <= 12


def test_a_pool_of_points_is_the_modifier_but_at_least_one():
    assert [point_pool(modifier) for modifier in (-2, 0, 1, 4)] == [1, 1, 1, 4]


def test_a_changed_score_changes_the_points_left():
    assert [points_left(modifier, spent=2) for modifier in (1, 2, 4)] == [0, 0, 2]


def test_a_point_spent_on_a_potion_costs_50_gp_only_at_a_harsh_table():
    assert [retrieval_point_price(5000, house) for house in (GENEROUS, HARSH)] == [0, 5000]


def test_a_table_may_mark_up_the_price_of_a_point():
    assert retrieval_point_price(5000, replace(HARSH, point_price_percent=150)) == 7500
