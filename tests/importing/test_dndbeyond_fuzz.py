"""Whatever a file's classes, items and modifiers hold, what is read from them is within bounds."""

import json
import random
from functools import cache

import pytest

from characters.fields import Traits
from characters.importers.files import load_json, read_sheet
from rules.bonuses import TARGETS
from rules.features import feature_named
from rules.refusal import BadInput
from rules.wares import Ware
from tests.importing.samples import beyond_class, character, gear, mod, read
from tests.importing.test_fuzz import ODD_VALUES, check, places

BONUSES = ("attack_bonus", "damage_bonus", "ac_bonus", "save_bonus", "check_bonus")


def rich_character():
    uses = {"maxUses": 2, "numberUsed": 1, "resetType": 1, "statModifierUsesId": 3, "operator": 2}
    uses |= {"useProficiencyBonus": True, "resetTypeDescription": "regains 1d4"}
    granted = [mod("bonus", "magic", 1, restriction=""), mod("bonus", "armor-class", 1, dice=None)]
    figures = {"type": "Flail", "damage": {"diceString": "1d8", "diceCount": 1}, "attackType": 2}
    figures |= {"properties": [{"name": "Versatile", "notes": "1d10"}], "range": 5}
    witch = beyond_class("Witch", 6, 1, {7: 1})
    table = {"multiClassSpellSlotDivisor": 2, "levelSpellSlots": [[0, 0], [0, 1]]}
    witch["definition"] |= {"canCastSpells": True, "spellRules": table, "sourceId": 2}
    feat = [
        mod("set", "unarmored-armor-class", 3, statId=3),
        mod("set", "ac-max-dex-modifier", 3),
        mod("bonus", "stealth", 1, bonusTypes=[1], componentId=7, componentTypeId=1),
    ]
    typed = ((1, None), (4, None), (5, None), (8, "1"), (13, "1"), (23, "2"), (27, "3"), (39, "1"))
    return character(feat=feat) | {
        "classes": [beyond_class("Cleric", 8, 2), witch],
        "removedHitPoints": 99,
        "inventory": [
            gear("Star", equipped=True, filterType="Weapon", grantedModifiers=granted, **figures),
            gear("Bark", key=2, equipped=True, armorTypeId=2, armorClass=14, stealthCheck=2),
            gear("Bag", key=3, isContainer=True, capacityWeight=5) | {"limitedUse": dict(uses)},
        ],
        "characterValues": [{"typeId": box, "valueId": key, "value": 3} for box, key in typed],
        "options": {"feat": [{"definition": {"id": 7, "entityTypeId": 1, "name": "Hush"}}]},
        "actions": {"class": [{"name": "Channel Divinity", "limitedUse": dict(uses)}]},
        "spells": {"race": [{"definition": {"name": "Light"}, "limitedUse": dict(uses)}]},
        "spellSlots": [{"level": 1, "used": 1}],
        "pactMagic": [{"level": 2, "used": 1}],
        "conditions": [{"id": 4, "level": 1}, {"id": 1}],
        "deathSaves": {"successCount": 1, "failCount": 1, "isStabilized": False},
    }


@cache
def check_figures(written):
    figures = json.loads(written)
    Ware.from_traits({"name": "Thing"} | figures)
    assert all(-50 <= figures.get(trait, 0) <= 50 for trait in BONUSES)
    stored = Traits(data={key: value for key, value in figures.items() if key in Traits().fields})
    assert stored.is_valid(), stored.errors


def check_bounds(document):
    content = json.dumps(document).encode()
    check(content)
    try:
        sheet = read_sheet(load_json(content))
    except BadInput:
        return
    for item in sheet.items:
        check_figures(json.dumps(item.homebrew | item.traits))
    assert all(
        0 < len(x.name) <= 100 for x in (*sheet.trackers, *sheet.bonuses, *sheet.ac_formulas)
    )
    assert all(bonus.to in TARGETS and 0 < abs(bonus.amount) <= 50 for bonus in sheet.bonuses)
    assert all(1 <= formula.base <= 50 for formula in sheet.ac_formulas)
    assert sheet.ac is None or 1 <= sheet.ac <= 50
    assert all(0 <= each.spent <= each.maximum <= 9999 for each in sheet.trackers)
    assert len({feature_named(each.name) for each in sheet.trackers}) == len(sheet.trackers)
    assert all(0 <= each.spent <= 99 for each in sheet.slots)
    assert 0 <= sheet.exhaustion <= 6
    assert all(0 <= count <= 3 for count in sheet.death_saves)


def test_the_undamaged_file_is_read():
    sheet = read(rich_character())
    assert all((sheet.slots, sheet.trackers, sheet.bonuses, sheet.conditions, sheet.ac_formulas))


def test_a_few_fields_may_hold_anything():
    chance = random.Random(8)
    for _ in range(300):
        document = rich_character()
        for parent, key in chance.sample(list(places(document)), 2):
            parent[key] = chance.choice(ODD_VALUES)
        check_bounds(document)


@pytest.mark.thorough
def test_any_one_field_may_hold_anything():
    document = rich_character()
    for parent, key in list(places(document)):
        original = parent[key]
        for parent[key] in ODD_VALUES:
            check_bounds(document)
        parent[key] = original


def test_long_lists_are_cut_with_a_warning():
    actions = [{"name": f"Trick {n}", "limitedUse": {"maxUses": 1}} for n in range(60)]
    sheet = read(character(feat=[mod("bonus", "stealth", 1)] * 60), {"actions.feat": actions})
    assert (len(sheet.trackers), len(sheet.bonuses), len(sheet.warnings)) == (50, 50, 2)
