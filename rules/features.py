"""The trackers that classes bring: spell slots, and the uses of the SRD's class features."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.abilities import Ability, Scores, modifier
from rules.classes import ClassLevel, pact_slots, spell_slots
from rules.pacing import slot_level_in
from rules.trackers import Refresh
from rules.words import match_key, ordinal

PACT = "pact"
LAY_ON_HANDS = "lay-on-hands"
MOST_PIPS = 10


@dataclass(frozen=True)
class ClassTracker:
    """A tracker as the classes make it. `feature` tells which it is, whatever it is called."""

    feature: str
    name: str
    maximum: int
    refresh: Refresh = Refresh.LONG_REST
    refresh_by: int | None = None
    slot_level: int | None = None
    pact: bool = False


class Feature(NamedTuple):
    """One row of a class's table. It holds from `level` until a later row of the same name."""

    name: str
    level: int
    uses: int = 1  # 0 where the uses become unlimited
    refresh: Refresh = Refresh.LONG_REST
    refresh_by: int | None = None
    a_level: int = 0  # more uses for each level in the class
    ability: Ability | None = None  # more for each point of its modifier


def steps(
    name: str, uses: dict[int, int], refresh: Refresh = Refresh.LONG_REST, by: int | None = None
) -> list[Feature]:
    return [Feature(name, level, count, refresh, by) for level, count in uses.items()]


SHORT, CHA, WIS = Refresh.SHORT_REST, Ability.CHA, Ability.WIS
RAGES = {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}

IN_BOTH_EDITIONS = {
    "Bard": [
        Feature("Bardic Inspiration", 1, 0, ability=CHA),
        Feature("Bardic Inspiration", 5, 0, SHORT, ability=CHA),
    ],
    "Cleric": [Feature("Divine Intervention", 10)],
    "Fighter": [
        *steps("Action Surge", {2: 1, 17: 2}, SHORT),
        *steps("Indomitable", {9: 1, 13: 2, 17: 3}),
    ],
    "Paladin": [Feature("Lay on Hands", 1, 0, a_level=5)],
    "Rogue": [Feature("Stroke of Luck", 20, 1, SHORT)],
    "Sorcerer": [Feature("Sorcery Points", 2, 0, a_level=1)],
    "Warlock": [Feature(f"Mystic Arcanum, {n}th", 2 * n - 1) for n in (6, 7, 8, 9)],
    "Wizard": [Feature("Arcane Recovery", 1), Feature("Signature Spells", 20, 2, SHORT)],
}
BY_EDITION = {
    "2014": {
        "Barbarian": steps("Rage", RAGES | {20: 0}),
        "Cleric": steps("Channel Divinity", {2: 1, 6: 2, 18: 3}, SHORT),
        "Druid": steps("Wild Shape", {2: 2, 20: 0}, SHORT),
        "Fighter": [Feature("Second Wind", 1, 1, SHORT)],
        "Monk": [Feature("Ki", 2, 0, SHORT, a_level=1)],
        "Paladin": [
            Feature("Divine Sense", 1, 1, ability=CHA),
            Feature("Channel Divinity", 3, 1, SHORT),
            Feature("Cleansing Touch", 14, 0, ability=CHA),
        ],
        "Sorcerer": [Feature("Sorcery Points", 20, 20, SHORT, refresh_by=4)],
        "Warlock": [Feature("Eldritch Master", 20)],
    },
    "2024": {
        "Barbarian": [*steps("Rage", RAGES, SHORT, by=1), Feature("Persistent Rage", 15)],
        "Cleric": steps("Channel Divinity", {2: 2, 6: 3, 18: 4}, SHORT, by=1),
        "Druid": steps("Wild Shape", {2: 2, 6: 3, 17: 4}, SHORT, by=1),
        "Fighter": steps("Second Wind", {1: 2, 4: 3, 10: 4}, SHORT, by=1),
        "Monk": [Feature("Focus Points", 2, 0, SHORT, a_level=1), Feature("Uncanny Metabolism", 2)],
        "Paladin": [
            Feature("Paladin’s Smite", 2),
            *steps("Channel Divinity", {3: 2, 11: 3}, SHORT, by=1),
            Feature("Faithful Steed", 5),
        ],
        "Ranger": [
            *steps("Favored Enemy", {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}),
            Feature("Tireless", 10, 0, ability=WIS),
            Feature("Nature’s Veil", 14, 0, ability=WIS),
        ],
        "Sorcerer": [Feature("Innate Sorcery", 1, 2), Feature("Sorcerous Restoration", 5)],
        "Warlock": [Feature("Magical Cunning", 2), Feature("Contact Patron", 9)],
    },
}

