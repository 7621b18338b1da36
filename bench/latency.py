"""One table, one request at a time: with a short history, a long one, and an earlier commit."""

from collections import defaultdict
from collections.abc import AsyncIterator
from itertools import cycle, islice, product
from typing import NamedTuple

from bench.report import Row, at_most, ms, percentile
from bench.site import Table, fresh_site
from bench.versions import Version
from bench.viewer import Viewer, tap, watching
from bench.wire import Reply
from tests.server import ON_POSTGRES

ROUNDS = 120  # few enough that no die is dropped to its last use
MOST_FOR_A_LONG_HISTORY = 1.15


class Target(NamedTuple):
    measure: str
    samples: str
    percentile: int
    most_floors: float
    most_of_the_first_release: float | None = None


# SQLite's floor is the cheaper, so the same page is more of its floors.
SHEET, DASHBOARD = ((3, 0.82), (5.2, 0.9)) if ON_POSTGRES else ((3.6, 0.7), (6.5, 0.85))
TARGETS = [
    Target("Use, to its fragment, median", "use", 50, 2.4, 0.82 if ON_POSTGRES else 0.7),
    Target("The whole sheet, median", "sheet", 50, *SHEET),
    Target("The whole dashboard, median", "dashboard", 50, *DASHBOARD),
    Target(
        "A tap that drops a die, until six others hold their fragments, median",
        *("tap", 50, 10.5, 0.85 if ON_POSTGRES else 0.75),
    ),
    Target("The same, 95th percentile", "tap", 95, 14),
]


class Timings:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.queries: dict[str, int] = {}

    def note(self, name: str, reply: Reply) -> None:
        self.seconds[name].append(reply.ended - reply.began)
        queries = int(reply.headers["queries"])  # one more where a die happens to drop
        self.queries[name] = min(queries, self.queries.get(name, queries))

    async def time_requests(self, player: Viewer) -> None:
        requests = {"use": player.use, "sheet": player.load, "dashboard": self.table[0].load}
        for name, request in requests.items():
            self.note("floor", await player.floor())
            self.note(name, await request())

    async def time_a_tap(self, player: Viewer) -> None:
        self.note("floor among taps", await player.floor())
        self.seconds["tap"].append(await tap(player, self.table, dropping=True))

    def at(self, target: Target) -> float:
        return percentile(self.seconds[target.samples], target.percentile)

    def floor(self, among: str = "requests") -> float:
        return percentile(self.seconds["floor among taps" if among == "tap" else "floor"], 50)


async def take_turns(*all_timings: Timings) -> None:
    """Each has a server and a database of its own. Taking turns lets noise fall on all alike."""
    seats = list(islice(cycle(range(1, len(all_timings[0].table))), ROUNDS))
    for seat, timings in product(seats, all_timings):
        await timings.time_requests(timings.table[seat])
    async with watching(viewer for timings in all_timings for viewer in timings.table):
        for seat, timings in product(seats, all_timings):
            await timings.time_a_tap(timings.table[seat])


async def latency(against: Version) -> AsyncIterator[Row]:
    with fresh_site() as young, fresh_site() as old, fresh_site(against) as other:
        short = Timings(*young.seed(events=10_000, past_jobs=20))
        long = Timings(*old.seed(events=100_000, past_jobs=200))
        before = Timings(*other.seed(events=10_000, past_jobs=20))
        await take_turns(short, long, before)

    yield Row("The floor, median", f"{ms(short.floor())}, {short.queries['floor']} queries")
    for target in TARGETS:
        seconds, name = short.at(target), target.samples
        queries = f", {short.queries[name]} queries" if name in short.queries else ""
        floors, detail = seconds / short.floor(name), f" ({ms(seconds)}{queries})"
        yield at_most(target.measure, floors, target.most_floors, "floors", detail)
        most = target.most_of_the_first_release if against.is_the_first_release else None
        share, detail = seconds / before.at(target), f" (of {ms(before.at(target))})"
        yield at_most(f"… against {against.name}", share, most, "×", detail)
    ratios = [long.at(target) / short.at(target) for target in TARGETS]
    each = f" ({', '.join(f'{ratio:.2f}' for ratio in ratios)})"
    measure = "Those five with 100,000 events and 200 past jobs, against 10,000 and 20: the worst"
    yield at_most(measure, max(ratios), MOST_FOR_A_LONG_HISTORY, "×", each)
    counts = ", ".join(str(long.queries[name]) for name in ("use", "sheet", "dashboard"))
    yield Row("Queries with that history", counts, "the same", long.queries == short.queries)
