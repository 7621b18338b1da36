"""The limited uses of a D&D Beyond character's features, and the charges of their items."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from campaigns.limits import LARGEST_COUNT, LONGEST_LIST, LONGEST_NAME
from characters.importers.dndbeyond.inventory import Piece
from characters.importers.dndbeyond.origins import Origin, Origins
from characters.importers.dndbeyond.scores import Figures, ability_in
from characters.importers.fields import LARGEST_FIGURE, Field, tidy
from characters.importers.notes import Notes, quoted
from characters.importers.sheet import ReadTracker
from rules.features import PACT, ClassTracker, feature_named
from rules.pacing import slot_level_in
from rules.trackers import Refresh

# Features give a number, and items a word. Anything else comes back only by hand.
RESETS = {
    **dict.fromkeys(("1", "shortrest"), Refresh.SHORT_REST),
    **dict.fromkeys(("2", "longrest"), Refresh.LONG_REST),
    **dict.fromkeys(("3", "dawn"), Refresh.DAWN),
}
MULTIPLIES = "2"
REGAINS = re.compile(
    r"regains? (?P<count>\d{1,3})(?:d(?P<sides>\d{1,3})(?: ?\+ ?(?P<plus>\d{1,3}))?)?\b",
    re.ASCII | re.IGNORECASE,
)
LONGEST_DESCRIPTION = 2000

Pools = Mapping[str, ClassTracker]


def read_trackers(
    origins: Origins, pieces: Sequence[Piece], pools: Pools, figures: Figures, notes: Notes
) -> list[ReadTracker]:
    kept = feature_uses(origins, pools, figures)
    trackers = list(kept.values())
    for tracker in (*spell_uses(origins, pools, figures, kept), *charges(pieces, figures, notes)):
        if len(trackers) > LONGEST_LIST:
            break
        trackers.append(named_apart(tracker, trackers))
    if origins.character["inspiration"].flag():
        trackers.append(named_apart(ReadTracker("Inspiration", 1, 0, Refresh.NEVER), trackers))
    if len(trackers) > LONGEST_LIST:
        notes.warn(f"Only the first {LONGEST_LIST} features and items with uses were read.")
    return trackers[:LONGEST_LIST]


def named_apart(tracker: ReadTracker, others: Sequence[ReadTracker]) -> ReadTracker:
    """Two wands of one kind each have their own charges."""
    taken = {feature_named(other.name) for other in others}
    stem = tracker.name[: LONGEST_NAME - 10].rstrip()
    names = (tracker.name, *(f"{stem} ({number})" for number in range(2, len(others) + 2)))
    free = (name for name in names if feature_named(name) not in taken)
    return replace(tracker, name=next(free, tracker.name))


def most_uses(uses: Field, figures: Figures) -> int:
    """Return 0 where there is no limit."""
    stated = uses["maxUses"].whole(-1, LARGEST_FIGURE, 0)
    ability, by_level = ability_in(uses["statModifierUsesId"]), uses["useProficiencyBonus"].flag()
    if stated < 0 or not (ability or by_level):
        return max(0, stated)
    total, least = stated, 1
    if ability and uses["operator"].code() == MULTIPLIES:
        total, least = stated * figures.modifier(ability), max(1, stated)
    elif ability:
        total += figures.modifier(ability)
    if by_level and uses["proficiencyBonusOperator"].code() == MULTIPLIES:
        total *= figures.proficiency
    elif by_level:
        total += figures.proficiency
    return max(least, total)


def read_uses(name: str, uses: Field, figures: Figures) -> ReadTracker | None:
    maximum = min(most_uses(uses, figures), LARGEST_COUNT)
    if not (name and maximum):
        return None
    spent = uses["numberUsed"].whole(-LARGEST_FIGURE, LARGEST_FIGURE, 0)
    refresh = RESETS.get(uses["resetType"].code().lower().replace(" ", ""), Refresh.NEVER)
    return ReadTracker(name, maximum, max(0, min(spent, maximum)), refresh)


def feature_uses(origins: Origins, pools: Pools, figures: Figures) -> dict[str, ReadTracker]:
    """Return them by `feature`. A pool that several actions draw on is given once."""
    kept: dict[str, ReadTracker] = {}
    sources: dict[str, str] = {}
    for action, origin in origins.granted("actions"):
        tracker = read_uses(action["name"].text(), action["limitedUse"], figures)
        if tracker is None:
            continue
        if pool := class_pool(tracker, origin, pools):
            tracker = as_pool(tracker, pool)
        elif reads_as_slots(tracker.name):
            tracker = replace(tracker, name=origin.name)
        # A feat's Superiority Dice are on top of a class's.
        if sources.setdefault(feature_named(tracker.name), origin.source) != origin.source:
            tracker = replace(tracker, name=tidy(f"{tracker.name} ({origin.name})"))
        feature = feature_named(tracker.name)
        twins = (kept.get(feature, tracker), tracker)
        larger = max(twins, key=lambda each: each.maximum or 0)
        kept[feature] = replace(larger, spent=max(each.spent for each in twins))
    return kept


def reads_as_slots(name: str) -> bool:
    """A tracker called "Regain a Pact Slot" would be taken for the slots themselves."""
    return feature_named(name) == PACT or slot_level_in(name) is not None


def as_pool(tracker: ReadTracker, pool: ClassTracker) -> ReadTracker:
    """The file cannot say that one Rage comes back at a short rest, so the class's rule holds."""
    return replace(tracker, name=pool.name, refresh=pool.refresh, refresh_by=pool.refresh_by)


