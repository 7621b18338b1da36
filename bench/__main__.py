import argparse
import os
import resource
import sys

import psycopg
import uvloop

from bench.crowd import crowd
from bench.footprint import streams, weight
from bench.latency import latency
from bench.report import HEADING
from tests.server import ON_POSTGRES

PARTS = {part.__name__: part for part in (latency, streams, crowd, weight)}


def postgres_version() -> str:
    if not ON_POSTGRES:
        sys.exit(
            "The benchmark needs Postgres. Set DATABASE_URL to postgres://user:password@host/name, "
            "for a user who may create databases: it makes its own, and drops them."
        )
    try:
        with psycopg.connect(os.environ["DATABASE_URL"]) as database:
            return str(database.info.parameter_status("server_version")).split()[0]
    except psycopg.OperationalError as error:
        sys.exit(f"Cannot reach the Postgres in DATABASE_URL: {error}")


async def measure(names: list[str]) -> bool:
    """Print each row as it comes, and return whether every target holds."""
    versions = f"Python {sys.version.split()[0]}, Postgres {postgres_version()}"
    print(f"{versions}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}\n\n{HEADING}")
    verdicts = []
    for name in names:
        async for row in PARTS[name]():
            print(row, flush=True)
            verdicts.append(row.holds)
    return False not in verdicts


parser = argparse.ArgumentParser("python -m bench", description="Measure Legwork over HTTP.")
parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="parts to run")
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # a socket for each stream
sys.exit(0 if uvloop.run(measure(parser.parse_args().only)) else 1)
