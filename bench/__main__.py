import argparse
import os
import resource
import sqlite3
import sys
from collections.abc import AsyncIterator, Callable

import psycopg
import uvloop

from bench.crowd import crowd, workers
from bench.fights import fights
from bench.footprint import streams, weight
from bench.large import large
from bench.latency import latency
from bench.parties import parties
from bench.report import HEADING, Row
from bench.versions import FIRST_RELEASE, earlier
from bench.webhooks import webhooks
from tests.server import ON_POSTGRES

PARTS: dict[str, Callable[[str], AsyncIterator[Row]]] = {
    "latency": lambda commit: latency(earlier(commit)),
    "fights": lambda _: fights(),
    "parties": lambda _: parties(),
    "webhooks": lambda _: webhooks(),
    "streams": lambda _: streams(),
    "crowd": lambda commit: crowd(earlier(commit)),
    "workers": lambda _: workers(),
    "large": lambda _: large(),
    "weight": lambda _: weight(),
}


def database() -> str:
    if not ON_POSTGRES:
        return f"SQLite {sqlite3.sqlite_version}"
    try:
        with psycopg.connect(os.environ["DATABASE_URL"]) as line:
            return f"Postgres {str(line.info.parameter_status('server_version')).split()[0]}"
    except psycopg.OperationalError as error:
        sys.exit(f"Cannot reach the Postgres in DATABASE_URL: {error}")


async def measure(only: list[str], against: str) -> bool:
    """Print each row as it comes, and return whether every target holds."""
    versions = f"Python {sys.version.split()[0]}, {database()}"
    print(f"{versions}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}\n\n{HEADING}")
    verdicts = []
    for name in only:
        async for row in PARTS[name](against):
            print(row, flush=True)
            verdicts.append(row.holds)
    return False not in verdicts


parser = argparse.ArgumentParser("python -m bench", description="Measure Legwork over HTTP.")
parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="parts to run")
parser.add_argument("--against", default=FIRST_RELEASE, help="a commit to time beside this tree")
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # a socket for each stream
sys.exit(0 if uvloop.run(measure(**vars(parser.parse_args()))) else 1)
