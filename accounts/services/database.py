"""Where SQLite's one writer, or Postgres's pool of connections, needs care."""

from django.db import OperationalError, connection, transaction


def give_back_connection() -> None:
    """Return it to Postgres's pool. SQLite has no pool, and its connections are kept."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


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
