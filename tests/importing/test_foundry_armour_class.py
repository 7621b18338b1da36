"""Marta has DEX +1, CON +2, WIS +1 and CHA −1."""

import pytest

from characters.importers.foundry.armour_class import ware_of
from rules.abilities import Ability
from rules.armour_class import BaseFormula, armour_class, unarmoured_defence
from rules.bonuses import Bonus
from tests.importing.samples import actor, effect, item, read

AC = "system.attributes.ac"
OVERRIDE = 5


def armour(name, kind, value, dex=None, effects=(), **more):
    figures = {"type": {"value": kind}, "armor": {"value": value, "dex": dex}, "equipped": True}
    return item("equipment", name, effects, **figures | more)


def total(sheet, *, without=""):
    worn = [(e.name, ware_of(e)) for e in sheet.items if e.worn and e.name != without]
    formulas = unarmoured_defence(sheet.classes) + sheet.ac_formulas
    return sheet.ac or armour_class(worn, sheet.scores, formulas, sheet.bonuses).total


@pytest.mark.parametrize(
    ("ac", "bare", "with_shield"),
    [
        ({"calc": "default"}, 11, 13),
        ({"calc": "flat", "flat": 17}, 17, 17),
        ({"calc": "natural", "flat": 17}, 17, 19),
        ({"calc": "mage"}, 14, 16),
        ({"calc": "draconic"}, 14, 16),
        ({"calc": "unarmoredMonk"}, 12, 14),
        ({"calc": "unarmoredBarb"}, 13, 15),
        ({"calc": "custom", "formula": "12 + @abilities.con.mod + @prof"}, 16, 18),
        ({"calc": "custom", "formula": "13 + min(@abilities.con.mod, 1)"}, 14, 16),
        ({"calc": "custom", "formula": "@attributes.ac.armor + @attributes.ac.dex + 1"}, 12, 14),
        ({"calc": "custom", "formula": "@attributes.ac.armor - 1"}, 9, 11),
    ],
)
def test_each_calculation_gives_foundrys_figure(ac, bare, with_shield):
    sheets = [read(actor(*gear), {AC: ac}) for gear in ([], [armour("Shield", "shield", 2)])]
    assert [(total(e), e.warnings) for e in sheets] == [(bare, []), (with_shield, [])]


def test_a_formula_keeps_its_abilities_so_that_it_follows_the_scores():
    sheet = read(actor(), {f"{AC}.calc": "unarmoredBard", "system.abilities.cha.value": 16})
    assert sheet.ac_formulas == [BaseFormula("Unarmoured Defence", 10, (Ability.DEX, Ability.CHA))]


def test_a_monks_own_defence_is_left_to_the_class():
    sheet = read(actor(), {"items.0.name": "Monk", f"{AC}.calc": "unarmoredMonk"})
    assert (sheet.ac_formulas, total(sheet)) == ([], 12)


@pytest.mark.parametrize(
    "ac",
    [
        {"calc": "flat"},
        {"calc": "natural"},
        {"calc": "odd"},
        {"calc": "custom", "formula": "10 + 1d4"},
    ],
)
def test_without_a_figure_it_goes_by_what_is_worn_and_says_so(ac):
    sheet = read(actor(armour("Leather Armor", "light", 11)), {AC: ac})
    assert (total(sheet), len(sheet.warnings)) == (12, 1)


def test_a_formula_counts_in_armour_as_it_does_in_foundry():
    assert total(read(actor(armour("Leather Armor", "light", 11)), {f"{AC}.calc": "mage"})) == 14


def test_a_better_base_than_foundrys_is_counted_and_pointed_out():
    sheet = read(actor(armour("Plate Armor", "heavy", 18)), {f"{AC}.calc": "mage"})
    assert sheet.warnings == ["Foundry shows AC 14, but by the rules it is 18."]


def test_a_pieces_own_limit_on_dexterity_counts():
    sheet = read(actor(armour("Breastplate", "medium", 14, 3)), {"system.abilities.dex.value": 18})
    assert (total(sheet), sheet.bonuses) == (17, [])


def test_natural_armour_is_a_formula_and_no_gear():
    sheet = read(actor(armour("Scales", "natural", 13)))
    assert (sheet.items, sheet.warnings) == ([], [])
    assert sheet.ac_formulas == [BaseFormula("Scales", 13, (Ability.DEX,))]


def test_the_defense_style_counts_in_armour():
    style = item("feat", "Defense", [effect("+1", f"{AC}.bonus", 1)])
    sheet = read(actor(style, armour("Chain Mail", "heavy", 16)))
    assert (sheet.bonuses, total(sheet)) == ([Bonus("Defense", "ac_in_armour", 1)], 17)


def test_an_effect_may_set_the_calculation_or_a_least_figure():
    spell = effect("Mage Armor", f"{AC}.calc", "mage", OVERRIDE)
    assert total(read(actor(), {"effects": [spell]})) == 14
    assert total(read(actor(), {"effects": [spell, effect("Bark", f"{AC}.min", 16, 4)]})) == 16


def test_a_formula_from_an_item_counts_only_while_it_is_worn():
    effects = [
        effect("Kind", f"{AC}.calc", "custom", OVERRIDE),
        effect("Sum", f"{AC}.formula", "15 + @abilities.dex.mod", OVERRIDE),
    ]
    sheet = read(actor(armour("Star robe", "clothing", None, effects=effects)))
    assert (total(sheet), total(sheet, without="Star robe"), sheet.warnings) == (16, 11, [])


def test_bracers_need_bare_arms_unless_foundry_counts_them_in_armour():
    plus_two = [effect("+2", f"{AC}.bonus", 2)]
    bracers = armour("Armschienen", "clothing", 0, 0, plus_two, identifier="bracers-of-defense")
    assert read(actor(bracers)).items[0].traits == {"ac_bonus": 2, "unarmoured_only": True}
    assert total(read(actor(bracers, armour("Chain Mail", "heavy", 16)))) == 18
