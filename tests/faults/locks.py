import sqlite3
from contextlib import closing, contextmanager

import psycopg

from tests.server import ON_POSTGRES


@contextmanager
def locked_from_outside(server, campaign_id):
    """Hold the lock as a stalled worker would: the campaign's row, or SQLite's whole file."""
    if ON_POSTGRES:
        with psycopg.connect(server.environment["DATABASE_URL"]) as line:
            line.execute("SELECT FROM campaigns_campaign WHERE id = %s FOR UPDATE", [campaign_id])
            yield
    else:
        file = f"{server.environment['LEGWORK_DATA_DIR']}/legwork.sqlite3"
        with closing(sqlite3.connect(file)) as line:
            line.execute("BEGIN IMMEDIATE")
            yield
