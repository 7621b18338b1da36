"""What an actor counts: spell slots, the uses of features, charges and the three resources."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from campaigns.limits import LARGEST_COUNT, LONGEST_NAME, MOST_ITEMS, MOST_OF_ANYTHING_ELSE
from characters.importers.fields import Field, tidy
from characters.importers.foundry import documents
from characters.importers.foundry.documents import each, name_of, peek, system_of, word, written
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.formulas import split_dice, work_out
from characters.importers.foundry.kinds import base_of
from characters.importers.notes import quoted
from characters.importers.sheet import ReadSlots, ReadTracker
from rules.catalogue import find_ware
from rules.classes import HIGHEST_SLOT_LEVEL
from rules.features import PACT, ClassTracker, feature_named, slots_feature
from rules.trackers import Refresh
from rules.wares import Kind

MOST_SLOTS = 99
RESOURCES = ("primary", "secondary", "tertiary")
# The first of these that a thing has is its refresh, since a longer rest includes a shorter.
PERIODS = {
    "sr": Refresh.SHORT_REST,
    "recharge": Refresh.SHORT_REST,
    "lr": Refresh.LONG_REST,
    "dawn": Refresh.DAWN,
    "day": Refresh.DAWN,
    "dusk": Refresh.DAWN,
    "initiative": Refresh.LEG,
}
EACH_TURN = {"turn", "turnStart", "turnEnd", "round"}

Due = Mapping[str, ClassTracker]


def read_slots(system: Field, due: Due, effects: Effects) -> Iterator[ReadSlots]:
    for level in (*range(1, HIGHEST_SLOT_LEVEL + 1), None):
        key = f"spells.spell{level}" if level else "spells.pact"
        left, override = system[f"{key}.value"], system[f"{key}.override"]
        maximum = None
        if not override.blank or effects.on(f"{key}.override"):
            changed = effects.apply(f"{key}.override", count(override), "spell slots")
            maximum = max(0, min(MOST_SLOTS, changed))
        usual = due.get(slots_feature(level) if level else PACT)
        if maximum or (usual and (maximum == 0 or not left.blank)):
            held = None if left.blank else min(MOST_SLOTS, count(left))
            yield ReadSlots(level, left=held, maximum=maximum)


def count(field: Field) -> int:
    return max(0, int(field.number(-LARGEST_COUNT, LARGEST_COUNT, 0)))


def read_trackers(
    system: Field, items: Sequence[Field], due: Due, effects: Effects
) -> list[ReadTracker]:
    features = [
        e for item in items if not documents.is_gear(item) for e in uses(item, due, effects)
    ]
    kept: dict[str, ReadTracker] = {}
    # A feature is often a resource too, and then the player marks only one of the two.
    for tracker in (*features, *resources(system, effects)):
        key = feature_named(tracker.name)
        if key not in kept or rank(tracker) > rank(kept[key]):
            kept[key] = tracker
    for item in list(filter(documents.is_gear, items))[:MOST_ITEMS]:
        for tracker in uses(item, {}, effects):
            if len(kept) <= MOST_OF_ANYTHING_ELSE and is_charged(item, tracker, effects):
                name = unused_name(tracker.name, kept)
                kept[feature_named(name)] = replace(tracker, name=name)
    if len(kept) > MOST_OF_ANYTHING_ELSE:
        effects.notes.warn(f"Only the first {MOST_OF_ANYTHING_ELSE} trackers were read.")
    return list(kept.values())[:MOST_OF_ANYTHING_ELSE]


def rank(tracker: ReadTracker) -> tuple[int, int]:
    return tracker.spent, tracker.maximum or 0


def unused_name(name: str, kept: Mapping[str, ReadTracker]) -> str:
    """Two wands of a kind each have their own charges."""
    if feature_named(name) not in kept:
        return name
    names = (f"{name[: LONGEST_NAME - 10]} ({n})" for n in range(2, len(kept) + 3))
    return next((numbered for numbered in names if feature_named(numbered) not in kept), name)


def resources(system: Field, effects: Effects) -> Iterator[ReadTracker]:
    for key in RESOURCES:
        resource = system[f"resources.{key}"]
        name = word(resource["label"]) or f"{key.title()} resource"
        maximum = effects.apply(f"resources.{key}.max", count(resource["max"]), "a resource")
        maximum, left = min(LARGEST_COUNT, maximum), count(resource["value"])
        refresh = next((PERIODS[e] for e in ("sr", "lr") if resource[e].value), Refresh.NEVER)
        if maximum > 0:
            yield ReadTracker(name, maximum, max(0, maximum - left), refresh)
        elif left:
            note_uses_left(name, left, effects)
            yield ReadTracker(name, None, 0, refresh)
    if system["attributes.inspiration"].value is True:
        yield ReadTracker("Inspiration", 1, 0, Refresh.NEVER)


def uses(item: Field, due: Due, effects: Effects) -> Iterator[ReadTracker]:
    """Yield an item's own uses, and from 4.0 those of its activities."""
    system, name = system_of(item), name_of(item) or "Unnamed"
    own = read_uses(name_in_class(item, due) or name, system["uses"], effects)
    found = [entry for entry in each(system["activities"]) if is_limited(entry)]
    if own:
        yield own
    for number, activity in enumerate(found, start=1):
        if own or len(found) > 1:
            title = tidy(f"{name}: {word(activity['name']) or number}")
        else:
            title = name_in_class(item, due) or name
        if tracker := read_uses(title, activity["uses"], effects):
            yield tracker


