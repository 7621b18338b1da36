"""An open table of 50 members and 200 characters with five parties out, beside one with one."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from itertools import cycle

from bench.report import Row, at_most, ms, percentile
from bench.site import Table, fresh_site
from bench.wire import Reply

ROUNDS = 120
MOST = 1.25


async def requests_at(table: Table) -> dict[str, Callable[[], Awaitable[Reply]]]:
    dm, player, in_turn = table[0], table[1], cycle(table[1:])  # or one player's dice would run out
    job = (await player.get(player.page)).text.partition('data-job="')[2].partition('"')[0]
    return {
        "The DM’s table": partial(dm.get, f"{dm.campaign}?job={job}"),
        "The DM’s table at home": partial(dm.get, f"{dm.campaign}?job=home"),
        "A sheet": partial(player.get, player.page),
        "Use": lambda: next(in_turn).use(),
        "The job board": partial(player.get, f"{dm.campaign}jobs"),
        "Home": partial(player.get, f"{dm.campaign}home"),
        "A party’s log": partial(dm.get, f"{dm.campaign}log?job={job}"),
    }


async def parties() -> AsyncIterator[Row]:
    seconds = defaultdict(list)
    with fresh_site() as site:
        clubs = {
            out: await requests_at(site.seat(f"ClubSeeder({out}).seed(1)")[0]) for out in (1, 5)
        }
        for _ in range(ROUNDS):
            for name in clubs[1]:
                for out, requests in clubs.items():
                    reply = await requests[name]()
                    seconds[name, out].append(reply.ended - reply.began)
    for name in clubs[1]:
        five, one = (percentile(seconds[name, out], 50) for out in (5, 1))
        yield at_most(
            f"{name}, five parties against one", five / one, MOST, "×", f" ({ms(five)}; {ms(one)})"
        )
