"""A table's actions run one at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID
from weakref import WeakValueDictionary

from django.db import connection, transaction
from django.http import Http404

from accounts.services.database import give_back_connection
from campaigns.engine.access import NO_SUCH_CAMPAIGN
from campaigns.models import Campaign

queues: WeakValueDictionary[UUID | None, threading.Lock] = WeakValueDictionary()
queues_lock = threading.Lock()


@contextmanager
def queued(campaign_id: UUID) -> Iterator[None]:
    """Wait in this process, without a connection, so one table cannot hold the whole pool."""
    key = None if connection.vendor == "sqlite" else campaign_id  # SQLite has one writer in all
    with queues_lock:
        queue = queues.setdefault(key, threading.Lock())
    if not queue.acquire(blocking=False):
        give_back_connection()
        queue.acquire()
    try:
        yield
    finally:
        queue.release()


@contextmanager
def locked(campaign_id: UUID) -> Iterator[Campaign]:
    """Open a transaction that holds the campaign's row, against every worker and server."""
    with queued(campaign_id), transaction.atomic():
        try:
            campaign = Campaign.objects.select_for_update(no_key=True).get(id=campaign_id)
        except Campaign.DoesNotExist:
            raise Http404(NO_SUCH_CAMPAIGN) from None
        yield campaign
