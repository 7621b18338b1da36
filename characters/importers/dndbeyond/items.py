"""The gear of a D&D Beyond character."""

from collections.abc import Iterator

from characters.importers.dndbeyond.modifiers import adjustments
from characters.importers.fields import LARGEST_FIGURE, Field
from characters.importers.notes import Notes, quoted
from characters.importers.sheet import ReadItem
from rules.money import COINS

CUSTOM_NAME = 8
CUSTOM_COST = 19
WORN_OR_HELD = ("Armor", "Ring", "Rod", "Staff", "Wand", "Weapon", "Wondrous item")


def read_gear(character: Field, notes: Notes) -> Iterator[ReadItem]:
    names, costs = adjustments(character, CUSTOM_NAME), adjustments(character, CUSTOM_COST)
    seen_custom = set()
    for item in character["inventory"].entries():
        key, definition = item["id"].code(), item["definition"]
        name = definition["name"].text()
        if definition["isCustomItem"].flag():
            seen_custom.add(definition["id"].code())
        if key in names and (own_name := names[key].code()) not in ("", name):
            notes.warn(f"{quoted(name)} goes by its custom name, {quoted(own_name)}.")
            name = own_name
        bundle = definition["bundleSize"].whole(0, LARGEST_FIGURE, 1) or 1
        yield ReadItem(
            name=name,
            quantity=item["quantity"].whole(0, LARGEST_FIGURE, 1),
            worn=item["equipped"].flag() and definition["filterType"].value in WORN_OR_HELD,
            price=round(copper(costs.get(key, definition["cost"])) / bundle),
            bundle=bundle,
        )
    # Newer files list a custom item twice: here, and in the inventory.
    for item in character["customItems"].entries():
        if item["id"].code() not in seen_custom:
            quantity = item["quantity"].whole(0, LARGEST_FIGURE, 1)
            yield ReadItem(item["name"].text(), quantity, price=round(copper(item["cost"])))


def copper(gold: Field) -> float:
    return gold.number(0, LARGEST_FIGURE, 0) * COINS["gp"]
