from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Dice
from rules.formulas import parse_formula
from rules.refusal import BadInput
from tests.rules.real_dice import typed
from tests.rules.seeded import seeded


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("D20 + 5 + D6", {"d20": 11, "d6": 4}, 20),
        ("d6", {"d6": 4}, 4),
        ("4d6kh3", {"d6": [5, 1, 6, 3]}, 14),
        ("2d4−1", {"d4": [1, 4]}, 4),
        ("2d4+2", {"d4": [1, 4]}, 7),
        ("2d20kl1", {"d20": [15, 6]}, 6),
        ("d20-d4", {"d20": 2, "d4": 4}, -2),
        ("7", {}, 7),
    ],
)
def test_dice_roll_as_they_are_typed(text, faces, total):
    assert parse_formula(text).roll(typed(**faces), "luck") == total


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("  2 D 6  +  3\n", "2d6+3"),
        ("2d6\u00a0+\u202f3", "2d6+3"),
        ("2d6 – 3", "2d6-3"),
        ("2d6—3", "2d6-3"),
        ("２Ｄ６＋３", "2d6+3"),
        ("3+2d6", "2d6+3"),
        ("+d20+2-2", "1d20"),
        ("d%", "1d100"),
        ("4D6 KH 3", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kh", "2d20kh1"),
        ("100d1000", "100d1000"),
    ],
)
def test_case_spacing_and_dashes_do_not_matter(text, meant):
    assert str(parse_formula(text)) == meant


@pytest.mark.parametrize(
    "text", ["9999999d6", "1d0", "0d6", "101d6", "60d6+41d4", "d1001", "4d6kh5", "4d6kh0"]
)
def test_impossible_dice_are_refused(text):
    with pytest.raises(BadInput):
        parse_formula(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "d", "2d", "d6+", "d20 5", "d2 0", "d6 d6", "d6, d8", "d1,000", "1.5d6"),
        *("2d6**2", "(d6", "d6)", "()", "d6[fire", "d6²", "²d6", "d6+1₂", "d6+①", "d6+½"),
    ],
)
def test_what_is_not_understood_is_refused_and_never_guessed_at(text):
    with pytest.raises(BadInput, match="is not a roll"):
        parse_formula(text)


@pytest.mark.parametrize(
    "text",
    ["9" * 5000, "d6+1234567", "999999+777", "+".join(["d6"] * 60)],
    ids=["text", "number", "sum", "terms"],
)
def test_a_roll_too_large_to_write_down_is_refused(text):
    with pytest.raises(BadInput):
        parse_formula(text)


def test_a_critical_hit_doubles_the_dice_and_not_the_bonus():
    assert str(parse_formula("1d8+4").doubled()) == "2d8+4"
    assert parse_formula("d8+3").doubled().roll(typed(d8=[2, 5]), "damage") == 10


@seeded
@given(st.integers(1, 20), st.integers(1, 100), st.integers(-20, 20))
def test_a_roll_stays_between_its_least_and_its_most(count, sides, bonus):
    total = parse_formula(f"{count}d{sides}{bonus:+}").roll(Dice(), "luck")
    assert count + bonus <= total <= count * sides + bonus


@seeded
@given(st.text() | st.lists(st.sampled_from(["d6", "+2d20", "kl", "-", " ", "99"])).map("".join))
def test_any_text_is_refused_or_read_as_a_roll_that_can_be_stored(text):
    formula = parse_formula("d6")
    with suppress(BadInput):
        formula = parse_formula(text)
    assert str(parse_formula(str(formula))) == str(formula)
