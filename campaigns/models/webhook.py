"""The places that a campaign's public events are sent to."""

import secrets
from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_LINE
from campaigns.models.campaign import Campaign, Member
from campaigns.models.rows import Row

DELIVERIES_KEPT = 20


class Outbox(models.Model):
    """How much of the log one place has been sent, and how that is going."""

    next_number = models.BigIntegerField()  # of the first event not yet sent

    # Whoever takes the lease moves `not_before` on, so a dead worker's lease runs out by itself.
    lease = models.UUIDField(null=True)
    not_before = models.DateTimeField(default=timezone.now)
    failures = models.IntegerField(default=0)  # in a row
    stopped_because = models.TextField(blank=True)

    class Meta:
        abstract = True

    @staticmethod
    def end_of_the_log(campaign: Campaign) -> int:
        return (campaign.events.values_list("number", flat=True).last() or 0) + 1


class Webhook(Outbox):
    """A campaign's Discord channel."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="webhook")
    discord_id = models.CharField(max_length=20)
    token = models.CharField(max_length=200)  # lets anyone post, so it is never shown
    thread_id = models.CharField(max_length=20, blank=True)
    next_part = models.IntegerField(default=0)  # of that event, if it is long


class Sending(StrEnum):
    ACTIVE = "active"
    RETRYING = "retrying"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Delivery:
    """One try at sending one event."""

    at: str
    event: str
    action: str
    status: int | None
    error: str

    @property
    def time(self) -> datetime:
        return datetime.fromisoformat(self.at)

    @property
    def ok(self) -> bool:
        return not self.error

    @property
    def is_a_test(self) -> bool:
        return self.action == "test-webhook"


def new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"


class Receiver(Row, Outbox):
    """A program's signed webhook."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="receivers")
    created = models.DateTimeField(default=timezone.now)
    url = models.CharField(max_length=LONGEST_LINE)
    secret = models.CharField(max_length=100, default=new_secret)
    test_due = models.UUIDField(null=True)  # the id of the event that asked for it
    recent = models.JSONField(default=list)  # deliveries, newest first; only the lease writes it

    secret_to_show: str | None = None  # not stored: it is set in the one request that makes it

    class Meta:
        ordering = ["created"]
        verbose_name = "webhook"

    def __str__(self) -> str:
        """The rest of an address may be a secret, and has no place in the log."""
        return urlsplit(self.url).netloc

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet[Any]:
        return member.campaign.receivers.all() if member.is_dm else cls.objects.none()

    @property
    def state(self) -> Sending:
        if self.stopped_because:
            return Sending.STOPPED
        return Sending.RETRYING if self.failures else Sending.ACTIVE

    @property
    def deliveries(self) -> list[Delivery]:
        return [Delivery(**each) for each in self.recent]
