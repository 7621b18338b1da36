"""Hanging up on a client that stalls, which uvicorn would wait for without end."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

SECONDS_TO_SEND = 20.0
SLOWEST_BYTES_A_SECOND = 500  # or a byte now and then would hold a connection for good
SECONDS_TO_READ = 60.0


class ImpatientProtocol(HttpToolsProtocol):
    """The clock runs only while we wait for the client, so slow replies and streams are safe."""

    sending: asyncio.TimerHandle | None = None
    reading: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.wait_for_request(SECONDS_TO_SEND)

    def data_received(self, data: bytes) -> None:
        left = self.sending.when() - self.loop.time() if self.sending else SECONDS_TO_SEND
        self.wait_for_request(min(left + len(data) / SLOWEST_BYTES_A_SECOND, SECONDS_TO_SEND))
        super().data_received(data)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        if not self.cycle.response_complete:  # after an early refusal, no other clock is running
            self.stop_waiting_for_request()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.reading = self.loop.call_later(SECONDS_TO_READ, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self.stop_waiting_for_reader()

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_waiting_for_request()
        self.stop_waiting_for_reader()
        super().connection_lost(exc)

    def wait_for_request(self, seconds: float) -> None:
        self.stop_waiting_for_request()
        # Under a millisecond, uvloop would return a handle that has no `when()`.
        self.sending = self.loop.call_later(max(seconds, 0.01), self.transport.abort)

    def stop_waiting_for_request(self) -> None:
        if self.sending:
            self.sending.cancel()
        self.sending = None

    def stop_waiting_for_reader(self) -> None:
        if self.reading:
            self.reading.cancel()
