"""One worker on a scratch database, with tables to play at."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from bench.viewer import Viewer
from tests.server import Server, serving

Table = list[Viewer]  # the DM, and then six players


class Site:
    def __init__(self, server: Server) -> None:
        self.server = server

    def seed(
        self, tables: int = 1, events: int = 0, past_jobs: int = 0, die: str = "d20"
    ) -> list[Table]:
        script = f"from bench.seeding import seed; seed({tables}, {events}, {past_jobs}, {die!r})"
        seated = json.loads(self.server.shell(script))
        return [[Viewer(self.server.port, **seat) for seat in table] for table in seated]

    def status(self, name: str) -> int:
        lines = Path(f"/proc/{self.server.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))

    @property
    def memory(self) -> int:
        return self.status("VmRSS") * 1024

    @property
    def threads(self) -> int:
        return self.status("Threads")

    @property
    def connections(self) -> int:
        others = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> %s"
        with psycopg.connect(self.server.environment["DATABASE_URL"]) as database:
            return database.execute(others, [database.info.backend_pid]).rowcount


@contextmanager
def fresh_site() -> Iterator[Site]:
    with (
        TemporaryDirectory() as folder,
        serving(folder, DJANGO_SETTINGS_MODULE="bench.settings") as server,
    ):
        yield Site(server)
