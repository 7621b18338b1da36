"""A server on a scratch database, with tables to play at."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from bench.versions import Version, working_tree
from bench.viewer import Viewer
from tests.server import ON_POSTGRES, Server, serving

Table = list[Viewer]  # the DM, and then six players


class Site:
    def __init__(self, server: Server) -> None:
        self.server, self.process = server, Path(f"/proc/{server.process.pid}")

    def seed(self, tables: int = 1, die: str = "d20", **sizes: int) -> list[Table]:
        return self.seat(f"Seeder({die!r}, **{sizes}).seed({tables})")

    def seat(self, call: str) -> list[Table]:
        seated = json.loads(self.server.shell(f"from bench import seeding; seeding.{call}"))
        return [[Viewer(self.server.port, **seat) for seat in table] for table in seated]

    def refill(self, die: str) -> None:
        self.server.shell(f"from bench.seeding import refill; refill({die!r})")

    def status(self, name: str) -> int:
        lines = (self.process / "status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))

    @property
    def memory(self) -> int:
        return self.status("VmRSS") * 1024

    @property
    def most_memory(self) -> int:
        return self.status("VmHWM") * 1024

    @property
    def cpu_seconds(self) -> float:
        user, system = (self.process / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    @property
    def threads(self) -> int:
        return self.status("Threads")

    @property
    def connections(self) -> int:
        if not ON_POSTGRES:
            files = (each.resolve() for each in (self.process / "fd").iterdir())
            return sum(file.name.endswith("-wal") for file in files)
        others = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> %s"
        with psycopg.connect(self.server.environment["DATABASE_URL"]) as database:
            return database.execute(others, [database.info.backend_pid]).rowcount


@contextmanager
def fresh_site(
    version: Version | None = None, workers: int = 1, **environment: str
) -> Iterator[Site]:
    version = version or working_tree()
    program = (str(version.python), str(version.root / "manage.py"))
    environment["DJANGO_SETTINGS_MODULE"] = "bench.settings"
    with (
        TemporaryDirectory() as folder,
        serving(folder, f"--workers={workers}", program=program, **environment) as server,
    ):
        yield Site(server)
