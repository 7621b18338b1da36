import pytest

from rules.bestiary import matching, parse_cr, srd_monsters
from rules.difficulty import weigh
from rules.harm import PLAIN_WEAPON, Defences, Harm, halved, parse_damage, total, written
from rules.monsters import XP_BY_CR
from rules.refusal import BadInput
from rules.turns import numbered, state_of


@pytest.mark.parametrize(
    ("xp", "difficulty"),
    [
        (0, "low"),
        (1650, "low"),
        (1651, "moderate"),
        (2475, "moderate"),
        (3700, "high"),
        (3701, "deadly"),
    ],
)
def test_a_fight_is_as_hard_as_the_least_budget_that_covers_it(xp, difficulty):
    assert weigh(xp, [5, 5, 5, 3]).difficulty == difficulty


@pytest.mark.parametrize(
    ("hp", "state"), [(9, "unhurt"), (5, "hurt"), (4, "bloodied"), (0, "down")]
)
def test_bloodied_is_at_half_or_less(hp, state):
    assert state_of(hp, 9) == state
    assert state_of(5, 10) == "bloodied"


@pytest.mark.parametrize(
    "typed",
    [
        "2d10+8 piercing plus 2d6 fire",
        " 2D10 + 8 Piercing, 2d6 FIRE damage",
        "2d10+8[piercing]+2d6[fire]",
    ],
)
def test_damage_is_read_as_people_type_it(typed):
    assert written(parse_damage(typed)) == "2d10+8 piercing plus 2d6 fire"


@pytest.mark.parametrize("typed", ["2d6 fier", "12 to the face"])
def test_a_word_that_is_no_damage_type_is_refused(typed):
    with pytest.raises(BadInput, match="not a damage type"):
        parse_damage(typed)


def test_damage_that_can_only_be_nothing_is_refused():
    with pytest.raises(BadInput, match="nothing"):
        parse_damage("-5")


def test_half_is_rounded_down_once_for_the_whole():
    assert total(halved([Harm(7, "fire"), Harm(5, "cold"), Harm(3)])) == 7


def test_resistance_comes_before_vulnerability():
    both = Defences(resistances=["fire"], vulnerabilities=["fire"])
    assert both.against([Harm(7, "fire"), Harm(1)], PLAIN_WEAPON)[0] == 7


@pytest.mark.parametrize(
    ("taken", "name"),
    [([], "Thug"), (["Thug"], "Thug 2"), (["Thug 1", "Thug 3"], "Thug 2"), (["Thug 2"], "Thug 3")],
)
def test_a_newcomer_takes_a_number_that_is_free(taken, name):
    assert numbered("Thug", taken, in_a_group=False) == name


@pytest.mark.parametrize("typed", ["1/4", "¼", "0.25", "CR 1/4", " cr1/4"])
def test_a_cr_is_read_as_people_type_it(typed):
    assert parse_cr(typed) == 0.25


def test_a_search_goes_by_name_type_and_cr():
    monsters = srd_monsters("2014").values()
    assert [each.name for each in matching("Undead CR 1/4", monsters)] == ["Skeleton", "Zombie"]
    assert [each.name for each in matching("goblins", monsters)] == ["Goblin", "Hobgoblin"]


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_every_shipped_monsters_xp_goes_with_its_cr(edition):
    assert all(each.xp == XP_BY_CR[each.cr] for each in srd_monsters(edition).values() if each.cr)


LOW = "50 100 150 250 500 600 750 1000 1300 1600 1900 2200 2600 2900 3300 3800 4500 5000 5500 6400"
MODERATE = """75 150 225 375 750 1000 1300 1700 2000 2300
    2900 3700 4200 4900 5400 6100 7200 8700 10700 13200"""
HIGH = """100 200 400 500 1100 1400 1700 2100 2600 3100
    4100 4700 5400 6200 7800 9800 11700 14200 17200 22000"""


@pytest.mark.parametrize(("name", "row"), [("low", LOW), ("moderate", MODERATE), ("high", HIGH)])
def test_the_budgets_are_the_srds_at_every_level(name, row):
    assert [str(weigh(0, [level]).budgets[name]) for level in range(1, 21)] == row.split()
