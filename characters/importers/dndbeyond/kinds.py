"""What kind of thing a D&D Beyond item is, and the figures that it has as arms."""

from dataclasses import replace

from characters.importers.dndbeyond.inventory import Piece, printed_name
from characters.importers.fields import LARGEST_FIGURE, Field
from rules.arms import DamageType, split_bonus
from rules.catalogue import find_ware
from rules.dice import MOST_DICE, MOST_SIDES
from rules.formulas import parse_formula
from rules.refusal import BadInput
from rules.wares import Armour, Kind, Property, Ware

ARMOURS = {"1": Armour.LIGHT, "2": Armour.MEDIUM, "3": Armour.HEAVY}
SHIELD, NOISY, RANGED, MARTIAL = "4", "2", "2", "2"
PROPERTIES = {each.label: each for each in Property}
DAMAGE_TYPES = {each.value: each for each in DamageType}
FOCUSES = ("Arcane Focus", "Druidic Focus", "Holy Symbol")
HIGHEST_AC = 30
LONGEST_RANGE = 99_999
BACKPACK_HOLDS, HEAVIEST_BAG = 30, 15  # in pounds


def plain_kind(piece: Piece) -> Ware | None:
    """Return the ware of the catalogue that the file says this is one of."""
    definition = piece.definition
    printed = split_bonus(printed_name(definition))[0]
    if piece.is_armour:
        type_id = definition["armorTypeId"].code()
        if type_id == SHIELD:
            return find_ware("Shield")
        kinds = (Kind.ARMOUR,) if type_id in ARMOURS else (Kind.ARMOUR, Kind.SHIELD)
        wares = map(find_ware, (definition["baseArmorName"].text(), printed))
        return next((ware for ware in wares if ware and ware.kind in kinds), None)
    if piece.weapon:
        wares = map(find_ware, (piece.weapon["type"].text(), printed))
        return next((w for w in wares if w and (w.damage or w.kind is Kind.WEAPON)), None)
    subtype = definition["subType"].text()
    focus = find_ware(subtype) if subtype in FOCUSES else None
    return find_ware(printed) or focus or plain_container(definition)


def plain_container(definition: Field) -> Ware | None:
    """A chest or a barrel holds things, but does not help to carry them."""
    if not definition["isContainer"].flag():
        return None
    if definition["weight"].number(-LARGEST_FIGURE, LARGEST_FIGURE, 0) > HEAVIEST_BAG:
        return None
    holds = definition["capacityWeight"].number(0, LARGEST_FIGURE, 0)
    return find_ware("Belt pouch" if 0 < holds < BACKPACK_HOLDS else "Backpack")


def own_figures(piece: Piece, plain: Ware | None) -> Ware:
    """Return the plain kind with what the file says in place of its figures, but no bonuses."""
    if piece.is_armour:
        return as_armour(piece, plain or Ware(piece.name, Kind.ARMOUR, armour=Armour.LIGHT))
    if piece.weapon:
        return as_weapon(piece, piece.weapon, plain or Ware(piece.name, Kind.WEAPON))
    return plain or Ware(piece.name)


def as_armour(piece: Piece, plain: Ware) -> Ware:
    definition = piece.definition
    stealth = definition["stealthCheck"].code()
    silenced = any(each.kind == "stealth-disadvantage" for each in piece.working)
    return replace(
        plain,
        armour=ARMOURS.get(definition["armorTypeId"].code(), plain.armour),
        ac=definition["armorClass"].whole(0, HIGHEST_AC, plain.ac),
        noisy=(stealth == NOISY if stealth else plain.noisy) and not silenced,
    )


def as_weapon(piece: Piece, weapon: Field, plain: Ware) -> Ware:
    listed = {each["name"].text().lower(): each for each in weapon["properties"].entries()}
    properties = read_properties(piece, set(listed) or {each.label for each in plain.properties})
    damage = read_damage(weapon) or plain.damage
    versatile = ""
    if Property.VERSATILE in properties:
        noted = formula(listed["versatile"]["notes"].text()) if "versatile" in listed else ""
        versatile = noted or (plain.versatile_damage if damage == plain.damage else "")
    dealt = [each.subtype for each in piece.working if each.kind == "replace-damage-type"]
    dealt.append(weapon["damageType"].code().lower())
    attack, category = weapon["attackType"].code(), weapon["categoryId"].code()
    ranged = attack == RANGED if attack else plain.ranged
    flies = ranged or Property.THROWN in properties
    return replace(
        plain,
        damage=damage,
        versatile_damage=versatile,
        damage_type=DAMAGE_TYPES.get(dealt[0], plain.damage_type) if damage else None,
        properties=plain.properties if set(properties) == set(plain.properties) else properties,
        range=(read_range(weapon) or plain.range) if flies else "",
        ranged=ranged,
        martial=category == MARTIAL if category in ("1", MARTIAL) else plain.martial,
    )


def read_properties(piece: Piece, listed: set[str]) -> tuple[Property, ...]:
    gained = {each.subtype for each in piece.working if each.kind == "weapon-property"}
    lost = {each.subtype for each in piece.working if each.kind == "ignore-weapon-property"}
    return tuple(each for label, each in PROPERTIES.items() if label in (listed | gained) - lost)


def read_damage(weapon: Field) -> str:
    dice = weapon["damage"]
    if written := formula(dice["diceString"].text()):
        return written
    count = dice["diceCount"].whole(0, MOST_DICE, 0)
    sides = dice["diceValue"].whole(0, MOST_SIDES, 0)
    if count and sides:
        return f"{count}d{sides}"
    fixed = weapon["fixedDamage"].whole(0, MOST_SIDES, 0)
    return str(fixed) if fixed else ""


def formula(written: str) -> str:
    try:
        return str(parse_formula(written)) if written else ""
    except BadInput:
        return ""


def read_range(weapon: Field) -> str:
    near, far = (weapon[key].whole(0, LONGEST_RANGE, 0) for key in ("range", "longRange"))
    return f"{near}/{max(near, far)}" if near else ""


def differences(own: Ware, plain: Ware) -> dict[str, object]:
    """Return, as JSON values, the figures in which one ware is not the other."""
    return {
        trait: list(value) if isinstance(value, tuple) else value
        for trait, value in vars(own).items()
        if value != getattr(plain, trait) and trait != "name"
    }
