"""Whatever is done to a file, it is read within the limits or refused with a sentence."""

import json
import random
import unicodedata

import pytest

from characters.importers.files import load_json, read_sheet
from rules.refusal import BadInput
from tests.importing.samples import actor, character, effect, gear, item, mod

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 2, 0.5, 20, 31, 9999, 10**12, 10**400, -1e308),
    *(float("nan"), float("inf"), "", " ", "7", "²", "d0", "max", "class", "@prof*9999", "\x1c1"),
    *("\x00\ud800", "ß" * 300, [], [None], [[]], [{}], {}, {"value": {}}, {"\ud800": {"value": 1}}),
]


def full_actor():
    tough = effect("Tough", "system.attributes.hp.bonuses.level", "2")
    document = actor(
        item("feat", "Tough", [tough]),
        item("background", "Outlander"),
        item("container", "Sack", quantity=1, price={"value": 1}, currency={"gp": 1}),
    )
    document["system"] |= {
        "skills": {"sur": {"value": 1}},
        "tools": {"herb": {"value": 1}},
        "traits": {"weaponProf": {"value": ["sim"], "custom": "Net"}},
    }
    return document


def full_character():
    belt = gear("Belt", equipped=True, cost=1, grantedModifiers=[mod("set", "strength-score", 19)])
    feat = [mod("bonus", "hit-points-per-level", 2), mod("proficiency", "simple-weapons")]
    typed = [{"typeId": kind, "valueId": "2", "value": 3} for kind in (8, 26, 41)]
    return character(feat=feat) | {"inventory": [belt], "characterValues": typed}


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def check_text(text):
    assert text == text.strip()
    assert not {unicodedata.category(letter) for letter in text} & {"Cc", "Cs"}


def check(content):
    try:
        sheet = read_sheet(load_json(content))
    except BadInput as refusal:
        check_text(str(refusal))
        return
    names = [sheet.name, sheet.class_name, *sheet.tools, *sheet.weapons]
    names += [thing.name for thing in sheet.items]
    assert all(names)
    for text in (*names, sheet.background, *sheet.warnings):
        check_text(text)
        assert len(text) <= 100
    assert 1 <= sheet.level == sum(pool.total for pool in sheet.hit_dice) <= 20
    assert all(0 <= pool.left <= pool.total for pool in sheet.hit_dice)
    assert all(1 <= score <= 30 for score in sheet.scores.values())
    assert 0 <= sheet.hp <= sheet.hp_max <= 9999
    assert min(sheet.hp_max - 1, sheet.temp_hp, sheet.copper, sheet.xp) >= 0
    assert all(0 <= thing.quantity <= 9999 and thing.price >= 0 for thing in sheet.items)


@pytest.mark.thorough
@pytest.mark.parametrize("make", [full_actor, full_character])
def test_any_one_field_may_hold_anything(make):
    document = make()
    for parent, key in list(places(document)):
        original = parent[key]
        for parent[key] in ODD_VALUES:
            check(json.dumps(document).encode())
        parent[key] = original


@pytest.mark.thorough
@pytest.mark.parametrize("make", [full_actor, full_character])
def test_any_few_bytes_may_be_damaged(make):
    chance = random.Random(5)
    for _ in range(500):
        content = bytearray(json.dumps(make()).encode())
        for _ in range(chance.randint(1, 3)):
            content[chance.randrange(len(content))] = chance.choice(b'09-e"{[\\ \x00\xff')
        check(bytes(content))
