"""What docs/writing.md asks of the stock. Each test lists the entries that break its rule."""

import re
from collections import Counter
from itertools import product

import pytest

from campaigns.limits import LONGEST_LINE, LONGEST_NAME, LONGEST_PROMPT
from rules.abilities import Ability, Skill
from rules.arms import DamageType
from rules.bestiary import in_either_edition, srd_monsters
from rules.catalogue import TOOLS, find_ware
from rules.house import EDITIONS
from rules.making import stock
from rules.making.entries import Entry, Goal
from rules.scenes import SceneKind, Site, Terrain
from rules.words import match_key

LEGS, COMPLICATIONS = stock.scenes(SceneKind.LEG), stock.scenes(SceneKind.COMPLICATION)
SITES = [stock.site_stock(site) for site in Site]
PLOTS = [plot for each in SITES for plot in each.plot]
ROOMS = [room for each in SITES for room in (*each.approach, *each.room)]
ENTRIES = [*LEGS, *COMPLICATIONS, *PLOTS, *ROOMS]
FINDS = [
    find
    for site in (None, *Site)
    for grades in stock.finds(site).values()
    for finds in grades.values()
    for find in finds
]
RESOURCES = {"", "Rations", "Torches", "Ammunition", "Oil", "Rope", "Potions"}


def breaking(rule, entries=ENTRIES):
    return [each.title for each in entries if not rule(each)]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_every_result_has_six_legs_for_every_terrain():
    counts = Counter((each.result, terrain) for each in LEGS for terrain in each.terrains)
    assert [each for each in product(range(1, 11), Terrain) if counts[each] < 6] == []


def test_every_result_has_six_complications_for_every_job_and_some_are_no_fight():
    def served(entries):
        return Counter(
            (e.result, *job) for e in entries for job in product(e.terrains, e.sites, e.goals)
        )

    in_all, peaceful = served(COMPLICATIONS), served(e for e in COMPLICATIONS if not e.foes)
    jobs = product(range(1, 11), Terrain, Site, Goal)
    assert [each for each in jobs if in_all[each] < 6 or peaceful[each] < 3] == []


@pytest.mark.parametrize("site", Site)
def test_every_kind_of_site_has_stories_and_a_way_in_for_every_terrain(site):
    parts = stock.site_stock(site)
    assert len(parts.room) >= 6
    for terrain in Terrain:
        assert sum(terrain in each.terrains for each in parts.plot) >= 6, terrain
        assert any(terrain in each.terrains for each in parts.approach), terrain


def test_nothing_is_written_twice():
    assert repeated(each.title for each in ENTRIES) == []
    assert repeated(each.text for each in ENTRIES) == []
    assert repeated(title for each in PLOTS for title in each.titles) == []
    assert repeated(each.text for each in FINDS) == []


def test_every_text_is_there_and_fits_its_field():
    assert breaking(lambda e: 0 < len(e.title) <= LONGEST_NAME and e.notes) == []
    assert breaking(lambda e: 0 < len(e.text) <= LONGEST_PROMPT) == []
    assert breaking(lambda e: not e.check or 0 < len(e.check.cost) <= LONGEST_LINE) == []
    assert [each.text for each in FINDS if not 0 < len(each.text) <= LONGEST_LINE] == []


def test_an_even_leg_is_a_gain_and_an_odd_one_a_hazard_or_a_fight():
    def agrees(leg):
        if leg.result % 2:
            return leg.foes or (leg.check and leg.check.hurts)
        return leg.loot and not leg.foes

    assert breaking(agrees, LEGS) == []


def test_a_site_has_its_fight_at_the_end_and_a_check_everywhere_else():
    assert breaking(lambda e: e.foes and e.loot and e.brief and e.truth and e.titles, PLOTS) == []
    assert breaking(lambda e: e.client in stock.clients(), PLOTS) == []
    assert breaking(lambda e: e.check and not e.foes, ROOMS) == []


def test_a_check_can_be_rolled_and_its_cost_applied():
    harms = {"", *(f"{weight} {kind}" for weight in ("light", "heavy") for kind in DamageType)}

    def is_whole(check):
        return (
            bool(check.skill) != bool(check.save)
            and check.who in ("one", "all")
            and check.damage in harms
            and (check.damage or not check.half)
            and {check.resource, check.success_resource} <= RESOURCES
        )

    assert breaking(lambda e: not e.check or is_whole(e.check)) == []


def test_foes_are_of_the_srd_in_at_most_three_parts():
    named = {name for each in ENTRIES for part in each.foes for name in part.of}
    assert [name for name in named if not in_either_edition(name, "2014")] == []
    assert breaking(lambda e: len(e.foes) <= 3 and (not e.foes or e.foes[0].least)) == []
    assert breaking(lambda e: all(0 <= p.least <= p.most <= 12 for p in e.foes)) == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_fight_can_be_cast_in_each_edition(edition):
    def can_be_filled(part):
        return not part.least or any(match_key(name) in srd_monsters(edition) for name in part.of)

    assert breaking(lambda e: all(map(can_be_filled, e.foes))) == []


def test_goods_are_in_the_catalogue_and_curios_are_not():
    assert breaking(lambda e: not e.loot or all(map(find_ware, e.loot.goods))) == []
    assert breaking(lambda e: not e.loot or not any(map(find_ware, e.loot.curios))) == []
    assert [e.text for e in FINDS if bool(e.gp) == bool(e.item and find_ware(e.item))] == []


@pytest.mark.parametrize(
    ("terrain", "strangers"),
    [
        (Terrain.DESERT, "oyster beds?|snow(drift|field)s?|glaciers?|tides?|bog|moss"),
        (Terrain.UNDERGROUND, "meadows?|orchards?|hedges?"),
        (Terrain.SNOW, "dunes?|camels?|oasis"),
    ],
)
def test_a_text_names_nothing_that_is_foreign_to_its_terrain(terrain, strangers):
    there = [each for each in ENTRIES if terrain in each.terrains and each.goals]
    assert breaking(lambda e: not re.search(rf"\b({strangers})\b", e.text, re.I), there) == []


@pytest.mark.parametrize("site", [None, *Site])
def test_finds_come_in_three_grades_under_a_skill_or_a_tool(site):
    known = {match_key(each) for each in (*Skill, *TOOLS, "tool")}
    for check, grades in stock.finds(site).items():
        assert match_key(check) in known
        assert (sorted(grades), all(grades.values())) == ([10, 15, 20], True), check


def test_every_skill_has_finds_and_every_ability_its_twists():
    assert {*Skill, "tool"} <= set(stock.finds(None))
    assert all(stock.twists()[each][word] for each in Ability for word in ("but", "and"))


def test_a_mistake_names_its_file_and_entry(tmp_path):
    path = tmp_path / "moor.toml"
    path.write_text('[[scene]]\ntitle = "Mist"\ntext = "x"\nnotes = "x"\nterrains = ["moor"]')
    with pytest.raises(ValueError, match="moor") as raised:
        stock.read(path, dict[str, list[Entry]])
    assert raised.value.__notes__ == ["in Mist", "in moor.toml"]


@pytest.mark.parametrize("site", Site)
def test_each_kind_of_site_has_finds_for_each_skill_and_common_tool(site):
    assert {*Skill, *stock.finds(None)} - {"tool"} <= set(stock.finds(site))
