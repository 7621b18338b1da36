"""Carrying public events to Discord."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

import httpx
from django.http import Http404

from accounts.services.database import in_database
from campaigns.outbox.courier import (
    LONGEST_PAUSE,
    SECONDS_TO_ANSWER,
    keep_delivering,
    keep_trying,
    pause_after,
    seconds_in,
)
from campaigns.outbox.discord import posts, refusals
from campaigns.outbox.discord.posts import Post

log = logging.getLogger(__name__)

WHO_WE_ARE = {"User-Agent": "DiscordBot (legwork, 1)"}  # Discord may block any other form
NO_LINK_PREVIEWS = 1 << 2


async def post_to_discord(transport: httpx.AsyncBaseTransport | None = None) -> None:
    limits = httpx.Limits(max_connections=None)
    client = httpx.AsyncClient(transport=transport, limits=limits, timeout=None, headers=WHO_WE_ARE)
    async with client:
        await keep_delivering(posts.waiting, partial(deliver, client))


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
        await keep_trying(outcome_of(post, reply), has_failed=not (reply and reply.is_success))
    except Http404:
        return  # the campaign was deleted while Discord answered
    except Exception:
        log.exception("Could not post to Discord, and will try again.")


async def send(client: httpx.AsyncClient, post: Post) -> httpx.Response | None:
    body = {"content": post.content, "allowed_mentions": {"parse": []}, "flags": NO_LINK_PREVIEWS}
    try:
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            return await client.post(post.url, json=body, follow_redirects=False)
    except (httpx.RequestError, TimeoutError):
        return None


def outcome_of(post: Post, reply: httpx.Response | None) -> Callable[[], object]:
    """Return what to write down about a reply, or about the lack of one."""
    retry = partial(posts.mark_failed, post, pause_after(post.failures))
    if reply is None or reply.is_server_error:
        return retry
    if reply.is_success:
        is_spent = reply.headers.get("X-RateLimit-Remaining") == "0"
        wait = seconds_in(reply.headers.get("X-RateLimit-Reset-After")) if is_spent else 0
        return partial(posts.mark_posted, post, wait)
    if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
        return partial(post.lease.release, retry_after(reply))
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
