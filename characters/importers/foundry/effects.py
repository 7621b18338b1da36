"""Foundry saves figures as they are before active effects, so these are applied here."""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from characters.importers.fields import Field
from characters.importers.foundry.items import in_use
from characters.importers.notes import Notes, quoted

MODES = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, new: new,
}
# A hyphen before a letter is part of a name, as in `@classes.blood-hunter.levels`.
FACTOR = r"(?:[0-9]{1,4}|@(?:[\w.]|-(?=[a-z]))+)"
TERM = re.compile(rf"([+-]?)({FACTOR}(?:\*{FACTOR})?)(?=[+-]|$)")


@dataclass(frozen=True)
class Change:
    effect: str
    mode: str
    value: str


class Effects:
    def __init__(
        self, actor: Field, items: Sequence[Field], figures: Mapping[str, int], notes: Notes
    ) -> None:
        self.figures = figures
        self.notes = notes
        self.changes: defaultdict[str, list[Change]] = defaultdict(list)
        for effect in active_effects(actor, items):
            name = effect_name(effect) or "Unnamed"
            for change in effect["changes"].entries() or effect["system.changes"].entries():
                key = re.sub(r"^(system|data)\.", "", change["key"].text())
                mode = change["type"].text() or MODES.get(change["mode"].code(), "")
                value = change["value"]
                written = "" if isinstance(value.value, dict | list) else value.code()
                self.changes[key].append(Change(name, mode, written))

    def on(self, key: str) -> list[Change]:
        return self.changes.get(key, [])

    def apply(self, key: str, figure: int, subject: str) -> int:
        for change in self.on(key):
            amount = work_out(change.value, self.figures)
            if amount is None or change.mode not in OPERATIONS:
                self.leave_out(change, subject)
            else:
                figure = OPERATIONS[change.mode](figure, amount)
        return figure

    def leave_out(self, change: Change, subject: str) -> None:
        self.notes.warn(f"The effect of {quoted(change.effect)} on {subject} was left out.")


def effect_name(effect: Field) -> str:
    return effect["name"].text() or effect["label"].text()


def active_effects(actor: Field, items: Sequence[Field]) -> Iterator[Field]:
    own = actor["effects"].entries()
    idle = {item["_id"].text() for item in items if not in_use(item)} - {""}
    effects = [effect for effect in own if origin_id(effect) not in idle]
    # Before 3.0 an item's effect was copied to the actor, and only the copy counts.
    copied = {effect_name(effect) for effect in own} - {""}
    for item in filter(in_use, items):
        effects += [
            effect
            for effect in item["effects"].entries()
            if effect["transfer"].flag()
            and effect["type"].value != "enchantment"
            and effect_name(effect) not in copied
        ]
    return (effect for effect in effects if not effect["disabled"].flag())


def origin_id(effect: Field) -> str:
    return effect["origin"].text().rpartition(".")[2]


def work_out(formula: str, figures: Mapping[str, int]) -> int | None:
    """Return the value of a sum such as `1 + 2 * @details.level`, or None for anything harder."""
    text = formula.replace(" ", "")
    total = position = 0
    while position < len(text):
        term = TERM.match(text, position)
        if not term:
            return None
        factors = term[2].split("*")
        if not all(factor.isdigit() or factor in figures for factor in factors):
            return None
        product = math.prod(figures[name] if name in figures else int(name) for name in factors)
        total += -product if term[1] == "-" else product
        position = term.end()
    return total
