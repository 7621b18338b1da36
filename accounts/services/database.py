"""Where SQLite's one writer, or Postgres's pool of connections, needs care."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from asgiref.sync import sync_to_async
from django.db import OperationalError, connection, transaction

T = TypeVar("T")
BEGIN_READING = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


def give_back_connection() -> None:
    """Return it to Postgres's pool. SQLite has no pool, and its connections are kept."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


@sync_to_async
def in_database(work: Callable[[], T]) -> T:
    """Do a background task's next step, and hold no connection between steps."""
    try:
        return work()
    finally:
        give_back_connection()


def a_write_would_wait() -> bool:
    if connection.vendor != "sqlite":
        return False
    with connection.cursor() as cursor:
        (patience,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            with transaction.atomic():
                return False
        except OperationalError:
            return True
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {patience}")


@contextmanager
def snapshot() -> Iterator[None]:
    """Read as of one moment. Unlike `atomic()`, which takes SQLite's writer, it holds nobody up."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(BEGIN_READING[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
