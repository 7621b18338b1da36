import ssl
from datetime import timedelta
from ipaddress import ip_address

import httpx
import pytest
from asgiref.sync import async_to_sync
from django.db.models import F

from campaigns.models import Receiver
from campaigns.outbox.webhooks import delivery, guard, messages
from legwork.hosting.environment import webhook_hosts
from tests.webhooks.listeners import listening

TRUSTS_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # and so takes no time to load


@pytest.fixture
def deliver():
    """Let some seconds pass, and play the courier until nothing more is due."""

    async def send(due, transport):
        async with transport or httpx.AsyncHTTPTransport(verify=TRUSTS_NOBODY) as opened:
            for receiver_id in due:
                await delivery.deliver(opened, receiver_id)

    def deliver(after=0, transport=None):
        passed = timedelta(seconds=after, milliseconds=5)  # SQLite's clock is coarse
        Receiver.objects.update(not_before=F("not_before") - passed)
        async_to_sync(send)(messages.waiting(), transport)

    return deliver


@pytest.fixture
def bot(table):
    with listening() as listener:
        yield listener.join(table)


@pytest.fixture
def allow(settings, monkeypatch):
    def allow(hosts):
        monkeypatch.setenv("LEGWORK_WEBHOOK_HOSTS", hosts)
        settings.WEBHOOK_HOSTS = webhook_hosts()

    return allow


@pytest.fixture
def names(monkeypatch):
    """A stand-in for the name servers: a list of addresses for each name."""
    known, look_up = {}, guard.look_up
    monkeypatch.setattr(
        guard, "look_up", lambda host: list(map(ip_address, known.get(host, ()))) or look_up(host)
    )
    return known
