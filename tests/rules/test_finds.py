from dataclasses import replace
from itertools import product

import pytest

from rules import finds
from rules.house import GENEROUS
from rules.resources import LADDER, ResourceDie

MEANS = dict(zip(LADDER, (0, 1, 3, 6, 10, 15, 21, 31), strict=True))


@pytest.mark.parametrize(
    ("die", "uses", "after"),
    [
        ("empty", 1, "last"),
        ("empty", 10, "d8"),
        ("empty", 20, "d12"),
        ("empty", 500, "d12"),
        ("last", 1, "d4"),
        ("d8", 1, "d10"),
        ("d6", 10, "d10"),
        ("d12", 20, "d12"),
        ("d20", 20, "d20"),
    ],
)
def test_a_find_gives_the_nearest_die_at_least_a_step_up_and_at_most_d12(die, uses, after):
    assert finds.die_after_finding(ResourceDie(die), uses, GENEROUS) == after


def test_without_the_last_use_one_potion_is_a_d4():
    house = replace(GENEROUS, last_use=False)
    assert finds.die_after_finding(ResourceDie.EMPTY, 1, house) is ResourceDie.D4


@pytest.mark.parametrize(
    ("boxes", "uses", "perishable", "after"),
    [(0, 1, False, 1), (0, 10, False, 3), (2, 1, False, 3), (4, 99, False, 5), (1, 3, True, 4)],
)
def test_a_find_adds_at_least_a_box_and_never_a_sixth(boxes, uses, perishable, after):
    assert finds.boxes_after_finding(boxes, uses, perishable=perishable) == after


def test_two_dice_join_as_the_largest_that_their_uses_cover():
    for one, other in product(LADDER, repeat=2):
        covered = [die for die in LADDER if MEANS[die] <= MEANS[one] + MEANS[other]]
        assert finds.joined_dice(one, other, GENEROUS) is covered[-1]
