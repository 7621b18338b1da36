"""A file's items, held as one table holds such things."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from math import ceil

from campaigns.limits import LARGEST_COUNT
from characters.fields import Traits
from characters.importers.notes import naming
from characters.importers.sheet import ReadItem
from characters.models import Item
from characters.models.catalogue import Catalogue
from characters.services import inventory
from rules.arms import split_bonus
from rules.catalogue import IRON_RATIONS, RATIONS, uses_in_package
from rules.wares import Kind, Ware

ASIDE = re.compile(r"\([^()]*\)")
BONUSES = {"ac", "ac_bonus", "attack_bonus", "damage_bonus"}


class Guess(Enum):
    CONVERTED = "Converted"
    UNREADABLE = "Given plain figures, as the file’s are out of range"
    UNKNOWN = "Not in the catalogue, so counted, with no weight"


@dataclass(frozen=True)
class Goods:
    item: Item  # unsaved
    guess: Guess | None = None
    told: str = ""


@dataclass(frozen=True)
class Pile:
    ware: Ware
    read: ReadItem
    guess: Guess | None


def in_piles(items: Iterable[ReadItem], catalogue: Catalogue) -> list[Pile]:
    """Add up each ware first, since two dice of 10 arrows are not one die of 20."""
    piles: dict[tuple[str, Ware], Pile] = {}
    for item in items:
        ware, guess = ware_of(item, catalogue)
        key = ware.key, replace(ware, name="", price=0)
        pile = piles.get(key, Pile(ware, replace(item, quantity=0), guess))
        more = ceil(item.quantity / item.bundle) if uses_in_package(ware) > 1 else item.quantity
        pieces = min(LARGEST_COUNT, pile.read.quantity + more)
        read = replace(pile.read, quantity=pieces, worn=pile.read.worn or item.worn)
        piles[key] = replace(pile, read=read)
    return list(piles.values())


def ware_of(item: ReadItem, catalogue: Catalogue) -> tuple[Ware, Guess | None]:
    """Take the figures of its kind, and over them whatever the file says of this very piece."""
    named = catalogue.find(item.name)
    plain_name, bonus = split_bonus(item.name)
    kind = (item.base and catalogue.find(item.base)) or named or arms_in(plain_name, catalogue)
    is_apart = kind and (
        kind.is_arms or (bonus and kind.damage) or item.traits or has_a_name_of_its_own(item, kind)
    )
    if kind is None:
        ware, said = Ware(item.name, price=item.price), item.homebrew | item.traits
    elif kind is named or not is_apart:
        ware, said = kind, item.traits
    else:
        ware, said = replace(kind.variant(item.name), price=item.price or kind.price), item.traits
    if ware.key == RATIONS.key and catalogue.campaign.house.supply:
        ware = catalogue.wares[IRON_RATIONS.key]  # the rulebook's rations keep
    figures = Traits(data=said)
    if not figures.is_valid():
        return ware, Guess.UNREADABLE
    ware = Ware.from_traits(ware.as_traits() | figures.validated_data)
    if bonus and not named and not item.traits.keys() & BONUSES:
        ware = ware.enchanted(bonus)
    return ware, None if kind else Guess.UNKNOWN


def has_a_name_of_its_own(item: ReadItem, kind: Ware) -> bool:
    """A Bag of Holding keeps its name. An Explorer's Pack is only the backpack that it comes in."""
    return kind.kind is not Kind.RESOURCE and not item.name.lower().endswith(" pack")


def arms_in(name: str, catalogue: Catalogue) -> Ware | None:
    """Find the weapon or armour in "Dagger (offhand)"."""
    ware = catalogue.find(ASIDE.sub(" ", name))
    return ware if ware and ware.takes_a_bonus else None


def held(pile: Pile, catalogue: Catalogue) -> Goods:
    item = inventory.empty_item(catalogue.campaign, pile.ware, None)
    item.equipped = pile.read.worn
    item.amount = item.usual = inventory.amount_from_pieces(item, pile.read.quantity)
    if item.quantity is None:
        told = became(pile.read.name, f"×{pile.read.quantity:,}", item)
        return Goods(item, Guess.CONVERTED, told)
    return Goods(item, pile.guess, item.name)


def became(name: object, amount: str, item: Item) -> str:
    return f"{name} {amount} → {item.state}"


def guesses_about(goods: list[Goods]) -> list[str]:
    return [
        warning
        for guess in Guess
        for warning in naming(guess.value, [each.told for each in goods if each.guess is guess])
    ]
