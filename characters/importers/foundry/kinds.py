"""Which of the catalogue's plain wares an item is one of."""

import re

from characters.importers.fields import Field
from characters.importers.foundry import documents, keys
from characters.importers.foundry.documents import name_of, peek, subtype, system_of, word, written
from characters.importers.foundry.formulas import work_out
from rules.arms import split_bonus
from rules.catalogue import CATALOGUE, find_ware, words_in
from rules.wares import Armour, Kind, Ware

BOOK_TAG = re.compile(r"\s*[(\[][A-Z][A-Za-z]{0,4}[A-Z][0-9 .']{0,5}[)\]]$")  # "(PHB)", "(TCoE)"
ASIDE = re.compile(r"\([^()]*\)")
HOLDERS = {"quiver": "Quiver", "pouch": "Belt pouch", "purse": "Belt pouch", "sack": "Sack"}
HOLDERS |= {"satchel": "Large satchel", "bandolier": "Bandolier", "backpack": "Backpack"}
NOT_ON_THE_BACK = words_in(
    "barrel basket book bottle box bucket cart case chest coffer compartment crate flask hole jar "
    "jug keg pot saddlebags scabbard sheath spellbook tankard vial wagon waterskin"
)
LEAST_IN_A_BACKPACK = 10  # pounds or kilos


def base_of(item: Field) -> str:
    """Return the catalogue's name for the plain kind, or nothing where there is no more to say."""
    system, name = system_of(item), name_of(item)
    key = word(peek(system, "type.baseItem")) or word(system["baseItem"])
    tool = keys.TOOLS.get(key) if item["type"].value == "tool" else None
    ware = find_ware(tool or keys.ARMOURS.get(key) or keys.WEAPONS.get(key) or key) if key else None
    # An item keeps its base when its type is changed.
    if ware and (ware.kind is kind_of(item) or not ware.is_arms):
        return ware.name
    if find_ware(name):
        return ""
    ware = find_ware(BOOK_TAG.sub("", name)) or by_type(item)
    return ware.name if ware else ""


def kind_of(item: Field) -> Kind:
    if item["type"].value == "weapon":
        return Kind.WEAPON
    if item["type"].value == "equipment" and subtype(item) == "shield":
        return Kind.SHIELD
    if item["type"].value == "equipment" and subtype(item) in tuple(Armour):
        return Kind.ARMOUR
    return Kind.CONTAINER if item["type"].value in documents.CONTAINERS else Kind.GEAR


def by_type(item: Field) -> Ware | None:
    kind, name = kind_of(item), name_of(item)
    original = find_ware(documents.original_name(item))
    if kind is Kind.SHIELD:
        return find_ware("Shield")
    if kind is Kind.CONTAINER:
        return original or find_ware(container_name(item))
    if kind is not Kind.GEAR:
        return arms_named(name, kind) or (original if original and original.kind is kind else None)
    # What is magic must not join the pile of its plain kind.
    if "mgc" in (documents.properties(item) or ()) or split_bonus(name)[1]:
        return original if original and original.heals else None
    shot = keys.AMMUNITION.get(word(peek(system_of(item), "type.subtype")))
    if shot:
        return find_ware(shot)
    return original if original and not original.is_arms else None


def arms_named(name: str, kind: Kind) -> Ware | None:
    """Find the kind in "Dagger (offhand)" or "Mithral Half Plate", as older files give none."""
    ware = find_ware(split_bonus(ASIDE.sub(" ", name))[0])
    if ware and ware.kind is kind:
        return ware
    words = words_in(name) | {"armour"}
    found = [e for e in CATALOGUE.values() if e.kind is kind and words_in(e.name) <= words]
    return max(found, key=lambda ware: len(ware.name), default=None)


def container_name(item: Field) -> str:
    """A pack is a backpack, unless its name or its size shows it to be something else."""
    words = words_in(name_of(item)) | words_in(documents.original_name(item))
    for holder, name in HOLDERS.items():
        if holder in words:
            return name
    capacity = system_of(item)["capacity"]
    counts_items = peek(capacity, "count").value or peek(capacity, "type").value == "items"
    weight = written(peek(capacity, "weight.value")) or written(peek(capacity, "value"))
    small = 0 < (work_out(weight, {}) or 0) < LEAST_IN_A_BACKPACK
    return "" if words & NOT_ON_THE_BACK or counts_items or small else "Backpack"
