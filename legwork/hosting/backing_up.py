"""Copying the SQLite data to a folder that appears only once it is whole."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from django.core.management import CommandError

from legwork.hosting.data_folder import DATABASE_FILE, KEY_FILE, flush_to_disk, write_whole

SECONDS_FOR_A_LOCK = 20
TRIES, SECONDS_BETWEEN_TRIES = 20, 0.25


def back_up(source: Path, secret_key: str, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.parent) as scratch:
        draft = Path(scratch, "backup")
        draft.mkdir(mode=0o700)
        if not opens_in_place(source):
            source = still_copy(source, Path(scratch, DATABASE_FILE))
        with closing(sqlite3.connect(source, timeout=SECONDS_FOR_A_LOCK)) as database:
            database.execute("VACUUM INTO ?", [str(draft / DATABASE_FILE)])
        flush_to_disk(draft / DATABASE_FILE)
        write_whole(draft / KEY_FILE, secret_key)
        draft.rename(folder)


def opens_in_place(source: Path) -> bool:
    """Even to read, SQLite makes files beside the database, which a read-only or full disk bars."""
    try:
        with closing(sqlite3.connect(source, timeout=SECONDS_FOR_A_LOCK)) as database:
            database.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.OperationalError:
        return False
    return True


def still_copy(source: Path, copy: Path) -> Path:
    """Copy the database and its log of recent changes, at a moment when neither is written."""
    for _ in range(TRIES):
        before = stamps_of(source)
        shutil.copyfile(source, copy)
        log_of(copy).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.copyfile(log_of(source), log_of(copy))
        if stamps_of(source) == before:
            return copy
        time.sleep(SECONDS_BETWEEN_TRIES)
    raise CommandError(
        f"{source} keeps changing. Back up as a user who can write to its folder, "
        "or stop the server first."
    )


def log_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def stamps_of(database: Path) -> list[tuple[int, int]]:
    found = [database.stat()]
    with suppress(FileNotFoundError):
        found.append(log_of(database).stat())
    return [(each.st_mtime_ns, each.st_size) for each in found]
