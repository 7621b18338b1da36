"""What the commands need to know about the database, whichever kind it is."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError, connection


def sqlite_file() -> Path | None:
    database: Any = connection
    if database.vendor != "sqlite" or database.is_in_memory_db():
        return None
    return Path(database.settings_dict["NAME"]).resolve()


def refuse_if_missing() -> None:
    """Connecting would make an empty database, where a folder's name was only mistyped."""
    file = sqlite_file()
    if file and not (file.is_file() and file.stat().st_size):
        raise CommandError(
            f"There is no database at {file}. "
            "Give LEGWORK_DATA_DIR and DATABASE_URL the values that the server has."
        )


def close_pool() -> None:
    """Left open, a pool holds up Python 3.13's exit for 20 seconds, with warnings."""
    if settings.configured and connection.vendor == "postgresql":
        connection.close()
        with suppress(ImproperlyConfigured):  # then there never was one
            connection.close_pool()  # type: ignore[attr-defined]


def fold_in_the_log() -> None:
    """Leave everything in SQLite's one file, since a stopped server's is copied or replaced."""
    if sqlite_file():
        with suppress(DatabaseError), closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
