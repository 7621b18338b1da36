"""Whatever an actor's arms, effects and uses hold, what is read of them is within bounds."""

import json

import pytest

from characters.importers.files import load_json, read_sheet
from characters.importers.foundry.armour_class import ware_of
from rules.bonuses import TARGETS
from rules.formulas import parse_formula
from rules.refusal import BadInput
from tests.importing.samples import actor, effect, item
from tests.importing.test_fuzz import ODD_VALUES, check, check_text, places

FORMULAS = [
    "(" * 290,
    "-" * 290 + "1",
    "9" * 290,
    "1/0",
    "0d0",
    "99d999+" * 30 + "1",
    "{}" * 99,
    "٣",
]


def old_actor():
    ward = effect("Ward", "system.attributes.ac.bonus", "1", origin="Item.Mail", statuses=["prone"])
    damage = {"parts": [["1d8 + 3", "fire"]], "versatile": "1d10"}
    document = actor(
        item("weapon", "Pick", weaponType="simpleM", attackBonus=1, damage=damage, ability="dex"),
        item(
            "equipment",
            "Mail",
            [ward],
            armor={"type": "medium", "value": 14, "dex": 2},
            equipped=True,
        ),
        item("feat", "Knack", uses={"max": "2", "value": 1, "per": "charges", "recovery": "1d4"}),
        item("backpack", "Kit", capacity={"type": "weight", "value": 30}),
    )
    document["effects"] = [ward, effect("Belt", "system.abilities.con.value", "2", 1)]
    document["system"]["attributes"] |= {
        "ac": {"calc": "custom", "formula": "13 + @abilities.dex.mod", "flat": 12},
        "init": {"value": 1, "bonus": 1, "ability": "int"},
        "death": {"success": 1},
        "exhaustion": 1,
    }
    document["system"] |= {
        "spells": {"spell1": {"value": 1, "override": 2}},
        "resources": {"primary": {"label": "Luck", "max": 3, "value": 1, "sr": True}},
        "bonuses": {"abilities": {"skill": "1"}, "mwak": {"damage": "1"}},
    }
    return document


def new_actor():
    uses = {
        "max": "@scale.knight.dice",
        "spent": 1,
        "recovery": [{"period": "sr", "type": "formula", "formula": "1"}],
    }
    part = {"number": 1, "denomination": 8, "bonus": "1", "types": ["fire"]}
    attack = {"type": "attack", "name": "Cut", "attack": {"bonus": "1"}, "uses": uses}
    magic = effect("Oil", "system.magicalBonus", "1", 4, type="enchantment", origin="Item.Oil")
    magic["changes"].append({"key": "name", "mode": 5, "value": "{} +1", "priority": 1})
    column = {
        "type": "ScaleValue",
        "title": "Dice",
        "configuration": {"scale": {"3": {"value": 4}}},
    }
    sword = {"type": {"value": "martialM", "baseItem": "longsword"}, "properties": ["mgc", "ver"]}
    sword |= {"damage": {"base": part, "versatile": {}}, "activities": {"a": attack}}
    robe = [effect("Robe", "system.attributes.ac.calc", "mage", 5)]
    document = actor(
        item("weapon", "Dawn", [magic], **sword),
        item("equipment", "Robe", robe, equipped=True, attunement="required", attuned=True),
        item(
            "subclass",
            "Knight",
            classIdentifier="fighter",
            spellcasting={"progression": "third"},
            advancement=[column],
        ),
    )
    return document | {"_stats": {"systemVersion": "5.0.0"}}


def check_figures(content):
    try:
        sheet = read_sheet(load_json(content))
    except BadInput:
        return
    for each in (*sheet.classes, *sheet.trackers, *sheet.bonuses, *sheet.ac_formulas):
        check_text(each.name)
        assert 0 < len(each.name) <= 100
    assert all(each.to in TARGETS and abs(each.amount) <= 50 for each in sheet.bonuses)
    assert all(0 < each.base <= 40 for each in sheet.ac_formulas)
    assert all(0 <= each.spent <= (each.maximum or 9999) <= 9999 for each in sheet.trackers)
    assert all(0 <= (n or 0) <= 99 for each in sheet.slots for n in (each.left, each.maximum))
    assert 0 <= sheet.exhaustion <= 6
    assert all(0 <= count <= 3 for count in sheet.death_saves)
    for ware in map(ware_of, sheet.items):
        assert 0 <= ware.ac <= 30
        bonuses = (ware.attack_bonus, ware.damage_bonus, ware.ac_bonus, ware.save_bonus)
        assert max(map(abs, bonuses)) <= 50
        for damage in filter(None, (ware.damage, ware.versatile_damage)):
            parse_formula(damage)


@pytest.mark.thorough
@pytest.mark.parametrize("make", [old_actor, new_actor])
def test_any_one_field_may_hold_anything(make):
    document = make()
    read_sheet(document)
    for parent, key in list(places(document)):
        original = parent[key]
        for parent[key] in (*ODD_VALUES, *FORMULAS):
            content = json.dumps(document).encode()
            check(content)
            check_figures(content)
        parent[key] = original
