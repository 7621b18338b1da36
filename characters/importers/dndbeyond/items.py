"""The gear of a D&D Beyond character, with the bonuses of each piece."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from characters.importers.dndbeyond.bonuses import figure_changed, fits, note_left_out
from characters.importers.dndbeyond.inventory import MAGIC, UNARMOURED, Piece, printed_name
from characters.importers.dndbeyond.kinds import differences, own_figures, plain_kind
from characters.importers.dndbeyond.modifiers import Modifiers
from characters.importers.dndbeyond.scores import Figures
from characters.importers.dndbeyond.typed import Box, Typed, figure
from characters.importers.fields import LARGEST_FIGURE, Field
from characters.importers.notes import Notes, quoted
from characters.importers.sheet import ReadItem
from rules import bonuses as to
from rules.abilities import Ability
from rules.arms import split_bonus
from rules.bonuses import Bonus
from rules.catalogue import find_ware
from rules.classes import ClassLevel, level_in
from rules.combat import is_proficient, weapon_modifier
from rules.martial_arts import MartialArts
from rules.money import COINS
from rules.wares import Armour, Kind, Ware

WORN_OR_HELD = ("Armor", "Ring", "Rod", "Staff", "Wand", "Weapon", "Wondrous item")
FIRST_INFUSION = 2
STANDS_FOR = {MAGIC: ("attack_bonus", "damage_bonus"), UNARMOURED: ("ac_bonus",)}


@dataclass(frozen=True)
class Owner:
    figures: Figures
    classes: Sequence[ClassLevel]
    weapons: Sequence[str]
    modifiers: Modifiers
    bonuses: Sequence[Bonus]
    typed: Typed
    martial_arts: MartialArts | None  # with no armour or shield on

    def ability_with(self, weapon: Ware) -> int:
        strength, dex = self.figures.modifier(Ability.STR), self.figures.modifier(Ability.DEX)
        wielded = self.martial_arts.wielding(weapon) if self.martial_arts else weapon
        return weapon_modifier(wielded, strength, dex)

    def to_hit_with(self, weapon: Ware) -> int:
        trained = self.figures.proficiency if is_proficient(weapon, self.weapons) else 0
        added = to.total(self.bonuses, to.RANGED_ATTACKS if weapon.ranged else to.MELEE_ATTACKS)
        return self.ability_with(weapon) + trained + added


def read_gear(
    character: Field, pieces: Sequence[Piece], owner: Owner, notes: Notes
) -> Iterator[ReadItem]:
    if level_in(owner.classes, "Artificer") >= FIRST_INFUSION:
        notes.warn("An artificer’s infusions are not in the file, so add their bonuses by hand.")
    for action in character["customActions"].entries():
        notes.warn(f"The custom action {quoted(action['name'].text())} was left out.")
    yield from (read_item(piece, owner, notes) for piece in pieces)
    # Newer files list a custom item twice: here, and in the inventory.
    definitions = (piece.definition for piece in pieces)
    seen = {each["id"].code() for each in definitions if each["isCustomItem"].flag()}
    for item in character["customItems"].entries():
        if item["id"].code() not in seen:
            quantity = item["quantity"].whole(0, LARGEST_FIGURE, 1)
            yield ReadItem(item["name"].text(), quantity, price=round(copper(item["cost"])))


def copper(gold: Field) -> float:
    return gold.number(0, LARGEST_FIGURE, 0) * COINS["gp"]


def read_item(piece: Piece, owner: Owner, notes: Notes) -> ReadItem:
    plain, named = plain_kind(piece), find_ware(piece.name)
    own = own_figures(piece, plain)
    # Medium Armor Master takes the noise out of any medium armour.
    if own.armour is Armour.MEDIUM and quiet_in_armour(owner.modifiers):
        own = replace(own, noisy=False)
    note_unread(piece, own, owner, notes)
    added = read_bonuses(piece, own, owner, notes)
    traits: dict[str, object] = {}
    homebrew: dict[str, object] = {}
    if plain:
        traits = differences(own, plain)
    elif named and own.is_arms:  # the catalogue's ware of that name is something else
        traits = differences(replace(own, price=named.price), named)
    else:
        homebrew = differences(own, Ware(piece.name))
    definition = piece.definition
    wearable = definition["filterType"].value in WORN_OR_HELD or own.is_arms or bool(added)
    bundle = definition["bundleSize"].whole(0, LARGEST_FIGURE, 1) or 1
    cost = owner.typed.on_item(Box.COST, piece.row)
    return ReadItem(
        name=piece.name,
        quantity=piece.row["quantity"].whole(0, LARGEST_FIGURE, 1),
        worn=piece.equipped and wearable,
        price=round(copper(definition["cost"] if cost.blank else cost) / bundle),
        bundle=bundle,
        base=plain.name if plain and plain != named else "",
        traits=traits | added,
        homebrew=homebrew,
    )


def quiet_in_armour(modifiers: Modifiers) -> bool:
    found = modifiers.find("stealth-disadvantage", "remove")
    return bool(found) and found[0].origin.source != "item"


def read_bonuses(piece: Piece, own: Ware, owner: Owner, notes: Notes) -> dict[str, object]:
    sums: Counter[str] = Counter()
    for modifier in (each for each in piece.working if each.trait):
        for trait in STANDS_FOR.get(modifier.trait, (modifier.trait,)):
            sums[trait] += owner.figures.worth(modifier)
    if piece.weapon:
        sums["attack_bonus"] += figure(owner.typed.on_item(Box.TO_HIT_BONUS, piece.row))
        sums["damage_bonus"] += figure(owner.typed.on_item(Box.DAMAGE_BONUS, piece.row))
        if not (whole := owner.typed.on_item(Box.TO_HIT, piece.row)).blank:
            sums["attack_bonus"] = figure(whole) - owner.to_hit_with(own)
    traits: dict[str, object] = {
        trait: amount
        for trait, amount in sums.items()
        if amount and fits(piece.name, amount, notes)
    }
    if "ac_bonus" in traits and any(each.trait == UNARMOURED for each in piece.working):
        traits["unarmoured_only"] = True
    if own.is_arms and name_misleads(piece):
        traits.setdefault("attack_bonus" if own.kind is Kind.WEAPON else "ac_bonus", 0)
    return traits


def name_misleads(piece: Piece) -> bool:
    """A "+1" in a name is taken for a bonus, unless the traits give one, even of 0."""
    renamed = piece.name != printed_name(piece.definition)
    stated = piece.granted or piece.lacks_attunement or renamed
    return bool(stated and split_bonus(piece.name)[1])


def note_unread(piece: Piece, own: Ware, owner: Owner, notes: Notes) -> None:
    name = quoted(piece.name)
    if own.kind is Kind.ARMOUR and not own.ac:
        notes.warn(f"The file gives no AC for {name}.")
    if piece.lacks_attunement:
        if any(figure_changed(each) or sets_a_figure(each.subtype) for each in piece.granted):
            notes.warn(f"{name} is not attuned, so it gives no bonuses.")
    elif piece.weapon or piece.definition["subType"].value == "Ammunition":
        # These count in an attack with it, even if it is put away for now.
        for modifier in piece.granted:
            if not modifier.trait and (modifier.kind == "damage" or modifier.subtype == MAGIC):
                note_left_out(modifier, notes)
    if piece.weapon:
        note_unread_attack(piece, own, owner, notes)


def sets_a_figure(subtype: str) -> bool:
    return subtype.endswith(("-score", "armor-class", "base-armor"))


def note_unread_attack(piece: Piece, own: Ware, owner: Owner, notes: Notes) -> None:
    name, row, typed = quoted(piece.name), piece.row, owner.typed
    if any(typed.on_item(box, row).value for box in (Box.DAMAGE, Box.DIE_COUNT, Box.DIE_SIDES)):
        notes.warn(f"The damage typed for {name} was left out.")
    if not typed.on_item(Box.TO_HIT, row).blank:
        return
    hexed = typed.on_item(Box.HEX_WEAPON, row).value
    if hexed or typed.on_item(Box.PACT_WEAPON, row).value:
        notes.warn(f"{name} attacks as a plain weapon, not as a pact or hex weapon.")
    martial_art = owner.martial_arts and piece.definition["isMonkWeapon"].flag()
    if martial_art and owner.figures.modifier(Ability.DEX) > owner.ability_with(own):
        notes.warn(f"{name} attacks with Strength, as it is no monk weapon in the SRD.")
    teaches = any((each.kind, each.subtype) == ("proficiency", "self") for each in piece.working)
    if teaches and not is_proficient(own, owner.weapons):
        notes.warn(f"The proficiency that {name} gives with itself was left out.")
