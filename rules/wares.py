"""What kind of thing an item is: one entry of a catalogue."""

import json
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from rules.arms import DamageType, usual_traits
from rules.house import HouseRules
from rules.words import match_key


class Kind(StrEnum):
    RESOURCE = "resource"
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    TOOL = "tool"
    CONTAINER = "container"
    GEAR = "gear"
    GEM = "gem"
    CARRIER = "carrier"


class Group(StrEnum):
    """Resources that stand in for each other: a column of the party grid, and a rate of use."""

    AMMUNITION = "ammunition"
    TORCHES = "torches"
    RATIONS = "rations"
    POTIONS = "potions"
    MEDICINE = "medicine"
    OTHER = "other"


class Armour(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Property(StrEnum):
    FINESSE = "finesse"
    LIGHT = "light"
    REACH = "reach"
    THROWN = "thrown"
    VERSATILE = "versatile"
    HEAVY = "heavy"
    TWO_HANDED = "two_handed"
    AMMUNITION = "ammunition"
    LOADING = "loading"
    SPECIAL = "special"

    @property
    def label(self) -> str:
        return self.replace("_", "-")


@dataclass(frozen=True)
class Ware:
    """Prices are in copper, and weights in points of Capacity."""

    name: str
    kind: Kind = Kind.GEAR
    price: int = 0  # of one piece, or of one purchase on a die
    stock: int | None = None  # how many the shop has; None for no end of them
    weight: int = 0
    first_free: bool = False

    on_die: bool = False
    box_price: int | None = None  # None where Supply has no boxes for it
    group: Group = Group.OTHER
    precious: bool = False
    recoverable: bool = False
    perishable: bool = False  # loses a box a day, with no roll
    heals: str = ""
    tool: str = ""  # the proficiency that makes or retrieves it

    damage: str = ""
    versatile_damage: str = ""
    range: str = ""
    properties: tuple[Property, ...] = ()
    martial: bool = False
    ranged: bool = False

    armour: Armour | None = None
    ac: int = 0
    noisy: bool = False

    holds: int = 0
    ammunition_only: bool = False
    wage: int = 0  # a day
    base: str = ""  # the plain kind of a magic or renamed weapon, which proficiency goes by
    damage_type: DamageType | None = None
    shoots: str = ""  # the name of its ammunition
    attack_bonus: int = 0
    damage_bonus: int = 0
    # While it is worn or in hand:
    ac_bonus: int = 0
    unarmoured_only: bool = False  # the AC bonus is lost with armour or a shield
    save_bonus: int = 0
    check_bonus: int = 0

    @property
    def key(self) -> str:
        return match_key(self.name)

    @property
    def lasts(self) -> bool:
        """Say whether a piece of it is still there after a use. What is thrown may be lost."""
        kept = (Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD, Kind.TOOL, Kind.CONTAINER)
        return self.kind in kept and Property.THROWN not in self.properties

    @property
    def is_arms(self) -> bool:
        return self.kind in (Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD)

    @property
    def takes_a_bonus(self) -> bool:
        """Darts do, which are a resource."""
        return self.is_arms or bool(self.damage)

    @property
    def bonuses(self) -> tuple[int, ...]:
        on_attacks = self.attack_bonus, self.damage_bonus
        return *on_attacks, self.ac_bonus, self.save_bonus, self.check_bonus

    @property
    def works_when_worn(self) -> bool:
        return bool(self.ac or self.ac_bonus or self.save_bonus or self.check_bonus)

    def enchanted(self, bonus: int) -> "Ware":
        """A weapon's bonus is to hit and to damage, and that of armour or a shield is to AC."""
        if self.kind is Kind.WEAPON or self.damage:
            return replace(self, attack_bonus=bonus, damage_bonus=bonus)
        return replace(self, ac_bonus=bonus) if self.is_arms else self

    def variant(self, name: str) -> "Ware":
        """Return another ware of this kind, under a name of its own."""
        return replace(self, name=name, base=self.base or self.name, stock=None)

    def held_in_boxes(self, house: HouseRules) -> bool:
        return house.supply and self.box_price is not None

    def held_on_a_die(self, house: HouseRules) -> bool:
        return self.on_die and not house.supply

    def as_traits(self) -> dict[str, Any]:
        """Return, as JSON values, the fields that are neither at their default nor usual."""
        usual = usual_traits(self.name)
        values = {field: getattr(self, field.name) for field in fields(self)}
        return {
            field.name: list(value) if isinstance(value, tuple) else value
            for field, value in values.items()
            if value not in (field.default, usual.get(field.name, field.default))
        }

    @classmethod
    def from_traits(cls, traits: dict[str, Any]) -> "Ware":
        return cls.from_json(json.dumps(traits))

    @classmethod
    @lru_cache(maxsize=1024)  # a table's items are mostly the same few wares
    def from_json(cls, traits: str) -> "Ware":
        values = json.loads(traits)
        if values.get("damage"):
            values = usual_traits(values["name"]) | values
        enums = {"kind": Kind, "group": Group, "armour": Armour, "damage_type": DamageType}
        for name, enum in enums.items():
            if values.get(name):
                values[name] = enum(values[name])
        values["properties"] = tuple(map(Property, values.get("properties", ())))
        return cls(**values)
