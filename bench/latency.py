"""One table, one request at a time: with a short history, and with a long one."""

from collections import defaultdict
from collections.abc import AsyncIterator
from itertools import cycle, islice

from bench.report import Row, at_most, ms, percentile
from bench.site import Table, fresh_site
from bench.viewer import Viewer, tap, watching
from bench.wire import Reply

ROUNDS = 120  # few enough that no die is dropped to its last use
MOST_FOR_A_LONG_HISTORY = 1.15
# What is measured, the samples that it is taken from, their percentile, and its most in floors.
TARGETS = [
    ("Use, to its fragment, median", "use", 50, 2.5),
    ("The whole sheet, median", "sheet", 50, 2.5),
    ("The whole dashboard, median", "dashboard", 50, 4),
    ("A tap that drops a die, until six others hold their fragments, median", "tap", 50, 12),
    ("The same, 95th percentile", "tap", 95, 20),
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

    def at(self, name: str, which: int = 50) -> float:
        return percentile(self.seconds[name], which)


async def latency() -> AsyncIterator[Row]:
    """Each history has a database of its own, and they take turns, so that noise falls on both."""
    with fresh_site() as young, fresh_site() as old:
        short = Timings(*young.seed(events=10_000, past_jobs=20))
        long = Timings(*old.seed(events=100_000, past_jobs=200))
        seats = list(islice(cycle(range(1, len(short.table))), ROUNDS))
        for seat in seats:
            for timings in (short, long):
                await timings.time_requests(timings.table[seat])
        async with watching(short.table + long.table):
            for seat in seats:
                for timings in (short, long):
                    await timings.time_a_tap(timings.table[seat])

    yield Row("The floor, median", f"{ms(short.at('floor'))}, {short.queries['floor']} queries")
    for measure, name, which, most in TARGETS:
        seconds = short.at(name, which)
        floor = short.at("floor among taps" if name == "tap" else "floor")
        queries = f", {short.queries[name]} queries" if name in short.queries else ""
        yield at_most(measure, seconds / floor, most, "×", f" ({ms(seconds)}{queries})")
    ratios = [long.at(name, which) / short.at(name, which) for _, name, which, _ in TARGETS]
    each = f" ({', '.join(f'{ratio:.2f}' for ratio in ratios)})"
    measure = "Those five with 100,000 events and 200 past jobs, against 10,000 and 20: the worst"
    yield at_most(measure, max(ratios), MOST_FOR_A_LONG_HISTORY, "×", each)
    counts = ", ".join(str(long.queries[name]) for name in ("use", "sheet", "dashboard"))
    yield Row("Queries with that history", counts, "the same", long.queries == short.queries)
