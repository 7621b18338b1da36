from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.money import fewest_coins, format_money, parse_money, percent_rounded_up
from rules.refusal import BadInput
from tests.rules.seeded import seeded


@pytest.mark.parametrize("text", ["1 pp", "10 gp", "20 ep", "100 sp", "1000 cp", "10"])
def test_a_platinum_piece_is_a_thousand_copper_in_any_coin(text):
    assert parse_money(text) == 1000


@pytest.mark.parametrize(
    ("text", "copper"),
    [
        ("12", 1200),
        ("12 gp", 1200),
        ("1.5gp", 150),
        ("3 GP 5 sp", 350),
        ("1,200 gp", 120_000),
        ("1,200.50", 120_050),
        ("0", 0),
        (".5", 50),
        ("0.29", 29),
        ("0.125 pp", 125),
        ("  12\u00a0gp\n", 1200),
        ("１２ ＧＰ", 1200),
        ("3gp5sp", 350),
        ("3g 5s 2c", 352),
        ("3 gp, 5 sp", 350),
        ("3gp,500cp", 800),
        ("3 gp. 5 sp.", 350),
        ("3gp.5sp", 350),
        ("3 gp + 5 sp", 350),
        ("3 Gold Pieces and 1 silver piece", 310),
    ],
)
def test_money_is_read_as_people_type_it(text, copper):
    assert parse_money(text) == copper


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "gp", "-5", "−5 gp", "5 gp - 2 sp", "3 gp 5", "5 p", "5 dollars", "2k", "1e3"),
        *("1,5 gp", "1,20", "0,500", "1 200 gp", "1\u202f200", "1.2.3", "1.200,50", "1/2 gp"),
        *("1½ gp", "5² gp", "1₂", "①", "nan", "inf"),
    ],
)
def test_what_is_not_understood_is_refused_and_never_guessed_at(text):
    with pytest.raises(BadInput):
        parse_money(text)


@pytest.mark.parametrize("text", ["1.000", "1.200 gp", "25.000 cp", "2 pp 1.500 gp"])
def test_a_point_that_may_mark_thousands_is_refused(text):
    with pytest.raises(BadInput, match="two ways"):
        parse_money(text)


@pytest.mark.parametrize("text", ["0.5 cp", "0.001", "1.25 sp"])
def test_a_copper_cannot_be_split(text):
    with pytest.raises(BadInput, match="whole number"):
        parse_money(text)


@pytest.mark.parametrize("digits", [11, 5000])
def test_an_absurd_sum_is_refused(digits):
    with pytest.raises(BadInput, match="at most"):
        parse_money("9" * digits)


@pytest.mark.parametrize(
    ("copper", "text"),
    [(0, "0 gp"), (305, "3 gp 5 cp"), (120_050, "1,200 gp 5 sp"), (-150, "−1 gp 5 sp")],
)
def test_money_is_written_in_gold_silver_and_copper(copper, text):
    assert format_money(copper) == text


def test_a_purse_holds_the_fewest_coins():
    assert fewest_coins(1267) == {"gp": 12, "sp": 6, "cp": 7}


def test_a_percentage_rounds_up_to_the_copper():
    assert [percent_rounded_up(copper, 10) for copper in (0, 1, 70, 71)] == [0, 1, 7, 8]


@seeded
@given(st.integers(0, 10**12))
def test_money_reads_back_as_it_was_written(copper):
    assert parse_money(format_money(copper)) == copper
    assert parse_money(f"{copper // 100}.{copper % 100:02}") == copper


@seeded
@given(st.text() | st.lists(st.sampled_from(["1", "200", ",", ".", " ", "gp", "cp"])).map("".join))
def test_any_text_is_refused_or_read_as_whole_copper(text):
    with suppress(BadInput):
        copper = parse_money(text)
        assert type(copper) is int
        assert copper >= 0
