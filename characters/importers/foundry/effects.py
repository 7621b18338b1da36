"""Foundry saves figures as they are before active effects, so these are applied here."""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from characters.fields import MOST_BONUS
from characters.importers.fields import Allowance, Field
from characters.importers.foundry import documents
from characters.importers.foundry.documents import each, in_use, name_of, peek, word, written
from characters.importers.foundry.formulas import LARGEST_RESULT, exactly, work_out
from characters.importers.notes import Notes, quoted

# By their numbers, which are also the order in which they apply unless a priority is set.
MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, new: new,
}
# What gear can hold in Legwork, so that it counts only while that is worn.
WORN_TRAITS = {
    "attributes.ac.bonus": "ac_bonus",
    "bonuses.abilities.save": "save_bonus",
    "bonuses.abilities.check": "check_bonus",
}
FIRST_WITHOUT_COPIES = 3
MOST_CHANGES = 2000  # each has a formula, and working those out is slow

Sourced = tuple[Field, Field | None]  # an effect, and the item that it comes from


@dataclass(frozen=True)
class Change:
    name: str  # of the item that it comes from, or else of the effect
    key: str
    mode: str
    value: str
    priority: int
    item: Field | None = None

    @property
    def from_gear(self) -> bool:
        return self.item is not None and documents.is_gear(self.item)

    @property
    def trait(self) -> str:
        return WORN_TRAITS.get(self.key, "") if self.mode == "add" and self.from_gear else ""


class Effects:
    """An actor's effects, with the figures that formulas may name."""

    def __init__(
        self, actor: Field, items: Sequence[Field], figures: dict[str, int], notes: Notes
    ) -> None:
        self.actor, self.figures, self.notes = actor, figures, notes
        self.active: list[Field] = []
        self.changes: defaultdict[str, list[Change]] = defaultdict(list)
        self.by_item: defaultdict[str, list[Change]] = defaultdict(list)
        allowance = Allowance(MOST_CHANGES)
        for effect, item in enabled_effects(actor, items):
            changes = read_changes(effect)
            allowance.spend(len(changes))
            if item:
                name = name_of(item) or "Unnamed"
                changes = [replace(change, name=name, item=item) for change in changes]
                self.by_item[item.path] += changes
            if item is None or in_use(item):
                self.active.append(effect)
                for change in changes:
                    self.changes[change.key].append(change)

    def on(self, key: str) -> list[Change]:
        return sorted(self.changes.get(key, []), key=lambda change: change.priority)

    def of(self, item: Field) -> list[Change]:
        """Return what an item does, or would do if it were worn and attuned."""
        return self.by_item.get(item.path, [])

    def apply(self, key: str, figure: int, subject: str) -> int:
        for change in self.on(key):
            figure = self.step(change, figure, subject)
        return figure

    def step(self, change: Change, figure: int, subject: str) -> int:
        result = changed(figure, change, self.figures)
        if result is None:
            self.leave_out(change, subject)
        return figure if result is None else result

    def override(self, key: str) -> Change | None:
        """Return the change that has the last word on a text, such as how AC is worked out."""
        changes = [change for change in self.on(key) if change.mode in ("override", "custom")]
        return changes[-1] if changes else None

    def has_flag(self, flag: str) -> bool:
        key = f"flags.dnd5e.{flag}"
        if changes := self.on(key):
            return changes[-1].value not in ("", "0", "false")
        return bool(self.actor[key].value)

    def bonus(self, formula: str, name: str, subject: str) -> int:
        """Return a bonus that the file gives outright, or 0 and a warning."""
        amount = work_out(formula, self.figures)
        if amount is None or abs(amount) > MOST_BONUS:
            self.notes.warn(f"The bonus of {quoted(name)} to {subject} was left out.")
            return 0
        return amount

    def leave_out(self, change: Change, subject: str) -> None:
        self.notes.warn(f"The effect of {quoted(change.name)} on {subject} was left out.")


