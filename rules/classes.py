"""A character's classes and levels, and the spell slots that they give."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import Any, NamedTuple

from rules.abilities import Ability
from rules.health import HitDicePool, largest_first
from rules.words import match_key


class Casting(StrEnum):
    NONE = "none"
    FULL = "full"
    HALF = "half"
    ARTIFICER = "artificer"  # half, rounded up in either edition
    THIRD = "third"
    PACT = "pact"


class KnownClass(NamedTuple):
    hit_die: int
    casting: Casting = Casting.NONE
    casts_with: Ability | None = None


KNOWN_CLASSES = {
    "Artificer": KnownClass(8, Casting.ARTIFICER, Ability.INT),
    "Barbarian": KnownClass(12),
    "Bard": KnownClass(8, Casting.FULL, Ability.CHA),
    "Cleric": KnownClass(8, Casting.FULL, Ability.WIS),
    "Druid": KnownClass(8, Casting.FULL, Ability.WIS),
    "Fighter": KnownClass(10),
    "Monk": KnownClass(8),
    "Paladin": KnownClass(10, Casting.HALF, Ability.CHA),
    "Ranger": KnownClass(10, Casting.HALF, Ability.WIS),
    "Rogue": KnownClass(8),
    "Sorcerer": KnownClass(6, Casting.FULL, Ability.CHA),
    "Warlock": KnownClass(8, Casting.PACT, Ability.CHA),
    "Wizard": KnownClass(6, Casting.FULL, Ability.INT),
}
NAMES_BY_KEY = {match_key(name): name for name in KNOWN_CLASSES}
HIGHEST_SLOT_LEVEL = 9

# For caster levels 0 to 20: a digit for each level of slot, from the first.
SLOTS = (
    *("", "2", "3", "42", "43", "432", "433", "4331", "4332", "43331", "43332", "433321"),
    *("433321", "4333211", "4333211", "43332111", "43332111", "433321111", "433331111"),
    *("433332111", "433332211"),
)


@dataclass(frozen=True)
class ClassLevel:
    """The Hit Die and the casting are given only where they are not the class's own."""

    name: str
    level: int
    hit_die: int | None = None
    casting: Casting | None = None

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "ClassLevel":
        casting = Casting(values["casting"]) if values.get("casting") else None
        return cls(values["name"], values["level"], values.get("hit_die"), casting)

    @property
    def sides(self) -> int:
        return self.hit_die or KNOWN_CLASSES[self.name].hit_die

    @property
    def casts(self) -> Casting:
        known = KNOWN_CLASSES.get(self.name)
        return self.casting or (known.casting if known else Casting.NONE)


def class_named(typed: str) -> str | None:
    return NAMES_BY_KEY.get(match_key(typed))


def class_level(
    name: str, level: int, hit_die: int | None = None, casting: Casting | None = None
) -> ClassLevel:
    """Spell a known class as the rules do, and drop what only repeats its own figures."""
    known = class_named(name)
    usual = KNOWN_CLASSES[known] if known else KnownClass(0)
    return ClassLevel(
        known or name,
        level,
        None if hit_die == usual.hit_die else hit_die,
        None if casting == usual.casting else casting,
    )


def level_in(classes: Sequence[ClassLevel], name: str) -> int:
    return sum(each.level for each in classes if each.name == name)


def main_class(classes: Sequence[ClassLevel]) -> ClassLevel:
    return max(classes, key=lambda each: each.level)


def title(classes: Sequence[ClassLevel]) -> str:
    """Return "Wizard", or "Fighter 2 / Wizard 3"."""
    if len(classes) == 1:
        return classes[0].name
    return " / ".join(f"{each.name} {each.level}" for each in classes)


