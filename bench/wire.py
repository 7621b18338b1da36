"""Just enough HTTP. A full client would add a millisecond to the floor, and flatter each ratio."""

import asyncio
import gzip
from dataclasses import dataclass
from time import perf_counter

HOST = "127.0.0.1"
FORM = "application/x-www-form-urlencoded"
SECONDS_OF_PATIENCE = 15  # as long as a page waits


class Failed(Exception):
    """A reply that a browser could not have used."""


@dataclass(frozen=True)
class Reply:
    headers: dict[str, str]
    body: bytes  # as it crossed the wire
    began: float
    ended: float

    @property
    def text(self) -> str:
        zipped = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode()


@dataclass(frozen=True)
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection(HOST, port))

    async def ask(self, request: str, headers: dict[str, str], form: str = "") -> dict[str, str]:
        """Send "METHOD /path", and return the headers of its reply."""
        headers = headers | {"Host": HOST, "Accept-Encoding": "gzip"}
        if request.startswith("POST"):
            headers |= {"Content-Type": FORM, "Content-Length": str(len(form))}
        lines = [f"{request} HTTP/1.1", *map(": ".join, headers.items()), "", form]
        self.writer.write("\r\n".join(lines).encode())
        status, *fields = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        if status.split()[1] != "200":
            raise Failed(f"{request}: {status}")
        return {name.lower(): value for name, _, value in (f.partition(": ") for f in fields)}

    async def chunk(self) -> bytes:
        size = int(await self.reader.readuntil(b"\r\n"), 16)
        return (await self.reader.readexactly(size + 2))[:-2]

    async def body(self, headers: dict[str, str]) -> bytes:
        if "content-length" in headers:
            return await self.reader.readexactly(int(headers["content-length"]))
        body = b""
        while chunk := await self.chunk():
            body += chunk
        return body


async def fetch(port: int, request: str, headers: dict[str, str], form: str = "") -> Reply:
    async with asyncio.timeout(SECONDS_OF_PATIENCE):
        connection = await Connection.to(port)
        try:
            began = perf_counter()
            answered = await connection.ask(request, headers, form)
            return Reply(answered, await connection.body(answered), began, perf_counter())
        finally:
            connection.writer.close()
