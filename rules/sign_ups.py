"""An open table's offers: when, for whom, and who has a seat."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Generic, TypeVar

from rules.refusal import BadInput
from rules.words import counted

Who = TypeVar("Who")
MOST_SEATS = 50
TIME_IN_A_CALENDAR = timedelta(hours=3)
TIME_IN_A_SENTENCE = re.compile(r"\b(2[01]\d\d-\d\d-\d\d \d\d:\d\d) UTC\b")


def time_told(moment: datetime) -> str:
    """A sentence is stored once for every reader, and `with_times` then puts it in their zone."""
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def with_times(sentence: str, show: Callable[[datetime], str]) -> str:
    def shown(found: re.Match[str]) -> str:
        try:
            return show(datetime.fromisoformat(found[1]).replace(tzinfo=UTC))
        except ValueError:  # a name that only looks like a time
            return found[0]

    return TIME_IN_A_SENTENCE.sub(shown, sentence)


@dataclass(frozen=True)
class Seating(Generic[Who]):
    seated: list[Who]
    waiting: list[Who]
    is_full: bool

    @property
    def in_order(self) -> list[Who]:
        return self.seated + self.waiting


@dataclass(frozen=True)
class Offer:
    starts_at: datetime | None = None
    seats: int | None = None
    min_level: int | None = None
    max_level: int | None = None

    def seat(self, in_order: Sequence[Who]) -> Seating[Who]:
        seats = len(in_order) if self.seats is None else self.seats
        is_full = self.seats is not None and len(in_order) >= seats
        return Seating(list(in_order[:seats]), list(in_order[seats:]), is_full)

    def suits(self, level: int) -> bool:
        return (self.min_level or level) <= level <= (self.max_level or level)

    def refuse_backward_levels(self) -> None:
        if self.min_level and self.max_level and self.min_level > self.max_level:
            raise BadInput("The lowest level is above the highest.", field="min_level")

    @property
    def levels(self) -> str:
        lowest, highest = self.min_level, self.max_level
        if lowest and highest:
            return f"level {lowest}" if lowest == highest else f"levels {lowest} to {highest}"
        return f"level {lowest} and up" if lowest else f"up to level {highest}" if highest else ""

    def __str__(self) -> str:
        when = time_told(self.starts_at) if self.starts_at else ""
        seats = counted(self.seats, "seat") if self.seats else ""
        return ", ".join(filter(None, [when, seats, self.levels]))
