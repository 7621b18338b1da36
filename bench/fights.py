"""A fight of six characters and twenty foes, beside a table that is not in one."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from html import unescape
from itertools import cycle, islice
from urllib.parse import urlencode
from uuid import uuid4

from bench.report import Row, at_most, ms, percentile
from bench.site import Site, Table, fresh_site
from bench.viewer import Viewer, reach, tap, watching
from bench.wire import Reply, fetch

ROUNDS = 120
FOES = {"Goblin": 8, "Wolf": 6, "Bugbear": 4, "Ogre": 1, "Adult Red Dragon": 1}
MOST_MB = 10
SECONDS_TO_SETTLE = 1
TARGETS = [
    ("Next turn, against a Use", "next turn", "use", 2),
    ("The DM’s fight, against the dashboard", "fight", "dashboard", 1.25),
    ("A turn until six others show it, against a tap that drops a die", "turn", "tap", 1.25),
]


async def play(dm: Viewer, action: str, values: dict[str, object]) -> Reply:
    key = {"Idempotency-Key": uuid4().hex}
    return await dm.post(f"{dm.campaign}do/{action}", urlencode(values), **key)


async def next_turn(dm: Viewer) -> Reply:
    """Send what the button would, which an untimed request reads off the page."""
    page = await dm.get(f"{dm.page}?parts=party")
    (values,) = re.findall(r'id="next-turn"[^>]*hx-vals="([^"]*)"', page.text)
    return await play(dm, "next-turn", json.loads(unescape(values)))


async def start_a_fight(dm: Viewer) -> None:
    foes: dict[str, object] = {}
    for index, (name, count) in enumerate(FOES.items()):
        foes |= {f"foes.{index}.name": name, f"foes.{index}.count": count}
    await play(dm, "start-fight", foes)


async def weigh_the_monsters(site: Site, dm: Viewer) -> float:
    """Return the megabytes that both editions add to a worker that has served other lists."""

    async def read(path: str) -> None:
        await fetch(dm.port, f"GET /api/v1/rules/{path}", dm.bearer)

    await read("catalogue")
    await asyncio.sleep(SECONDS_TO_SETTLE)
    before = site.memory
    for edition in ("2014", "2024"):
        await read(f"monsters?edition={edition}")
    await asyncio.sleep(SECONDS_TO_SETTLE)
    return (site.memory - before) / 1e6


async def time_both(calm: Table, fighting: Table) -> dict[str, list[float]]:
    seconds, dm = defaultdict(list), fighting[0]
    players = list(islice(cycle(calm[1:]), ROUNDS))
    for player in players:
        replies = {
            "use": await player.use(),
            "next turn": await next_turn(dm),
            "dashboard": await calm[0].load(),
            "fight": await dm.load(),
        }
        for name, reply in replies.items():
            seconds[name].append(reply.ended - reply.began)
    async with watching([*calm, *fighting]):
        for player in players:
            seconds["tap"].append(await tap(player, calm, dropping=True))
            seconds["turn"].append(await reach(await next_turn(dm), dm, fighting))
    return seconds


async def fights() -> AsyncIterator[Row]:
    with fresh_site() as site:
        calm, fighting = site.seed(2, events=10_000, past_jobs=20)
        megabytes = await weigh_the_monsters(site, fighting[0])
        await start_a_fight(fighting[0])
        seconds = await time_both(calm, fighting)
    for measure, name, against, most in TARGETS:
        this, that = (percentile(seconds[each], 50) for each in (name, against))
        yield at_most(f"{measure}, median", this / that, most, "×", f" ({ms(this)}; {ms(that)})")
    yield at_most("What both editions’ monsters add to a worker", megabytes, MOST_MB, "MB")