# What sheets and other programs also call them.
OTHER_NAMES = {
    match_key(other): name
    for name, others in {
        "Ki": ("Ki Points", "Focus Points", "Monk's Focus", "Discipline Points"),
        "Sorcery Points": ("Font of Magic",),
        "Lay on Hands": ("Lay on Hands Pool", "Lay on Hands: Healing Pool"),
        "Favored Enemy": ("Favoured Enemy",),
        **{f"Mystic Arcanum, {n}th": (f"Mystic Arcanum {n}th level",) for n in (6, 7, 8, 9)},
    }.items()
    for other in others
}


def slots_feature(level: int) -> str:
    return f"slots-{level}"


def feature_named(name: str) -> str:
    """Return the `feature` of a tracker with this name, if a class were to bring it."""
    key = match_key(name)
    words = key.split()
    if key == "pact magic" or ("slot" in words and {"pact", "warlock"} & set(words)):
        return PACT
    if key in ("slot", "spell slot") or slot_level_in(name):
        return slots_feature(slot_level_in(name) or 1)
    usual = OTHER_NAMES.get(key, name)
    return "-".join(usual.lower().replace("’", "").replace("'", "").replace(",", "").split())


def class_trackers(
    classes: Sequence[ClassLevel], scores: Scores, edition: str
) -> dict[str, ClassTracker]:
    """Return them by `feature`, the slots first."""
    due = {each.feature: each for each in slot_trackers(classes, edition)}
    for taken in classes:
        for name, row in reached(taken, edition).items():
            if not (maximum := uses_of(row, taken.level, scores)):
                continue
            # A cleric and paladin has one pool of Channel Divinity in 2014, and two in 2024.
            if edition == "2024" and feature_named(name) in due:
                name = f"{name} ({taken.name})"
            feature = feature_named(name)
            if feature not in due or due[feature].maximum < maximum:
                due[feature] = ClassTracker(feature, name, maximum, row.refresh, row.refresh_by)
    return due


def slot_trackers(classes: Sequence[ClassLevel], edition: str) -> Iterator[ClassTracker]:
    slots = spell_slots(classes, edition)
    for level, count in enumerate(slots, start=1):
        name = f"{ordinal(level)}-level slots" if len(slots) > 1 else "Spell slots"
        yield ClassTracker(slots_feature(level), name, count, slot_level=level)
    count, level = pact_slots(classes)
    if count:
        yield ClassTracker(PACT, "Pact slots", count, SHORT, slot_level=level, pact=True)


def reached(taken: ClassLevel, edition: str) -> dict[str, Feature]:
    rows = [*IN_BOTH_EDITIONS.get(taken.name, ()), *BY_EDITION[edition].get(taken.name, ())]
    in_order = sorted(rows, key=lambda row: row.level)
    return {row.name: row for row in in_order if row.level <= taken.level}


def uses_of(row: Feature, level: int, scores: Scores) -> int:
    if row.ability:
        return max(1, row.uses + modifier(scores[row.ability]))
    return row.uses + row.a_level * level


def left_after_a_change(value: int, maximum: int, new_maximum: int) -> int:
    """What was spent stays spent."""
    return max(0, new_maximum - (maximum - value))


def takes_an_amount(feature: str, maximum: int) -> bool:
    return feature == LAY_ON_HANDS or maximum > MOST_PIPS
