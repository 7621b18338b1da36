import pytest

from rules.words import agree, counted, listed, match_key, sentences, signed, tidied


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("thieves’ tools", "Thieves' Tools"),
        ("healer´s kit", "Healer's kit"),
        ("healers kit", "Healer's kit"),
        (" ARROWS ", "Arrow"),
        ("Torch", "torches"),
        ("Tinderboxes", "tinderbox"),
        ("Handaxes", "handaxe"),
        ("Spyglasses", "spyglass"),
        ("Holy\u00a0water", "holy-water"),
        ("Vare\u0300se", "Varèse"),
    ],
)
def test_names_match_however_they_are_typed(one, other):
    assert match_key(one) == match_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("Sword +1", "Sword"), ("Sword +1", "Sword -1"), ("李", "王"), ("🗡", "🛡")]
)
def test_different_names_stay_apart(one, other):
    assert match_key(one) != match_key(other)


def test_tidying_folds_case_spaces_and_width_but_makes_no_new_digits():
    assert tidied(" ２Ｄ6²\u00a0 +\t1 ") == "2d6² + 1"


@pytest.mark.parametrize(
    "phrase",
    ["Arrows drop", "Oil drops", "Potion of hiccups drops", "Rations (dry) drop", "Glass drops"],
)
def test_a_verb_agrees_with_its_item(phrase):
    assert agree(phrase.rsplit(" ", 1)[0], "drop") == phrase


def test_only_one_of_a_thing_is_singular():
    assert [counted(number, "leg") for number in (0, 1, 1200)] == ["0 legs", "1 leg", "1,200 legs"]
    assert counted(2, "box", "boxes") == "2 boxes"


def test_a_list_reads_as_a_phrase():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed("ab", "or") == "a or b"


def test_an_empty_sentence_leaves_no_gap():
    assert sentences("One.", "", "Two.") == "One. Two."


def test_a_bonus_always_has_its_sign():
    assert [signed(number) for number in (2, 0, -1)] == ["+2", "+0", "−1"]
