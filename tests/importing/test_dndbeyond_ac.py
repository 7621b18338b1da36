"""Marta has DEX +1, CON +2 and WIS +1 unless a test says otherwise."""

import pytest

from rules.abilities import Ability
from rules.armour_class import BaseFormula, armour_class, unarmoured_defence
from rules.catalogue import find_ware
from rules.wares import Ware
from tests.importing.samples import beyond_class, character, gear, mod, read

UNARMOURED = "unarmored-armor-class"


def worn(name, *granted, **definition):
    return gear(name, equipped=True, grantedModifiers=list(granted), **definition)


def armour(kind, type_id, ac, *granted):
    return worn("Heirloom", *granted, baseArmorName=kind, armorTypeId=type_id, armorClass=ac)


LEATHER, SCALE = armour("Leather", 1, 11), armour("Scale Mail", 2, 14)
PLATE, SHIELD = armour("Plate", 3, 18), armour("Shield", 4, 2)
BRACERS = worn("Bracers", mod("bonus", UNARMOURED, 2))
DEFENSE = mod("bonus", "armored-armor-class", 1)
NIMBLE = {"stats.1.value": 18}
MONK = {
    "classes": [beyond_class("Monk", 8, 3)],
    "modifiers.class": [mod("set", UNARMOURED, statId=5)],
}


def sheet_with(inventory=(), race=(), typed=None, changes=None):
    values = [{"typeId": box, "value": value} for box, value in (typed or {}).items()]
    document = character(race=list(race)) | {
        "inventory": list(inventory),
        "characterValues": values,
    }
    return read(document, changes)


def ware(item):
    plain = find_ware(item.base or item.name)
    figures = plain.as_traits() if plain else {"name": item.name} | item.homebrew
    return Ware.from_traits(figures | item.traits)


def total(sheet):
    wares = [(item.name, ware(item)) for item in sheet.items if item.worn]
    formulas = [*unarmoured_defence(sheet.classes), *sheet.ac_formulas]
    return sheet.ac or armour_class(wares, sheet.scores, formulas, sheet.bonuses).total


def ac(*args, **kwargs):
    sheet = sheet_with(*args, **kwargs)
    assert sheet.warnings == []
    return total(sheet)


def test_magic_armour_a_shield_and_a_cloak_add_up():
    plus_one = mod("bonus", "armor-class", 1)
    sheet = sheet_with([armour("Plate", 3, 18, plus_one), SHIELD, worn("Cloak", plus_one)])
    assert (total(sheet), sheet.bonuses) == (22, [])


def test_a_bonus_with_a_note_counts_as_it_does_on_the_site():
    assert ac([armour("Shield", 4, 2, mod("bonus", "armor-class", -1, restriction="Small"))]) == 12


def test_the_defense_style_needs_armour_and_bracers_need_none():
    assert (ac([LEATHER], [DEFENSE]), ac([SHIELD], [DEFENSE])) == (13, 13)
    assert (ac([BRACERS]), ac([BRACERS, LEATHER])) == (13, 12)


def test_an_item_may_have_one_bonus_for_always_and_one_for_no_armour():
    robe = worn("Robe", mod("bonus", "armor-class", 1), mod("bonus", UNARMOURED, 2))
    assert (ac([robe]), ac([robe, LEATHER])) == (14, 13)


@pytest.mark.parametrize(
    ("race", "expected"),
    [
        ([mod("set", UNARMOURED, 3)], 13 + 4),
        ([mod("set", UNARMOURED, 2, statId=3), mod("ignore", "unarmored-dex-ac-bonus")], 12 + 2),
        ([mod("set", UNARMOURED, 7), mod("set", "ac-max-dex-modifier", 0)], 17),
        ([mod("set", UNARMOURED, 5), mod("set", "ac-max-dex-unarmored-modifier", 2)], 15 + 2),
        ([mod("set", UNARMOURED, 3, statId=6)], 13 + 4),
        ([mod("set", "minimum-base-armor", 17)], 17),
        ([mod("bonus", "armor-class", 1)], 10 + 4 + 1),
    ],
)
def test_natural_armour_takes_a_shield(race, expected):
    assert ac([SHIELD], race, changes=NIMBLE) == expected + 2


def test_a_formula_follows_the_scores_and_is_named_for_its_trait():
    traits = {"race.racialTraits": [{"definition": {"id": 5, "name": "Thick Skin"}}]}
    sheet = sheet_with([], [mod("set", UNARMOURED, 1, statId=3, componentId=5)], changes=traits)
    adds = (Ability.DEX, Ability.CON)
    assert sheet.ac_formulas == [BaseFormula("Thick Skin", 11, adds, with_armour=True)]


def test_natural_armour_beats_worse_armour_unless_it_says_not():
    scales = mod("set", UNARMOURED, 3)
    assert ac([LEATHER], [scales]) == 14
    assert ac([LEATHER], [scales, mod("ignore", "unarmored-while-armored")]) == 12


def test_unarmoured_defence_is_left_to_the_class():
    assert (ac(changes=MONK), sheet_with(changes=MONK).ac_formulas) == (12, [])


def test_a_monk_with_a_shield_is_told_why_the_figure_differs():
    sheet = sheet_with([SHIELD, BRACERS], changes=MONK)
    assert total(sheet) == 13
    assert ["does not count with a shield" in each for each in sheet.warnings] == [True, True]


def test_medium_armor_master_allows_a_third_point_of_dex_and_no_noise():
    feat = [mod("set", "ac-max-dex-armored-modifier", 3), mod("stealth-disadvantage", "remove")]
    assert [ac([each], feat, changes=NIMBLE) for each in (SCALE, LEATHER, PLATE)] == [17, 15, 18]
    assert ac([SCALE], feat) == 15
    assert [item.traits for item in sheet_with([SCALE, PLATE], feat).items] == [
        {"noisy": False},
        {},
    ]


def test_dual_wielder_needs_a_weapon_in_each_hand():
    axes = [worn("Handaxe", key=key, filterType="Weapon") for key in (1, 2)]
    feat = [mod("bonus", "dual-wield-armor-class", 1)]
    off_hand = {"characterValues": [{"typeId": 18, "valueId": "2", "value": True}]}
    assert ac(axes, feat, changes=off_hand) == 12
    assert (ac(axes, feat), ac(axes[1:], feat, changes=off_hand)) == (11, 11)


def test_a_typed_ac_is_the_whole_of_it():
    assert sheet_with([PLATE], typed={1: 15, 2: 1}).ac == 15


def test_typed_bonuses_add():
    assert ac([PLATE], typed={2: 1, 3: "2"}) == 21


@pytest.mark.parametrize("inventory", [[SHIELD], [SHIELD, LEATHER], [SHIELD, PLATE]])
def test_a_typed_base_stands_in_for_armour_and_dex(inventory):
    assert ac(inventory, typed={4: 16}) == 18


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ({"typed": {1: 900}}, "out of range"),
        ({"race": [mod("bonus", "armor-class", dice={"diceCount": 1})]}, "AC was left out"),
        ({"inventory": [armour("Bark", 1, None)]}, "no AC for “Heirloom”"),
    ],
)
def test_what_has_no_usable_figure_is_warned_of(arguments, warning):
    (said,) = sheet_with(**arguments).warnings
    assert warning in said
