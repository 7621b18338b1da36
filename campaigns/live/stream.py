"""Server-sent events. A view only authorises; the stream begins once its request has ended.

An async Django view would hold a thread and a database connection for as long as it streamed.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import Throttled

from campaigns.limits import MOST_STREAMS
from campaigns.live.hub import hub
from campaigns.live.news import Listener

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

SCOPE_KEY = "legwork.listener"
SECONDS_BETWEEN_HEARTBEATS = 20


def begin_stream(request: HttpRequest, listener: Listener, last_seen: UUID) -> HttpResponse:
    """Open with an id, so that a client that drops before its first event misses nothing."""
    if not hub.has_room_for(listener):
        raise Throttled(
            SECONDS_BETWEEN_HEARTBEATS, f"The limit is {MOST_STREAMS} open streams for a user."
        )
    if request.method == "GET":
        getattr(request, "scope", {})[SCOPE_KEY] = listener
    opening = f"retry: 2000\nid: {last_seen}\n\n"  # too short for Django to gzip
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return HttpResponse(opening, content_type="text/event-stream", headers=headers)


def with_streams(app: App) -> App:
    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        async def send_leaving_open(message: Message) -> None:
            if message.get("status", 200) != 200:
                scope.pop(SCOPE_KEY, None)  # a middleware failed after the view
            elif SCOPE_KEY in scope and "headers" in message:
                headers = message["headers"]
                message["headers"] = [
                    pair for pair in headers if pair[0].lower() != b"content-length"
                ]
            elif SCOPE_KEY in scope:
                message["more_body"] = True
            await send(message)

        await app(scope, receive, send_leaving_open)
        if SCOPE_KEY in scope:
            await stream(scope[SCOPE_KEY], receive, send)
            await send({"type": "http.response.body"})

    return wrapped


async def stream(listener: Listener, receive: Receive, send: Send) -> None:
    async def write(body: bytes) -> None:
        await send({"type": "http.response.body", "body": body, "more_body": True})

    async def relay() -> None:
        if not hub.has_room_for(listener):
            return  # one of many that the view let in together
        with hub.listening(listener) as channel:
            async for frames in channel.frames(listener):
                await write(frames)

    relaying, hanging_up = asyncio.ensure_future(relay()), asyncio.ensure_future(receive())
    try:
        while not (relaying.done() or hanging_up.done()):
            done, _ = await asyncio.wait(
                [relaying, hanging_up],
                timeout=SECONDS_BETWEEN_HEARTBEATS,
                return_when=asyncio.FIRST_COMPLETED,
            )
            if not done:
                await write(b":\n\n")
    finally:
        relaying.cancel()
        hanging_up.cancel()
