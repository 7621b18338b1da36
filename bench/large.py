"""A campaign at the stated limits: what it costs its worker, and the table next to it."""

import asyncio
import json
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from bench.report import Row, at_most
from bench.site import Site, fresh_site
from bench.wire import Failed

CHARACTERS, ITEMS, EVENTS = 200, 500, 250_000
MOST_CPU_SECONDS, MOST_SECONDS_WAITING, MOST_MB = 1, 1, 300
MOST_FOR_TEN_TIMES_THE_GEAR = 2
SECONDS_OF_PATIENCE = 900
SECONDS_BETWEEN_TAPS = 0.2
PLAYERS_PAGES = ("", "/gear", "/checks", "/job", "/log", "/outfit", "/print")
DMS_PAGES = ("", "/characters", "/home", "/jobs", "/log", "/ledger", "/dialogs/hand-out")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    longest_wait: float  # of the other table's requests meanwhile


class Trial:
    """Sends one request at a time, while a player at another table writes and reads."""

    def __init__(self, site: Site, folder: str, **sizes: int) -> None:
        self.site, self.file = site, Path(folder) / "reply"
        ((_, self.bystander, *_),) = site.seed()
        ((self.dm, self.player, *_),) = site.seed(characters=CHARACTERS, items=ITEMS, **sizes)
        self.campaign = self.dm.api
        self.costs: dict[str, Cost] = {}

    def fetch(self, method: str, path: str, **request: Any) -> None:
        headers = self.dm.cookies | self.dm.bearer
        with self.site.server.http.stream(
            method, path, headers=headers, timeout=SECONDS_OF_PATIENCE, **request
        ) as reply:
            if not reply.is_success:
                raise Failed(f"{method} {path}: {reply.status_code} {reply.read()[:200]!r}")
            with self.file.open("wb") as file:
                file.writelines(reply.iter_bytes())

    async def send(self, name: str, method: str, path: str, **request: Any) -> None:
        began, cpu_before, waits = perf_counter(), self.site.cpu_seconds, [0.0]
        sending = asyncio.create_task(asyncio.to_thread(self.fetch, method, path, **request))
        while not (await asyncio.wait([sending], timeout=SECONDS_BETWEEN_TAPS))[0]:
            for reply in (await self.bystander.floor(), await self.bystander.load()):
                waits.append(reply.ended - reply.began)
        await sending
        cost = Cost(perf_counter() - began, self.site.cpu_seconds - cpu_before, max(waits))
        self.costs[name] = cost

    async def api(self, name: str, request: str, **values: Any) -> Any:
        method, _, path = request.partition(" ")
        await self.send(name, method, f"{self.campaign}/{path}".rstrip("/"), json=values or None)
        return json.loads(self.file.read_bytes())

    async def page(self, name: str, path: str) -> None:
        await self.send(name, "GET", self.dm.campaign + path.removeprefix("/"))

    async def look_around(self, when: str) -> None:
        for path in DMS_PAGES:
            await self.page(f"{path.rpartition('/')[2] or 'dashboard'}, {when}", path)
        for tab in PLAYERS_PAGES:
            await self.page(f"sheet{tab}, {when}", f"/characters/{self.player.character_id}{tab}")
        await self.api(f"the API’s characters, {when}", "GET characters")

    async def come_home(self, name: str) -> Any:
        job = (await self.api("the campaign", "GET "))["job"]
        return await self.api(name, f"POST jobs/{job}/finish", outcome="completed")

    async def play_an_evening(self) -> None:
        await self.look_around("on a job")
        await self.api("Use", f"POST items/{next(self.player.dice)}/use")
        for action in ("start-fight", "end-fight", "pass-day", "declare-dawn"):
            await self.api(action, f"POST {action}")
        job = await self.come_home("Come home, to be undone")
        await self.api("undo Come home", f"POST events/{job['event']['id']}/undo")
        await self.api("Next leg", f"POST jobs/{job['id']}/advance")
        await self.come_home("Come home")
        await self.look_around("at home")
        await self.page("the switch’s dialog", "/dialogs/switch-inventory")
        planned = await self.api("plan a job", "POST jobs", title="Next", leg_count=5)
        for path in ("jobs/{}", "jobs/{}/print", "dialogs/depart/{}"):
            await self.page(path.format("ID"), f"/{path.format(planned['id'])}")
        party = [each["id"] for each in job["went"]]
        await self.api("Depart", f"POST jobs/{planned['id']}/depart", party=party)
        await self.api("Come home, at once", f"POST jobs/{planned['id']}/finish", outcome="failed")

    async def move_house(self) -> None:
        await self.send("Export", "GET", f"{self.campaign}/export")
        exported = self.file.rename(self.file.with_name("campaign.json"))
        self.exported = exported.stat().st_size
        with exported.open("rb") as file:
            await self.send("Import", "POST", "/api/v1/campaigns/import", files={"file": file})
        copy = json.loads(self.file.read_bytes())["id"]
        await self.send("Delete", "DELETE", f"/api/v1/campaigns/{copy}")
        await self.send("List every sheet", "GET", f"{self.campaign}/characters?limit=200")


def the_worst(costs: dict[str, Cost], figure: str) -> tuple[float, str]:
    """Return the highest figure, and name the three highest."""
    ranked = sorted(((getattr(cost, figure), name) for name, cost in costs.items()), reverse=True)
    return ranked[0][0], f" ({'; '.join(f'{name} {each:.2f}' for each, name in ranked[:3])})"


async def large() -> AsyncIterator[Row]:
    with fresh_site() as site, TemporaryDirectory() as folder:
        light = Trial(site, folder, at_home=ITEMS // 10)
        await light.play_an_evening()
    with fresh_site() as site, TemporaryDirectory() as folder:
        trial = Trial(site, folder, at_home=ITEMS, events=EVENTS)
        await trial.play_an_evening()
        worst, which = the_worst(trial.costs, "cpu_seconds")
        measure = f"{CHARACTERS} characters of {ITEMS} items: the worker’s CPU for a page or action"
        yield at_most(measure, worst, MOST_CPU_SECONDS, "s", which)
        ratio = trial.costs["Come home"].seconds / light.costs["Come home"].seconds
        measure = "Coming home, against a tenth of the gear at home"
        yield at_most(measure, ratio, MOST_FOR_TEN_TIMES_THE_GEAR, "×")

        await trial.move_house()
        took = "; ".join(f"{trial.costs[n].seconds:.0f} s" for n in ("Export", "Import", "Delete"))
        size = f"{trial.exported / 1e6:.0f} MB"
        yield Row(f"With {EVENTS:,} events: export ({size}); import; deletion", took)
        worst, which = the_worst(trial.costs, "longest_wait")
        yield at_most("Another table’s longest wait", worst, MOST_SECONDS_WAITING, "s", which)

        switch = {"json": {"house_rules": {"inventory": "supply"}}}
        await trial.send("Switch", "PATCH", trial.campaign, **switch)
        yield Row("A switch of inventory", f"{trial.costs['Switch'].seconds:.0f} s")
        yield at_most("The worker’s most memory in all that", site.most_memory / 1e6, MOST_MB, "MB")
