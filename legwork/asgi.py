import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "legwork.settings")
django.setup(set_prefix=False)

from campaigns.live.hub import hub  # noqa: E402
from campaigns.live.postgres import listen_to_postgres  # noqa: E402
from campaigns.live.stream import Message, Receive, Send, with_streams  # noqa: E402
from campaigns.outbox.discord.delivery import post_to_discord  # noqa: E402
from campaigns.outbox.webhooks.delivery import send_webhooks  # noqa: E402
from campaigns.services.purging import keep_sweeping  # noqa: E402
from legwork.hosting.database import fold_in_the_log  # noqa: E402
from legwork.middleware.one_hop import OneHopHandler  # noqa: E402
from legwork.middleware.request_size import with_size_limits  # noqa: E402

OBJECTS_BETWEEN_COLLECTIONS = 10_000  # at Python's 700, one page sets off a dozen
SECONDS_A_THREAD_RUNS = 0.002  # at Python's 0.005, a tap crawls beside an export
BACKGROUND: list[Callable[[], Coroutine[Any, Any, None]]] = [
    post_to_discord,
    send_webhooks,
    listen_to_postgres,
    keep_sweeping,
]
django_app = OneHopHandler()
http = with_size_limits(with_streams(django_app))


async def application(scope: Message, receive: Receive, send: Send) -> None:
    await (lifespan(receive, send) if scope["type"] == "lifespan" else http(scope, receive, send))


async def lifespan(receive: Receive, send: Send) -> None:
    await receive()
    end_streams_when_told_to_stop()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.freeze()  # what is loaded by now lasts, and need not be looked through again
    sys.setswitchinterval(SECONDS_A_THREAD_RUNS)
    tasks = [asyncio.create_task(work()) for work in BACKGROUND]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    await asyncio.to_thread(fold_in_the_log)
    await send({"type": "lifespan.shutdown.complete"})


def end_streams_when_told_to_stop() -> None:
    """ASGI says that it is stopping only once every response has ended, which no stream does."""
    loop = asyncio.get_running_loop()

    def stop(stop_the_server: Callable[..., Any], *arguments: Any) -> None:
        loop.call_soon_threadsafe(hub.close)
        stop_the_server(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(handler := signal.getsignal(number)):
            signal.signal(number, partial(stop, handler))
