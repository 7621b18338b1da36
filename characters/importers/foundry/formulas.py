"""Foundry's formulas, as far as they are arithmetic: `max(1, @abilities.cha.mod)`."""

import math
import re
from collections import deque
from collections.abc import Callable, Mapping
from fractions import Fraction

LONGEST = 300
MOST_BRACKETS = 20
LARGEST_RESULT = 10**6
LABEL = re.compile(r"\[[^\[\]]*\]")  # as in `2d6[fire]`
# A hyphen before a letter is part of a name, as in `@classes.blood-hunter.levels`.
TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|@(?:[\w.]|-(?=[a-z]))+|[A-Za-z.]+|\S")
ADDED_DICE = re.compile(r"(?:^|\+)\s*([0-9]{0,2})d([0-9]{1,3})\s*(?=[+-]|$)")
ROUNDING: dict[str, Callable[[Fraction], Fraction | int]] = {
    "": lambda number: number,
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
    "trunc": math.trunc,
}


class Unreadable(Exception):
    pass


class Reader:
    def __init__(self, formula: str, figures: Mapping[str, int]) -> None:
        self.tokens = deque(TOKEN.findall(formula))
        self.figures = figures

    def take(self, *wanted: str) -> str:
        return self.tokens.popleft() if self.tokens and self.tokens[0] in wanted else ""

    def sum(self) -> Fraction:
        total = self.product()
        while sign := self.take("+", "-"):
            total += self.product() if sign == "+" else -self.product()
        return total

    def product(self) -> Fraction:
        total = self.signed()
        while sign := self.take("*", "/"):
            total = total * self.signed() if sign == "*" else total / self.signed()
        return total

    def signed(self) -> Fraction:
        negative = False
        while sign := self.take("+", "-"):
            negative ^= sign == "-"
        return -self.value() if negative else self.value()

    def value(self) -> Fraction:
        if self.take("("):
            return self.call("")
        token = self.tokens.popleft() if self.tokens else ""
        if token in self.figures:
            return Fraction(self.figures[token])
        if re.match("[0-9]", token):
            return Fraction(token)
        if self.take("("):
            return self.call(token.removeprefix("Math."))
        raise Unreadable

    def call(self, function: str) -> Fraction:
        arguments = [self.sum()]
        while self.take(","):
            arguments.append(self.sum())
        if not self.take(")"):
            raise Unreadable
        if function in ("min", "max"):
            return min(arguments) if function == "min" else max(arguments)
        if function not in ROUNDING or len(arguments) > 1:
            raise Unreadable
        return Fraction(ROUNDING[function](arguments[0]))


def exactly(formula: str, figures: Mapping[str, int]) -> Fraction | None:
    """Return 0 for a blank, and None for dice, an unknown name or anything else that is hard."""
    if len(formula) > LONGEST or formula.count("(") > MOST_BRACKETS:
        return None
    reader = Reader(LABEL.sub("", formula).strip() or "0", figures)
    try:
        total = reader.sum()
    except (Unreadable, ZeroDivisionError):
        return None
    return None if reader.tokens or abs(total) > LARGEST_RESULT else total


def work_out(formula: str, figures: Mapping[str, int]) -> int | None:
    total = exactly(formula, figures)
    return None if total is None else math.floor(total)


def split_dice(
    formula: str, figures: Mapping[str, int]
) -> tuple[list[tuple[int, int]], int] | None:
    """Return [(2, 6)] and 1 for `2d6 + 1`: how many dice of how many sides, and the rest."""
    if len(formula) > LONGEST:
        return None
    text = LABEL.sub("", formula).strip()
    dice = [(int(count or 1), int(sides)) for count, sides in ADDED_DICE.findall(text)]
    rest = work_out(ADDED_DICE.sub("", text), figures)
    return None if rest is None else (dice, rest)
