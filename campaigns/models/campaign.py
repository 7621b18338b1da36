from dataclasses import asdict
from enum import StrEnum
from functools import cached_property
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.limits import LONGEST_NAME
from campaigns.models.journal import depends_on
from campaigns.models.party import Party, WhichParty
from campaigns.models.rows import WHOLE_TABLE, GameRow, Row, enum_field
from rules.forecast import USUAL_RATES
from rules.house import HouseRules
from rules.wares import Group


class Campaign(GameRow):
    tied_fields = {"before_switch": "house_rules"}

    name = models.CharField(max_length=LONGEST_NAME)
    house_rules = models.JSONField(default=dict)
    before_switch = models.JSONField(default=dict)  # house rules that switching back restores
    use_rates = models.JSONField(default=dict)  # the DM's changes, by inventory and then by group
    created = models.DateTimeField(default=timezone.now)
    last_job_id = models.UUIDField(null=True)  # to end

    @classmethod
    def visible_to(cls, member: "Member") -> models.QuerySet["Campaign"]:
        return cls.objects.filter(id=member.campaign_id)

    @property
    def scope(self) -> str:
        return WHOLE_TABLE

    @property
    def house(self) -> HouseRules:
        depends_on(self, "house_rules")
        return self._house

    @house.setter
    def house(self, house: HouseRules) -> None:
        self._house = house

    @cached_property
    def _house(self) -> HouseRules:
        return HouseRules(**self.house_rules)

    @property
    def is_open(self) -> bool:
        """Say whether each party plays apart. Asking this does not rely on the house rules."""
        return self._house.open_table

    def adopt(self, house: HouseRules) -> None:
        self.house = house
        self.change(house_rules=asdict(house))

    @property
    def rates(self) -> dict[Group, float]:
        """Return the uses a leg that the forecast assumes of each kind of resource."""
        changed = self.use_rates.get(self.house.inventory, {})
        usual = USUAL_RATES[self.house.inventory]
        return {group: changed.get(group, rate) for group, rate in usual.items()}

    @cached_property
    def parties(self) -> list[Party]:
        """Return home's, and then those that are out, in the order that they left."""
        parties = Party.raw_by("campaign_id", [self.id])
        for party in parties:
            party.campaign = self
        return sorted(parties, key=lambda each: each.job_id is not None)

    @property
    def at_home(self) -> Party:
        return self.parties[0]

    @property
    def parties_out(self) -> list[Party]:
        return self.parties[1:]

    @property
    def first_party(self) -> Party:
        """Return the earliest that is out or, between jobs, home's."""
        return next(iter(self.parties_out), self.at_home)

    def party_on(self, job_id: UUID | None) -> Party | None:
        return next((each for each in self.parties if each.job_id == job_id), None)

    def party_around(self, job_id: UUID | None) -> Party:
        """Return the one whose play concerns those on that job, or at home.

        Only an open table plays in several places at once.
        """
        return (self.party_on(job_id) or self.at_home) if self.is_open else self.first_party

    def onlooker(self) -> "Member":
        """Return a reader with no seat and no sheet, who sees only what every player may."""
        return Member(campaign=self, role=Role.PLAYER)

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])


class Role(StrEnum):
    DM = "dm"
    PLAYER = "player"


class Member(Row):
    """Someone's seat at a table. A member who leaves is marked as gone, so the log stays whole."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="memberships")
    name = models.CharField(max_length=LONGEST_NAME)
    role = enum_field(Role, default=Role.PLAYER)
    external_id = models.CharField(max_length=LONGEST_NAME, blank=True)
    gone = models.BooleanField(default=False)
    removed = models.DateTimeField(null=True)  # by a DM: older invitations do not readmit them
    joined = models.DateTimeField(default=timezone.now)
    real_dice = models.BooleanField(default=False)  # their choice on the pages

    # Not stored.
    link_back_in = ""  # the path of a guest's link, in the one request that makes it
    last_event: UUID | None = None  # the newest that they could see, as their page began to load
    sent_by: "Member | None" = None  # the DM whose token acts as them in this request
    chosen_party: Party | None = None  # at an open table, the one that this request is about
    sheets_in_sight: set[str] | None = None

    class Meta:
        ordering = ["joined"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_each")]

    @classmethod
    def visible_to(cls, member: "Member") -> models.QuerySet["Member"]:
        return member.campaign.members.filter(gone=False).select_related("user")

    def playable_by(self, member: "Member") -> bool:
        return member.is_dm or member == self

    @property
    def is_dm(self) -> bool:
        return self.role is Role.DM

    @property
    def party(self) -> Party:
        """Return the party that this request is about, or refuse if it could be any of several."""
        if self.chosen_party is None and self.campaign.parties_out[1:]:
            raise WhichParty(self.campaign.parties_out)
        return self.chosen_party or self.campaign.first_party

    @property
    def seat(self) -> str:
        """Say all that a page's buttons and secrets depend on."""
        return f"{self.id} {self.role}"

    @property
    def reads_every_sheet(self) -> bool:
        return self.is_dm or self.campaign.house.open_sheets

    def load_sheets_in_sight(self) -> set[str]:
        """Return the ids of those that they may read. It asks the database once."""
        if self.sheets_in_sight is None:
            sheets = self.campaign.characters.model.visible_to(self)
            self.sheets_in_sight = set(map(str, sheets.values_list("id", flat=True)))
        return self.sheets_in_sight

    @property
    def is_guest(self) -> bool:
        return self.user is not None and self.user.is_guest

    def __str__(self) -> str:
        return self.name
