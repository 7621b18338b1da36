"""What only a DM may load."""

from typing import Any, ClassVar

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_LINE, LONGEST_NAME
from campaigns.models import Campaign, GameRow, Member
from campaigns.models.rows import enum_field
from jobs.models.job import Client, Job
from rules.legs import TABLES, Table, TableRow
from rules.money import format_money
from rules.words import listed


class Secret(GameRow):
    path_to_campaign: ClassVar[str] = "campaign"

    class Meta:
        abstract = True

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet[Any]:
        rows = cls._default_manager.filter(**{cls.path_to_campaign: member.campaign})
        return rows if member.is_dm else rows.none()


class SecretNote(Secret):
    """A DM's notes on one job or one client."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="secret_notes")
    job = models.OneToOneField(Job, models.CASCADE, null=True, related_name="secret_note")
    client = models.OneToOneField(Client, models.CASCADE, null=True, related_name="secret_note")
    text = models.TextField(blank=True)

    @property
    def scope(self) -> str:
        return f"job:{self.job_id}/dm_notes" if self.job_id else f"client:{self.client_id}/dm_notes"

    @classmethod
    def on(cls, subject: Job | Client) -> "SecretNote":
        about = {str(subject._meta.model_name): subject}
        return getattr(subject, "secret_note", None) or cls(
            campaign_id=subject.campaign_id, **about
        )


class OfAJob(Secret):
    path_to_campaign = "job__campaign"

    job = models.ForeignKey(Job, models.CASCADE, related_name="%(class)ss")

    class Meta:
        abstract = True

    @property
    def scope(self) -> str:
        return f"job:{self.job_id}"


class Encounter(OfAJob):
    """A leg's content, or a complication at the site. Revealing copies part of it to the job."""

    table = enum_field(Table)
    number = models.IntegerField()
    result = models.IntegerField(null=True)
    rolled = models.BooleanField(default=False)
    prompt = models.CharField(max_length=LONGEST_LINE, blank=True)
    notes = models.TextField(blank=True)
    revealed = models.BooleanField(default=False)

    class Meta:
        ordering = ["-table", "number"]

    def __str__(self) -> str:
        return f"{self.table.capitalize()} {self.number}"

    @property
    def row(self) -> TableRow | None:
        return TABLES[self.table][self.result] if self.result else None

    @property
    def is_leg(self) -> bool:
        return self.table is Table.LEG

    @property
    def is_skipped(self) -> bool:
        return self.is_leg and self.number == self.job.interlude_leg


class Prize(OfAJob):
    """A DC on a scavenging check, and what the first success wins, if anything."""

    created = models.DateTimeField(default=timezone.now)
    attempt = models.CharField(max_length=LONGEST_NAME)  # as in the job's open checks
    dc = models.IntegerField()
    item = models.CharField(max_length=LONGEST_NAME, blank=True)
    quantity = models.IntegerField(default=1)
    copper = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["-dc", "created"]

    @property
    def goods(self) -> str:
        item = self.item if self.quantity == 1 else f"{self.item} ×{self.quantity:,}"
        return listed([item] * bool(self.item) + [format_money(self.copper)] * bool(self.copper))


class Prompt(Secret):
    """A DM's own prompt for one result of a table."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="prompts")
    created = models.DateTimeField(default=timezone.now)
    table = enum_field(Table)
    result = models.IntegerField()
    text = models.CharField(max_length=LONGEST_LINE)

    class Meta:
        ordering = ["created"]

    @property
    def row(self) -> TableRow:
        return TABLES[self.table][self.result]
