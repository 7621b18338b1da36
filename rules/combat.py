"""Armour Class, and what a weapon adds to an attack."""

from collections.abc import Collection, Sequence

from rules.formulas import Formula, parse_formula
from rules.wares import Armour, Kind, Property, Ware
from rules.words import match_key

UNARMOURED_AC = 10
MOST_DEX_IN_MEDIUM_ARMOUR = 2
CRITICAL_FACE = 20


def ac_in(armour: Ware, dex: int) -> int:
    if armour.armour is Armour.HEAVY:
        return armour.ac
    if armour.armour is Armour.MEDIUM:
        return armour.ac + min(dex, MOST_DEX_IN_MEDIUM_ARMOUR)
    return armour.ac + dex


def unarmoured_defence(dex: int, other_modifier: int) -> int:
    return UNARMOURED_AC + dex + other_modifier


def armour_class(worn: Sequence[Ware], dex: int, unarmoured: int | None = None) -> int:
    """Count the best armour and the best shield. `unarmoured` stands in for 10 + DEX."""
    bare = UNARMOURED_AC + dex if unarmoured is None else unarmoured
    body = max((ac_in(ware, dex) for ware in worn if ware.kind is Kind.ARMOUR), default=bare)
    return body + max((ware.ac for ware in worn if ware.kind is Kind.SHIELD), default=0)


def weapon_modifier(weapon: Ware, strength: int, dex: int) -> int:
    if Property.FINESSE in weapon.properties:
        return max(strength, dex)
    return dex if weapon.ranged else strength


def is_proficient(weapon: Ware, proficiencies: Collection[str]) -> bool:
    """Proficiencies are "simple", "martial", or the names of weapons."""
    known = {match_key(name) for name in proficiencies}
    kinds = {"martial" if weapon.martial else "simple", weapon.key, match_key(weapon.base)}
    return bool(kinds & known)


def damage_formula(weapon: Ware, modifier: int, *, two_handed: bool = False) -> Formula:
    written = weapon.versatile_damage if two_handed and weapon.versatile_damage else weapon.damage
    return parse_formula(written).plus(modifier + weapon.damage_bonus)


def attack_hits(face: int, total: int, ac: int) -> bool:
    return face == CRITICAL_FACE or (face != 1 and total >= ac)
