"""The rows of the inventory: what each is called, whether it is in use, and what it grants."""

from collections import defaultdict
from dataclasses import dataclass, replace

from characters.importers.dndbeyond.modifiers import Modifier
from characters.importers.dndbeyond.origins import Origin
from characters.importers.dndbeyond.typed import Box, Typed
from characters.importers.fields import Field
from rules.arms import DamageType

ARMOUR_TYPES = ("1", "2", "3", "4")
WHILE_WORN = {"saving-throws": "save_bonus", "ability-checks": "check_bonus"}
MAGIC, UNARMOURED = "magic", "unarmoured"  # each stands for two traits


@dataclass(frozen=True)
class Piece:
    row: Field
    name: str
    weapon: Field | None  # where its figures as a weapon are
    granted: tuple[Modifier, ...] = ()

    @property
    def definition(self) -> Field:
        return self.row["definition"]

    @property
    def is_armour(self) -> bool:
        """Shields too."""
        typed = self.definition["armorTypeId"].code() in ARMOUR_TYPES
        return typed or self.definition["filterType"].value == "Armor"

    @property
    def lacks_attunement(self) -> bool:
        return self.definition["canAttune"].flag() and not self.row["isAttuned"].flag()

    @property
    def equipped(self) -> bool:
        """What cannot be equipped, such as a tattoo, is in place once it is attuned."""
        fixed = self.definition["canEquip"].value is False and self.row["isAttuned"].flag()
        return self.row["equipped"].flag() or fixed

    @property
    def working(self) -> tuple[Modifier, ...]:
        """Return what it grants whenever it is equipped."""
        used_up = self.definition["isConsumable"].flag() and not (self.weapon or self.is_armour)
        return () if used_up or self.lacks_attunement else self.granted


def read_pieces(character: Field, typed: Typed, level: int) -> list[Piece]:
    # `modifiers.item` repeats each item's own list, so it is read only for one that has none.
    listed_apart: defaultdict[str, list[Field]] = defaultdict(list)
    for field in character["modifiers.item"].entries():
        listed_apart[field["componentId"].code()].append(field)
    pieces = []
    for row in character["inventory"].entries():
        definition = row["definition"]
        name = typed.on_item(Box.NAME, row).code() or printed_name(definition)
        piece = Piece(row, name, weapon_figures(definition))
        fields = definition["grantedModifiers"].entries()
        if definition["grantedModifiers"].blank and (key := definition["id"].code()):
            fields = listed_apart.pop(key, [])
        origin = Origin("item", row.path, name or "Item", level)
        pieces.append(with_modifiers(piece, [Modifier(field, origin) for field in fields]))
    return pieces


def printed_name(definition: Field) -> str:
    """The 2014 printing of an item is marked, now that there is a newer one."""
    return definition["name"].text().removesuffix(" (Legacy)")


def weapon_figures(definition: Field) -> Field | None:
    if definition["filterType"].value == "Weapon":
        return definition
    # A magic staff or rod names the weapon that it can be swung as.
    return next(iter(definition["weaponBehaviors"].entries()), None)


def with_modifiers(piece: Piece, granted: list[Modifier]) -> Piece:
    adds_ac = piece.is_armour or any(each.subtype == "armor-class" for each in granted)
    placed = (replace(each, trait=trait_for(each, piece, adds_ac)) for each in granted)
    return replace(piece, granted=tuple(placed))


def trait_for(modifier: Modifier, piece: Piece, adds_ac: bool) -> str:
    kind, subtype = modifier.kind, modifier.subtype
    if modifier.has_dice:
        return ""
    # D&D Beyond counts a bonus to AC whatever its restriction says.
    if (kind, subtype) == ("bonus", "armor-class"):
        return "ac_bonus"
    if (kind, subtype) == ("bonus", "unarmored-armor-class") and not adds_ac:
        return UNARMOURED
    if modifier.restricted:
        return ""
    if piece.weapon and (kind, subtype) == ("bonus", "magic"):
        return MAGIC
    if piece.weapon and kind == "damage" and subtype in tuple(DamageType):
        return "damage_bonus"
    return WHILE_WORN.get(subtype, "") if kind == "bonus" else ""
