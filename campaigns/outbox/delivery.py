"""The background task that carries public events to Discord. Every worker runs one."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import httpx
from django.db import Error as DatabaseError
from django.http import Http404

from accounts.services.database import in_database
from campaigns.outbox import posts, refusals
from campaigns.outbox.posts import Post

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 1.0
SECONDS_TO_ANSWER = 20.0  # well within the lease
SECONDS_TO_FINISH = 3.0
FIRST_PAUSE, LONGEST_PAUSE, LONGEST_WAIT = 2, 300, 24 * 3600
WHO_WE_ARE = {"User-Agent": "DiscordBot (legwork, 1)"}  # Discord may block any other form
NO_LINK_PREVIEWS = 1 << 2


async def post_to_discord(transport: httpx.AsyncBaseTransport | None = None) -> None:
    """Give each webhook a task of its own, so that a slow one holds up no other."""
    sending: dict[int, asyncio.Task[None]] = {}
    limits = httpx.Limits(max_connections=None)
    client = httpx.AsyncClient(transport=transport, limits=limits, timeout=None, headers=WHO_WE_ARE)
    async with client:
        try:
            while True:
                await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
                sending = {key: task for key, task in sending.items() if not task.done()}
                with suppress(DatabaseError):
                    for key in set(await in_database(posts.waiting)) - sending.keys():
                        sending[key] = asyncio.create_task(deliver(client, key))
        finally:
            # A post that is cut off before it is noted would be sent again after the restart.
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*sending.values()), SECONDS_TO_FINISH)


async def deliver(client: httpx.AsyncClient, webhook_id: int) -> None:
    """Post one message, unless another worker has got there first."""
    try:
        post = await in_database(partial(posts.claim, webhook_id))
        if post is None:
            return
        reply = await send(client, post)
        if reply and refusals.is_blocked(reply) and "\n" in post.content:
            # Try the first line alone, so that only the line at fault is ever left out.
            post = await in_database(partial(posts.first_line_of, post))
            if post is None:
                return
            reply = await send(client, post)
        await keep_trying(outcome_of(post, reply))
    except Http404:
        return  # the campaign was deleted while Discord answered
    except Exception:
        log.exception("Could not post to Discord, and will try again.")


async def keep_trying(note: Callable[[], object]) -> None:
    while True:
        with suppress(DatabaseError):
            await in_database(note)
            return
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


async def send(client: httpx.AsyncClient, post: Post) -> httpx.Response | None:
    body = {"content": post.content, "allowed_mentions": {"parse": []}, "flags": NO_LINK_PREVIEWS}
    try:
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            return await client.post(post.url, json=body, follow_redirects=False)
    except (httpx.RequestError, TimeoutError):
        return None


def outcome_of(post: Post, reply: httpx.Response | None) -> Callable[[], object]:
    """Return what to write down about a reply, or about the lack of one."""
    retry = partial(posts.mark_failed, post, min(FIRST_PAUSE * 2**post.failures, LONGEST_PAUSE))
    if reply is None or reply.is_server_error:
        return retry
    if reply.is_success:
        is_spent = reply.headers.get("X-RateLimit-Remaining") == "0"
        wait = seconds_in(reply.headers.get("X-RateLimit-Reset-After")) if is_spent else 0
        return partial(posts.mark_posted, post, wait)
    if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
        return partial(posts.release, post, retry_after(reply))
    if refusals.is_from_the_firewall(reply):
        return retry
    if refusals.is_blocked(reply):
        return partial(posts.skip, post)
    if reply.status_code in refusals.WEBHOOK_IS_GONE:
        return partial(posts.stop, post, refusals.WEBHOOK_IS_GONE[reply.status_code])
    return partial(posts.hold, post, refusals.reason_for(reply), LONGEST_PAUSE)


def retry_after(reply: httpx.Response) -> float:
    try:
        return seconds_in(reply.json()["retry_after"])
    except (ValueError, KeyError, TypeError):  # the proxy in front of Discord sends only a header
        return seconds_in(reply.headers.get("Retry-After"))


def seconds_in(told: str | float | None) -> float:
    try:
        return max(0, min(LONGEST_WAIT, float(told or FIRST_PAUSE)))
    except ValueError:
        return FIRST_PAUSE
