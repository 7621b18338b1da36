import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.home import (
    Outcome,
    haggled_pay,
    haggled_percent,
    haggling_dc,
    interest_on,
    sale_price,
    split_pay,
    standing_after,
)
from rules.house import GENEROUS, HARSH
from tests.rules.seeded import seeded


def test_odd_coppers_go_to_the_party_purse():
    assert split_pay(10_000, shares=3) == (3333, 1)


def test_with_nobody_left_alive_all_the_pay_goes_to_the_party_purse():
    assert split_pay(10_000, shares=0) == (0, 10_000)


@seeded
@given(st.integers(0, 10**12), st.integers(1, 12))
def test_splitting_the_pay_loses_no_copper(pay, shares):
    share, odd = split_pay(pay, shares)
    assert share * shares + odd == pay
    assert 0 <= odd < shares


@pytest.mark.parametrize(("debt", "interest"), [(0, 0), (1, 1), (5000, 500), (5001, 501)])
def test_harsh_interest_is_a_tenth_rounded_up(debt, interest):
    assert interest_on(debt, HARSH) == interest


def test_a_generous_table_charges_no_interest():
    assert interest_on(5000, GENEROUS) == 0


def test_loot_sells_at_half_price():
    assert [sale_price(1500, 1), sale_price(5, 2)] == [750, 5]


def test_standing_rises_with_a_completed_job_and_falls_otherwise():
    after = {outcome: standing_after(0, outcome) for outcome in Outcome}
    assert after == {"completed": 1, "failed": -1, "abandoned": -1}


def test_standing_stays_within_three_either_way():
    assert standing_after(3, Outcome.COMPLETED) == 3
    assert standing_after(-3, Outcome.FAILED) == -3


def test_haggling_is_easier_in_good_standing():
    assert [haggling_dc(standing) for standing in (-3, 0, 3)] == [18, 15, 12]


@pytest.mark.parametrize(
    ("total", "pay"), [(10, 900), (11, 1000), (14, 1000), (15, 1100), (19, 1100), (20, 1250)]
)
def test_haggling_moves_the_pay_by_how_well_it_went(total, pay):
    assert haggled_pay(1000, haggled_percent(total, dc=15)) == pay
