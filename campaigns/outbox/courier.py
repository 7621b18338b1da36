"""The background task that empties one kind of outbox. Every worker runs one of each."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import nullcontext, suppress
from typing import Any, TypeVar

from asgiref.sync import ThreadSensitiveContext
from django.db import Error as DatabaseError

from accounts.services.database import in_database

Key = TypeVar("Key")

SECONDS_BETWEEN_LOOKS = 1.0
SECONDS_TO_ANSWER = 15.0
SECONDS_TO_FINISH = 3.0
FIRST_PAUSE, LONGEST_PAUSE, LONGEST_WAIT = 2, 300, 24 * 3600


async def keep_delivering(
    waiting: Callable[[], list[Key]], deliver: Callable[[Key], Coroutine[Any, Any, None]]
) -> None:
    """Give each outbox a task of its own, so that a slow one holds up no other."""
    sending: dict[Key, asyncio.Task[None]] = {}
    try:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            sending = {key: task for key, task in sending.items() if not task.done()}
            with suppress(DatabaseError):
                for key in set(await in_database(waiting)) - sending.keys():
                    sending[key] = asyncio.create_task(deliver(key))
    finally:
        # What is cut off before it is noted would be sent again after the restart.
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*sending.values()), SECONDS_TO_FINISH)


async def keep_trying(note: Callable[[], object], *, has_failed: bool) -> None:
    """To tell the DM of a failure is to wait for the table, so that has a thread of its own."""
    async with ThreadSensitiveContext() if has_failed else nullcontext():
        while True:
            with suppress(DatabaseError):
                await in_database(note)
                return
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


def pause_after(earlier_failures: int) -> int:
    return min(FIRST_PAUSE << earlier_failures, LONGEST_PAUSE)


def seconds_in(told: str | float | None) -> float:
    try:
        return max(0, min(LONGEST_WAIT, float(told or FIRST_PAUSE)))
    except ValueError:
        return FIRST_PAUSE
