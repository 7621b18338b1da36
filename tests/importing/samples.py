"""Small made-up character files, and a way to read them with a few fields changed."""

import json

from characters.importers.files import load_json, read_sheet

SCORES = {"str": 15, "dex": 12, "con": 14, "int": 10, "wis": 13, "cha": 8}


def read(document, changes=None):
    for path, value in (changes or {}).items():
        *parents, last = path.split(".")
        place = document
        for key in parents:
            place = place[int(key)] if isinstance(place, list) else place.setdefault(key, {})
        place[int(last) if isinstance(place, list) else last] = value
    return read_sheet(load_json(json.dumps(document).encode()))


def item(kind, name, effects=(), **system):
    key = name.replace(" ", "")
    return {"_id": key, "type": kind, "name": name, "system": system, "effects": list(effects)}


def foundry_class(name, sides, *rolls, spent=0):
    step = {"type": "HitPoints", "value": {str(n): roll for n, roll in enumerate(rolls, 1)}}
    die = {"hitDice": f"d{sides}", "hitDiceUsed": spent}
    return item("class", name, levels=len(rolls), advancement=[step], **die)


def effect(name, key, value, mode=2, **more):
    changes = [{"key": key, "mode": mode, "value": value}]
    return {"name": name, "transfer": True, "disabled": False, "changes": changes} | more


def actor(*items):
    """A third-level fighter with 10 + 6 + 4 from the dice and +2 a level: 26 HP."""
    return {
        "name": "Marta",
        "type": "character",
        "system": {
            "abilities": {key: {"value": score, "proficient": 0} for key, score in SCORES.items()},
            "attributes": {"hp": {"value": 20, "max": None, "temp": None, "bonuses": {}}},
            "details": {"originalClass": "Fighter", "xp": {"value": 900}},
        },
        "items": [foundry_class("Fighter", 10, "max", "avg", 4), *items],
        "effects": [],
    }


def beyond_class(name, sides, level, features=None, *, first=False, spent=0):
    return {
        "level": level,
        "isStartingClass": first,
        "hitDiceUsed": spent,
        "definition": {"name": name, "hitDice": sides},
        "classFeatures": [
            {"definition": {"id": key, "requiredLevel": required}}
            for key, required in (features or {}).items()
        ],
    }


def mod(kind, subtype, value=None, **more):
    return {"type": kind, "subType": subtype, "value": value, "isGranted": False} | more


def gear(name, *, key=1, quantity=1, equipped=False, attuned=False, **definition):
    state = {"id": key, "quantity": quantity, "equipped": equipped, "isAttuned": attuned}
    return state | {"definition": {"name": name} | definition}


def character(**modifiers):
    """The same fighter, as D&D Beyond saves her."""
    return {
        "name": "Marta",
        "baseHitPoints": 20,
        "removedHitPoints": 6,
        "currentXp": 900,
        "stats": [{"id": n, "value": score} for n, score in enumerate(SCORES.values(), 1)],
        "classes": [beyond_class("Fighter", 10, 3, {100: 1, 101: 4}, first=True)],
        "modifiers": modifiers,
    }
