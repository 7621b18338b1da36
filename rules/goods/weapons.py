"""The weapons of SRD 5.1. Darts run out, so they are among the resources."""

from dataclasses import replace

from rules.arms import usual_traits
from rules.goods import GP, SP
from rules.wares import Kind, Property, Ware

AMMUNITION = Property.AMMUNITION
FINESSE = Property.FINESSE
HEAVY = Property.HEAVY
LIGHT = Property.LIGHT
LOADING = Property.LOADING
REACH = Property.REACH
SPECIAL = Property.SPECIAL
TWO_HANDED = Property.TWO_HANDED


def melee(
    name: str,
    price: int,
    weight: int,
    damage: str,
    *properties: Property,
    thrown: str = "",
    versatile: str = "",
) -> Ware:
    properties += (Property.THROWN,) if thrown else ()
    properties += (Property.VERSATILE,) if versatile else ()
    return Ware(
        name,
        Kind.WEAPON,
        price,
        weight=weight,
        damage=damage,
        versatile_damage=versatile,
        range=thrown,
        properties=properties,
        **usual_traits(name),
    )


def ranged(
    name: str, price: int, weight: int, damage: str, feet: str, *properties: Property
) -> Ware:
    return replace(melee(name, price, weight, damage, *properties), range=feet, ranged=True)


def first_free(weapon: Ware) -> Ware:
    return replace(weapon, first_free=True)


SIMPLE = (
    melee("Club", SP, 1, "1d4", LIGHT),
    first_free(melee("Dagger", 2 * GP, 1, "1d4", FINESSE, LIGHT, thrown="20/60")),
    melee("Greatclub", 2 * SP, 3, "1d8", TWO_HANDED),
    melee("Handaxe", 5 * GP, 1, "1d6", LIGHT, thrown="20/60"),
    melee("Javelin", 5 * SP, 1, "1d6", thrown="30/120"),
    melee("Light hammer", 2 * GP, 1, "1d4", LIGHT, thrown="20/60"),
    melee("Mace", 5 * GP, 2, "1d6"),
    melee("Quarterstaff", 2 * SP, 2, "1d6", versatile="1d8"),
    melee("Sickle", GP, 1, "1d4", LIGHT),
    melee("Spear", GP, 2, "1d6", thrown="20/60", versatile="1d8"),
    ranged("Light crossbow", 25 * GP, 2, "1d8", "80/320", AMMUNITION, LOADING, TWO_HANDED),
    ranged("Shortbow", 25 * GP, 2, "1d6", "80/320", AMMUNITION, TWO_HANDED),
    first_free(ranged("Sling", SP, 1, "1d4", "30/120", AMMUNITION)),
)

MARTIAL = (
    melee("Battleaxe", 10 * GP, 2, "1d8", versatile="1d10"),
    melee("Flail", 10 * GP, 2, "1d8"),
    melee("Glaive", 20 * GP, 4, "1d10", HEAVY, REACH, TWO_HANDED),
    melee("Greataxe", 30 * GP, 4, "1d12", HEAVY, TWO_HANDED),
    melee("Greatsword", 50 * GP, 4, "2d6", HEAVY, TWO_HANDED),
    melee("Halberd", 20 * GP, 4, "1d10", HEAVY, REACH, TWO_HANDED),
    melee("Lance", 10 * GP, 2, "1d12", REACH, SPECIAL),
    melee("Longsword", 15 * GP, 2, "1d8", versatile="1d10"),
    melee("Maul", 10 * GP, 4, "2d6", HEAVY, TWO_HANDED),
    melee("Morningstar", 15 * GP, 2, "1d8"),
    melee("Pike", 5 * GP, 4, "1d10", HEAVY, REACH, TWO_HANDED),
    melee("Rapier", 25 * GP, 2, "1d8", FINESSE),
    melee("Scimitar", 25 * GP, 2, "1d6", FINESSE, LIGHT),
    melee("Shortsword", 10 * GP, 2, "1d6", FINESSE, LIGHT),
    melee("Trident", 5 * GP, 2, "1d6", thrown="20/60", versatile="1d8"),
    melee("War pick", 5 * GP, 2, "1d8"),
    melee("Warhammer", 15 * GP, 2, "1d8", versatile="1d10"),
    melee("Whip", 2 * GP, 2, "1d4", FINESSE, REACH),
    ranged("Blowgun", 10 * GP, 2, "1", "25/100", AMMUNITION, LOADING),
    ranged("Hand crossbow", 75 * GP, 2, "1d6", "30/120", AMMUNITION, LIGHT, LOADING),
    ranged("Heavy crossbow", 50 * GP, 3, "1d10", "100/400", AMMUNITION, HEAVY, LOADING, TWO_HANDED),
    ranged("Longbow", 50 * GP, 3, "1d8", "150/600", AMMUNITION, HEAVY, TWO_HANDED),
    ranged("Net", GP, 2, "", "5/15", SPECIAL, Property.THROWN),
)

WEAPONS = (*SIMPLE, *(replace(weapon, martial=True) for weapon in MARTIAL))
