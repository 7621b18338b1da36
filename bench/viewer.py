"""Someone at a table, who sends what static/js/play.js and live.js would."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random
from time import perf_counter
from typing import Any
from uuid import uuid4

from bench.wire import SECONDS_OF_PATIENCE, Connection, Failed, Reply, fetch

CSRF_SECRET = "a" * 32
HTMX = {"HX-Request": "true", "X-CSRFToken": CSRF_SECRET}
SECONDS_BETWEEN_SPARES = 30
moments = Random(0)
Ping = dict[str, Any]


def follows(subject: str, ping: Ping) -> bool:
    changed = ["anything", *ping["changed"]] if ping["changed"] else []
    return ping["wide"] or not {"log", *changed}.isdisjoint(subject.split())


class Viewer:
    def __init__(
        self,
        port: int,
        cookie_names: list[str],
        session: str,
        token: str,
        campaign_id: str,
        character_id: str,
        dice: list[str],
    ) -> None:
        self.port, self.dice, self.character_id = port, cycle(dice), character_id
        self.campaign, self.api = f"/c/{campaign_id}/", f"/api/v1/campaigns/{campaign_id}"
        self.page = f"{self.campaign}characters/{character_id}" if character_id else self.campaign
        self.cookies = {"Cookie": f"{cookie_names[0]}={session}; {cookie_names[1]}={CSRF_SECRET}"}
        self.bearer = {"Authorization": f"Bearer {token}"}
        self.parts: dict[str, str] = {}  # what each one follows, by name
        self.spares_follow, self.spares_are_stale = "", False
        self.sides: dict[str, str] = {}
        self.seen: set[str] = set()
        self.pings: asyncio.Queue[Ping] = asyncio.Queue()
        self.shown: dict[str, asyncio.Future[float]] = defaultdict(asyncio.Future)  # by event

    async def get(self, address: str, **headers: str) -> Reply:
        return await fetch(self.port, f"GET {address}", self.cookies | headers)

    async def post(self, address: str, form: str = "", **headers: str) -> Reply:
        return await fetch(self.port, f"POST {address}", self.cookies | HTMX | headers, form)

    async def floor(self) -> Reply:
        return await self.post("/floor")

    async def load(self) -> Reply:
        return await self.get(self.page)

    async def use(self, *, dropping: bool = False) -> Reply:
        """With `dropping`, a real die shows 1. That needs an earlier use, to learn its size."""
        item = next(self.dice)
        roll = f"rolls.0.sides={self.sides[item]}&rolls.0.face=1" if dropping else ""
        headers = {"HX-Trigger": f"use-item-{item}", "Idempotency-Key": uuid4().hex}
        reply = await self.post(f"{self.campaign}do/use-item/{item}", roll, **headers)
        if f'id="item-{item}"' not in reply.text:
            raise Failed("Use came back without its row.")
        self.sides[item] = "".join(re.findall(r"#die-d(\d+)", reply.text))
        return reply

    async def open_stream(self) -> Connection:
        stream = await Connection.to(self.port)
        await stream.ask(f"GET {self.campaign}events/stream", self.cookies)
        return stream

    async def listen(self, stream: Connection) -> None:
        try:
            while chunk := await stream.chunk():
                for data in re.findall(rb"^data: (.*)", chunk, re.MULTILINE):
                    self.note(json.loads(data))
        finally:
            stream.writer.close()

    def note(self, ping: Ping) -> None:
        if ping["id"] not in self.seen:
            self.seen.add(ping["id"])
            self.pings.put_nowait(ping)
            if self.spares_follow and follows(self.spares_follow, ping):
                self.spares_are_stale = True

    async def keep_spares(self) -> None:
        """A sheet's copies of its tabs and dialogs are refetched without hurry.

        Real pages are not all opened at once, so each has a moment of its own.
        """
        self.spares_are_stale = False
        await asyncio.sleep(moments.uniform(0, SECONDS_BETWEEN_SPARES))
        while True:
            if self.spares_are_stale:
                self.spares_are_stale = False
                await self.get(f"{self.page}?parts=spares", Priority="u=7", **HTMX)
            await asyncio.sleep(SECONDS_BETWEEN_SPARES)

    async def keep_fresh(self) -> None:
        """One request at a time, for the parts that follow the pings since the last."""
        while True:
            pings = [await self.pings.get()]
            pings += [self.pings.get_nowait() for _ in range(self.pings.qsize())]
            took_line = len(pings) == 1 and "line" in pings[0]
            stale = ",".join(
                name
                for name, subject in self.parts.items()
                if any(follows(subject, ping) for ping in pings)
                and not (took_line and name == "recent")
            )
            html = pings[0]["line"] if took_line else ""
            if stale:
                html += (await self.get(f"{self.page}?parts={stale}", **HTMX)).text
            for ping in pings:
                if f'id="event-{ping["id"]}"' in html:
                    self.shown[ping["id"]].set_result(perf_counter())


@asynccontextmanager
async def watching(viewers: Iterable[Viewer]) -> AsyncIterator[None]:
    """Have each open their page and follow the table. Whoever fails misses every later update."""
    tasks = []
    for viewer in viewers:
        page = await viewer.load()
        viewer.parts = dict(re.findall(r'id="(\w+)" data-live="([^"]+)"', page.text))
        viewer.spares_follow = viewer.parts.pop("spares", "")
        tasks.append(asyncio.create_task(viewer.listen(await viewer.open_stream())))
        tasks.append(asyncio.create_task(viewer.keep_fresh()))
        tasks.append(asyncio.create_task(viewer.keep_spares()))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()


async def tap(player: Viewer, table: list[Viewer], *, dropping: bool = False) -> float:
    """Use something, and return the seconds until everyone else holds their new fragments."""
    return await reach(await player.use(dropping=dropping), player, table)


async def reach(reply: Reply, player: Viewer, table: list[Viewer]) -> float:
    ping = json.loads(reply.headers["hx-trigger-after-swap"])["played"]
    if ping["changed"]:
        player.note(ping)
    async with asyncio.timeout(SECONDS_OF_PATIENCE):
        shown = {viewer: await asyncio.shield(viewer.shown[ping["id"]]) for viewer in table}
    return max(at for viewer, at in shown.items() if viewer is not player) - reply.began
