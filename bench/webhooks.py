"""Tables with ten webhooks each, to receivers on loopback, beside one on a server with none."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from itertools import cycle, islice, product
from time import perf_counter

from bench.report import Row, at_most, ms, percentile
from bench.site import fresh_site

ROUNDS, SECONDS_BETWEEN_TAPS = 120, 0.13
DEAD, LIVE = "five that hang and five that fail", "ten that answer"
PATHS = {
    DEAD: ["hang", "fail"] * 5,
    LIVE: ["quick"] * 10,
    "one among nine that hang": ["timed", *["hang"] * 9],
}


class Receivers:
    def __init__(self) -> None:
        self.heard: dict[str, float] = {}  # at the timed one, by event

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        headers = dict(re.findall(r"(\S+): (\S+)", head.lower()))
        await reader.readexactly(int(headers["content-length"]))
        path = head.split()[1]
        if path == "/timed":
            self.heard[headers["webhook-id"]] = perf_counter()
        if path == "/hang":
            await reader.read()
        else:
            writer.write(b"HTTP/1.1 500 \r\n\r\n" if path == "/fail" else b"HTTP/1.1 204 \r\n\r\n")
        writer.close()


async def webhooks() -> AsyncIterator[Row]:
    receivers, seconds, tapped = Receivers(), defaultdict(list), {}
    listening = await asyncio.start_server(receivers.answer, "127.0.0.1", 0)
    port = listening.sockets[0].getsockname()[1]
    with fresh_site(LEGWORK_WEBHOOK_HOSTS="127.0.0.1") as site, fresh_site() as other:
        for name, table, plain in zip(PATHS, site.seed(3), other.seed(3), strict=True):
            for path in PATHS[name]:
                form = f"url=http://127.0.0.1:{port}/{path}"
                await table[0].post(f"{table[0].campaign}do/add-webhook", form)
            for seat in islice(cycle(range(1, len(table))), ROUNDS):
                for has_them, player in ((True, table[seat]), (False, plain[seat])):
                    reply = await player.use()
                    seconds[name, has_them].append(reply.ended - reply.began)
                    played = json.loads(reply.headers["hx-trigger-after-swap"])["played"]
                    tapped[played["id"]] = reply.began
                    await asyncio.sleep(SECONDS_BETWEEN_TAPS)
            await asyncio.sleep(2)
        await asyncio.to_thread(site.server.stop)  # while the receivers can still answer
    listening.close()
    for name, which in product((DEAD, LIVE), (50, 95)):
        with_them, without = (percentile(seconds[name, each], which) for each in (True, False))
        most, detail = 1.25 if which == 50 else None, f" ({ms(with_them)}; {ms(without)})"
        measure = f"Use with {name}, against none, {which}th percentile"
        yield at_most(measure, with_them / without, most, "×", detail)
    longest = max(heard - tapped[event] for event, heard in receivers.heard.items())
    count = f" ({len(receivers.heard)} of {ROUNDS} heard)"
    yield at_most("A tap until one hears, among nine that hang: longest", longest, 2, "s", count)
