from fractions import Fraction

import icepool
import pytest

from rules.checks import Check, exhausted_further, with_exhaustion
from rules.house import GENEROUS, HouseRules
from tests.rules.real_dice import typed

PLAIN = Check("Stealth", 3)
HELPED = PLAIN.helped_by("darkness")
HINDERED = PLAIN.hindered_by("armour")


def test_a_check_succeeds_at_or_above_its_dc():
    result = PLAIN.roll(typed(d20=12))
    assert (result.total, result.meets(15), result.meets(16)) == (15, True, False)


def test_a_natural_20_or_1_is_nothing_special():
    assert not PLAIN.roll(typed(d20=20)).meets(24)
    assert PLAIN.roll(typed(d20=1)).meets(4)


@pytest.mark.parametrize("faces", [[4, 17], [17, 4]])
def test_advantage_keeps_the_higher_die_and_disadvantage_the_lower(faces):
    assert HELPED.roll(typed(d20=faces)).face == 17
    assert HINDERED.roll(typed(d20=faces)).face == 4


def test_advantage_does_not_stack():
    assert HELPED.helped_by("a friend").roll(typed(d20=[4, 5, 20])).face == 5


def test_one_disadvantage_cancels_any_number_of_advantages():
    assert HINDERED.helped_by("darkness", "a friend").roll(typed(d20=9)).face == 9


def test_a_situational_bonus_adds_to_the_total():
    assert PLAIN.plus(2, "a spell").roll(typed(d20=10)).total == 15


def test_a_result_shows_its_working():
    result = HINDERED.plus(-4, "mud").roll(typed(d20=[10, 12]))
    assert str(result) == "Stealth 9 (10 − 1), disadvantage from armour; −4 from mud"


@pytest.mark.parametrize(
    ("check", "d20"),
    [
        (PLAIN, icepool.d20),
        (HELPED, icepool.d20.highest(2)),
        (HINDERED, icepool.d20.lowest(2)),
        (HELPED.hindered_by("armour"), icepool.d20),
    ],
)
def test_the_chance_of_success_is_exact_at_every_dc(check, d20):
    for dc in range(-5, 35):
        assert check.chance(dc) == Fraction((d20 + 3).probability(">=", dc))


@pytest.mark.parametrize(("kind", "first"), [("check", 1), ("save", 3), ("attack", 3)])
def test_exhaustion_hinders_checks_from_level_1_and_saves_and_attacks_from_3(kind, first):
    tired = [with_exhaustion(PLAIN, kind, level, GENEROUS) for level in range(7)]
    assert [check.edge for check in tired] == [0] * first + [-1] * (7 - first)
    assert {check.bonus for check in tired} == {3}


@pytest.mark.parametrize("kind", ["check", "save", "attack"])
def test_in_2024_exhaustion_costs_two_a_level_instead(kind):
    tired = [with_exhaustion(PLAIN, kind, level, HouseRules(edition="2024")) for level in range(7)]
    assert [check.bonus for check in tired] == [3, 1, -1, -3, -5, -7, -9]
    assert {check.edge for check in tired} == {0}


def test_exhaustion_stops_at_six():
    assert [exhausted_further(level) for level in (0, 5, 6)] == [1, 6, 6]
