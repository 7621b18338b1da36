"""Marta has STR +2, DEX +1, CON +2, INT 0, WIS +1 and CHA −1, and a proficiency bonus of 2."""

import pytest

from rules.bonuses import Bonus
from tests.importing.samples import beyond_class, character, gear, mod, read

ROUNDED_UP = "half-proficiency-round-up"


def added(*feat, changes=None):
    sheet = read(character(feat=list(feat)), changes)
    return {bonus.to: bonus.amount for bonus in sheet.bonuses}, sheet.warnings


def typed(*values):
    rows = [{"typeId": box, "valueId": key, "value": value} for box, key, value in values]
    return {"characterValues": rows}


@pytest.mark.parametrize(
    ("modifier", "expected"),
    [
        (mod("bonus", "initiative", 5), {"initiative": 5}),
        (mod("bonus", "initiative", bonusTypes=[1]), {"initiative": 2}),
        (mod("bonus", "passive-perception", 5), {"passive_perception": 5}),
        (mod("bonus", "sleight-of-hand", 5), {"sleight_of_hand": 5}),
        (mod("bonus", "arcana", statId=5), {"arcana": 1}),
        (mod("bonus", "arcana", statId=6), {}),
        (mod("bonus", "ability-checks", 1), {"checks": 1}),
        (mod("bonus", "saving-throws", statId=1), {"saves": 2}),
        (mod("bonus", "saving-throws", statId=6), {"saves": 1}),
        (mod("bonus", "wisdom-saving-throws", 2), {"wis_save": 2}),
        (mod("bonus", "weapon-attacks", 1), {"melee_attacks": 1, "ranged_attacks": 1}),
        (mod("bonus", "speed", 10), {}),
        (mod("set", "extra-attacks", 1), {}),
        (mod("set-base", "darkvision", 60), {}),
        (mod("bonus", "passive-investigation", 5), {}),
        (mod("resistance", "fire"), {}),
        (mod("advantage", "saving-throws", restriction="Against poison"), {}),
    ],
)
def test_a_standing_bonus_is_applied_and_what_changes_no_figure_is_passed_over(modifier, expected):
    assert added(modifier) == (expected, [])


@pytest.mark.parametrize(
    ("modifier", "ending"),
    [
        (
            mod("bonus", "stealth", dice={"diceString": "1d4"}),
            "Stealth was left out: it is rolled.",
        ),
        (mod("bonus", "saving-throws", 2, restriction="Spells"), "it has a condition."),
        (mod("damage", "one-handed-melee-attacks", 2), "damage was left out."),
        (mod("bonus", "spell-save-dc", 1), "spell save DC was left out."),
        (mod("bonus", "proficiency-bonus", 1), "proficiency was left out."),
        (mod("bonus", "longbow", 1), "attacks was left out."),
        (mod("bonus", "initiative", 51), "out of range, so it was left out."),
    ],
)
def test_any_other_is_warned_of_by_name(modifier, ending):
    feats = {"feats": [{"definition": {"id": 7, "name": "Knack"}}]}
    bonuses, (warning,) = added(modifier | {"componentId": 7}, changes=feats)
    assert (bonuses, "“Knack”" in warning, warning.endswith(ending)) == ({}, True, True)


@pytest.mark.parametrize(
    ("feature", "expected"), [(100, [Bonus("Archery", "ranged_attacks", 2)]), (101, [])]
)
def test_a_fighting_style_goes_by_its_name_and_comes_with_its_feature(feature, expected):
    option = {"componentId": feature, "definition": {"id": 1, "entityTypeId": 8, "name": "Archery"}}
    style = mod("bonus", "ranged-weapon-attacks", 2, componentId=1, componentTypeId=8)
    sheet = read(character(), {"options.class": [option], "modifiers.class": [style]})
    assert sheet.bonuses == expected


def test_an_items_bonus_to_one_skill_counts_only_if_it_is_in_use():
    for equipped, expected in ((True, {"stealth": 5}), (False, {})):
        boots = gear("Boots", equipped=equipped, grantedModifiers=[mod("bonus", "stealth", 5)])
        assert added(changes={"inventory": [boots]}) == (expected, [])


def test_a_bonus_to_all_checks_is_not_added_to_initiative_again():
    granted = [mod("bonus", "ability-checks", 1), mod("bonus", "initiative", 1)]
    stone = gear("Stone", equipped=True, grantedModifiers=granted)
    assert added(changes={"inventory": [stone]}) == ({}, [])


def test_a_bonus_may_grow_with_attuned_items():
    rings = {"inventory": [gear("Ring", attuned=True)] * 3}
    assert added(mod("bonus", "saving-throws", bonusTypes=[2]), changes=rings)[0] == {"saves": 3}


def test_a_bonus_to_one_abilitys_checks_goes_to_its_skills():
    bonuses, (warning,) = added(mod("bonus", "strength-ability-checks", 2))
    assert (bonuses, "not to a plain ability check" in warning) == ({"athletics": 2}, True)


def test_jack_of_all_trades_is_left_to_the_class():
    halves = [mod("half-proficiency", subtype) for subtype in ("ability-checks", "initiative")]
    assert added(*halves, changes={"classes": [beyond_class("Bard", 8, 5)]}) == ({}, [])


def test_a_remarkable_athlete_rounds_half_proficiency_up():
    halves = [mod(ROUNDED_UP, subtype) for subtype in ("strength-ability-checks", "initiative")]
    bonuses, _ = added(*halves, changes={"classes.0.level": 7})
    assert bonuses == {"initiative": 2, "athletics": 1}


def test_typed_bonuses_and_another_ability_adjust_a_skill_or_a_save():
    changes = typed((24, "2", 1), (25, "2", 2), (27, "17", 1), (39, "3", 1), (40, "3", 1))
    assert added(changes=changes)[0] == {"athletics": 3, "intimidation": 3, "con_save": 2}


def test_a_typed_total_becomes_the_bonus_that_reaches_it():
    granted = [mod("bonus", "saving-throws", 1), mod("bonus", "ability-checks", 1)]
    changes = typed((23, "14", 7), (24, "14", 5), (38, "1", 0), (5, None, 20))
    changes["inventory"] = [gear("Stone", equipped=True, grantedModifiers=granted)]
    bonuses, _ = added(mod("proficiency", "perception"), changes=changes)
    assert bonuses == {"perception": 7 - 4, "str_save": -3, "passive_perception": 20 - 17}


def test_expertise_in_a_save_doubles_the_proficiency():
    assert added(changes=typed((41, "2", 4)))[0] == {"dex_save": 2}
