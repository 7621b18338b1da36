"""What players may load. Nothing in these rows is secret once the job is on offer."""

from dataclasses import replace
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.limits import LONGEST_LINE, LONGEST_NAME, MOST_JOBS, Room
from campaigns.models import Campaign, GameRow, Member, Party
from campaigns.models.journal import Values, depends_on
from campaigns.models.rows import enum_field, optional_enum_field
from characters.models import Character
from jobs.models.client import Client
from jobs.models.seen import Revealed, Shown
from rules import legs, scavenging
from rules.home import Outcome, haggling_dc
from rules.legs import Phase, Proximity, Table
from rules.money import format_money
from rules.sign_ups import Offer, Seating
from rules.words import match_key


def check_fact(name: str) -> str:
    return f"check {match_key(name)}"


def usual_open_checks() -> list[str]:
    return [skill.value for skill in scavenging.OPEN_BY_DEFAULT]


class Job(GameRow):
    tied_fields = dict.fromkeys(("leg", "leg_count", "interlude_leg"), "phase")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="jobs")
    client = models.ForeignKey(Client, models.RESTRICT, null=True, related_name="jobs")
    created = models.DateTimeField(default=timezone.now)
    title = models.CharField(max_length=LONGEST_NAME)
    brief = models.TextField(blank=True)
    proximity = enum_field(Proximity, default=Proximity.MODERATE)
    leg_count = models.IntegerField()
    pay = models.BigIntegerField(default=0)
    unpaid = models.BooleanField(default=False)  # it ended, and the pay was not handed over
    haggled_percent = models.IntegerField(null=True)

    # At an open table.
    dm = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="jobs")
    starts_at = models.DateTimeField(null=True)
    seats = models.IntegerField(null=True)
    min_level = models.IntegerField(null=True)
    max_level = models.IntegerField(null=True)

    phase = enum_field(Phase, default=Phase.PLANNED)
    leg = models.IntegerField(default=0)
    interlude_leg = models.IntegerField(null=True)
    earlier_interludes = models.JSONField(default=list)  # where a DM allowed another
    went = models.JSONField(default=list)  # the id and name of all who were ever in the party
    revealed = models.JSONField(default=list)  # the public part of each revealed encounter
    shown = models.JSONField(default=list)  # texts without their results, and pictures: latest last
    open_checks = models.JSONField(default=usual_open_checks)  # see jobs/services/scavenging.py
    outcome = optional_enum_field(Outcome)
    ended = models.DateTimeField(null=True)
    hit_dice_burnt = models.IntegerField(null=True)  # by the end of the interlude
    hit_dice_total = models.IntegerField(null=True)

    class Meta:
        ordering = ["created"]
        indexes = [models.Index(fields=["campaign", "phase", "ended"], name="job_board")]

    def __str__(self) -> str:
        return self.title

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Job"]:
        jobs = member.campaign.jobs.all()
        return jobs if member.is_dm else jobs.exclude(phase=Phase.PLANNED)

    @classmethod
    def of(cls, party: Party) -> "Job | None":
        if party.job_id is None:
            return None
        (job,) = cls.raw_by("id", [party.job_id])
        job.campaign = party.campaign
        return job

    def party_in(self, campaign: Campaign) -> Party | None:
        return campaign.party_on(self.id)

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        """Preparation relies on whether the players know of the job, and not on how far it is.

        A search relies on its own check being open, and not on the whole list.
        """
        phases = {each.get("phase") for each in (before, after)}
        stages = {"offered": Phase.PLANNED, "scavenged": Phase.SCAVENGING}.items()
        facts = {fact for fact, phase in stages if phase in phases and len(phases) > 1}
        was, now = (set(map(check_fact, each.get("open_checks", ()))) for each in (before, after))
        return {(str(self.id), fact) for fact in facts | was ^ now}

    @property
    def room(self) -> Room:
        return Room(MOST_JOBS, models.Q(campaign=self.campaign_id), "jobs in a campaign")

    def get_absolute_url(self) -> str:
        return reverse("job", args=[self.campaign_id, self.id])

    @property
    def is_secret(self) -> bool:
        depends_on(self, "offered")
        return self.phase is Phase.PLANNED

    @property
    def is_waiting(self) -> bool:
        depends_on(self, "phase")
        return self.phase in legs.WAITING

    @property
    def is_under_way(self) -> bool:
        depends_on(self, "phase")
        return self.phase in legs.UNDER_WAY

    @property
    def in_interlude(self) -> bool:
        return self.phase is Phase.ROAD and self.leg == self.interlude_leg

    @property
    def interludes(self) -> list[int]:
        return [*self.earlier_interludes, self.interlude_leg] if self.interlude_leg else []

    @property
    def has_scavenged(self) -> bool:
        """Say whether scavenging has begun, from when players know what is open."""
        depends_on(self, "scavenged")
        return self.leg in legs.legs_in(Phase.SCAVENGING, self.leg_count)

    @property
    def pay_told(self) -> str:
        if not self.pay:
            return ""
        return "unpaid" if self.unpaid else format_money(self.pay)

    @property
    def stops_ahead(self) -> int:
        return 0 if self.phase is Phase.ENDED else legs.stops_ahead(self.leg, self.leg_count)

    @property
    def haggling_dc(self) -> int:
        depends_on(self, "client_id")
        if self.client:
            depends_on(self.client, "standing")
        return haggling_dc(self.client.standing if self.client else 0)

    @property
    def party(self) -> Party:
        """Only a job that is under way has one."""
        return self.campaign.party_around(self.id)

    @property
    def company(self) -> models.QuerySet[Character]:
        if self.phase in legs.UNDER_WAY:
            self.party.rely_on("company")
        return self.campaign.characters.filter(job_id=self.id)

    @property
    def went_ids(self) -> list[UUID]:
        return [UUID(each["id"]) for each in self.went]

    @property
    def travellers(self) -> models.QuerySet[Character]:
        """Return the party, and those who have left it, unless for another job."""
        went = self.campaign.characters.filter(id__in=self.went_ids)
        return went.filter(models.Q(job_id=None) | models.Q(job_id=self.id))

    @property
    def offer(self) -> Offer:
        return Offer(self.starts_at, self.seats, self.min_level, self.max_level)

    @property
    def seating(self) -> Seating[Character]:
        signed = list(self.sign_ups.all()) if self.campaign.is_open else []
        models.prefetch_related_objects(signed, "character")
        return self.seat([each.character for each in signed])

    def seat(self, signed_up: list[Character]) -> Seating[Character]:
        """The dead give up their seats."""
        return self.offer.seat([each for each in signed_up if not each.dead])

    @property
    def revealed_scenes(self) -> list[Revealed]:
        return [Revealed(**each) for each in self.revealed]

    @property
    def seen(self) -> list[Shown]:
        """Return all that was revealed or shown, once each, in the order of the route."""
        named, seen = [Shown(**each) for each in self.revealed], []
        for each in (Shown(**e) for e in self.shown):
            twins = (at for at, other in enumerate(named) if other.identity == each.identity)
            at = next(twins, None)
            seen.append(each if at is None else replace(each, result=named.pop(at).result))
        seen += named
        return sorted(seen, key=lambda e: e.number if e.table == Table.LEG else legs.MOST_LEGS + 1)

    @property
    def on_show(self) -> Shown | None:
        """Return the latest to be shown of the stop where the party is."""
        for each in (Shown(**e) for e in reversed(self.shown)):
            if each.number == self.leg if each.table == Table.LEG else self.phase is Phase.SITE:
                return each
        return None

    @property
    def whereabouts(self) -> str:
        if self.phase is not Phase.ROAD:
            places = {Phase.SITE: "At the site", Phase.OFFERED: "On offer"}
            return places.get(self.phase, (self.outcome or self.phase).capitalize())
        if self.in_interlude:
            return f"Interlude, in place of leg {self.leg} of {self.leg_count}"
        return f"Leg {self.leg} of {self.leg_count}" if self.leg else "Setting out"


class Finding(GameRow):
    """What one scavenging action came to."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="findings")
    created = models.DateTimeField(default=timezone.now)
    character_id = models.UUIDField()
    character_name = models.CharField(max_length=LONGEST_NAME)
    attempt = models.CharField(max_length=LONGEST_NAME)  # the skill, tool or ritual
    total = models.IntegerField(null=True)  # null for a ritual
    success = models.BooleanField(null=True)
    prize_id = models.UUIDField(null=True)  # so that a player's action writes no secret row
    found = models.TextField(blank=True)
    settled = models.BooleanField(default=False)  # the DM has given it a find, or dropped that
    story = models.CharField(max_length=LONGEST_LINE, blank=True)  # of the find that was given

    class Meta:
        ordering = ["created"]

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Finding"]:
        return cls.objects.filter(job__campaign=member.campaign)

    @property
    def scope(self) -> str:
        return f"character:{self.character_id}"
