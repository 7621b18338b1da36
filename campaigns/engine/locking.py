"""A table's actions run one at a time."""

import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from uuid import UUID
from weakref import WeakValueDictionary

from django.db import connection, transaction
from django.http import Http404

from accounts.services.database import give_back_connection
from campaigns.engine.access import NO_SUCH_CAMPAIGN
from campaigns.models import Campaign

queues: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()
queues_lock = threading.Lock()


@contextmanager
def in_line_for(key: Hashable) -> Iterator[None]:
    """Wait in this process, without a connection, so one table cannot hold the whole pool."""
    with queues_lock:
        queue = queues.setdefault(key, threading.Lock())
    if not queue.acquire(blocking=False):
        give_back_connection()
        queue.acquire()
    try:
        yield
    finally:
        queue.release()


def queued(campaign_id: UUID) -> AbstractContextManager[None]:
    return in_line_for("the one writer" if connection.vendor == "sqlite" else campaign_id)


@contextmanager
def a_short_turn(campaign_id: UUID) -> Iterator[None]:
    """Write one batch of a long task. On SQLite, leave the writer free for as long again."""
    with queued(campaign_id):
        began = time.monotonic()
        with transaction.atomic():
            yield
    if connection.vendor == "sqlite":
        time.sleep(time.monotonic() - began)


@contextmanager
def locked(campaign_id: UUID) -> Iterator[Campaign]:
    """Open a transaction that holds the campaign's row, against every worker and server."""
    with queued(campaign_id), transaction.atomic():
        lock = "" if connection.vendor == "sqlite" else " FOR NO KEY UPDATE"
        found = Campaign.raw_where(f"id = %s{lock}", campaign_id)
        if not found:
            raise Http404(NO_SUCH_CAMPAIGN)
        yield found[0]
