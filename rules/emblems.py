"""The emblem and the colour by which a character is known across the table."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.words import match_key


class Emblem(StrEnum):
    AXE = "axe"
    BOW = "bow"
    EYE = "eye"
    FEATHER = "feather"
    FIST = "fist"
    FLAME = "flame"
    HAMMER = "hammer"
    KEY = "key"
    LEAF = "leaf"
    MOON = "moon"
    MUSIC = "music"
    PAW = "paw"
    SHIELD = "shield"
    SUN = "sun"
    SWORD = "sword"
    WAND = "wand"


class Colour(StrEnum):
    """There is no violet, which marks what only a DM sees."""

    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    TEAL = "teal"
    BLUE = "blue"
    PINK = "pink"
    GREY = "grey"


class Look(NamedTuple):
    emblem: Emblem
    colour: Colour


CLASS_LOOKS = {
    "artificer": Look(Emblem.HAMMER, Colour.TEAL),
    "barbarian": Look(Emblem.AXE, Colour.RED),
    "bard": Look(Emblem.MUSIC, Colour.PINK),
    "cleric": Look(Emblem.SUN, Colour.YELLOW),
    "druid": Look(Emblem.LEAF, Colour.TEAL),
    "fighter": Look(Emblem.SWORD, Colour.ORANGE),
    "monk": Look(Emblem.FIST, Colour.TEAL),
    "paladin": Look(Emblem.SHIELD, Colour.BLUE),
    "ranger": Look(Emblem.BOW, Colour.GREEN),
    "rogue": Look(Emblem.KEY, Colour.GREY),
    "sorcerer": Look(Emblem.FLAME, Colour.RED),
    "warlock": Look(Emblem.EYE, Colour.PINK),
    "wizard": Look(Emblem.WAND, Colour.BLUE),
}
EVERY_LOOK = [Look(emblem, colour) for emblem in Emblem for colour in Colour]


@lru_cache(maxsize=4096)
def usual_look(class_name: str, name: str) -> Look:
    """Go by the first class that is named or, with none, by the letters of their name."""
    classes = (
        word for word in class_name.replace("/", " ").split() if match_key(word) in CLASS_LOOKS
    )
    if first := next(classes, None):
        return CLASS_LOOKS[match_key(first)]
    return EVERY_LOOK[sum(map(ord, name)) % len(EVERY_LOOK)]
