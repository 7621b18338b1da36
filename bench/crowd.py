"""Many tables at once on one worker."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import chain
from random import Random

from bench.report import Row, at_most, ms, percentile
from bench.site import Table, fresh_site
from bench.viewer import tap, watching

TABLES, STEP, MOST_TABLES = 100, 25, 300
VIEWERS = 5  # the DM and four players
SECONDS, SECONDS_BETWEEN_TAPS = 60, 10
DIE = "d8"  # which drops on one tap in four
TOO_SLOW = 0.25
MOST_MB = 150


@dataclass(frozen=True)
class Minute:
    seconds: list[float]
    failures: int

    @property
    def p99(self) -> float:
        return percentile(self.seconds, 99)

    @property
    def is_quick(self) -> bool:
        return not self.failures and self.p99 <= TOO_SLOW


async def play_a_minute(tables: list[Table]) -> Minute:
    """Each table taps at a random moment in every ten seconds, however busy the server is."""
    chance, tables = Random(0), [table[:VIEWERS] for table in tables]

    async def tap_later(table: Table, start: int) -> float:
        player, delay = chance.choice(table[1:]), chance.uniform(0, SECONDS_BETWEEN_TAPS)
        await asyncio.sleep(start + delay)
        return await tap(player, table)

    async with watching(chain(*tables)):
        starts = range(0, SECONDS, SECONDS_BETWEEN_TAPS)
        taps = [tap_later(table, start) for table in tables for start in starts]
        outcomes = await asyncio.gather(*taps, return_exceptions=True)
    seconds = [each for each in outcomes if isinstance(each, float)]
    return Minute(seconds, len(outcomes) - len(seconds))


async def crowd() -> AsyncIterator[Row]:
    with fresh_site() as site:
        tables = site.seed(TABLES, die=DIE)
        first = await play_a_minute(tables)
        yield Row(
            f"{TABLES} tables of five, acting every 10 s for a minute: errors or missed updates",
            f"{first.failures} in {first.failures + len(first.seconds)} taps",
            "none",
            not first.failures,
        )
        yield Row(
            "From a tap until that table holds its fragments: median; 99th percentile",
            f"{ms(percentile(first.seconds, 50))}; {ms(first.p99)}",
        )
        yield at_most("The worker’s memory after that minute", site.memory / 1e6, MOST_MB, "MB")

        # Step up from a quick minute, or down from a slow one, until the verdict changes.
        minutes, step = {TABLES: first}, STEP if first.is_quick else -STEP
        for size in range(TABLES + step, MOST_TABLES + 1 if first.is_quick else 0, step):
            tables += site.seed(STEP, die=DIE) if size > len(tables) else []
            minutes[size] = await play_a_minute(tables[:size])
            if minutes[size].is_quick != first.is_quick:
                break
    slow = [size for size, minute in minutes.items() if not minute.is_quick]
    tried = "; ".join(f"{size}: {ms(minutes[size].p99)}" for size in sorted(minutes))
    figure = f"{min(slow, default=f'over {MOST_TABLES}')} ({tried})"
    yield Row(f"Tables at which that percentile passes 250 ms, in steps of {STEP}", figure)
