from fractions import Fraction
from functools import cache

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.forecast import chance_to_last
from rules.house import GENEROUS, HouseRules
from rules.odds import Uses, nearest_boxes, nearest_die, uses_in_boxes, uses_on_die
from rules.resources import ResourceDie
from tests.rules.seeded import seeded

SIDES = [4, 6, 8, 10, 12, 20]
DICE = [ResourceDie(f"d{sides}") for sides in SIDES]
# icepool's dice are finite, so a wait is cut off here. Chances of fewer uses are still exact.
HORIZON = 64


@cache
def wait(sides: int, horizon: int = HORIZON) -> icepool.Die:
    """Return the rolls that it takes to see a 1 or a 2."""
    return (icepool.d(sides) > 2).if_else(1, 0).explode([1], depth=horizon) + 1


@cache
def played_out(die: str, last_use: bool) -> icepool.Die:
    if die in ("empty", "last"):
        return icepool.Die([int(die == "last")])
    steps = [wait(sides) for sides in SIDES if sides <= int(die[1:])]
    return sum(steps, icepool.Die([int(last_use)])).clip(None, HORIZON)


@cache
def moments(sides: int) -> tuple[float, float]:
    """Return a wait's mean and variance, cut off too far out to matter."""
    long = wait(sides, 16 * sides)
    return float(long.mean()), float(long.variance())


def assert_same_odds(uses: Uses, expected: icepool.Die) -> None:
    for count in range(HORIZON):
        assert uses.chance_of_exactly(count) == expected.probability(count)
        assert uses.chance_empty_within(count) == expected.probability("<=", count)
        assert uses.chance_of_at_least(count) == expected.probability(">=", count)
        assert chance_to_last(uses, count) == expected.probability(">=", count)
    assert uses.median == expected.median_low()
    likely = [n for n in range(HORIZON) if expected.probability(">=", n) >= Fraction(9, 10)]
    assert uses.nine_in_ten == max(likely)


def assert_same_moments(uses: Uses, steps: list[int], sure: int) -> None:
    assert uses.mean == pytest.approx(sure + sum(moments(sides)[0] for sides in steps))
    assert float(uses.variance) == pytest.approx(sum(moments(sides)[1] for sides in steps))


def test_the_uses_on_each_die_are_the_published_ones():
    uses = [uses_on_die(die, last_use=False) for die in DICE]
    assert [each.mean for each in uses] == [2, 5, 9, 14, 20, 30]
    assert [each.variance for each in uses] == [2, 8, 20, 40, 70, 160]
    assert [each.median for each in uses] == [1, 4, 8, 13, 19, 28]


def test_the_last_use_adds_one():
    assert [uses_on_die(die, last_use=True).mean for die in DICE] == [3, 6, 10, 15, 21, 31]


@pytest.mark.parametrize(
    ("die", "uses", "chance"),
    [("d4", 3, "7/8"), ("d6", 5, "865/1296"), ("d8", 5, "775/3456"), ("d12", 6, "91/14400")],
)
def test_the_chance_of_running_out_is_exact(die, uses, chance):
    stock = uses_on_die(ResourceDie(die), last_use=False)
    assert stock.chance_empty_within(uses) == Fraction(chance)


@pytest.mark.parametrize("last_use", [True, False])
@pytest.mark.parametrize("die", ResourceDie)
def test_every_die_has_the_odds_of_rolling_it_out(die, last_use):
    assert_same_odds(uses_on_die(die, last_use=last_use), played_out(die, last_use))


@pytest.mark.parametrize("last_use", [True, False])
@pytest.mark.parametrize("steps", range(1, 7))
def test_every_die_has_the_mean_and_variance_of_rolling_it_out(steps, last_use):
    assert_same_moments(uses_on_die(DICE[steps - 1], last_use=last_use), SIDES[:steps], last_use)


@pytest.mark.parametrize(("boxes", "die"), list(enumerate(["empty", *DICE[:5]])))
def test_boxes_have_the_odds_of_their_die_with_no_last_use(boxes, die):
    assert_same_odds(uses_in_boxes(boxes), played_out(die, False))
    assert_same_moments(uses_in_boxes(boxes), SIDES[:boxes], sure=0)


@pytest.mark.parametrize("last_use", [True, False])
@pytest.mark.parametrize("party", ["d4 d4", "d8 d6 last empty", "d20 d4", "d10 d8 d8 d6"])
def test_a_party_has_the_odds_of_all_its_dice_together(party, last_use):
    dice = [ResourceDie(die) for die in party.split()]
    pooled = sum((uses_on_die(die, last_use=last_use) for die in dice), Uses())
    assert_same_odds(pooled, sum(played_out(die, last_use) for die in dice))


def test_boxes_pool_with_counted_pieces():
    pooled = uses_in_boxes(3) + uses_in_boxes(2) + Uses(sure=4)
    assert_same_odds(pooled, played_out("d8", False) + played_out("d6", False) + 4)
    assert_same_moments(pooled, [4, 6, 8, 4, 6], sure=4)


@seeded
@given(st.sampled_from(DICE), st.sampled_from(DICE), st.integers(0, 50))
def test_more_stock_is_never_less_likely_to_last(mine, yours, needed):
    alone = uses_on_die(mine, last_use=True)
    together = alone + uses_on_die(yours, last_use=True)
    assert 0 <= alone.chance_of_at_least(needed) <= together.chance_of_at_least(needed) <= 1


@pytest.mark.parametrize(
    ("pieces", "die"),
    [(0, "empty"), (1, "last"), (2, "last"), (10, "d8"), (20, "d12"), (99, "d20")],
)
def test_a_count_becomes_the_nearest_die_and_of_two_the_smaller(pieces, die):
    assert nearest_die(pieces, GENEROUS) == die


def test_without_the_last_use_one_piece_is_a_d4():
    assert nearest_die(1, HouseRules(last_use=False)) is ResourceDie.D4


def test_a_count_becomes_the_nearest_boxes():
    assert [nearest_boxes(pieces) for pieces in (0, 1, 5, 7, 10, 20, 99)] == [0, 1, 2, 2, 3, 5, 5]
