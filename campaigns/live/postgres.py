"""One LISTEN connection a process, which carries announcements between workers and servers."""

import asyncio
import logging
from typing import Any
from uuid import UUID

import psycopg
from django.db import connections

from campaigns.engine.announce import CHANNEL
from campaigns.live.hub import SECONDS_BETWEEN_TRIES, hub

log = logging.getLogger(__name__)
KEEPALIVES = {"keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}


async def listen_to_postgres() -> None:
    database: Any = connections["default"]
    if database.vendor != "postgresql":
        return
    options = database.get_connection_params() | KEEPALIVES | {"cursor_factory": None}
    was_lost = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**options, autocommit=True) as line:
                await line.execute(f"LISTEN {CHANNEL}")
                if was_lost:
                    await asyncio.to_thread(database.pool.check)  # which refills it
                was_lost = False
                hub.ring_all()
                async for notice in line.notifies():
                    hub.ring(UUID(notice.payload))
        except psycopg.Error as error:
            if not was_lost:
                log.warning("Lost the database, and will keep trying: %s", error)
                # The pool's connections died too. Without them, requests wait and do not fail.
                await asyncio.to_thread(database.pool.drain)
            was_lost = True
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
