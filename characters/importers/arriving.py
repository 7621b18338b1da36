"""Putting what a file brings on a sheet: a new one, or one that has been played since."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from campaigns.limits import LONGEST_LIST
from campaigns.models import Campaign, Member
from campaigns.models.journal import depends_on
from characters.importers.convert import Arrival, Values, ac_of
from characters.importers.goods import Goods, guesses_about
from characters.importers.notes import naming
from characters.models import Character, Item, Power, Tracker
from characters.models.character import MOST_REMEMBERED
from characters.services import classes, sheets
from rules.abilities import Skill, Training
from rules.features import left_after_a_change
from rules.health import HitDicePool
from rules.money import format_money
from rules.wares import Group
from rules.words import match_key

# What a level can change. The rest of a sheet is kept at the table, and a file knows less of it.
NUMBERS = ("class_name", "background", "scores", "hp_max", "unarmoured_ac")

# The lists that a file and the table both add to, each with what tells its members apart.
LISTS: dict[str, Callable[[Any], str]] = {
    "tools": match_key,
    "weapons": match_key,
    "saves": str,
    "bonuses": lambda bonus: f"{bonus['to']} {match_key(bonus['name'])}",
    "ac_formulas": lambda formula: match_key(formula["name"]),
}


def make_character(campaign: Campaign, arrival: Arrival, owner: Member | None) -> Character:
    character = sheets.new_character(campaign, arrival.values | {"owner": owner})
    character.change(classes=arrival.classes)
    for tracker in arrival.trackers:
        character.trackers.create(**tracker)
    for power in arrival.powers:
        character.powers.create(**power)
    for effect in arrival.effects:
        character.effects.create(**effect)
    classes.follow_edition(character, arrival.edition)
    unpack(character, arrival, arrival.goods, arrival.warnings)
    return character


def update_character(
    character: Character, arrival: Arrival, *, new_items: bool, purse: bool
) -> None:
    read, warnings = arrival.values, list(arrival.warnings)
    wanted = (*NUMBERS, "copper") if purse else NUMBERS
    changes = {name: read[name] for name in wanted if name in read}
    changes |= proficiencies(character, read) | with_wounds_kept(character, read)
    if not character.last_import:  # release 1.0 kept a class's formula as a typed number
        changes.setdefault("unarmoured_ac", None)
    changes["xp"] = max(character.xp, read.get("xp", 0))
    changes["forager"] = character.forager or read.get("forager", False)
    if arrival.classes:
        changes["classes"] = arrival.classes
    while character.level < read["level"]:
        sheets.spend_due_level(character)
        character.level += 1
    sheets.set_by_hand(character, changes, "From a file")
    update_trackers(character, arrival)
    add_powers(character, arrival)
    if read["name"] != character.name:
        warnings.append(f"The file is of “{read['name']}”, and the name was not changed.")
    if character.hp < read["hp"]:
        warnings.append(f"{character}’s wounds stay: a file is no rest.")
    if (copper := read.get("copper", 0)) != character.copper:
        kept, filed = format_money(character.copper), format_money(copper)
        warnings.append(f"The purse stays at {kept}. The file has {filed}.")
    depends_on(character, "item")
    held = list(character.items.all())
    known = {*map(sort_of, held), *character.last_import.get("goods", ())}
    new = [each for each in arrival.goods if sort_of(each.item) not in known]
    warnings += naming("Added" if new_items else "Left out", [each.item.name for each in new])
    warnings += naming("Kept as here, though the file’s bonuses differ", unlike(arrival, held))
    filed_ac = ac_of(read, arrival.classes, arrival.goods)
    ac = character.ac_in([*held, *(each.item for each in new if new_items)]).total
    if ac != filed_ac:
        warnings.append(
            f"AC is {ac} here, and {filed_ac} in the file. See what is worn, and AC and bonuses."
        )
    if not new_items:
        arrival = replace(arrival, goods=[each for each in arrival.goods if each not in new])
    unpack(character, arrival, new if new_items else [], warnings)


def unlike(arrival: Arrival, held: list[Item]) -> list[str]:
    """Name the file's items that the sheet has only with other bonuses."""
    sorts = set(map(sort_of, held))
    same = {(sort_of(each), each.ware.bonuses) for each in held}
    return [
        item.name
        for item in (each.item for each in arrival.goods)
        if sort_of(item) in sorts and (sort_of(item), item.ware.bonuses) not in same
    ]


