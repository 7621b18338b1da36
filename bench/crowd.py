"""Many tables at once."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import chain
from random import Random

from bench.report import Row, at_most, ms, percentile
from bench.site import Site, Table, fresh_site
from bench.versions import Version
from bench.viewer import tap, watching
from tests.server import ON_POSTGRES

TABLES, STEP, MOST_TABLES = 100, 25, 600
VIEWERS = 5  # the DM and four players
SECONDS, SECONDS_BETWEEN_TAPS = 60, 10
DIE = "d8"  # which drops on one tap in four
TOO_SLOW = 0.25
MOST_MB = 150
LEAST_GAIN = 1.25


@dataclass(frozen=True)
class Minute:
    seconds: list[float]
    failures: list[BaseException]
    cpu_seconds: float

    @property
    def p99(self) -> float:
        return percentile(self.seconds, 99)

    @property
    def is_quick(self) -> bool:
        return not self.failures and self.p99 <= TOO_SLOW

    def __str__(self) -> str:
        failed = f", and {len(self.failures)} failed: {self.failures[0]!r}" if self.failures else ""
        return ms(self.p99) + failed


async def play_a_minute(site: Site, tables: list[Table]) -> Minute:
    """Each table taps at a random moment in every ten seconds, however busy the server is."""
    chance, tables = Random(0), [table[:VIEWERS] for table in tables]

    async def tap_later(table: Table, start: int) -> float:
        player, delay = chance.choice(table[1:]), chance.uniform(0, SECONDS_BETWEEN_TAPS)
        await asyncio.sleep(start + delay)
        return await tap(player, table)

    async with watching(chain(*tables)):
        cpu_before = site.cpu_seconds
        starts = range(0, SECONDS, SECONDS_BETWEEN_TAPS)
        taps = [tap_later(table, start) for table in tables for start in starts]
        outcomes = await asyncio.gather(*taps, return_exceptions=True)
    seconds = [each for each in outcomes if isinstance(each, float)]
    failures = [each for each in outcomes if isinstance(each, BaseException)]
    return Minute(seconds, failures, site.cpu_seconds - cpu_before)


class Crowd:
    """Grows from a quick minute, or shrinks from a slow one, until the verdict changes."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.tables: list[Table] = []
        self.minutes: dict[int, Minute] = {}
        self.memory: dict[int, int] = {}

    @property
    def next_size(self) -> int | None:
        verdicts = {minute.is_quick for minute in self.minutes.values()}
        if not verdicts:
            return TABLES
        size = max(self.minutes) + STEP if True in verdicts else min(self.minutes) - STEP
        return size if len(verdicts) == 1 and 0 < size <= MOST_TABLES else None

    async def play(self, size: int) -> None:
        if size > len(self.tables):
            self.tables += self.site.seed(size - len(self.tables), DIE)
        self.site.refill(DIE)  # or later minutes would drop more dice, and run out of some
        self.minutes[size] = await play_a_minute(self.site, self.tables[:size])
        self.memory[size] = self.site.memory

    @property
    def most_held(self) -> int:
        return max((size for size, minute in self.minutes.items() if minute.is_quick), default=0)

    @property
    def capacity(self) -> float:
        """Return where the line from the last quick minute to the first slow one is too slow."""
        quick, slow = (self.minutes.get(self.most_held + more) for more in (0, STEP))
        if not (quick and slow) or slow.failures:
            return self.most_held
        return self.most_held + STEP * (TOO_SLOW - quick.p99) / (slow.p99 - quick.p99)

    def row(self, measure: str) -> Row:
        tried = "; ".join(f"{size}: {self.minutes[size]}" for size in sorted(self.minutes))
        return Row(measure, f"{self.capacity:.0f} ({tried})")


async def take_turns(*crowds: Crowd) -> None:
    while unfinished := [(each, each.next_size) for each in crowds if each.next_size]:
        for each, size in unfinished:
            await each.play(size)


async def crowd(against: Version) -> AsyncIterator[Row]:
    with fresh_site() as site, fresh_site(against) as other:
        this, before = Crowd(site), Crowd(other)
        await take_turns(this, before)
    first = this.minutes[TABLES]
    yield Row(
        f"{TABLES} tables of five, acting every 10 s for a minute: errors or missed updates",
        f"{len(first.failures)} in {len(first.failures) + len(first.seconds)} taps",
        "none",
        not first.failures,
    )
    yield Row(
        "From a tap until that table holds its fragments: median; 99th percentile",
        f"{ms(percentile(first.seconds, 50))}; {ms(first.p99)}",
    )
    cpu = first.cpu_seconds / before.minutes[TABLES].cpu_seconds
    yield Row(
        f"The worker’s CPU in that minute; against {against.name}",
        f"{first.cpu_seconds:.0f} s; {cpu:.2f} ×",
    )
    yield Row("The worker’s memory then", f"{this.memory[TABLES] / 1e6:.0f} MB")
    yield this.row("Tables that one worker holds before that percentile passes 250 ms")
    yield before.row(f"… and at {against.name}")
    gain = this.capacity / max(before.capacity, 1)
    judged = (
        (f"at least {LEAST_GAIN} ×", gain >= LEAST_GAIN) if against.is_the_first_release else ()
    )
    yield Row(f"… against {against.name}", f"{gain:.2f} ×", *judged)
    size = max(this.most_held, TABLES)
    yield at_most(f"The worker’s memory with {size} tables", this.memory[size] / 1e6, MOST_MB, "MB")


async def workers() -> AsyncIterator[Row]:
    if not ON_POSTGRES:  # SQLite takes one worker
        return
    with fresh_site(workers=2) as site:
        await take_turns(two := Crowd(site))
    yield two.row("Tables that two workers hold")
