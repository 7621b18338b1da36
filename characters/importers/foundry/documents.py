"""What actors and items have in common, wherever each version keeps it."""

import re
from collections.abc import Sequence

from characters.importers.fields import Field, tidy

CONTAINERS = ("backpack", "container")
GEAR = ("weapon", "equipment", "consumable", "tool", "loot", *CONTAINERS)
# Where each type of item kept its subtype before 3.0.
OLD_SUBTYPES = {"weapon": "weaponType", "equipment": "armor.type", "consumable": "consumableType"}
EDITION_TAG = re.compile(r"\s*[(\[](legacy|2014|2024)[)\]]$", re.IGNORECASE)


def system_of(document: Field) -> Field:
    """Before 2.0 it was called `data`."""
    return document["system" if "system" in document.members() else "data"]


def peek(field: Field, dotted_keys: str) -> Field:
    """Follow keys that some versions lack, or that lead through another kind of value."""
    for key in dotted_keys.split("."):
        field = field[key] if field.is_object else field.child(key, None)
    return field


def each(field: Field) -> list[Field]:
    """Return the entries of what one version keeps as a list, and another by id."""
    if field.is_object:
        return list(field.pairs().values())
    return field.entries() if isinstance(field.value, list) else []


def word(field: Field) -> str:
    """Return a key such as "light". Old files write none as false, 0 or null."""
    return tidy(field.value) if isinstance(field.value, str) else ""


def written(field: Field) -> str:
    """Return a number or formula in full. What is neither comes out as one that is unreadable."""
    if isinstance(field.value, dict | list):
        return "?"
    return field.raw_text().strip() if isinstance(field.value, str) else field.code()


def major_version(actor: Field) -> int | None:
    """Return the 3 of dnd5e 3.1.2, where the file says."""
    if "system" not in actor.members():
        return 1
    # The first is when the actor was last changed, which may be long before the export.
    stamps = ("_stats", "_stats.exportSource", "flags.exportSource")
    versions = [word(peek(actor, f"{stamp}.systemVersion")) for stamp in stamps]
    majors = [re.match(r"[0-9]{1,2}(?=\.)", version) for version in versions]
    return max((int(major[0]) for major in majors if major), default=None)


def of_type(items: Sequence[Field], *types: str) -> list[Field]:
    return [item for item in items if item["type"].value in types]


def name_of(item: Field) -> str:
    """Return "Arrows" for "Arrows (Legacy)"."""
    return EDITION_TAG.sub("", item["name"].text())


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.lower())))


def identifier(item: Field) -> str:
    """Return the key that formulas know an item by. It outlasts renaming and translation."""
    return word(system_of(item)["identifier"]) or slug(item["name"].text())


def original_name(item: Field) -> str:
    """Return "second wind" for the identifier "second-wind-legacy"."""
    return re.sub(r"-(legacy|2014|2024)$", "", identifier(item)).replace("-", " ")


def subtype(item: Field) -> str:
    system = system_of(item)
    old = OLD_SUBTYPES.get(word(item["type"]))
    return word(peek(system, "type.value")) or (word(peek(system, old)) if old else "")


def properties(item: Field) -> set[str] | None:
    """Return None where the file has no list of them."""
    field = system_of(item)["properties"]
    if field.is_object:
        return {key for key, value in field.members().items() if value is True}
    return None if field.blank else {word(entry) for entry in each(field)}


def is_gear(item: Field) -> bool:
    """Claws and shells are items too, but nobody carries them."""
    return item["type"].value in GEAR and subtype(item) != "natural"


def lacks_attunement(item: Field) -> bool:
    system = system_of(item)
    # Attunement was once a number: 1 for required, 2 for attuned.
    return system["attunement"].code() in ("true", "1", "required") and not system["attuned"].flag()


def is_equipped(item: Field) -> bool:
    return system_of(item)["equipped"].flag()


def in_use(item: Field) -> bool:
    """Return whether an item's effects reach whoever holds it."""
    kind = item["type"].value
    if kind not in GEAR:
        return True
    used_up = kind == "consumable" and subtype(item) not in ("", "rod", "trinket", "wand")
    return (kind == "loot" or used_up or is_equipped(item)) and not lacks_attunement(item)


def magical_bonus(item: Field, key: str) -> str:
    """Foundry keeps the figure, but ignores it, once "magical" is unticked."""
    ticked = properties(item)
    return written(peek(system_of(item), key)) if ticked is None or "mgc" in ticked else ""