def proficiencies(character: Character, read: Values) -> Values:
    """Return the file's, and those that were added here: whatever the last file did not have.

    With no last file to go by, the file's skills and saves replace the sheet's, as a kit's.
    """
    last = {"saves": character.saves, "skills": character.skills} | character.last_import
    changes = {}
    for name, key in LISTS.items():
        filed = read.get(name, [])
        from_files = {*last.get(name, ()), *map(key, filed)}
        own = [each for each in getattr(character, name) if key(each) not in from_files]
        changes[name] = [*filed, *own][:LONGEST_LIST]
    lost = dict.fromkeys((each for each in Skill if each in last["skills"]), Training.NONE)
    return changes | {"skills": lost | read["skills"]}


def with_wounds_kept(character: Character, read: Values) -> Values:
    """A file from a rested sheet is no free rest. At home, one with more wounds brings them."""
    spent = {pool.sides: pool.total - pool.left for pool in character.pools}
    hp = max(1, read["hp_max"] - (character.hp_max - character.hp)) if character.hp else 0
    pools: list[HitDicePool] = []
    for pool in read["hit_dice"]:
        left = max(0, pool.total - spent.get(pool.sides, 0))
        pools.append(replace(pool, left=left if character.on_job else min(left, pool.left)))
    return {"hp": hp if character.on_job else min(hp, read["hp"]), "hit_dice": pools}


def update_trackers(character: Character, arrival: Arrival) -> None:
    """Those that follow a class have done so. What was spent here stays spent."""
    depends_on(character, "tracker")
    held = {tracker_key(vars(each)): each for each in Tracker.on(character)}
    for values in arrival.trackers:
        key = tracker_key(values)
        tracker = held.get(key)
        if values.get("follows") and (tracker is None or tracker.follows):
            continue
        if tracker:
            value = left_after_a_change(tracker.value, tracker.maximum, values["maximum"])
            tracker.change(value=value, maximum=values["maximum"], follows=False)
        elif key not in character.last_import.get("trackers", ()):
            character.trackers.create(**values)


def add_powers(character: Character, arrival: Arrival) -> None:
    depends_on(character, "power")
    known = {match_key(each.name) for each in Power.on(character)}
    known |= set(character.last_import.get("powers", ()))
    for values in arrival.powers:
        if not values.get("feature") and match_key(values["name"]) not in known:
            character.powers.create(**values)


def tracker_key(values: Values) -> str:
    return str(values.get("feature") or match_key(values["name"]))


def unpack(character: Character, arrival: Arrival, goods: list[Goods], warnings: list[str]) -> None:
    for each in goods:
        each.item.change(character=character)
    warnings = warnings + guesses_about(goods)
    if character.house.supply and character.boxes > character.supply_score:
        boxes, score = character.boxes, character.supply_score
        warnings.append(f"That makes {boxes} boxes, above a Supply score of {score}.")
    character.change(import_warnings=warnings, last_import=remembered(character, arrival))


def remembered(character: Character, arrival: Arrival) -> dict[str, list[str]]:
    """Rows are remembered from every file, so that what was sold or given away never returns."""

    def ever(name: str, keys: Iterable[str]) -> list[str]:
        return list(dict.fromkeys([*keys, *character.last_import.get(name, ())]))[:MOST_REMEMBERED]

    read = arrival.values
    return {name: [key(each) for each in read.get(name, ())] for name, key in LISTS.items()} | {
        "skills": [str(each) for each in read["skills"]],
        "goods": ever("goods", (sort_of(each.item) for each in arrival.goods)),
        "trackers": ever("trackers", map(tracker_key, arrival.trackers)),
        "powers": ever("powers", (match_key(each["name"]) for each in arrival.powers)),
    }


def sort_of(item: Item) -> str:
    """Rations change their name with the inventory, and are not new for that."""
    return str(Group.RATIONS) if item.is_food else item.ware.key
