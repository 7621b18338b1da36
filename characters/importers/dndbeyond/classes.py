"""A D&D Beyond character's classes: their edition, how they cast, and their slots."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from characters.importers import parts
from characters.importers.fields import LARGEST_FIGURE, Field
from characters.importers.notes import Notes, quoted
from characters.importers.parts import ClassLevels
from characters.importers.sheet import ReadSlots, ReadTracker
from rules.advancement import HIGHEST_LEVEL
from rules.classes import (
    HIGHEST_SLOT_LEVEL,
    KNOWN_CLASSES,
    Casting,
    ClassLevel,
    class_named,
    pact_slots,
    spell_slots,
)
from rules.trackers import Refresh
from rules.words import ordinal

FIRST_BOOK_OF_2024 = 145  # books are numbered as they come out
BY_DIVISOR = {"1": Casting.FULL, "2": Casting.HALF, "3": Casting.THIRD}
ROUNDED_UP = "2"
MOST_SLOTS = 99


def read_class(entry: Field, notes: Notes) -> ClassLevels:
    name, die = entry["definition.name"], entry["definition.hitDice"]
    taken = parts.read_class(name, entry["level"], die, entry["hitDiceUsed"], notes)
    if usual_casting(entry) is not Casting.NONE or not casts(entry):
        return taken
    return replace(taken, casting=read_casting(entry, taken, notes))


def usual_casting(entry: Field) -> Casting:
    known = class_named(entry["definition.name"].text())
    return KNOWN_CLASSES[known].casting if known else Casting.NONE


def casts(entry: Field) -> bool:
    """Every class has spell rules, kept for any subclass that may come to cast."""
    flagged = any(
        entry[key]["canCastSpells"].flag() for key in ("definition", "subclassDefinition")
    )
    return flagged or usual_casting(entry) is not Casting.NONE


def spell_rules(entry: Field) -> Field:
    own = entry["subclassDefinition.spellRules"]
    return own if own.members() else entry["definition.spellRules"]


def slot_table(entry: Field) -> list[list[int]]:
    """Return a row for each level of the class, from 0."""
    return [
        [count.whole(0, MOST_SLOTS, 0) for count in row.entries()[:HIGHEST_SLOT_LEVEL]]
        for row in spell_rules(entry)["levelSpellSlots"].entries()[: HIGHEST_LEVEL + 1]
    ]


def own_slots(entry: Field) -> list[int] | None:
    table, level = slot_table(entry), entry["level"].whole(1, HIGHEST_LEVEL)
    return table[level] if level < len(table) else None


def is_pact_like(entry: Field) -> bool:
    """Only pact slots leave the first level behind as they rise."""
    rising = any(any(row) and not row[0] for row in slot_table(entry))
    return rising or usual_casting(entry) is Casting.PACT


def own_pact_slots(entry: Field) -> tuple[int, int]:
    """Return how many there are, and their level."""
    row = own_slots(entry) or []
    return max(((count, level) for level, count in enumerate(row, 1) if count), default=(0, 0))


def read_casting(entry: Field, taken: ClassLevels, notes: Notes) -> Casting:
    if is_pact_like(entry):
        as_a_warlock = pact_slots([ClassLevel("Warlock", taken.level)])
        return Casting.PACT if own_pact_slots(entry) == as_a_warlock else Casting.NONE
    table, rules = slot_table(entry), spell_rules(entry)
    if table and not any(map(any, table)):
        return Casting.NONE
    casting = BY_DIVISOR.get(rules["multiClassSpellSlotDivisor"].code())
    if casting is None:
        notes.warn(f"The file does not say how the slots of {quoted(taken.name)} grow.")
    if casting is Casting.HALF and rules["multiClassSpellSlotRounding"].code() == ROUNDED_UP:
        return Casting.ARTIFICER
    return casting or Casting.NONE


def read_edition(entries: Sequence[Field]) -> str:
    """Go by the book of the first class that tells. Other publishers' new books may be either."""
    for entry in entries:
        definition = entry["definition"]
        cited = [source["sourceId"] for source in definition["sources"].entries()]
        books = [b.whole(0, LARGEST_FIGURE) for b in (*cited, definition["sourceId"]) if b.value]
        if books and min(books) < FIRST_BOOK_OF_2024:
            return "2014"
        if books and class_named(definition["name"].text()):
            return "2024"
    return ""


def used_by_level(field: Field) -> dict[int, int]:
    return {
        entry["level"].whole(0, MOST_SLOTS): entry["used"].whole(-MOST_SLOTS, MOST_SLOTS, 0)
        for entry in field.entries()
    }


def spent(used: dict[int, int], level: int, maximum: int) -> int:
    return max(0, min(used.get(level, 0), maximum))


def read_slots(
    character: Field,
    entries: Sequence[Field],
    classes: Sequence[ClassLevel],
    edition: str,
    notes: Notes,
) -> tuple[list[ReadSlots], list[ReadTracker]]:
    """Return the slots, and trackers for pact slots that do not grow as a warlock's do."""
    casters = [entry for entry in entries if casts(entry)]
    pact_casters = [entry for entry in casters if is_pact_like(entry)]
    slots = ordinary_slots(
        used_by_level(character["spellSlots"]),
        spell_slots(classes, edition),
        [own_slots(entry) for entry in casters if entry not in pact_casters],
    )
    used = used_by_level(character["pactMagic"])
    count, level = pact_slots(classes)
    if count:
        slots.append(ReadSlots(None, spent(used, level, count)))
    trackers = []
    as_warlocks = {each.name for each in classes if each.casts is Casting.PACT}
    for entry in pact_casters:
        name, (count, level) = entry["definition.name"].text(), own_pact_slots(entry)
        if count and (class_named(name) or name) not in as_warlocks:
            notes.warn(f"The {ordinal(level)}-level pact slots of {quoted(name)} are a tracker.")
            gone = spent(used, level, count)
            trackers.append(ReadTracker("Pact spells", count, gone, Refresh.SHORT_REST))
    return slots, trackers[:1]


def ordinary_slots(
    used: dict[int, int], due: list[int], tables: list[list[int] | None]
) -> list[ReadSlots]:
    """A lone caster has the slots of its own table, which homebrew may have changed."""
    shown = tables[0] if len(tables) == 1 and tables[0] else due
    return [
        ReadSlots(level, spent(used, level, count), maximum=None if count == usual else count)
        for level, (count, usual) in enumerate(zip_longest(shown, due, fillvalue=0), start=1)
        if count or usual
    ]
