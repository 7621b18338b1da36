from fractions import Fraction

import pytest

from rules.health import HitDicePool
from rules.pacing import Advice, Burn, advise, dice_to_heal, is_drained, mean_healing

UNDER, HALF, OVER = Burn(5, 12), Burn(6, 12), Burn(7, 12)


def advice(burn: Burn, *earlier: Burn, drained: bool = False, rested_last: bool = False) -> Advice:
    return advise(burn, earlier, drained=drained, rested_last=rested_last)


def test_the_aim_is_half_the_hit_dice():
    assert HALF.aim == 6
    assert advice(HALF, OVER, OVER) is Advice.ON_AIM


@pytest.mark.parametrize("earlier", [(), (OVER,), (OVER, HALF), (OVER, OVER, UNDER, OVER)])
def test_more_than_half_now_and_then_is_risk_taking(earlier):
    assert advice(OVER, *earlier) is Advice.RISK


def test_more_than_half_on_the_last_three_jobs_is_too_harsh():
    assert advice(OVER, UNDER, OVER, OVER) is Advice.TOO_HARSH


@pytest.mark.parametrize("rested_last", [True, False])
def test_under_half_but_drained_is_close_enough(rested_last):
    assert advice(UNDER, drained=True, rested_last=rested_last) is Advice.CLOSE_ENOUGH


def test_a_fresh_party_that_rests_on_the_last_leg_needs_more_danger():
    assert advice(UNDER, rested_last=True) is Advice.RAISE_DANGER
    assert advice(UNDER) is Advice.ROOM


def test_a_party_is_drained_with_half_its_uses_spent():
    assert [is_drained(spent, 10) for spent in (4, 5, 10)] == [False, True, True]


def test_a_party_with_no_trackers_is_not_drained():
    assert not is_drained(0, 0)


def test_the_average_healing_counts_no_roll_below_zero():
    assert mean_healing(8, con=2) == Fraction(13, 2)
    assert mean_healing(6, con=-2) == Fraction(0 + 0 + 1 + 2 + 3 + 4, 6)


@pytest.mark.parametrize(("wounds", "dice"), [(0, 0), (1, 1), (13, 2), (14, 3), (99, 4)])
def test_wounds_count_as_the_hit_dice_that_would_heal_them(wounds, dice):
    assert dice_to_heal(wounds, [HitDicePool(8, total=5, left=4)], con=2) == dice


def test_wounds_are_healed_with_the_largest_dice_first():
    assert dice_to_heal(6, [HitDicePool(6, 2, 2), HitDicePool(12, 1, 1)], con=0) == 1
