import uuid
from typing import Any, TypedDict

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_NAME
from campaigns.models.campaign import Campaign, Member
from campaigns.models.journal import Values
from campaigns.models.rows import Row

# Raise this in a release that renames or reshapes a game row's field, so that older events cannot
# be undone into the new shape. An added field needs no raise.
CHANGES_SCHEMA = 1
FOR_UNDO = ("changes", "changed", "relied_on")  # large, and never shown
FOR_UNDO_AND_THE_API = (*FOR_UNDO, "differences")
START_OF_THE_LOG = uuid.UUID(int=0)  # stands for an event's id
MOST_CHANGES = 200
EVERYONE, DMS = "everyone", "dms"


class Sight(TypedDict):
    """A row's public fields at one moment, under their API names, less those that are null."""

    readers: str  # EVERYONE, DMS, or the id of a sheet or, if that has gone, of its player
    values: Values


class Difference(TypedDict):
    type: str
    id: str
    was: Sight
    now: Sight


class Differences(TypedDict):
    rows: list[Difference]
    cut_for: list[str]  # the readers of the rows that were left out


class Event(Row):
    """One line of the log."""

    # Drawn under the campaign's lock, so it orders a log. Never shown: a gap would tell a secret.
    number = models.BigAutoField(primary_key=True)
    id = models.UUIDField(unique=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    actor_id = models.UUIDField(null=True)
    actor_name = models.CharField(max_length=LONGEST_NAME)
    by_dm = models.BooleanField(default=False)
    via_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    action = models.CharField(max_length=50)
    job_id = models.UUIDField(null=True)
    characters = models.JSONField(default=dict)  # names by id
    differences = models.JSONField(null=True)  # `Differences`, which the API shows as `changes`
    wide = models.BooleanField(default=True)  # it touched more than those characters

    summary = models.TextField()
    detail = models.TextField(blank=True)
    secret = models.TextField(blank=True)
    dm_only = models.BooleanField(default=False)
    rolls = models.JSONField(default=list)
    total = models.IntegerField(null=True)
    success = models.BooleanField(null=True)
    notable = models.BooleanField(default=False)  # it belongs in “Last time”
    deeds = models.JSONField(null=True)  # for the recap. Null if notable in an older release
    by_hand = models.BooleanField(default=False)
    overridden = models.BooleanField(default=False)

    undone_by = models.CharField(max_length=LONGEST_NAME, blank=True)
    undoes = models.UUIDField(null=True)
    scopes = models.JSONField(default=list)
    changed = models.JSONField(null=True)  # see dependencies.py; null in release 1.0's events
    relied_on = models.JSONField(default=dict)
    changes = models.JSONField(default=list)  # holds secrets, and is never shown
    changes_schema = models.IntegerField(null=True)

    retry_key = models.CharField(max_length=64, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)
    subject = models.CharField(max_length=100, blank=True)  # "item:ID", for the reply to a retry

    class Meta:
        ordering = ["number"]
        indexes = [
            models.Index(fields=["campaign", "number"], name="log"),
            models.Index(fields=["job_id", "number"], name="job_log"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["retry_key"], condition=models.Q(retry_key__gt=""), name="one_event_a_key"
            )
        ]

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Event"]:
        events = member.campaign.events.defer(*FOR_UNDO_AND_THE_API)
        return events if member.is_dm else events.filter(dm_only=False)

    @classmethod
    def for_a_program(cls, member: Member) -> models.QuerySet["Event"]:
        return cls.visible_to(member).defer(None).defer(*FOR_UNDO)

    @classmethod
    def latest_seen_by(cls, member: Member, most: int, job_id: uuid.UUID | None) -> list["Event"]:
        """Return the end of `visible_to`, or of one job's part of it, newest first."""
        public = "" if member.is_dm else " AND NOT dm_only"
        whose = "job_id" if job_id else "campaign_id"
        clauses = f"{whose} = %s{public} ORDER BY number DESC LIMIT {most:d}"
        return cls.raw_where(clauses, job_id or member.campaign_id, without=FOR_UNDO_AND_THE_API)

    def playable_by(self, member: Member) -> bool:
        return member.is_dm or (self.actor_id == member.id and not self.by_dm)

    @property
    def undone(self) -> bool:
        return bool(self.undone_by)

    @property
    def can_be_undone(self) -> bool:
        return self.changes_schema == CHANGES_SCHEMA and not self.undone

    def stands_for(self, member: Member) -> bool:
        """Say whether the house rules hold a player to this event's dice."""
        return bool(self.rolls) and not (member.is_dm or member.campaign.house.players_undo_rolls)

    def rolls_seen(self, *, by_dm: bool) -> list[dict[str, Any]]:
        return [roll for roll in self.rolls if by_dm or not roll["secret"]]
