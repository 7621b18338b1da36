"""What a character file brings to one table: a sheet's values, and items held as it holds them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from math import ceil
from typing import Any

from campaigns.limits import LARGEST_COUNT
from campaigns.models import Campaign
from characters.fields import ProficiencyName
from characters.importers.files import MOST_VALUES_IN_A_SHEET, load_json, read_sheet
from characters.importers.sheet import ReadItem, ReadSheet
from characters.models import Item
from characters.models.catalogue import Catalogue
from characters.records.base import CAMPAIGN_FORMAT, CHARACTER_FORMAT, check_file, format_of
from characters.records.sheet import CharacterFile
from characters.services import inventory, switching
from rules.abilities import Ability, modifier
from rules.catalogue import IRON_RATIONS, RATIONS, uses_in_package
from rules.combat import unarmoured_defence
from rules.health import HitDicePool
from rules.kits import KITS
from rules.refusal import BadInput
from rules.wares import Kind, Ware

MOST_NAMED = 12
COPIED = (
    *("name", "class_name", "level", "xp", "background", "scores", "hp", "hp_max", "temp_hp"),
    *("hit_dice", "skills", "saves", "tools", "weapons", "copper", "forager"),
)
ASIDE = re.compile(r"\([^()]*\)|\+\d")


class Guess(Enum):
    CONVERTED = "Converted"
    PLAIN = "Given the figures of the plain kind, with no bonus"
    UNKNOWN = "Not in the catalogue, so counted, with no weight, damage or AC"


@dataclass(frozen=True)
class Goods:
    item: Item  # unsaved
    guess: Guess | None = None
    told: str = ""


@dataclass(frozen=True)
class Arrival:
    format: str
    values: dict[str, Any]
    goods: list[Goods]
    warnings: list[str] = field(default_factory=list)
    trackers: list[dict[str, Any]] = field(default_factory=list)
    effects: list[dict[str, Any]] = field(default_factory=list)


def read_file(content: bytes, campaign: Campaign) -> Arrival:
    document = load_json(content, MOST_VALUES_IN_A_SHEET)
    if format_of(document) == CAMPAIGN_FORMAT:
        raise BadInput("The file holds a whole campaign. Import it from the list of campaigns.")
    if format_of(document) == CHARACTER_FORMAT:
        return from_legwork(campaign, **check_file(document, CharacterFile))
    return from_elsewhere(campaign, read_sheet(document))


def from_legwork(campaign: Campaign, inventory: str, character: dict[str, Any]) -> Arrival:
    items = [Item(campaign=campaign, **each) for each in character.pop("items", ())]
    goods = {item: Goods(item) for item in items}
    if inventory != campaign.house.inventory:
        for each in switching.conversions(campaign, campaign.house, items):
            each.after.campaign = campaign
            each.after.notes, each.after.equipped = each.item.notes, each.item.equipped
            told = became(each.item, each.item.state, each.after)
            goods[each.item] = Goods(each.after, Guess.CONVERTED, told)
    trackers, effects = character.pop("trackers", []), character.pop("effects", [])
    character["hit_dice"] = [HitDicePool(**pool) for pool in character["hit_dice"]]
    return Arrival("Legwork", character, list(goods.values()), [], trackers, effects)


def from_elsewhere(campaign: Campaign, sheet: ReadSheet) -> Arrival:
    values = {name: getattr(sheet, name) for name in COPIED}
    for kind in ("tools", "weapons"):
        values[kind] = list(dict.fromkeys(map(ProficiencyName().to_internal_value, values[kind])))
    catalogue = Catalogue(campaign)
    piles = in_piles(sheet.items, catalogue)
    goods = [held(ware, pile, catalogue) for ware, pile in piles if ware.kind is not Kind.CARRIER]
    carriers = [ware.name for ware, _ in piles if ware.kind is Kind.CARRIER]
    left_out = naming("Left out, as carriers are hired and not carried", carriers)
    warnings = sheet.warnings + left_out
    if ac := ac_without_armour(sheet):
        values["unarmoured_ac"] = ac
        warnings.append(f"The class is taken to have Unarmoured Defence, for AC {ac}.")
    return Arrival(sheet.format, values, goods, warnings)


def ac_without_armour(sheet: ReadSheet) -> int | None:
    """A file holds no finished AC. Of two classes with the feature, only the first gives it."""
    for word in sheet.class_name.lower().split():
        if word in KITS and (ability := KITS[word].unarmoured_defence):
            dex, other = (modifier(sheet.scores[each]) for each in (Ability.DEX, ability))
            return unarmoured_defence(dex, max(0, other))
    return None


def in_piles(items: Iterable[ReadItem], catalogue: Catalogue) -> list[tuple[Ware, ReadItem]]:
    """Add up each ware first, since two dice of 10 arrows are not one die of 20."""
    piles: dict[str, tuple[Ware, ReadItem]] = {}
    for item in items:
        ware = catalogue.find(item.name) or Ware(item.name, price=item.price)
        if ware.key == RATIONS.key and catalogue.campaign.house.supply:
            ware = catalogue.wares[IRON_RATIONS.key]  # the rulebook's rations keep
        ware, pile = piles.get(ware.key, (ware, replace(item, quantity=0)))
        more = ceil(item.quantity / item.bundle) if uses_in_package(ware) > 1 else item.quantity
        pieces = min(LARGEST_COUNT, pile.quantity + more)
        piles[ware.key] = ware, replace(pile, quantity=pieces, worn=pile.worn or item.worn)
    return list(piles.values())


def held(ware: Ware, pile: ReadItem, catalogue: Catalogue) -> Goods:
    known = ware.key in catalogue.wares
    plain = None if known else plain_arms(ware.name, catalogue)
    item = inventory.empty_item(catalogue.campaign, plain or ware, None)
    item.name, item.equipped = ware.name, pile.worn
    item.amount = item.usual = inventory.amount_from_pieces(item, pile.quantity)
    if item.quantity is None:
        return Goods(item, Guess.CONVERTED, became(pile.name, f"×{pile.quantity:,}", item))
    return Goods(item, None if known else Guess.PLAIN if plain else Guess.UNKNOWN, item.name)


def plain_arms(name: str, catalogue: Catalogue) -> Ware | None:
    """Find the weapon or armour in "Dagger (offhand)" or "Shield, +1"."""
    ware = catalogue.find(ASIDE.sub(" ", name))
    return ware if ware and ware.kind in (Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD) else None


def became(name: object, amount: str, item: Item) -> str:
    return f"{name} {amount} → {item.state}"


def guesses_about(goods: list[Goods]) -> list[str]:
    return [
        warning
        for guess in Guess
        for warning in naming(guess.value, [each.told for each in goods if each.guess is guess])
    ]


def naming(heading: str, names: list[str]) -> list[str]:
    """Return one warning that names them, or none for none."""
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], f"and {len(names) - MOST_NAMED + 1:,} more"]
    return [f"{heading}: {'; '.join(names)}."] if names else []
