"""This process's open streams, by campaign. Everything here runs on the event loop."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import UUID

from django.db import Error as DatabaseError

from campaigns.engine.announce import announced
from campaigns.limits import MOST_STREAMS
from campaigns.live.news import Listener, News, read_news

SECONDS_BETWEEN_TRIES = 1
readers = ThreadPoolExecutor(2, "live")


class Channel:
    """One campaign's streams. Those at the same place in the log share one read."""

    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self.rung = asyncio.Event()
        self.reads: dict[int, asyncio.Future[News]] = {}

    def ring(self) -> None:
        self.reads = {}
        self.rung.set()
        self.rung = asyncio.Event()

    async def read(self, listener: Listener) -> News:
        reads, after = self.reads, listener.after
        if after not in reads:
            reads[after] = asyncio.get_running_loop().run_in_executor(
                readers, read_news, listener.campaign_id, after, set(self.listeners)
            )
            reads[after].add_done_callback(lambda _: reads.pop(after))
        return await asyncio.shield(reads[after])

    async def frames(self, listener: Listener) -> AsyncIterator[bytes]:
        """Yield all that follows the listener's place, until they are no longer admitted."""
        while not hub.is_closed:
            rung = self.rung
            try:
                news = await self.read(listener)
            except DatabaseError:
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)
                continue
            if not news.admits(listener):
                return
            frames, caught_up = news.frames_for(listener), news.is_all
            listener.after = news.events[-1].number if news.events else listener.after
            del news  # an idle stream holds no rows
            if frames:
                yield frames
            if caught_up:
                await rung.wait()


class Hub:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.channels: dict[UUID, Channel] = {}
        self.streams_of: Counter[UUID] = Counter()  # by user
        self.is_closed = False

    def has_room_for(self, listener: Listener) -> bool:
        return self.streams_of[listener.user_id] < MOST_STREAMS

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[Channel]:
        self.loop = asyncio.get_running_loop()
        channel = self.channels.setdefault(listener.campaign_id, Channel())
        channel.listeners.add(listener)
        channel.reads = {}  # a read that is under way knows nothing of this listener's credential
        self.streams_of[listener.user_id] += 1
        try:
            yield channel
        finally:
            self.streams_of[listener.user_id] -= 1
            channel.listeners.remove(listener)
            if not channel.listeners:
                del self.channels[listener.campaign_id]

    def ring(self, campaign_id: UUID) -> None:
        if channel := self.channels.get(campaign_id):
            channel.ring()

    def ring_all(self) -> None:
        for channel in self.channels.values():
            channel.ring()

    def close(self) -> None:
        """End every stream, so that the server waits only for real requests as it stops."""
        self.is_closed = True
        self.ring_all()

    def ring_from_a_thread(self, campaign_id: UUID, **_: object) -> None:
        if self.loop and campaign_id in self.channels:
            self.loop.call_soon_threadsafe(self.ring, campaign_id)


hub = Hub()
announced.connect(hub.ring_from_a_thread)
