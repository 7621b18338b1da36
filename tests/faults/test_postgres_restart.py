"""Postgres goes away and comes back. It is a private one, in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.remote import RemoteTable
from tests.server import SECONDS_OF_PATIENCE, Server, free_port, needs_postgres

pytestmark = needs_postgres


class PrivatePostgres:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.port = programs, folder, free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def run(self, program, *arguments):
        command = [self.programs / program, "--pgdata", "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True)

    def start(self, port):
        options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self.run("pg_ctl", "start", "--wait", "--log=log", f"--options={options} -c fsync=off")

    def stop(self):
        if (Path(self.folder) / "data/postmaster.pid").exists():
            self.run("pg_ctl", "stop", "--wait", "--mode=fast")


@pytest.fixture
def postgres():
    found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    initdb = next(filter(None, found), None)
    if initdb is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("needs Postgres's initdb, to start a server of its own")
    with tempfile.TemporaryDirectory() as folder:
        postgres = PrivatePostgres(Path(initdb).resolve().parent, folder)
        try:
            postgres.start(postgres.port)
            yield postgres
        finally:
            postgres.stop()


@pytest.fixture
def server(postgres, tmp_path):
    server = Server(tmp_path, DATABASE_URL=postgres.url)
    server.start()
    yield server
    server.stop()


def wait_for(words, log):
    deadline = time.monotonic() + SECONDS_OF_PATIENCE
    while words not in log.read_text():
        assert time.monotonic() < deadline
        time.sleep(0.05)


ROLL_UNHEARD = """
from campaigns.models import Member
from campaigns.engine.play import Move, play
from characters.actions.checks import Roll

dm = Member.objects.get(role="dm")
print(play(Move(Roll, dm.user, dm.campaign_id, values={"formula": "d6"})).event.id)
"""


def test_after_postgres_restarts_requests_succeed_and_open_streams_catch_up(
    postgres, server, tmp_path
):
    table = RemoteTable(server)
    with table.ann.stream() as stream, table.bob.pings() as pings:
        postgres.stop()
        wait_for("Lost the database", server.log)

        # On another port the server cannot hear it, so this is news that only catching up brings.
        postgres.start(aside := free_port())
        url = postgres.url.replace(str(postgres.port), str(aside))
        unheard = Server(tmp_path, DATABASE_URL=url).shell(ROLL_UNHEARD)
        postgres.stop()
        postgres.start(postgres.port)
        assert stream.next_ids(1) == pings.next_ids(1) == [unheard]

        with ThreadPoolExecutor(15) as pool:
            rolls = [pool.submit(table.dm.roll) for _ in range(15)]
        rolled = {roll.result() for roll in rolls}
        assert set(stream.next_ids(15)) == set(pings.next_ids(15)) == rolled


def test_a_request_made_while_postgres_is_away_waits_for_it(postgres, server):
    dm = RemoteTable(server).dm
    postgres.stop()
    wait_for("Lost the database", server.log)
    with ThreadPoolExecutor() as pool:
        rolling = pool.submit(dm.roll)
        wait_for("reconnection attempt", server.log)  # the pool has given up
        postgres.start(postgres.port)
        assert dm.get(f"events/{rolling.result()}")["action"] == "roll"
