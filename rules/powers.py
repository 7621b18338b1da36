"""Attacks that are no item, such as cantrips, and named extra dice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from rules.abilities import Ability, Scores
from rules.arms import DamageType
from rules.classes import ClassLevel, casting_ability, level_in
from rules.martial_arts import MartialArts
from rules.words import match_key

SAVE_DC_BASE = 8
CANTRIPS_GROW_AT = (5, 11, 17)
MOST_EXTRAS = 5  # on one hit


class PowerKind(StrEnum):
    ATTACK = "attack"
    SAVE = "save"
    EXTRA = "extra"

    @property
    def label(self) -> str:
        return {"attack": "rolls to hit", "save": "forces a save", "extra": "adds to a hit"}[self]


@dataclass(frozen=True)
class ReadyPower:
    name: str
    kind: PowerKind
    damage: str
    damage_type: DamageType | None = None
    saving_throw: Ability | None = None
    grows: bool = False
    ability: Ability | None = None
    adds_modifier: bool = False
    half: bool = False


ATTACK, SAVE, EXTRA = PowerKind

# Those that are the same in both editions. Eldritch Blast gains beams, and not dice.
READY_POWERS = (
    ReadyPower("Fire Bolt", ATTACK, "1d10", DamageType.FIRE, grows=True),
    ReadyPower("Ray of Frost", ATTACK, "1d8", DamageType.COLD, grows=True),
    ReadyPower("Shocking Grasp", ATTACK, "1d8", DamageType.LIGHTNING, grows=True),
    ReadyPower("Produce Flame", ATTACK, "1d8", DamageType.FIRE, grows=True),
    ReadyPower("Eldritch Blast", ATTACK, "1d10", DamageType.FORCE),
    ReadyPower("Sacred Flame", SAVE, "1d8", DamageType.RADIANT, Ability.DEX, grows=True),
    ReadyPower("Acid Splash", SAVE, "1d6", DamageType.ACID, Ability.DEX, grows=True),
    ReadyPower("Burning Hands", SAVE, "3d6", DamageType.FIRE, Ability.DEX, half=True),
    ReadyPower("Thunderwave", SAVE, "2d8", DamageType.THUNDER, Ability.CON, half=True),
    ReadyPower("Fireball", SAVE, "8d6", DamageType.FIRE, Ability.DEX, half=True),
    ReadyPower("Lightning Bolt", SAVE, "8d6", DamageType.LIGHTNING, Ability.DEX, half=True),
    ReadyPower("Hunter’s Mark", EXTRA, "1d6"),
    ReadyPower("Hex", EXTRA, "1d6", DamageType.NECROTIC),
    ReadyPower("Divine Smite", EXTRA, "2d8", DamageType.RADIANT),
)


# Each of these gains a die for each level of slot above its own.
SPELL_LEVELS = {
    match_key(name): level
    for level, names in ((1, ("Burning Hands", "Thunderwave")), (3, ("Fireball", "Lightning Bolt")))
    for name in names
}


def spell_level(name: str) -> int:
    """Return the lowest slot that a ready-made spell takes. Of any other, nothing is known."""
    return SPELL_LEVELS.get(match_key(name), 1)


def with_a_slot(name: str, damage: str, slot_level: int) -> str:
    more = max(0, slot_level - SPELL_LEVELS.get(match_key(name), slot_level))
    return re.sub(r"^\d+(?=d)", lambda count: str(int(count[0]) + more), damage)


def cantrip_tier(level: int) -> int:
    return 1 + sum(level >= each for each in CANTRIPS_GROW_AT)


def usual_ability(classes: Sequence[ClassLevel], scores: Scores) -> Ability:
    mental = (Ability.INT, Ability.WIS, Ability.CHA)
    return casting_ability(classes) or max(mental, key=lambda each: scores[each])


def class_powers(
    classes: Sequence[ClassLevel], scores: Scores, edition: str
) -> dict[str, ReadyPower]:
    """Return those that classes bring, by `feature`."""
    due = {}
    if level := level_in(classes, "Rogue"):
        due["sneak-attack"] = ReadyPower("Sneak Attack", EXTRA, f"{ceil(level / 2)}d6")
    if level := level_in(classes, "Barbarian"):
        due["rage-damage"] = ReadyPower("Rage damage", EXTRA, str(2 + (level >= 9) + (level >= 16)))
    if martial_arts := MartialArts.of(classes, edition):
        due["martial-arts"] = ReadyPower(
            "Unarmed strike",
            ATTACK,
            f"1d{martial_arts.sides}",
            DamageType.BLUDGEONING,
            ability=max(Ability.DEX, Ability.STR, key=lambda each: scores[each]),
            adds_modifier=True,
        )
    return due
