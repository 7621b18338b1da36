"""Clients that stall, against a server whose patience is cut short."""

import asyncio
import resource
import socket
import time
from contextlib import ExitStack, suppress

import pytest
import uvicorn

from legwork.hosting import stalls
from tests.hosting.running import OddServer
from tests.remote import RemoteTable
from tests.server import SECONDS_OF_PATIENCE

pytestmark = pytest.mark.thorough

PATIENCE = 1.5
PRELUDE = f"""
import resource
from legwork.hosting import stalls
stalls.SECONDS_TO_SEND = {PATIENCE}
resource.setrlimit(resource.RLIMIT_NOFILE, (64, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""
POST = b"POST /api/v1/campaigns HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
STALLS = {
    "before a request": b"",
    "in the headers": HEALTH[:20],
    "in the body": POST % 1000 + b"{",
    "in a second request": HEALTH + HEALTH[:20],
    "after a refusal": POST % 2_000_000 + b" " * 2_000_000,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with OddServer(tmp_path_factory.mktemp("impatient"), prelude=PRELUDE) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=SECONDS_OF_PATIENCE)


def is_hung_up_on(line):
    with suppress(TimeoutError):
        with suppress(ConnectionError):
            while line.recv(65536):
                pass
        return True
    return False


def test_a_client_that_stalls_anywhere_is_hung_up_on_but_a_quiet_stream_is_not(server):
    ann = RemoteTable(server).ann
    with ann.pings() as pings, ExitStack() as stack:
        lines = {where: stack.enter_context(connect(server)) for where in STALLS}
        for where, line in lines.items():
            line.sendall(STALLS[where])
        assert [where for where, line in lines.items() if not is_hung_up_on(line)] == []
        rolled = ann.roll()
        assert pings.next_ids(1) == [rolled]


def send_slowly(line, piece, times):
    for _ in range(times):
        line.sendall(piece)
        time.sleep(PATIENCE / 10)


def test_a_slow_upload_is_waited_for(server):
    with connect(server) as line:
        line.sendall(POST % 15_000)
        send_slowly(line, b" " * 1000, times=15)
        assert line.recv(12) == b"HTTP/1.1 401"


def test_a_byte_now_and_then_does_not_hold_a_connection(server):
    with connect(server) as line:
        line.sendall(POST % 1000)
        with pytest.raises(ConnectionError):
            send_slowly(line, b" ", times=200)


def test_a_client_that_never_reads_its_reply_is_hung_up_on(monkeypatch):
    monkeypatch.setattr(stalls, "SECONDS_TO_READ", 0.01)

    async def serve(line):
        heard = asyncio.Queue()

        async def app(scope, receive, send):
            await receive()
            await send({"type": "http.response.start", "status": 200})
            await send({"type": "http.response.body", "body": bytes(10**7), "more_body": True})
            await heard.put(await receive())

        config = uvicorn.Config(app, log_config=None, ws="none")
        protocol = stalls.ImpatientProtocol(config, uvicorn.server.ServerState(), {})
        await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, line)
        return await asyncio.wait_for(heard.get(), SECONDS_OF_PATIENCE)

    ours, theirs = socket.socketpair()
    with theirs:
        theirs.sendall(HEALTH)
        assert asyncio.run(serve(ours)) == {"type": "http.disconnect"}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to read the limit")
def test_the_soft_limit_on_open_files_is_raised_to_the_hard_one(server):
    soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    assert soft == hard > 64
