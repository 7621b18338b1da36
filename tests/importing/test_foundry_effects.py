"""Marta has STR 15, DEX 12, CON 14, INT 10, WIS 13 and CHA 8, and a proficiency bonus of 2."""

import pytest

from rules.abilities import Ability
from rules.bonuses import Bonus
from rules.refusal import BadInput
from tests.importing.samples import actor, effect, foundry_class, item, read

STR, CON = "system.abilities.str.value", "system.abilities.con.value"
MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE = 1, 2, 3, 4, 5


def amounts(sheet):
    return {bonus.to: bonus.amount for bonus in sheet.bonuses}


@pytest.mark.parametrize(
    ("mode", "value", "score"),
    [
        (ADD, 2, 17),
        (UPGRADE, 21, 21),
        (UPGRADE, 9, 15),
        (DOWNGRADE, 9, 9),
        (OVERRIDE, 3, 3),
        (MULTIPLY, 0.5, 7),
    ],
)
def test_an_effect_changes_a_score(mode, value, score):
    sheet = read(actor(), {"effects": [effect("Belt", STR, value, mode)]})
    assert (sheet.scores[Ability.STR], sheet.warnings) == (score, [])


def test_additions_come_before_upgrades_unless_a_priority_says_otherwise():
    effects = [effect("Gauntlets", STR, 19, UPGRADE), effect("Tome", STR, 2)]
    assert read(actor(), {"effects": effects}).scores[Ability.STR] == 19
    late = {"effects": effects, "effects.1.changes.0.priority": 60}
    assert read(actor(), late).scores[Ability.STR] == 21


def test_hp_follow_an_effect_on_constitution():
    amulet = item("equipment", "Amulet", [effect("Health", CON, 19, UPGRADE)], equipped=True)
    assert read(actor(amulet)).hp_max == 20 + 3 * 4


@pytest.mark.parametrize(("value", "score"), [("1d4", 15), (99, 30)])
def test_an_effect_that_gives_no_possible_score_is_warned_of(value, score):
    sheet = read(actor(), {"effects": [effect("Elixir", STR, value)]})
    assert (sheet.scores[Ability.STR], len(sheet.warnings)) == (score, 1)


@pytest.mark.parametrize("version", ["", "2.4.1", "3.0.0"])
@pytest.mark.parametrize("origin", ["Actor.a.Item.Dwarf", "Item.gone"])
def test_an_effect_and_its_copy_count_once_in_any_version(version, origin):
    tough = effect("Hardy", CON, 2)
    changes = {"effects": [tough | {"origin": origin}], "_stats.systemVersion": version}
    assert read(actor(item("feat", "Dwarf", [tough])), changes).scores[Ability.CON] == 16


@pytest.mark.parametrize(("version", "score"), [("2.4.1", 14), ("3.0.0", 16)])
def test_only_the_copy_counted_before_3_0(version, score):
    document = actor(item("feat", "Dwarf", [effect("Hardy", CON, 2)]))
    assert read(document, {"_stats.systemVersion": version}).scores[Ability.CON] == score


def test_a_copy_is_suppressed_with_its_item():
    copy = effect("Might", STR, 21, UPGRADE, origin="Actor.a.Item.Belt")
    sheet = read(actor(item("equipment", "Belt", equipped=False)), {"effects": [copy]})
    assert sheet.scores[Ability.STR] == 15
    assert sheet.warnings == ["“Belt” is not worn, so some of its effects were left out."]


