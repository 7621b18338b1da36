"""A monk's Martial Arts: Dexterity with monk weapons, and a die that grows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.classes import ClassLevel, level_in
from rules.wares import Kind, Property, Ware
from rules.words import match_key

DIE_GROWS_AT = (5, 11, 17)
ONE_DIE = re.compile(r"1d(\d+)")


@dataclass(frozen=True)
class MartialArts:
    level: int
    edition: str

    @classmethod
    def of(cls, classes: Sequence[ClassLevel], edition: str) -> "MartialArts | None":
        level = level_in(classes, "Monk")
        return cls(level, edition) if level else None

    @property
    def sides(self) -> int:
        first = 6 if self.edition == "2024" else 4
        return first + 2 * sum(self.level >= each for each in DIE_GROWS_AT)

    def works_with(self, weapon: Ware) -> bool:
        if weapon.kind is not Kind.WEAPON or weapon.ranged:
            return False
        if self.edition == "2024":
            return not weapon.martial or Property.LIGHT in weapon.properties
        unwieldy = {Property.HEAVY, Property.TWO_HANDED} & set(weapon.properties)
        shortsword = match_key(weapon.base or weapon.name) == match_key("Shortsword")
        return shortsword or not (weapon.martial or unwieldy)

    def wielding(self, weapon: Ware) -> Ware:
        """Return a weapon as it is in the hands of a monk with no armour or shield."""
        if not self.works_with(weapon):
            return weapon
        return replace(
            weapon,
            properties=(*weapon.properties, Property.FINESSE),
            damage=self.better_die(weapon.damage),
            versatile_damage=self.better_die(weapon.versatile_damage),
        )

    def better_die(self, damage: str) -> str:
        die = ONE_DIE.fullmatch(damage)
        return f"1d{max(self.sides, int(die[1]))}" if die else damage
