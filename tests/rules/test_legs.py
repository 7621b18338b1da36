from collections import Counter

import pytest

from rules.house import GENEROUS, HouseRules
from rules.legs import (
    TABLES,
    Phase,
    Proximity,
    Table,
    next_stop,
    roll_leg_count,
    roll_on,
    stops_ahead,
)
from rules.refusal import Refusal
from tests.rules.real_dice import typed


def every_roll(proximity: Proximity, sides: int) -> list[int]:
    dice = typed(**{f"d{sides}": list(range(1, sides + 1))})
    return [roll_leg_count(proximity, dice) for _ in range(sides)]


def results(table: Table) -> dict[int, str]:
    return {face: row.name for face, row in TABLES[table].items()}


@pytest.mark.parametrize(
    ("name", "sides"), [("close", 4), ("near", 6), ("moderate", 8), ("far", 10), ("distant", 12)]
)
def test_a_known_distance_is_one_die_of_legs(name, sides):
    assert Proximity(name).formula == f"d{sides}"
    assert every_roll(Proximity(name), sides) == list(range(1, sides + 1))


def test_an_unsure_distance_is_three_to_seven_legs_each_as_likely():
    assert Proximity.UNSURE.formula == "d5 + 2"
    assert Counter(every_roll(Proximity.UNSURE, 10)) == {3: 2, 4: 2, 5: 2, 6: 2, 7: 2}


def test_a_d5_is_a_d10_halved_and_rounded_up():
    assert every_roll(Proximity.UNSURE, 10) == [3, 3, 4, 4, 5, 5, 6, 6, 7, 7]


def test_each_distance_has_a_typical_number_of_legs():
    typical = {"close": 3, "near": 4, "moderate": 5, "far": 6, "distant": 7, "unsure": 5}
    assert {each: each.typical for each in Proximity} == typical


def test_a_job_runs_through_its_legs_to_the_site_and_scavenging():
    assert [next_stop(leg, 2, GENEROUS) for leg in range(4)] == [
        (Phase.ROAD, 1),
        (Phase.ROAD, 2),
        (Phase.SITE, 3),
        (Phase.SCAVENGING, 4),
    ]


@pytest.mark.parametrize(("stop", "scavenging"), [(4, True), (3, False)])
def test_the_way_back_is_not_played(stop, scavenging):
    with pytest.raises(Refusal, match="home"):
        next_stop(stop, 2, HouseRules(scavenging=scavenging))


def test_the_site_lies_ahead_until_it_is_left():
    assert [stops_ahead(leg, 2) for leg in range(5)] == [3, 2, 1, 1, 0]


def test_on_the_leg_table_odd_is_bad_and_even_is_good():
    assert results(Table.LEG) == {
        1: "Critical Misfortune",
        2: "Fortunate Nature",
        3: "Unfortunate Nature",
        4: "Fortunate Supernatural",
        5: "Unfortunate Supernatural",
        6: "Fortunate Interaction",
        7: "Unfortunate Interaction",
        8: "Fortunate Find",
        9: "Unfortunate Find",
        10: "Critical Fortune",
    }


def test_there_are_ten_complications():
    assert results(Table.COMPLICATION) == {
        1: "Detour or Weather",
        2: "Deception or Misdirection",
        3: "Outright Manipulation",
        4: "Besieged",
        5: "Vendetta",
        6: "Bystanders",
        7: "Cross-Purpose",
        8: "Calamity",
        9: "Outbreak",
        10: "Cataclysm",
    }


@pytest.mark.parametrize("table", Table)
def test_every_result_says_what_is_at_stake(table):
    assert all(row.stake for row in TABLES[table].values())


@pytest.mark.parametrize("table", Table)
def test_a_table_is_rolled_on_a_d10_in_secret(table):
    faces = list(range(1, 11))
    dice = typed(d10=faces)
    assert [roll_on(table, dice, "what lies ahead") for _ in faces] == faces
    assert all(roll.secret for roll in dice.rolls)
