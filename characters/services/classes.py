"""Keeping a sheet's slots and features in step with its classes, level and scores."""

from dataclasses import asdict
from typing import NamedTuple

from campaigns.limits import LONGEST_NAME
from campaigns.models.journal import depends_on
from characters.models import Character, Power, Tracker
from rules import classes
from rules.armour_class import by_formula, unarmoured_defence
from rules.classes import ClassLevel
from rules.features import ClassTracker, class_trackers, feature_named, left_after_a_change
from rules.powers import ReadyPower, class_powers
from rules.words import listed, match_key


class Due(NamedTuple):
    """What some classes bring, by `feature`."""

    trackers: dict[str, ClassTracker]
    powers: dict[str, ReadyPower]


NOTHING = Due({}, {})


def due_to(character: Character, taken: list[ClassLevel] | None = None, edition: str = "") -> Due:
    depends_on(character, "level")
    taken = character.classes if taken is None else taken
    if not taken:
        return NOTHING
    depends_on(character, "scores")
    figures = taken, character.scores, edition or character.house.edition
    return Due(class_trackers(*figures), class_powers(*figures))


def follow(character: Character, before: Due = NOTHING) -> list[str]:
    """Only what has changed since `before` is touched, so what was taken off a sheet stays off."""
    after = due_to(character)
    gained = []
    if after.trackers != before.trackers:
        gained += follow_trackers(character, before.trackers, after.trackers)
    if after.powers != before.powers:
        gained += follow_powers(character, before.powers, after.powers)
    return [f"Now: {listed(gained)}."] if gained else []


def follow_again(character: Character) -> list[str]:
    """Bring back what was taken off or edited. An edited power is known by its name."""
    for tracker in Tracker.on(character):
        tracker.change(follows=bool(tracker.feature))
    powers = Power.on(character)
    by_name = {match_key(each.name): each for each in powers if not each.feature}
    for feature, due in due_to(character).powers.items():
        edited = by_name.get(match_key(due.name))
        if edited and all(each.feature != feature for each in powers):
            edited.change(feature=feature)
    return follow(character)


def follow_edition(character: Character, old_edition: str) -> None:
    follow(character, due_to(character, edition=old_edition))


def follow_trackers(
    character: Character, before: dict[str, ClassTracker], after: dict[str, ClassTracker]
) -> list[str]:
    depends_on(character, "tracker")
    held = Tracker.on(character)
    own = {each.feature: each for each in held if each.feature}
    by_hand = {feature_of(each): each for each in reversed(held) if not each.feature}
    for feature, tracker in own.items():
        if feature not in after and tracker.follows:
            tracker.delete()
    gained = []
    for feature, due in after.items():
        row = own.get(feature)
        if row is None and feature not in before:
            row = by_hand.get(feature) or Tracker(character=character, value=0, maximum=0)
            row.follows = True
        if row and row.follows:
            grew = row.maximum < due.maximum
            take_figures(row, due)
            gained += [f"{row} {row.maximum}"] if grew else []
    return gained


def feature_of(tracker: Tracker) -> str:
    """Return what a tracker that was made by hand stands for."""
    if tracker.pact:
        return feature_named("Pact slots")
    return feature_named(f"{tracker.slot_level} slots" if tracker.slot_level else tracker.name)


def take_figures(tracker: Tracker, due: ClassTracker) -> None:
    value = left_after_a_change(tracker.value, tracker.maximum, due.maximum)
    tracker.change(**asdict(due), value=value, refresh_floor=None, follows=True)


def follow_powers(
    character: Character, before: dict[str, ReadyPower], after: dict[str, ReadyPower]
) -> list[str]:
    depends_on(character, "power")
    held = Power.on(character)
    own = {each.feature: each for each in held if each.feature}
    names = {match_key(each.name) for each in held}
    for feature in own.keys() - after.keys():
        own[feature].delete()
    gained = []
    for feature, due in after.items():
        power = own.get(feature)
        if power is None and feature not in before and match_key(due.name) not in names:
            power = Power(character=character, feature=feature)
        if power:
            gained += [f"{due.name} {due.damage}"] if power.damage != due.damage else []
            power.change(**asdict(due))
    return gained


def set_classes(character: Character, taken: list[ClassLevel]) -> None:
    """The sheet's title for them follows. One in a player's own words stays while it is true."""
    before = character.classes or on_offer(character)
    one_and_the_same = len(taken) == 1 and [each.name for each in before] == [taken[0].name]
    has_levels = any(letter.isdigit() for letter in character.class_name)
    if taken and (has_levels or not one_and_the_same or not character.class_name):
        character.class_name = title_of(taken)
    character.classes = taken


def title_of(taken: list[ClassLevel]) -> str:
    return classes.title(taken)[:LONGEST_NAME].strip()


def on_offer(character: Character) -> list[ClassLevel]:
    """Return the classes that a sheet with none seems, by its class's name, to have."""
    if character.class_levels:
        return []
    return classes.classes_in_title(character.class_name, character.level)


def take_up(character: Character, taken: list[ClassLevel]) -> None:
    """Give a sheet its first classes. A typed AC that is only their formula gives way to it."""
    for formula in unarmoured_defence(taken):
        if character.unarmoured_ac == by_formula(formula, character.scores).total:
            character.unarmoured_ac = None
    set_classes(character, taken)
    character.save()


def describe(due: Due) -> str:
    """Say "4, 3 and 2 spell slots; Arcane Recovery"."""
    trackers = due.trackers.values()
    slots = [each.maximum for each in trackers if each.slot_level and not each.pact]
    others = [each.name for each in trackers if each.pact or not each.slot_level]
    others += [each.name for each in due.powers.values()]
    return "; ".join(
        filter(None, [f"{listed(slots)} spell slots" if slots else "", listed(others)])
    )
