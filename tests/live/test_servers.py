import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import copy

import pytest

from tests.remote import RemoteTable
from tests.server import Server, needs_postgres, scratch_database, serving

pytestmark = pytest.mark.thorough


def test_stopping_the_server_ends_its_streams_cleanly_and_they_resume_after(tmp_path):
    with serving(tmp_path) as server:
        dm = RemoteTable(server).dm
        with dm.stream() as stream, dm.pings() as pings:
            server.process.send_signal(signal.SIGINT)
            assert (stream.next(), pings.next()) == (None, None)
        assert server.process.wait() == 0
        server.start()
        missed = dm.roll()
        with dm.stream(last_event_id=stream.last_id) as stream:
            assert stream.next_ids(1) == [missed]
            server.stop()
            assert stream.next() is None
    assert set(server.log.read_text().splitlines()) == {f"Legwork is at {server.url}"}


@pytest.fixture(scope="module")
def two_servers(tmp_path_factory):
    """They start together on an empty database, and one of them has two workers."""
    with scratch_database() as url, ExitStack() as stack:
        shared = {"DATABASE_URL": url, "LEGWORK_SECRET_KEY": "$hared", "LEGWORK_JOIN_RATE": "9/day"}
        servers = [
            Server(tmp_path_factory.mktemp("server"), "--workers", workers, **shared)
            for workers in ("1", "2")
        ]
        for server in servers:
            stack.callback(server.stop)
        with ThreadPoolExecutor() as pool:
            list(pool.map(Server.start, servers))
        yield servers


def by_way_of(server, person):
    moved = copy(person)
    moved.server = server
    return moved


@needs_postgres
def test_updates_and_removals_cross_between_servers_and_workers(two_servers):
    here, there = two_servers
    table = RemoteTable(here)
    ann_there = by_way_of(there, table.ann)
    with ExitStack() as stack:
        streams = [stack.enter_context(ann_there.pings()) for _ in range(6)]
        streams.append(stack.enter_context(table.ann.stream()))
        rolls = [table.dm.roll(), ann_there.roll()]
        assert [stream.next_ids(2) for stream in streams] == [rolls] * 7
        table.dm.delete(f"members/{table.ann.member_id}")
        assert [stream.next() for stream in streams] == [None] * 7


@needs_postgres
def test_servers_and_workers_share_one_rate_limit(two_servers):
    def guess(server):
        return server.http.get("/join/wrong", headers={"X-Forwarded-For": "192.0.2.1"}).status_code

    with ThreadPoolExecutor(20) as pool:
        assert sorted(pool.map(guess, two_servers * 10)) == [404] * 9 + [429] * 11


@needs_postgres
def test_a_request_sent_to_both_servers_at_once_applies_once(two_servers):
    ann = RemoteTable(two_servers[0]).ann
    wren = f"characters/{ann.post('characters', name='Wren', copper=100)['id']}"

    def spend(server, key):
        headers = {"Idempotency-Key": str(key)}
        return by_way_of(server, ann).send("POST", f"{wren}/spend-money", {"copper": 1}, headers)

    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(spend, two_servers * 10, [n // 2 for n in range(20)]))
    assert {reply.status_code for reply in replies} == {200}
    assert ann.get(wren)["copper"] == 90
