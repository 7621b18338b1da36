"""Everything that a new campaign's shop sells, and finding it by whatever name it is given."""

import re
from functools import lru_cache

from rules.goods import armour, gear, resources, tools, weapons
from rules.wares import Kind, Ware
from rules.words import match_key

CATALOGUE: dict[str, Ware] = {
    ware.key: ware
    for ware in (
        *resources.RESOURCES,
        *weapons.WEAPONS,
        *armour.ARMOUR,
        *tools.TOOLS,
        *gear.GEAR,
        *gear.TREASURE,
        *gear.CONTAINERS,
        *gear.CARRIERS,
    )
}
TOOLS: tuple[str, ...] = tuple(tool.name for tool in tools.TOOLS)
RATIONS = resources.RATIONS
IRON_RATIONS = resources.IRON_RATIONS

ALIASES = {
    "Bolts": ("Crossbow bolts",),
    "Needles": ("Blowgun needles",),
    "Oil": ("Lamp oil", "Lantern oil"),
    "Rations": ("Normal rations", "Trail rations"),
    "Rope": ("Hempen rope", "Hemp rope", "Silk rope"),
    "Basic poison": ("Poison",),
    "Spikes": ("Iron spikes",),
    "Quarterstaff": ("Staff",),
    "Dice set": ("Dice",),
    "Playing card set": ("Playing cards",),
    "Bottle": ("Glass bottle",),
    "Common clothes": ("Clothes",),
    "Costume": ("Costume clothes",),
    "Druidic focus": ("Sprig of mistletoe", "Totem", "Yew wand"),
    "Flask": ("Flask or tankard", "Tankard"),
    "Holy symbol": ("Emblem", "Reliquary"),
    "Hooded lantern": ("Lantern",),
    "Jug": ("Jug or pitcher", "Pitcher"),
    "Map case": ("Map or scroll case", "Scroll case"),
    "Sledgehammer": ("Sledge hammer",),
    "Sling bullets": ("Sling shot",),
    "Spell focus": ("Arcane focus", "Spellcasting focus", "Focus"),
    "Steel mirror": ("Mirror",),
    "Tent": ("Two-person tent",),
    "Quiver": ("Crossbow bolt case", "Bolt case"),
    "Belt pouch": ("Pouch",),
    "Mule": ("Donkey", "Donkey or mule"),
}
PACKAGES = set(map(match_key, ("Healer's kit", "Rope", "Caltrops", "Ball bearings")))
PACKAGE_USES = 10
BRITISH = {"armor": "armour", "jeweler": "jeweller", "traveler": "traveller"}
PACKAGING = {"bag", "bottle", "flask", "piece", "sheet", "vial"}
MEASURES = {"day", "feet", "foot", "ft", "one", "ounce", "oz"}
# A sign marks a magic bonus, as in "Arrows (+1)", so it is no part of a count.
LAST_PARENTHESIS = re.compile(r"\((\w[\w ,.'-]*)\)\s*$")


def words_in(name: str) -> frozenset[str]:
    """Ignore order, so that "Crossbow, light" and "Healing potion" need no alias."""
    return frozenset(BRITISH.get(word, word) for word in match_key(name).split()) - {"of"}


def spellings(ware: Ware) -> set[frozenset[str]]:
    known = {words_in(name) for name in (ware.name, *ALIASES.get(ware.name, ()))}
    if ware.kind is Kind.ARMOUR:
        known |= {words_in(ware.name) - {"armour"}, words_in(ware.name) | {"armour"}}
    return known


BY_WORDS = {words: ware for ware in CATALOGUE.values() for words in spellings(ware)}
ALIAS_WORDS = {words_in(alias) for aliases in ALIASES.values() for alias in aliases}
# People differ on spaces: "Chainmail", "Short sword".
BY_LETTERS = {key.replace(" ", ""): ware for key, ware in CATALOGUE.items()}


def without_measure(name: str) -> str:
    """Drop a last "(50 feet)" or "(bag of 20)", but not a "(Greater)"."""
    aside = LAST_PARENTHESIS.search(name)
    if aside and all(word.isdigit() for word in words_in(aside[1]) - PACKAGING - MEASURES):
        return name[: aside.start()]
    return name


@lru_cache(maxsize=4096)
def find_ware(name: str) -> Ware | None:
    bare = without_measure(name.replace("(s)", ""))
    return (
        BY_WORDS.get(words_in(bare))
        or BY_WORDS.get(words_in(bare) - PACKAGING)
        or BY_LETTERS.get(match_key(bare).replace(" ", ""))
    )


def is_alias(name: str) -> bool:
    """Say whether a name finds a ware only as another word for it, and not as a spelling."""
    words = words_in(without_measure(name))
    return bool({words, words - PACKAGING} & ALIAS_WORDS)


def uses_in_package(ware: Ware) -> int:
    return PACKAGE_USES if ware.key in PACKAGES else 1


def unlisted_resource(name: str) -> Ware:
    """Return a table's own resource. It has no price, but any potion or poison is precious."""
    makers = {"potion": resources.HERBALIST, "poison": resources.POISONER}
    tool = next((tool for word, tool in makers.items() if word in words_in(name)), "")
    return Ware(name, Kind.RESOURCE, on_die=True, box_price=0, precious=bool(tool), tool=tool)


def catalogue_key(name: str) -> str:
    """Return the key of the ware that a name means or, for an unknown name, its own."""
    ware = find_ware(name)
    return ware.key if ware else match_key(name)