def changed(figure: int, change: Change, figures: dict[str, int]) -> int | None:
    amount = exactly(change.value, figures)
    if amount is None or change.mode not in OPERATIONS:
        return None
    result = math.floor(OPERATIONS[change.mode](Fraction(figure), amount))
    return result if abs(result) <= LARGEST_RESULT else None


def effect_name(effect: Field) -> str:
    return effect["name"].text() or effect["label"].text()


def read_changes(effect: Field) -> list[Change]:
    changes = []
    for change in effect["changes"].entries() or effect["system.changes"].entries():
        key = re.sub(r"^(system|data)\.", "", change["key"].text())
        number = work_out(written(change["mode"]), {}) or 0
        mode = change["type"].text() or (MODES[number] if 0 <= number < len(MODES) else "")
        if mode == "custom" and "bonus" in key:  # as the Dynamic Active Effects module takes it
            mode = "add"
        priority = work_out(written(change["priority"]) or "?", {})
        if priority is None:
            priority = 10 * MODES.index(mode if mode in MODES else "add")
        if value := written(change["value"]):
            changes.append(Change(effect_name(effect) or "Unnamed", key, mode, value, priority))
    return changes


def is_enchantment(effect: Field) -> bool:
    return "enchantment" in (effect["type"].value, peek(effect, "flags.dnd5e.type").value)


def is_enabled(effect: Field) -> bool:
    return not effect["disabled"].flag() and peek(effect, "duration.expired").value is not True


def origin_id(effect: Field) -> str:
    return effect["origin"].text().rpartition(".")[2]


def transferred(item: Field) -> list[Field]:
    """Return the effects that are meant for an item's holder, and not for its targets."""
    riders = {word(rider) for rider in each(peek(item, "flags.dnd5e.riders.effect"))} - {""}
    return [
        effect
        for effect in item["effects"].entries()
        if effect["transfer"].flag()
        and not is_enchantment(effect)
        and word(effect["_id"]) not in riders
    ]


def enabled_effects(actor: Field, items: Sequence[Field]) -> Iterator[Sourced]:
    """Yield each effect once, with the item that has to be in use for it to count."""
    version, own = documents.major_version(actor), actor["effects"].entries()
    originals = [(effect, item) for item in items for effect in transferred(item)]
    found: list[Sourced]
    if version is not None and version >= FIRST_WITHOUT_COPIES:
        # A copy that outlived the upgrade gives way to its original.
        live = {likeness(effect) for effect, _ in originals if is_enabled(effect)}
        found = [*((effect, None) for effect in own if likeness(effect) not in live), *originals]
    else:
        # Before 3.0 an item's effect was copied to the actor, and only the copy counted.
        found = list(with_sources(own, items, originals))
        copied = {(item.path, effect_name(effect)) for effect, item in found if item}
        if version is None:
            found += [
                (e, item) for e, item in originals if (item.path, effect_name(e)) not in copied
            ]
    return ((effect, item) for effect, item in found if is_enabled(effect))


def likeness(effect: Field) -> tuple[object, ...]:
    changes = ((change.key, change.mode, change.value) for change in read_changes(effect))
    return effect_name(effect), *changes, *map(word, each(effect["statuses"]))


def with_sources(
    own: Sequence[Field], items: Sequence[Field], originals: Sequence[tuple[Field, Field]]
) -> Iterator[Sourced]:
    """A copy names its item. Where that id has gone stale, the effect's own name is the link."""
    by_id = {word(item["_id"]): item for item in items if word(item["_id"])}
    named = {(origin_id(effect), effect_name(effect)) for effect in own}
    unclaimed = defaultdict(list)
    for effect, item in originals:
        if effect_name(effect) and (word(item["_id"]), effect_name(effect)) not in named:
            unclaimed[effect_name(effect)].append(item)
    for effect in own:
        alike = unclaimed[effect_name(effect)]
        yield effect, by_id.get(origin_id(effect)) or (alike.pop() if alike else None)
