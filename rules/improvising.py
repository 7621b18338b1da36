"""Improvised weapons, armour, shields and ammunition: what is legal, and its DC."""

from dataclasses import dataclass
from itertools import combinations

from rules.house import HouseRules
from rules.refusal import BadInput
from rules.resources import LADDER, ResourceDie
from rules.wares import Armour, Kind, Property, Ware
from rules.words import listed

PROPERTY_COST = 2
FIGHT_COST = 8
POINT_BUDGET = 10
SHIELD_AC = 2
DURABILITIES = LADDER[ResourceDie.LAST_USE.rank :]
AMMUNITION_DICE = LADDER[ResourceDie.D4.rank : ResourceDie.D20.rank]
ARMOUR_ACS = {
    Armour.LIGHT: range(11, 14),
    Armour.MEDIUM: range(12, 16),
    Armour.HEAVY: range(14, 19),
}
ARMOUR_WEIGHTS = {Armour.LIGHT: 1, Armour.MEDIUM: 3, Armour.HEAVY: 4}
SHIELD_WEIGHT = 3
MENDED_WITH = "Leatherworker's tools"


@dataclass(frozen=True)
class WeaponRow:
    """One row of the property table."""

    weight: int
    may_add: tuple[Property, ...] = ()
    one_of: tuple[Property, ...] = ()
    compulsory: tuple[Property, ...] = ()
    martial: bool = False
    versatile_damage: str = ""
    thrown_range: str = ""

    @property
    def choices(self) -> tuple[Property, ...]:
        return self.may_add + self.one_of


FINESSE, LIGHT, REACH = Property.FINESSE, Property.LIGHT, Property.REACH
THROWN, VERSATILE = Property.THROWN, Property.VERSATILE
UNWIELDY = (Property.HEAVY, Property.TWO_HANDED)
WEAPON_TABLE = {
    ResourceDie.D4: WeaponRow(
        1, (FINESSE, LIGHT, REACH, THROWN, VERSATILE), versatile_damage="1d6", thrown_range="20/60"
    ),
    ResourceDie.D6: WeaponRow(
        1,
        (FINESSE, REACH, THROWN),
        (LIGHT, VERSATILE),
        versatile_damage="1d8",
        thrown_range="10/30",
    ),
    ResourceDie.D8: WeaponRow(
        2, (REACH,), (FINESSE, VERSATILE), martial=True, versatile_damage="1d10"
    ),
    ResourceDie.D10: WeaponRow(4, (REACH,), compulsory=UNWIELDY, martial=True),
    ResourceDie.D12: WeaponRow(4, compulsory=UNWIELDY, martial=True),
}


@dataclass(frozen=True)
class WeaponBuild:
    damage: ResourceDie
    durability: ResourceDie
    properties: frozenset[Property] = frozenset()

    def __post_init__(self) -> None:
        refuse_broken(self.durability)
        row = WEAPON_TABLE.get(self.damage)
        if row is None:
            raise BadInput(f"An improvised weapon deals {listed(WEAPON_TABLE, 'or')} damage.")
        if barred := sorted(self.paid_for - set(row.choices)):
            names = listed((each.label for each in barred), "or")
            raise BadInput(f"A {self.damage} weapon cannot have the {names} property.")
        if len(self.properties & set(row.one_of)) > 1:
            raise BadInput(f"A {self.damage} weapon is {listed(row.one_of, 'or')}, not both.")

    @property
    def paid_for(self) -> frozenset[Property]:
        return self.properties - set(WEAPON_TABLE[self.damage].compulsory)

    def dc(self, *, in_fight: bool) -> int:
        cost = self.damage.faces + self.durability.faces + PROPERTY_COST * len(self.paid_for)
        return cost + FIGHT_COST * in_fight

    def ware(self, name: str) -> Ware:
        row = WEAPON_TABLE[self.damage]
        return Ware(
            name,
            Kind.WEAPON,
            weight=row.weight,
            tool="Carpenter's tools",
            damage=f"1{self.damage}",
            versatile_damage=row.versatile_damage if VERSATILE in self.properties else "",
            range=row.thrown_range if THROWN in self.properties else "",
            properties=(*sorted(self.paid_for), *row.compulsory),
            martial=row.martial,
        )

    def __str__(self) -> str:
        traits = [f"{self.damage} damage", *sorted(self.paid_for), lasting(self.durability)]
        return ", ".join(traits)


