from fractions import Fraction

import pytest

from rules.forecast import USUAL_RATES, chance_to_last, uses_needed
from rules.odds import Uses, uses_on_die
from rules.resources import ResourceDie
from rules.wares import Group


@pytest.mark.parametrize(
    ("rate", "stops", "uses"), [(2, 5, 10), (0.25, 5, 2), (0.28, 25, 7), (0, 5, 0), (2, 0, 0)]
)
def test_the_uses_needed_round_up_only_a_real_remainder(rate, stops, uses):
    assert uses_needed(rate, stops) == uses


def test_a_d4_covers_four_turns_one_time_in_eight():
    assert chance_to_last(uses_on_die(ResourceDie.D4, last_use=False), 4) == Fraction(1, 8)


def test_the_use_that_empties_a_die_still_works():
    assert chance_to_last(uses_on_die(ResourceDie.D4, last_use=False), 1) == 1


def test_nothing_lasts_only_if_nothing_is_needed():
    assert [chance_to_last(Uses(), needed) for needed in (0, 1)] == [1, 0]


def test_counted_pieces_last_for_certain_or_not_at_all():
    assert [chance_to_last(Uses(sure=3), needed) for needed in (3, 4)] == [1, 0]


def test_an_army_of_archers_gets_no_forecast():
    assert chance_to_last(Uses(steps=(20,) * 200), 300) is None


@pytest.mark.parametrize("inventory", ["dice", "supply"])
def test_every_group_has_a_usual_rate(inventory):
    assert set(USUAL_RATES[inventory]) == set(Group)
