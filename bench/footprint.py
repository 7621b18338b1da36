"""What a sheet costs a phone to load, and what an idle stream costs the server to hold."""

import asyncio
import re
from collections.abc import AsyncIterator
from itertools import chain, cycle, islice

from bench.report import Row, at_most
from bench.site import fresh_site

STREAMS, TABLES_STREAMING = 1000, 20
MOST_KB_A_STREAM, MOST_KB_A_LOAD = 30, 60
MOST_THREADS_OR_CONNECTIONS = 20  # the pool and the readers, however many streams there are
SECONDS_TO_SETTLE = 2


async def weight() -> AsyncIterator[Row]:
    with fresh_site() as site:
        ((_, player, *_),) = site.seed()
        page = await player.load()
        addresses = re.findall(r'(?:src|href)="([^"]+\.(?:js|css|svg))', page.text)
        addresses = [*dict.fromkeys(addresses), f"{player.page}?parts=spares"]
        replies = [page, *[await player.get(address) for address in addresses]]
    kilobytes = sum(len(reply.body) for reply in replies) / 1000
    yield at_most(
        "A sheet, its spares, CSS, scripts and icons, compressed", kilobytes, MOST_KB_A_LOAD, "KB"
    )


async def streams() -> AsyncIterator[Row]:
    """The worker is new, since memory freed by earlier work would hide what the streams take."""
    with fresh_site() as site:
        viewers = list(chain(*site.seed(TABLES_STREAMING)))
        opened = [await viewers[0].open_stream()]  # which loads the code
        await asyncio.sleep(SECONDS_TO_SETTLE)
        before = site.memory
        opened += [await viewer.open_stream() for viewer in islice(cycle(viewers), STREAMS)]
        await asyncio.sleep(SECONDS_TO_SETTLE)
        each, threads, connections = (
            (site.memory - before) / STREAMS,
            site.threads,
            site.connections,
        )
        for stream in opened:
            stream.writer.close()
    yield at_most(f"{STREAMS:,} open streams: memory for each", each / 1000, MOST_KB_A_STREAM, "KB")
    yield Row(
        "The worker’s threads and database connections, with those open",
        f"{threads} and {connections}",
        "none for each",
        max(threads, connections) <= MOST_THREADS_OR_CONNECTIONS,
    )
