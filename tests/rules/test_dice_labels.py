import pytest

from rules.formulas import parse_formula
from rules.refusal import BadInput


@pytest.mark.parametrize(
    ("text", "dice", "label"),
    [
        ("2d6+3", "2d6+3", ""),
        ("2d6[fire]+3", "2d6+3", "fire"),
        ("2d6 + 3 Fire", "2d6+3", "Fire"),
        ("2d6+3fire", "2d6+3", "fire"),
        ("2d6 (fire) + 3", "2d6+3", "fire"),
        ("1d20 sneaking past", "1d20", "sneaking past"),
        ("d20: Ann’s half-orc — Grüsh…", "1d20", "Ann’s half-orc — Grüsh…"),
        ("1d8 slashing + 2d6 fire", "1d8+2d6", "slashing, fire"),
        ("d20+3[STR]+2[proficiency]", "1d20+5", "STR, proficiency"),
        ("d20 [2nd attack, +1 sword]", "1d20", "2nd attack, +1 sword"),
        ("d20+5 # against DC 15", "1d20+5", "against DC 15"),
        ("d20 adv Stealth", "2d20kh1", "Stealth"),
        ("d20 Stealth, with advantage", "2d20kh1", "Stealth"),
        ("d20 <b>Hi</b> @everyone _there_", "1d20", "<b>Hi</b> @everyone _there_"),
        ("d20隠密", "1d20", "隠密"),
        ("2d6🔥", "2d6", "🔥"),
    ],
)
def test_words_are_a_label_and_are_stored_with_the_roll(text, dice, label):
    formula = parse_formula(text)
    assert (str(formula.unlabelled()), formula.label) == (dice, label)
    assert parse_formula(str(formula)) == formula


@pytest.mark.parametrize(
    "word",
    ["dex", "khopesh", "rope", "xorn", "disarm", "advance", "Keep watch", "rêve", "dégâts", "khôl"],
)
def test_a_word_that_begins_like_notation_is_only_a_word(word):
    assert str(parse_formula(f"2d20 {word}")) == f"2d20 {word}"


def test_a_label_stays_by_its_dice():
    assert str(parse_formula("d8 slashing + 2d6[fire]").plus(3)) == "1d8[slashing]+2d6[fire]+3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "to add a die") for text in ("2d6 d8", "8d6 d4")),
        *((text, "has a number") for text in ("2d6 3", "d20 5", "2d6 1d8", "2d6 fire 3", "2(d6)")),
        *((text, "has a number") for text in ("d20 level-3 spell", "d20 attack x2", "3d6!5")),
        *((text, "in signs") for text in ("2d6 plus 3", "2d6 times two", "8d6 half", "2d6 max")),
        *((text, "in signs") for text in ("4d6 drop lowest", "2d20 keep high", "2d6 reroll ones")),
        *((text, "adv or dis") for text in ("d20 advantge", "d20 avd", "d20 no advantage")),
        *((text, "not understood") for text in ("d2o", "d2o stealth", "d2à", "2d6 r", "2d6 d")),
        *((text, "not understood") for text in ("2d20+5 kh", "4d6 stats dl", "2d20 \u200bdh")),
        *((text, "not understood") for text in ("3d6+2!", "2d6+3 x", "d20 hit + str", "d6 fire -")),
        ("d20+str", "before “str”"),
    ],
)
def test_a_slip_is_never_taken_for_a_label(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_formula(text)


@pytest.mark.parametrize(
    "label", ["x_ray", "k_a", "withadv - no", "é: atadv", "kh", "no adv", "a - d %", "# a", "a]"]
)
def test_a_marked_label_is_not_read_as_notation_once_stored(label):
    stored = parse_formula(str(parse_formula(f"2d20 # {label}")))
    assert (str(stored.unlabelled()), stored.label) == ("2d20", label)


@pytest.mark.parametrize("character", ["\x00", "\x1b", "\u202e", "\ud800"], ids=ascii)
def test_a_label_cannot_hold_what_would_garble_the_log(character):
    with pytest.raises(BadInput, match="control characters"):
        parse_formula(f"d20 [a{character}]")