def name_in_class(item: Field, due: Due) -> str:
    """Return what Legwork calls a class's feature that the file has renamed or translated."""
    original = documents.original_name(item)
    # Two classes may each have a Channel Divinity, which only the formula tells apart.
    scale = re.search(r"@scale\.(\w{1,20})\.", written(peek(system_of(item), "uses.max")))
    for name in (f"{original} ({scale[1]})" if scale else "", name_of(item), original):
        if tracker := due.get(feature_named(name)):
            return tracker.name
    return ""


def is_limited(activity: Field) -> bool:
    """Uses that nothing spends or restores are only a reminder, as Sneak Attack's one is."""
    targets = {word(peek(entry, "type")) for entry in each(peek(activity, "consumption.targets"))}
    counted = "activityUses" in targets or bool(peek(activity, "uses.recovery").value)
    return counted and has_uses(peek(activity, "uses"))


def has_uses(field: Field) -> bool:
    return written(peek(field, "max")) not in ("", "0")


def read_uses(name: str, field: Field, effects: Effects) -> ReadTracker | None:
    if not has_uses(field):
        return None
    counts_left = "spent" not in field.members() and not isinstance(field["recovery"].value, list)
    periods = recoveries(field)
    # Before 4.0 Foundry ignored uses that had no period.
    if EACH_TURN & periods.keys() or (counts_left and not word(field["per"])):
        return None
    maximum = work_out(written(field["max"]), effects.figures)
    if maximum is not None and maximum <= 0:
        return None
    if maximum and maximum > LARGEST_COUNT:
        effects.notes.warn(f"The uses of {quoted(name)} were lowered to {LARGEST_COUNT:,}.")
        maximum = LARGEST_COUNT
    spent = count(field["spent"])
    if counts_left and maximum:
        spent = max(0, maximum - count(field["value"]))
    elif counts_left:
        note_uses_left(name, count(field["value"]), effects)
    period = next((period for period in PERIODS if period in periods), "")
    refresh_by = regained(name, periods.get(period, ""), maximum, effects)
    refresh = PERIODS.get(period, Refresh.NEVER)
    return ReadTracker(name, maximum, min(spent, maximum or spent), refresh, refresh_by)


def recoveries(field: Field) -> dict[str, str]:
    """Return how much comes back in each period. A blank is all of it."""
    recovery = field["recovery"]
    if not isinstance(recovery.value, list):
        period, formula = word(field["per"]), written(recovery)
        if period == "charges" and formula:
            period = "dawn"
        return {period: "" if period in ("sr", "lr") else formula}
    periods = {}
    for entry in recovery.entries():
        period, kind = word(peek(entry, "period")), word(peek(entry, "type"))
        if kind != "loseAll":
            partly = kind == "formula" and period != "recharge"
            periods[period] = written(entry["formula"]) if partly else ""
    return periods


def regained(name: str, formula: str, maximum: int | None, effects: Effects) -> int | None:
    if not formula:
        return None
    dice, added = split_dice(formula, effects.figures) or ([], 0)
    amount = added + sum(number * (sides + 1) for number, sides in dice) // 2
    if amount <= 0:
        effects.notes.warn(f"What {quoted(name)} regains could not be worked out, so it is all.")
        return None
    amount = min(amount, maximum or LARGEST_COUNT)
    if dice:
        effects.notes.warn(f"{quoted(name)} regains {amount:,}, the average, in place of a roll.")
    return None if amount == maximum else amount


def is_charged(item: Field, tracker: ReadTracker, effects: Effects) -> bool:
    """A potion's one use is the piece itself, and plain gear is counted in pieces too."""
    ware = find_ware(name_of(item)) or find_ware(base_of(item))
    if ware and ware.kind is Kind.RESOURCE:
        if tracker.spent and tracker.maximum != 1:
            effects.notes.warn(f"{quoted(name_of(item))} is partly used, but was counted as whole.")
        return False
    if item["type"].value == "consumable" and tracker.maximum == 1:
        destroyed = peek(system_of(item), "uses.autoDestroy").value is True
        return not destroyed and tracker.refresh is not Refresh.NEVER
    return tracker.refresh is not Refresh.NEVER or not ware or ware.is_arms


def note_uses_left(name: str, left: int, effects: Effects) -> None:
    effects.notes.warn(f"{quoted(name)} has {left:,} left of an unknown maximum, so check it.")
