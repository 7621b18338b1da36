"""A database as plain SQL, which loads with no client program."""

import re
import sqlite3
import subprocess
from contextlib import closing

import psycopg

from tests.server import ON_POSTGRES

VENDOR = "postgres" if ON_POSTGRES else "sqlite"
PG_DUMP = ["pg_dump", "--no-owner", "--no-privileges", "--rows-per-insert=1000", "--encoding=UTF8"]
# Comments, psql's own commands, and settings that only some versions of Postgres know.
NOT_PORTABLE = re.compile(r"^(--.*|\\.*|SET .*;|SELECT pg_catalog\.set_config.*;|)\n", re.MULTILINE)


def dump(folder, database_url):
    if database_url:
        sql = subprocess.check_output([*PG_DUMP, database_url], encoding="utf-8")
        return NOT_PORTABLE.sub("", sql)
    with closing(sqlite3.connect(folder / "legwork.sqlite3")) as database:
        return "".join(f"{statement}\n" for statement in database.iterdump())


def load(sql, folder, database_url):
    if database_url:
        with psycopg.connect(database_url) as database:
            database.execute(sql)
    else:
        with closing(sqlite3.connect(folder / "legwork.sqlite3")) as database:
            database.executescript(sql)