@dataclass(frozen=True)
class ArmourBuild:
    armour: Armour
    ac: int
    durability: ResourceDie

    def __post_init__(self) -> None:
        refuse_broken(self.durability)
        legal = ARMOUR_ACS[self.armour]
        if self.ac not in legal:
            raise BadInput(f"Improvised {self.armour} armour has AC {legal[0]} to {legal[-1]}.")

    def dc(self, *, in_fight: bool) -> int:
        return self.ac + self.durability.faces + FIGHT_COST * in_fight

    def ware(self, name: str) -> Ware:
        weight = ARMOUR_WEIGHTS[self.armour]
        return Ware(
            name, Kind.ARMOUR, weight=weight, tool=MENDED_WITH, armour=self.armour, ac=self.ac
        )

    def __str__(self) -> str:
        return f"{self.armour}, AC {self.ac}, {lasting(self.durability)}"


@dataclass(frozen=True)
class ShieldBuild:
    durability: ResourceDie

    def __post_init__(self) -> None:
        refuse_broken(self.durability)

    def dc(self, *, in_fight: bool) -> int:
        return SHIELD_AC + self.durability.faces + FIGHT_COST * in_fight

    def ware(self, name: str) -> Ware:
        return Ware(name, Kind.SHIELD, weight=SHIELD_WEIGHT, tool=MENDED_WITH, ac=SHIELD_AC)

    def __str__(self) -> str:
        return f"+{SHIELD_AC} AC, {lasting(self.durability)}"


@dataclass(frozen=True)
class AmmunitionBuild:
    die: ResourceDie

    def __post_init__(self) -> None:
        if self.die not in AMMUNITION_DICE:
            raise BadInput(f"Improvised ammunition is a {listed(AMMUNITION_DICE, 'or')}.")

    def dc(self, *, in_fight: bool) -> int:
        """Ammunition is only ever improvised in a fight, so the fight's cost is always in."""
        return FIGHT_COST + 2 * self.die.faces

    def __str__(self) -> str:
        return str(self.die)


GearBuild = WeaponBuild | ArmourBuild | ShieldBuild
Build = GearBuild | AmmunitionBuild


def refuse_broken(durability: ResourceDie) -> None:
    if durability not in DURABILITIES:
        raise BadInput("Improvised gear must be good for at least one hit.")


def lasting(durability: ResourceDie) -> str:
    return "good for one hit" if durability is ResourceDie.LAST_USE else f"durability {durability}"


def weapon_builds() -> list[WeaponBuild]:
    return [
        WeaponBuild(damage, durability, frozenset(chosen))
        for damage, row in WEAPON_TABLE.items()
        for size in range(len(row.choices) + 1)
        for chosen in combinations(row.choices, size)
        if len(set(chosen) & set(row.one_of)) <= 1
        for durability in DURABILITIES
    ]


def armour_builds() -> list[ArmourBuild]:
    return [
        ArmourBuild(armour, ac, durability)
        for armour, legal in ARMOUR_ACS.items()
        for ac in legal
        for durability in DURABILITIES
    ]


def shield_builds() -> list[ShieldBuild]:
    return [ShieldBuild(durability) for durability in DURABILITIES]


def ammunition_builds() -> list[AmmunitionBuild]:
    return [AmmunitionBuild(die) for die in AMMUNITION_DICE]


def costs_a_point(house: HouseRules) -> bool:
    return house.improvise_cost != "check" and house.has_retrieval_points


def takes_a_check(house: HouseRules) -> bool:
    return house.improvise_cost != "point" or not house.has_retrieval_points


def point_budget(perception_bonus: int) -> int:
    return POINT_BUDGET + perception_bonus
