"""Carrying public events to programs, signed as Standard Webhooks says."""

import asyncio
import logging
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from uuid import UUID

import httpx
import standardwebhooks
from django.db import Error as DatabaseError
from django.http import Http404
from django.utils import timezone

from accounts.services.database import in_database
from campaigns.outbox.courier import SECONDS_TO_ANSWER, keep_delivering, keep_trying, seconds_in
from campaigns.outbox.webhooks import guard, messages
from campaigns.outbox.webhooks.messages import Answer, Message

log = logging.getLogger(__name__)

SECONDS_TO_CONNECT = 5.0  # to each of a host's addresses
NOT_REACHED = (httpx.ConnectError, httpx.ConnectTimeout)
# A lookup cannot be cut short, so slow ones would fill the loop's own few threads.
lookups = ThreadPoolExecutor(100, "lookup")


def new_transport() -> httpx.AsyncHTTPTransport:
    """With no client around it, there are no cookies, proxies or redirects.

    No connection is kept, since it would be shared by every name that has its address.
    """
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    return httpx.AsyncHTTPTransport(limits=limits)


async def send_webhooks() -> None:
    async with new_transport() as transport:
        await keep_delivering(messages.waiting, partial(deliver, transport))


async def deliver(transport: httpx.AsyncBaseTransport, receiver_id: UUID) -> None:
    """Send all that is due, one at a time, unless another worker has got there first."""
    message = None
    try:
        while message := await in_database(partial(messages.claim, receiver_id)):
            answer = await answer_to(transport, message)
            await keep_trying(
                partial(messages.note, message, answer), has_failed=bool(answer.error)
            )
    except asyncio.CancelledError:  # the server is stopping, and the next need not wait
        with suppress(DatabaseError):
            if message:
                await in_database(message.lease.release)
        raise
    except Http404:
        return  # the campaign was deleted while the receiver answered
    except Exception:
        log.exception("Could not prepare a webhook, and will try again.")


async def answer_to(transport: httpx.AsyncBaseTransport, message: Message) -> Answer:
    try:
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            reply = await send(transport, message)
    except guard.BadAddress as refusal:
        return Answer(error=str(refusal))
    except TimeoutError:
        return Answer(error=f"It gave no answer in {SECONDS_TO_ANSWER:g} seconds.")
    except NOT_REACHED as failure:
        return Answer(error=why_not_reached(failure))
    except (httpx.TransportError, OSError):
        return Answer(error="It hung up, or its answer was not HTTP.")
    except Exception:
        log.exception("Could not send a webhook.")
        return Answer(error="Legwork could not send it. The server’s log says why.")
    status = reply.status_code
    if reply.is_success:
        return Answer(status)
    error = f"It answered {status}{', and no redirect is followed' if reply.is_redirect else ''}."
    return Answer(status, error, seconds_in(reply.headers.get("Retry-After")))


def why_not_reached(error: BaseException | None) -> str:
    while error:
        if isinstance(error, ssl.SSLCertVerificationError):
            return "Its certificate is not trusted, is out of date, or is for another name."
        if isinstance(error, ssl.SSLError):
            return "It does not speak https."
        error = error.__cause__ or error.__context__
    return "No connection could be made to it."


async def send(transport: httpx.AsyncBaseTransport, message: Message) -> httpx.Response:
    url = httpx.URL(message.receiver.url)
    loop = asyncio.get_running_loop()
    *others, last = await loop.run_in_executor(lookups, guard.addresses_of, url)
    for address in others:
        with suppress(*NOT_REACHED):
            return await send_to(transport, message, url, address)
    return await send_to(transport, message, url, last)


async def send_to(
    transport: httpx.AsyncBaseTransport, message: Message, url: httpx.URL, address: guard.Address
) -> httpx.Response:
    """Connect to the address that was checked, and hold its certificate to the name."""
    now, message_id = timezone.now(), str(message.event.id)
    signer = standardwebhooks.Webhook(message.receiver.secret)
    headers = {
        "Host": url.netloc.decode(),
        "Content-Type": "application/json",
        "User-Agent": "Legwork",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(message_id, now, message.body),
    }
    request = httpx.Request(
        "POST",
        url.copy_with(host=str(address)),
        headers=headers,
        content=message.body,
        extensions={
            "sni_hostname": url.raw_host.decode().rstrip("."),
            "timeout": {"connect": SECONDS_TO_CONNECT},
        },
    )
    reply = await transport.handle_async_request(request)
    await reply.aclose()  # unread, since it could be of any length
    return reply
