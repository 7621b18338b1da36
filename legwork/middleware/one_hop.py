"""Runs a whole request, middleware and view, in one hop to a thread that is kept for the next.

Django's own handler starts a thread for each request, and crosses to it a dozen times. It also
cancels a request whose sender hangs up, which could leave a form carried out with no receipt.
"""

import math
import os
from collections.abc import AsyncIterator, Iterator
from http import HTTPStatus
from typing import IO, Any

from anyio import CapacityLimiter, to_thread
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.core.signals import request_started
from django.db import close_old_connections, connection
from django.urls import set_script_prefix

from legwork.middleware.turnstile import Turnstile

# A request holds its thread while it waits, so under any cap one stuck table could stop the rest.
THREADS = CapacityLimiter(math.inf)
UNHURRIED = (b"priority", b"u=7")  # the least urgency of RFC 9218


class OneHopHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.turnstile = Turnstile()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            if UNHURRIED in scope["headers"]:
                await self.turnstile.lull()
            async with self.turnstile.passing():
                response = await to_thread.run_sync(self.respond, scope, body, limiter=THREADS)
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await to_thread.run_sync(response.close, limiter=THREADS)

    def respond(self, scope: Any, body: IO[bytes]) -> Any:
        set_script_prefix(get_script_prefix(scope))
        request_started.send(type(self), scope=scope)
        length = body.seek(0, os.SEEK_END)
        body.seek(0)
        request, refusal = self.create_request(scope, body)
        if request:
            # DRF takes a body of unstated length for none at all.
            request.META.setdefault("CONTENT_LENGTH", str(length))
        response: Any = self.get_response(request) if request else refusal
        if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            connection.close()  # a query that was cut off would keep it in the past
        if response.streaming:
            response.block_size = self.chunk_size
            response.streaming_content = read_in_threads(response.streaming_content)
            close_old_connections()  # what streams is a file, and needs none
        else:
            response.close()
        return response


async def read_in_threads(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await to_thread.run_sync(next, chunks, None, limiter=THREADS)) is not None:
        yield chunk