def classes_in_title(written: str, level: int) -> list[ClassLevel]:
    """Read "wizard", "Wizard (Evoker)" or "Fighter 2 / Wizard 3", and nothing that is unclear."""
    words = match_key(written).split()
    names = list(dict.fromkeys(NAMES_BY_KEY[word] for word in words if word in NAMES_BY_KEY))
    levels = [int(number) for number in re.findall(r"\b[1-9]\d?\b", written, re.ASCII)]
    is_multiclass = len(names) > 1 or len(levels) > 1 or "/" in written
    if not is_multiclass:
        levels = [level]
    if len(names) != len(levels) or sum(levels) != level:
        return []
    return [ClassLevel(name, each) for name, each in zip(names, levels, strict=True)]


def with_a_level(classes: Sequence[ClassLevel], taken: ClassLevel) -> list[ClassLevel]:
    if not level_in(classes, taken.name):
        return [*classes, replace(taken, level=1)]
    return [replace(e, level=e.level + 1) if e.name == taken.name else e for e in classes]


def fit_to_level(classes: Sequence[ClassLevel], level: int) -> list[ClassLevel]:
    """Add levels to the main class, or take them one at a time from whichever has most."""
    fitted = list(classes)
    while fitted and (missing := level - sum(each.level for each in fitted)):
        main = main_class(fitted if missing > 0 else fitted[::-1])
        fitted[fitted.index(main)] = replace(main, level=main.level + max(missing, -1))
        fitted = [each for each in fitted if each.level]
    return fitted


def hit_dice_of(classes: Sequence[ClassLevel], held: Sequence[HitDicePool]) -> list[HitDicePool]:
    """Return a die a level, with as many spent as before: of the same size, where there are."""
    totals: dict[int, int] = {}
    for each in classes:
        totals[each.sides] = totals.get(each.sides, 0) + each.level
    spent = {pool.sides: min(pool.total - pool.left, totals.get(pool.sides, 0)) for pool in held}
    unplaced = sum(pool.total - pool.left for pool in held) - sum(spent.values())
    pools = []
    for sides, total in totals.items():
        left = total - spent.get(sides, 0)
        pools.append(HitDicePool(sides, total, max(0, left - unplaced)))
        unplaced = max(0, unplaced - left)
    return largest_first(pools)


def own_caster_level(taken: ClassLevel, edition: str) -> int:
    """Return the row of the slot table that the class's own table matches."""
    level, casts = taken.level, taken.casts
    if casts is Casting.THIRD:
        return ceil(level / 3) if level >= 3 else 0
    if casts is Casting.HALF and edition == "2014" and level == 1:
        return 0
    if casts in (Casting.HALF, Casting.ARTIFICER):
        return ceil(level / 2)
    return level if casts is Casting.FULL else 0


def shared_caster_level(taken: ClassLevel, edition: str) -> int:
    if taken.casts is Casting.THIRD:
        return taken.level // 3
    if taken.casts is Casting.HALF and edition == "2014":
        return taken.level // 2
    return own_caster_level(taken, edition)


def spell_slots(classes: Sequence[ClassLevel], edition: str) -> list[int]:
    """Return how many there are of each level, from the first. Pact slots are apart."""
    casters = [each for each in classes if own_caster_level(each, edition)]
    counted = own_caster_level if len(casters) == 1 else shared_caster_level
    return [int(digit) for digit in SLOTS[sum(counted(each, edition) for each in casters)]]


def pact_slots(classes: Sequence[ClassLevel]) -> tuple[int, int]:
    """Return how many there are, and their level."""
    level = sum(each.level for each in classes if each.casts is Casting.PACT)
    return sum(level >= gained_at for gained_at in (1, 2, 11, 17)), min(5, ceil(level / 2))


def is_jack_of_all_trades(classes: Sequence[ClassLevel]) -> bool:
    return level_in(classes, "Bard") >= 2


def casting_ability(classes: Sequence[ClassLevel]) -> Ability | None:
    casters = [each for each in classes if each.casts is not Casting.NONE]
    if not casters:
        return None
    known = KNOWN_CLASSES.get(main_class(casters).name)
    return (known and known.casts_with) or Ability.INT
