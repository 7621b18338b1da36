"""Where a party has got to. A campaign has one for each job under way, and one for home."""

from typing import TYPE_CHECKING, Any

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_NAME, MOST_PARTIES_OUT, Room
from campaigns.models.journal import Values, depends_on
from campaigns.models.rows import WHOLE_TABLE, GameRow, enum_field
from rules.days import Country
from rules.refusal import Refusal
from rules.words import listed

if TYPE_CHECKING:
    from campaigns.models.campaign import Member

HOME = "home"  # stands for a job's id
FLAGS = ("fighting", "shop_open", "lacks_materials")


def own_fact(name: str, job_id: object) -> str:
    return f"{name} at {job_id or HOME}"


def party_facts(campaign_id: object, name: str, *job_ids: object) -> set[tuple[str, str]]:
    """Name a fact about these parties twice: as the whole table's, and as each one's own."""
    return {(str(campaign_id), fact) for each in job_ids for fact in (name, own_fact(name, each))}


class Party(GameRow):
    """Its characters are those with its `job_id`. Its `title` and `stops_ahead` are its job's."""

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="party_rows")
    created = models.DateTimeField(default=timezone.now)
    job_id = models.UUIDField(null=True, unique=True)
    title = models.CharField(max_length=LONGEST_NAME, blank=True)
    stops_ahead = models.IntegerField(default=0)

    fighting = models.BooleanField(default=False)
    day = models.IntegerField(default=0)
    country = enum_field(Country, default=Country.FERTILE)
    shop_open = models.BooleanField(default=False)
    lacks_materials = models.BooleanField(default=False)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.title or "Home"

    @classmethod
    def visible_to(cls, member: "Member") -> models.QuerySet["Party"]:
        return member.campaign.party_rows.all()

    @property
    def scope(self) -> str:
        return WHOLE_TABLE

    @property
    def room(self) -> Room:
        among = models.Q(campaign=self.campaign_id, job_id__isnull=False)
        return Room(MOST_PARTIES_OUT, among, "jobs under way at once")

    @property
    def key(self) -> str:
        """Return what a request's `job` calls it."""
        return str(self.job_id or HOME)

    def in_sql(self) -> tuple[Any, ...]:
        """Return `raw_where`'s clause and values for the rows that are with it."""
        if self.job_id:
            return "campaign_id = %s AND job_id = %s", self.campaign_id, self.job_id
        return "campaign_id = %s AND job_id IS NULL", self.campaign_id

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        if before and after:
            names = [name for name in after if after[name] != before[name]]
        else:
            names = ["job_id", *filter((before or after).get, FLAGS)]
        return {fact for name in names for fact in party_facts(self.campaign_id, name, self.job_id)}

    def rely_on(self, *names: str) -> None:
        """At an open table, only on this party's. Otherwise, on that of whichever is in play."""
        is_open = self.campaign.is_open
        depends_on(self.campaign, *(own_fact(e, self.job_id) if is_open else e for e in names))


class WhichParty(Refusal):
    code = "which_party"

    def __init__(self, parties: list[Party]) -> None:
        titles = listed(parties, "or")
        super().__init__(f"Several parties are out. Say which job this is for: {titles}.")
        self.jobs = [{"id": each.key, "title": each.title} for each in parties]
