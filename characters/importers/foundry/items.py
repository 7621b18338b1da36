"""The gear of a Foundry actor."""

from collections.abc import Iterator, Sequence

from characters.importers.fields import LARGEST_FIGURE, Field
from characters.importers.notes import Notes, quoted
from characters.importers.parts import note_natural_weapon
from characters.importers.sheet import ReadItem
from rules.money import COINS

CONTAINERS = ("backpack", "container")
GEAR = ("weapon", "equipment", "consumable", "tool", "loot", *CONTAINERS)
# The 2024 compendium counts ammunition in pieces but prices it by the bundle: (copper, pieces).
BUNDLES = {
    "arrows": (100, 20),
    "bolts": (100, 20),
    "bullets-firearm": (300, 10),
    "bullets-sling": (4, 20),
    "needles": (100, 50),
}


def of_type(items: Sequence[Field], *types: str) -> list[Field]:
    return [item for item in items if item["type"].value in types]


def in_use(item: Field) -> bool:
    """Return whether an item's effects reach whoever holds it."""
    if item["type"].value not in GEAR:
        return True
    system = item["system"]
    # Attunement was once a number: 1 for required, 2 for attuned.
    unattuned = system["attunement"].value in (1, "required") and not system["attuned"].flag()
    return system["equipped"].flag() and not unattuned


def read_gear(items: Sequence[Field], notes: Notes) -> Iterator[ReadItem]:
    for item in of_type(items, *GEAR):
        name, system = item["name"].text(), item["system"]
        if is_natural(system):
            note_natural_weapon(name, notes)
            continue
        for effect in item["effects"].entries():
            if is_applied_enchantment(effect):
                notes.warn(f"The enchantment on {quoted(name)} was left out.")
        yield ReadItem(
            name=name,
            quantity=system["quantity"].whole(0, LARGEST_FIGURE, 1),
            worn=item["type"].value in ("weapon", "equipment") and system["equipped"].flag(),
            price=read_price(system),
        )


def is_natural(system: Field) -> bool:
    kind = system["type.value"] if system["type"].is_object else system["weaponType"]
    return "natural" in (kind.value, system["armor.type"].value)


def is_applied_enchantment(effect: Field) -> bool:
    # One without an origin is only on offer, as on an oil that has not been used yet.
    enchants = effect["type"].value == "enchantment" and not effect["origin"].blank
    return enchants and not effect["disabled"].flag()


def read_price(system: Field) -> int:
    price = system["price"]
    if not price.is_object:
        return round(price.number(0, LARGEST_FIGURE, 0) * COINS["gp"])
    coin = COINS.get(price["denomination"].text() or "gp", 0)
    copper = round(price["value"].number(0, LARGEST_FIGURE, 0) * coin)
    bundle_price, pieces = BUNDLES.get(system["identifier"].text(), (0, 1))
    return copper // pieces if copper == bundle_price else copper
