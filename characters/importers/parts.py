"""The parts of a sheet that are worked out alike for every format."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from campaigns.limits import LARGEST_COUNT, LONGEST_LIST, MOST_ITEMS
from characters.importers.fields import Field, tidy, within
from characters.importers.notes import Notes, quoted
from characters.importers.sheet import ReadItem
from rules.advancement import HIGHEST_LEVEL
from rules.classes import Casting, ClassLevel, class_level
from rules.days import FORAGING_BACKGROUNDS
from rules.health import DEFAULT_HIT_DIE, HIT_DIE_SIZES, MOST_HP, HitDicePool, largest_first
from rules.money import COINS, MOST_COPPER, format_money
from rules.refusal import BadInput
from rules.words import listed, match_key

UNNAMED = "Unnamed character"
NATURAL_WEAPONS = {"unarmed strike", "unarmed attack"}
FORAGING_FEATURES = {"outlander", "wanderer", "uthgardt heritage", "harvest the water", "forager"}


@dataclass(frozen=True)
class ClassLevels:
    name: str
    level: int
    sides: int
    spent: int
    casting: Casting | None = None  # None: the file does not say


def read_name(name: str, notes: Notes) -> str:
    if not name:
        notes.warn("The character has no name of its own, so it needs one.")
    return name or UNNAMED


def read_class(name: Field, level: Field, die: Field, spent: Field, notes: Notes) -> ClassLevels:
    title = name.text() or "Adventurer"
    sizes = {str(sides): sides for sides in HIT_DIE_SIZES}
    written = die.code().lower().rpartition("d")[2]
    if not written:
        notes.warn(f"{quoted(title)} has no Hit Die in the file, so d{DEFAULT_HIT_DIE} is a guess.")
    elif written not in sizes:
        dice = listed((f"d{sides}" for sides in sizes), "or")
        raise BadInput(f"{die.subject} is out of range: a Hit Die is {dice}.")
    levels = level.whole(1, HIGHEST_LEVEL)
    used = max(0, min(levels, spent.whole(-LARGEST_COUNT, LARGEST_COUNT, 0)))
    return ClassLevels(title, levels, sizes.get(written, DEFAULT_HIT_DIE), used)


def total_level(classes: Sequence[ClassLevels]) -> int:
    if not classes:
        raise BadInput("The character has no class. Give it one, then export it again.")
    level = sum(taken.level for taken in classes)
    within(level, 1, HIGHEST_LEVEL, "The character's total level")
    return level


def class_name(classes: Sequence[ClassLevels]) -> str:
    if len(classes) == 1:
        return classes[0].name
    return tidy(" / ".join(f"{taken.name} {taken.level}" for taken in classes))


def class_levels(classes: Sequence[ClassLevels]) -> list[ClassLevel]:
    """A class that is in the file twice is one class."""
    joined: dict[str, ClassLevel] = {}
    for each in classes:
        earlier = joined.get(match_key(each.name))
        level = each.level + (earlier.level if earlier else 0)
        joined[match_key(each.name)] = class_level(each.name, level, each.sides, each.casting)
    return list(joined.values())


def hit_dice(classes: Sequence[ClassLevels]) -> list[HitDicePool]:
    pools = []
    for sides in {taken.sides for taken in classes}:
        total = sum(taken.level for taken in classes if taken.sides == sides)
        spent = sum(taken.spent for taken in classes if taken.sides == sides)
        pools.append(HitDicePool(sides, total, total - spent))
    return largest_first(pools)


def fit_hp(hp: int, hp_max: int, notes: Notes) -> int:
    within(hp_max, 1, MOST_HP, "The character's HP maximum")
    if hp > hp_max:
        notes.warn(f"The file's {hp:,} HP were lowered to the maximum of {hp_max:,}.")
    return max(0, min(hp, hp_max))


def count_coins(coins: Field) -> int:
    if coins.value is None:
        return 0
    return round(sum(coins[coin].number(0, MOST_COPPER, 0) * COINS[coin] for coin in COINS))


def read_copper(purse: Field, containers: Iterable[Field], notes: Notes) -> int:
    stowed = sum(count_coins(coins) for coins in containers)
    copper = count_coins(purse) + stowed
    within(copper, 0, MOST_COPPER, "The character's money, in copper,")
    if stowed:
        notes.warn(f"The purse includes {format_money(stowed)} from containers.")
    return copper


def fit_items(items: Iterable[ReadItem], notes: Notes) -> list[ReadItem]:
    kept: list[ReadItem] = []
    for item in items:
        if len(kept) == MOST_ITEMS:
            notes.warn(f"Only the first {MOST_ITEMS} items were read.")
            break
        if not item.name:
            notes.warn("Items without a name were left out.")
        elif match_key(item.name.partition("(")[0]) in NATURAL_WEAPONS:
            note_natural_weapon(item.name, notes)
        else:
            if item.quantity > LARGEST_COUNT:
                notes.warn(f"The count of {quoted(item.name)} was lowered to {LARGEST_COUNT:,}.")
            price = item.price if item.price <= MOST_COPPER else 0
            kept.append(replace(item, quantity=min(item.quantity, LARGEST_COUNT), price=price))
    return kept


def note_natural_weapon(name: str, notes: Notes) -> None:
    notes.warn(f"{quoted(name)} is a natural weapon, so it was left out.")


def sentence_case(name: str) -> str:
    return tidy(name.replace("’", "'").capitalize())


def weapon_name(name: str) -> str:
    """Return "simple" for "Simple Weapons", and "Hand crossbow" for "Crossbow, Hand"."""
    group = name.lower().removesuffix(" weapons")
    if group in ("simple", "martial"):
        return group
    noun, _, kind = name.partition(", ")
    return sentence_case(f"{kind} {noun}".strip())


def distinct(names: Iterable[str], notes: Notes) -> list[str]:
    kept: dict[str, str] = {}
    for name in filter(None, names):
        kept.setdefault(match_key(name), name)
    if len(kept) > LONGEST_LIST:
        notes.warn(f"Only the first {LONGEST_LIST} proficiencies of a kind were read.")
    return list(kept.values())[:LONGEST_LIST]


def is_forager(background: str, features: Iterable[str], notes: Notes) -> bool:
    # Whole parts of a name, so that "Feature: Wanderer" counts and "Fey Wanderer" does not.
    titles = {
        title.strip().lower()
        for name in (background, *features)
        for title in re.split(r"[:()]| - ", name)
    }
    if FORAGING_BACKGROUNDS.search(background) or titles & FORAGING_FEATURES:
        return True
    if background.lower() == "guide":
        notes.warn("A Guide is taken to be a forager, as the 2024 rules have no Outlander.")
        return True
    return False
