"""What only a DM may load."""

from typing import Any, ClassVar

from django.db import models
from django.utils import timezone

from campaigns.limits import (
    LONGEST_LINE,
    LONGEST_NAME,
    MOST_OF_ANYTHING_ELSE,
    MOST_PROMPTS,
    Room,
)
from campaigns.models import Campaign, GameRow, Member
from campaigns.models.rows import enum_field, optional_enum_field
from characters.services.loot import Loot
from jobs.models.client import Client
from jobs.models.job import Job
from rules.legs import TABLES, Table, TableRow
from rules.money import format_money
from rules.resources import ResourceDie
from rules.scenes import Site, Terrain
from rules.words import listed

SETTING = ("terrain", "site", "level", "party_size")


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
    open_checks = models.JSONField(null=True)  # as planned, until scavenging begins
    follows_id = models.UUIDField(null=True)  # the job that leads to this one
    # What a job's scenes and finds are drawn to fit. A party that has set out speaks for itself.
    terrain = optional_enum_field(Terrain)
    site = optional_enum_field(Site)
    level = models.IntegerField(null=True)
    party_size = models.IntegerField(null=True)

    @property
    def scope(self) -> str:
        return f"job:{self.job_id}" if self.job_id else f"client:{self.client_id}"

    @classmethod
    def on(cls, subject: Job | Client) -> "SecretNote":
        about = {str(subject._meta.model_name): subject}
        return getattr(subject, "secret_note", None) or cls(
            campaign_id=subject.campaign_id, **about
        )


class OfAJob(Secret):
    is_one_value = True
    path_to_campaign = "job__campaign"

    job = models.ForeignKey(Job, models.CASCADE, related_name="%(class)ss")

    class Meta:
        abstract = True

    @property
    def scope(self) -> str:
        return f"job:{self.job_id}"


class Prize(OfAJob):
    """A DC on a scavenging check, and what the first success wins, if anything."""

    created = models.DateTimeField(default=timezone.now)
    attempt = models.CharField(max_length=LONGEST_NAME)  # as in the job's open checks
    dc = models.IntegerField()
    item = models.CharField(max_length=LONGEST_NAME, blank=True)
    quantity = models.IntegerField(default=1)
    found = models.IntegerField(null=True)
    die = optional_enum_field(ResourceDie)
    copper = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["-dc", "created"]

    @property
    def room(self) -> Room:
        return Room(MOST_OF_ANYTHING_ELSE, models.Q(job=self.job_id), "prizes on a job")

    @property
    def loot(self) -> Loot:
        return Loot(self.item, self.quantity, self.found, self.die)

    @property
    def goods(self) -> str:
        return listed(
            filter(None, [self.item and self.loot, self.copper and format_money(self.copper)])
        )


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
    def room(self) -> Room:
        return Room(MOST_PROMPTS, models.Q(campaign=self.campaign_id), "prompts in a campaign")

    @property
    def row(self) -> TableRow:
        return TABLES[self.table][self.result]