def class_pool(tracker: ReadTracker, origin: Origin, pools: Pools) -> ClassTracker | None:
    if origin.source != "class":
        return None
    if pool := pool_named(tracker.name, origin, pools):
        return pool
    # An action may be named for its use: "Rage (Enter)", "Font of Magic: Sorcery Points".
    for name in (origin.name, *re.split(r"[:(]", tracker.name)[:1]):
        pool = pool_named(name, origin, pools)
        if pool and pool.maximum == tracker.maximum:
            return pool
    return None


def pool_named(name: str, origin: Origin, pools: Pools) -> ClassTracker | None:
    """Where two classes each have a pool of one name, the second is marked with its class."""
    marked = pools.get(feature_named(f"{name} ({origin.class_name})"))
    pool = marked or pools.get(feature_named(name))
    return pool if pool and not pool.slot_level else None


def spell_uses(
    origins: Origins, pools: Pools, figures: Figures, kept: Mapping[str, ReadTracker]
) -> Iterator[ReadTracker]:
    """Return the spells that are cast without a slot so many times a day."""
    pooled: dict[ClassTracker, int] = {}
    for spell, origin in origins.granted("spells"):
        tracker = read_uses(spell["definition.name"].text(), spell["limitedUse"], figures)
        if tracker is None:
            continue
        feature = origin.name
        if feature.startswith("Mystic Arcanum"):
            feature = f"Mystic Arcanum, {spell['definition.level'].code()}th"
        if origin.source == "class" and (pool := pool_named(feature, origin, pools)):
            pooled[pool] = pooled.get(pool, 0) + tracker.spent
        elif feature_named(tracker.name) not in kept:
            yield tracker
    for pool, spent in pooled.items():
        if pool.feature not in kept:
            yield as_pool(ReadTracker(pool.name, pool.maximum, min(spent, pool.maximum)), pool)


def charges(pieces: Sequence[Piece], figures: Figures, notes: Notes) -> Iterator[ReadTracker]:
    for piece in pieces:
        uses = piece.row["limitedUse"]
        tracker = read_uses(piece.name, uses, figures)
        if tracker is None:
            continue
        used_up = piece.definition["isConsumable"].flag() or uses["resetType"].value == "Consumable"
        if tracker.refresh is not Refresh.NEVER:
            yield replace(tracker, refresh_by=regained(tracker, uses, notes))
        elif tracker.maximum != 1 or not used_up:  # the one use of a potion is the potion
            yield tracker


def regained(tracker: ReadTracker, uses: Field, notes: Notes) -> int | None:
    """How many charges come back is given only in words."""
    words = REGAINS.search(uses["resetTypeDescription"].raw_text()[:LONGEST_DESCRIPTION])
    if words is None:
        return None
    amount = int(words["count"])
    if words["sides"]:
        amount = amount * (int(words["sides"]) + 1) // 2 + int(words["plus"] or 0)
    amount = max(1, min(amount, tracker.maximum or 1))
    if words["sides"]:
        notes.warn(f"{quoted(tracker.name)} regains the average of its roll: {amount}.")
    return None if amount == tracker.maximum else amount