@pytest.mark.parametrize(
    ("key", "added"),
    [
        ("bonuses.abilities.check", {"checks": 2}),
        ("bonuses.abilities.save", {"saves": 2}),
        ("abilities.wis.bonuses.save", {"wis_save": 2}),
        ("skills.ste.bonuses.check", {"stealth": 2}),
        ("skills.prc.bonuses.passive", {"passive_perception": 2}),
        ("attributes.init.bonus", {"initiative": 2}),
        ("bonuses.mwak.attack", {"melee_attacks": 2}),
        ("bonuses.rwak.attack", {"ranged_attacks": 2}),
    ],
)
def test_a_bonus_may_be_typed_or_come_from_an_effect(key, added):
    typed = read(actor(), {f"system.{key}": "+@prof"})
    given = read(actor(item("feat", "Knack", [effect("On", f"system.{key}", 2)])))
    assert amounts(typed) == amounts(given) == added
    assert (given.bonuses[0].name, typed.warnings, given.warnings) == ("Knack", [], [])


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("bonuses.abilities.save", "1d4"),
        ("bonuses.mwak.damage", 2),
        ("attributes.prof", 1),
        ("bonuses.rwak.attack", 51),
    ],
)
def test_a_bonus_that_cannot_be_kept_is_warned_of_by_name(key, value):
    sheet = read(actor(), {"effects": [effect("Blessing", f"system.{key}", value)]})
    assert sheet.bonuses == []
    assert ["“Blessing”" in warning for warning in sheet.warnings] == [True]


def test_what_changes_no_figure_here_passes_in_silence():
    keys = ("attributes.movement.walk", "attributes.senses.darkvision", "traits.dr.value")
    effects = [effect("Gift", f"system.{key}", "10") for key in keys]
    assert read(actor(), {"effects": effects}).warnings == []


def test_a_bonus_to_one_abilitys_checks_reaches_its_skills():
    sheet = read(actor(), {"system.abilities.str.bonuses.check": "1"})
    assert (amounts(sheet), len(sheet.warnings)) == ({"athletics": 1}, 1)


def test_an_old_initiative_bonus_is_not_counted_with_its_sum():
    changes = {
        "system.attributes.init": {"value": 1, "bonus": 6},
        "flags.dnd5e.initiativeAlert": True,
    }
    assert sum(bonus.amount for bonus in read(actor(), changes).bonuses) == 6


def test_alert_adds_the_proficiency_bonus_in_2024():
    changes = {"flags.dnd5e.initiativeAlert": True, "items.0.system.source.rules": "2024"}
    assert read(actor(), changes).bonuses == [Bonus("Alert", "initiative", 2)]


@pytest.mark.parametrize("key", ["flags.dnd5e.observantFeat", "system.skills.prc.roll.mode"])
def test_being_observant_or_having_advantage_adds_five_to_passive_perception(key):
    assert amounts(read(actor(), {key: 1})) == {"passive_perception": 5}


def test_a_skill_by_another_ability_gets_the_difference():
    assert amounts(read(actor(), {"system.skills.itm.ability": "str"})) == {"intimidation": 3}


def test_a_bards_jack_of_all_trades_is_left_to_the_class():
    sheet = read(actor(foundry_class("Bard", 8, 5, 5)), {"flags.dnd5e.jackOfAllTrades": True})
    assert (sheet.skills, sheet.bonuses, sheet.warnings) == ({}, [], [])


def test_conditions_come_from_statuses_and_never_from_names():
    effects = [
        {"name": "Tripped", "statuses": ["prone", "concentrating"]},
        {"label": "Ill", "flags": {"core": {"statusId": "poison"}}},
        {"name": "Stunned"},
        {"name": "Dazzled", "statuses": ["blinded"], "disabled": True},
    ]
    assert read(actor(), {"effects": effects}).conditions == ["poisoned", "prone"]


def test_exhaustion_and_death_saves_are_read():
    changes = {
        "system.attributes.exhaustion": 2,
        "system.attributes.death": {"success": 1, "failure": 2},
    }
    sheet = read(actor(), changes)
    assert (sheet.exhaustion, sheet.death_saves) == (2, (1, 2))
    assert (
        read(actor(), {"effects": [{"flags": {"dnd5e": {"exhaustionLevel": 3}}}]}).exhaustion == 3
    )


def test_thousands_of_effects_are_refused_before_they_are_worked_out():
    with pytest.raises(BadInput, match="too many entries"):
        read(actor(), {"effects": [effect("Tome", STR, 1)] * 2001})
