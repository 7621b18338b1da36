"""Arithmetic, advantage, dropping, rerolling and exploding."""

import pytest

from rules.dice import Dice
from rules.formulas import parse_formula
from rules.refusal import BadInput, RollNeeded
from tests.rules.real_dice import typed

ROLLS = [
    ("1d6 + -1", {"d6": 4}, 3),
    ("1d6 - -1", {"d6": 4}, 5),
    ("(1d8+3)*2", {"d8": 5}, 16),
    ("1d8+3*2", {"d8": 5}, 11),
    ("10-(d4-1)", {"d4": 3}, 8),
    ("1d10x10", {"d10": 10}, 100),
    ("1d10 × 10", {"d10": 7}, 70),
    ("2d6 x 1d4", {"d6": [6, 1], "d4": 3}, 21),
    ("3d6/2", {"d6": [1, 2, 4]}, 3),
    ("d6/2*2", {"d6": 5}, 4),
    ("10-d6/2", {"d6": 5}, 8),
    ("(d4-4)/2", {"d4": 1}, -2),
    ("100÷d6", {"d6": 6}, 16),
    ("/r 1d20", {"d20": 9}, 9),
    ("/roll d20+1", {"d20": 9}, 10),
    ("d20+5 adv", {"d20": [3, 17]}, 22),
    ("d20+5 dis", {"d20": [3, 17]}, 8),
    ("d20 adv - 1", {"d20": [3, 17]}, 16),
    ("d20 advantage", {"d20": [3, 17]}, 17),
    ("d20+5 adv dis", {"d20": 3}, 8),
    ("d4+d20+d20 adv", {"d4": 1, "d20": [3, 17, 2]}, 20),
    ("d20r1 adv", {"d20": [1, 6, 9]}, 9),
    ("4d6dl1", {"d6": [5, 1, 6, 3]}, 14),
    ("4d6d1", {"d6": [5, 1, 6, 3]}, 14),
    ("4d6pl1", {"d6": [5, 1, 6, 3]}, 14),
    ("4d6dh", {"d6": [5, 1, 6, 3]}, 9),
    ("4d6kh3x2", {"d6": [5, 1, 6, 3]}, 28),
    ("2d6r1", {"d6": [1, 4, 1]}, 5),
    ("2d6ro<3", {"d6": [2, 3, 1]}, 4),
    ("2d6r<=2", {"d6": [2, 1, 6, 2]}, 8),
    ("2d6r>5", {"d6": [5, 6, 1]}, 6),
    ("2d6r>=5", {"d6": [5, 4, 6]}, 10),
    ("4d6r1k3", {"d6": [1, 2, 3, 4, 6]}, 13),
    ("d6rr<3", {"d6": [1, 2, 1, 3]}, 3),
    ("3d6!", {"d6": [6, 2, 3, 6, 1]}, 18),
    ("3d6x", {"d6": [6, 2, 3, 5]}, 16),
    ("d6x+2", {"d6": [6, 1]}, 9),
    ("2d6!kh1", {"d6": [6, 5, 2]}, 8),
    ("d6r1!", {"d6": [1, 6, 1]}, 7),
    ("d00", {"d100": 73}, 73),
]


