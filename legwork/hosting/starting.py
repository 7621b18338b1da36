"""What `serve` makes sure of before it listens."""

import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

from legwork.hosting.database import sqlite_file

MOST_FILES_ON_MACOS = 10_240  # it calls its hard limit unlimited, and then refuses more


@contextmanager
def as_the_only_server() -> Iterator[None]:
    """The system drops the lock when the process ends, however it ends."""
    file = sqlite_file()
    if file is None:
        yield
        return
    connection.ensure_connection()  # or the lock would make a folder that was only mistyped
    try:
        held = FileLock(f"{file}.lock").acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"Another Legwork is serving {file}, and live updates could not cross between them. "
            "Stop that one, or give this one its own LEGWORK_DATA_DIR."
        ) from None
    with held:
        yield


def refuse_if_taken(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError, TypeError) as error:
        codes = (errno.EADDRINUSE, errno.EACCES)
        is_port = isinstance(error, OverflowError) or getattr(error, "errno", None) in codes
        cure = "Try another --port." if is_port else "Try --host 127.0.0.1, or 0.0.0.0 for wifi."
        raise CommandError(f"Cannot listen on {host}:{port} ({error}). {cure}") from None


def refuse_if_read_only() -> None:
    """Try a write that changes nothing, so that the fault shows now and not in mid-game."""
    Session.objects.filter(pk="").update(session_data="")


def key_fits_the_sign_ins() -> bool:
    """Say whether the latest sign-in, if there is one, was made with this secret key."""
    latest = Session.objects.order_by("expire_date").last()
    try:
        if latest:
            signing.TimestampSigner(salt=SessionStore().key_salt).unsign(latest.session_data)
    except signing.BadSignature:
        return False
    return True


def allow_more_open_files() -> None:
    """Each connection is a file, and a shell allows as few as 256 until asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = MOST_FILES_ON_MACOS if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def event_loop() -> str:
    """psycopg cannot listen on the loop that Windows has by default."""
    if sys.platform == "win32" and connection.vendor == "postgresql":
        return "asyncio:SelectorEventLoop"
    return "auto"
