"""Damage types, what the usual weapons deal and shoot, and the "+1" in a name."""

import re
from enum import StrEnum
from typing import Any

from rules.words import match_key, tidied


class DamageType(StrEnum):
    ACID = "acid"
    BLUDGEONING = "bludgeoning"
    COLD = "cold"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    NECROTIC = "necrotic"
    PIERCING = "piercing"
    POISON = "poison"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    SLASHING = "slashing"
    THUNDER = "thunder"


DEALT_BY = {
    DamageType.BLUDGEONING: (
        *("Club", "Greatclub", "Light hammer", "Mace", "Quarterstaff", "Sling", "Flail", "Maul"),
        "Warhammer",
    ),
    DamageType.PIERCING: (
        *("Dagger", "Javelin", "Spear", "Darts", "Light crossbow", "Shortbow", "Lance", "Pike"),
        *("Morningstar", "Rapier", "Shortsword", "Trident", "War pick", "Blowgun", "Longbow"),
        *("Hand crossbow", "Heavy crossbow"),
    ),
    DamageType.SLASHING: (
        *("Handaxe", "Sickle", "Battleaxe", "Glaive", "Greataxe", "Greatsword", "Halberd"),
        *("Longsword", "Scimitar", "Whip"),
    ),
}
SHOT_BY = {
    "Arrows": ("Shortbow", "Longbow"),
    "Bolts": ("Light crossbow", "Hand crossbow", "Heavy crossbow"),
    "Needles": ("Blowgun",),
    "Sling bullets": ("Sling",),
}
SHOOTS_FREELY = "Sling bullets"  # there is always a stone
USUAL: dict[str, dict[str, str]] = {
    "damage_type": {match_key(name): kind for kind, names in DEALT_BY.items() for name in names},
    "shoots": {match_key(name): shot for shot, names in SHOT_BY.items() for name in names},
}
MAGIC_BONUS = re.compile(r"\(? ?\+ ?([1-9])(?![\dd]) ?\)?", re.ASCII)


def usual_traits(name: str) -> dict[str, Any]:
    """Return what a weapon of this name deals and shoots."""
    key = match_key(name)
    return {trait: table[key] for trait, table in USUAL.items() if key in table}


def split_bonus(name: str) -> tuple[str, int]:
    """Return "longsword" and 1 for "Longsword +1", "+1 Longsword" or "Longsword, (+1)"."""
    text = tidied(name)
    found = MAGIC_BONUS.search(text)
    return (MAGIC_BONUS.sub(" ", text, count=1).strip(" ,"), int(found[1])) if found else (name, 0)