@pytest.mark.parametrize(("text", "faces", "total"), ROLLS)
def test_a_roll_takes_just_these_dice_in_any_case_and_spacing_and_once_stored(text, faces, total):
    for variant in (text, text.upper(), text.replace(" ", ""), str(parse_formula(text))):
        dice = typed(**faces)
        assert parse_formula(variant).roll(dice, "luck") == total
        dice.refuse_surplus()


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("4 D 6 D 1", "4d6kh3"),
        ("4 d6 K 3 RO <= 2 X", "4d6r<=2!kh3"),
        ("((d6))", "1d6"),
        ("5 - d6/2", "-(1d6/2)+5"),
        ("d20-1 with Disadvantage", "2d20kl1-1"),
        ("d20 adv-1", "2d20kh1-1"),
        ("d20 (adv)", "2d20kh1"),
        ("d20[adv]", "2d20kh1"),
    ],
)
def test_a_roll_is_stored_in_one_spelling(text, stored):
    assert str(parse_formula(text)) == stored


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("2d4+2", ""),
        ("d20-d4 fire", ""),
        ("4d6r1k3", "4d6, rerolling 1s once, keeping the highest 3"),
        ("2d6rr<3", "2d6, rerolling 1s and 2s until none is left"),
        ("d20r>15", "1d20, rerolling 16s to 20s once"),
        ("d20+5 dis", "(2d20, keeping the lowest) plus 5"),
        ("3d6x", "3d6, rolling again and adding on each 6"),
        ("3d6x6", "3d6 times 6"),
        ("(1d8+3)*2", "(1d8 plus 3) times 2"),
        ("1d8+3*2", "1d8 plus (3 times 2)"),
        ("8d6[fire]/2", "8d6 divided by 2, rounded down"),
    ],
)
def test_all_but_a_plain_roll_is_spelt_out(text, reading):
    assert parse_formula(text).reading() == reading


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d6/0", "divide by zero"),
        ("d6/(d4-1)", "zero, which 1d4-1 might come to"),
        ("d6/(d4/2)", "divide by zero"),
        ("d6/(7-d6!)", "divide by zero"),
        ("d6rr<7", "for ever"),
        ("d1rr1", "for ever"),
        ("d1!", "for ever"),
        ("d6r7", "No face"),
        ("d6r<1", "No face"),
        ("d6r1r2", "one reroll"),
        ("d6!!", "only once"),
        ("4d6kh3dl1", "only once"),
        ("4d6dl4", "cannot drop 4 of 4"),
        ("4d6dl0", "cannot drop 0 of 4"),
        ("2d6d8", "cannot drop 8 of 2"),
        ("4d6xd1", "to multiply by a die"),
        ("2d6 adv", "a single d20"),
        ("2d20 adv", "a single d20"),
        ("99d6+d20 adv", "at most 100 dice"),
        ("60d6*41d4", "at most 100 dice"),
        ("d1000*d1000*101", "100,000,000"),
        ("-d1000!*9999", "100,000,000"),
        ("d6*1000000", "at most 999,999"),
        ("(" * 95 + "d6" + ")" * 95, "10 deep"),
        ("(" * 100_000, "200 characters"),
        ("(d6", "not closed"),
        ("d6)", "never opened"),
        ("d6*", "should come at the end"),
    ],
    ids=lambda value: value[:20],
)
def test_what_could_go_wrong_is_refused_by_name_before_any_die(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_formula(text)


@pytest.mark.parametrize(
    ("text", "face", "total"),
    [("d6!", 6, 600), ("d6rr1", 1, 1), ("60d6r1", 1, 60), ("d6!+98d6", 6, 600), ("100d6!", 6, 600)],
)
def test_rerolls_and_explosions_stop_at_the_hundredth_die(text, face, total):
    dice = typed(d6=[face] * 100)
    assert parse_formula(text).roll(dice, "luck") == total
    assert len(dice.rolls) == 100


def test_a_real_die_is_asked_for_with_what_it_is_for():
    with pytest.raises(RollNeeded, match="a d6 for luck, in place of the 1"):
        parse_formula("2d6r1").roll(typed(d6=[1, 4]), "luck")
    with pytest.raises(RollNeeded, match="a d10 for luck, to add to the 10"):
        parse_formula("d10!").roll(typed(d10=0), "luck")


@pytest.mark.parametrize(
    ("text", "times", "grown"),
    [
        ("1d10+2", 3, "3d10+2"),
        ("2d6r<3[fire]+3 burning", 2, "4d6r<3[fire]+3 burning"),
        ("(1d8+3)*2", 2, "(2d8+3)*2"),
        ("2d6kh1*2", 2, "(2d6kh1+2d6kh1)*2"),
        ("d20/(7-d6)", 2, "2d20/(-1d6+7)"),
    ],
)
def test_more_dice_leave_numbers_and_divisors_alone(text, times, grown):
    assert str(parse_formula(text).with_dice_times(times)) == grown


def test_a_bonus_is_added_after_the_rest():
    assert str(parse_formula("8d6/2 fire").plus(3)) == "8d6/2+3 fire"


def test_a_critical_hit_is_never_refused_for_its_size():
    dice = Dice()
    parse_formula("100d6!").doubled().roll(dice, "damage")
    assert len(dice.rolls) == 200
    largest = parse_formula("d1000*100000").doubled()
    assert largest.roll(typed(d1000=[1000, 1000]), "damage") == 10**8


def test_a_plain_formula_shows_its_pools_and_bonus():
    formula = parse_formula("2d6[fire] - d4 + 3 cold")
    pools = [(pool.sign, pool.count, pool.sides) for pool in formula.pools]
    assert (pools, formula.bonus) == ([(1, 2, 6), (-1, 1, 4)], 3)
