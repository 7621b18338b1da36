"""Gzip for pages, replies and static files."""

from collections.abc import AsyncIterable, AsyncIterator
from typing import Any

from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware


class GZipInOnePiece(GZipMiddleware):
    """Django gzips each chunk of an async body apart, and browsers read only the first."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if response.streaming and response.is_async:
            response.streaming_content = in_one_chunk(response.streaming_content)
        return super().process_response(request, response)


async def in_one_chunk(chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    yield b"".join([chunk async for chunk in chunks])
