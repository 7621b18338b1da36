"""Telling a full disk from other errors, and saying so without filling the log."""

import errno
import logging
import math
import sqlite3
import time
from collections.abc import Iterator

DISK_FULL = (
    "The server's disk is full, so nothing can be saved. "
    "Whoever runs the server must free some space; then try again."
)
SECONDS_BETWEEN_LOG_LINES = 60
SYSTEM_CODES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# SQLite reports a spent quota, and no room for its index of the log, as failed writes.
SQLITE_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
POSTGRES_CODE = "53100"


def causes_of(error: BaseException | None) -> Iterator[BaseException]:
    """Yield an error and those that led to it, since Django wraps some twice."""
    while error:
        yield error
        error = error.__cause__ or error.__context__


def is_disk_full(error: BaseException | None) -> bool:
    return any(
        getattr(cause, "errno", None) in SYSTEM_CODES
        or getattr(cause, "sqlite_errorcode", None) in SQLITE_CODES
        or getattr(cause, "sqlstate", None) == POSTGRES_CODE
        for cause in causes_of(error)
    )


class OneLineAMinute(logging.Filter):
    """Log the sentence in place of a traceback for every request that meets a full disk."""

    last_said = -math.inf

    def filter(self, record: logging.LogRecord) -> bool:
        if not (record.exc_info and is_disk_full(record.exc_info[1])):
            return True
        if time.monotonic() - self.last_said < SECONDS_BETWEEN_LOG_LINES:
            return False
        self.last_said = time.monotonic()
        record.msg, record.args = "%s (%s)", (DISK_FULL, record.exc_info[1])
        record.exc_info = record.exc_text = None
        return True
