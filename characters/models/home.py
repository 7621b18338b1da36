from enum import StrEnum
from functools import cached_property
from uuid import uuid5

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_NAME, MOST_WARES, Room
from campaigns.models import Campaign, GameRow, Member
from campaigns.models.journal import Values
from campaigns.models.rows import enum_field
from characters.models.character import Character
from rules.flashbacks import FLASHBACKS
from rules.home import CAMP_ACTIONS
from rules.wares import Ware


def usual_camp_actions() -> list[str]:
    return list(CAMP_ACTIONS)


class Home(GameRow):
    """The party's base. It has no row until a table changes something about it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="homes")
    name = models.CharField(max_length=LONGEST_NAME, default="Home")
    copper = models.BigIntegerField(default=0)  # the party purse; changed only through the ledger
    upkeep = models.BigIntegerField(default=0)  # for each living character, at each homecoming
    camp_actions = models.JSONField(default=usual_camp_actions)
    own_flashbacks = models.JSONField(default=dict)  # the DM's lists, by class

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(copper__gte=0), name="no_negative_purse")
        ]

    def __str__(self) -> str:
        return "the party purse"

    @classmethod
    def of(cls, campaign: Campaign) -> "Home":
        return campaign.homes.first() or cls(id=uuid5(campaign.id, "home"), campaign=campaign)

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Home"]:
        return member.campaign.homes.all()

    @property
    def flashbacks(self) -> dict[str, list[str]]:
        return {name: list(objects) for name, objects in (FLASHBACKS | self.own_flashbacks).items()}

    def flashbacks_for(self, character: Character) -> list[str]:
        classes = character.class_name.casefold()
        lists = self.flashbacks
        return [each for name in lists if name in classes for each in lists[name]] or lists["any"]


class Entry(StrEnum):
    """What kind of line it is in the ledger."""

    PAY = "pay"
    LOOT = "loot"
    SALE = "sale"
    RESTOCKING = "restocking"
    PURCHASE = "purchase"
    WAGES = "wages"
    UPKEEP = "upkeep"
    INTEREST = "interest"
    REPAYMENT = "repayment"
    TRANSFER = "transfer"
    PROJECT = "project"
    BY_HAND = "by_hand"

    @property
    def label(self) -> str:
        return self.replace("_", " ")


class LedgerLine(GameRow):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ledger")
    at = models.DateTimeField(default=timezone.now)
    character_id = models.UUIDField(null=True)  # null for the party purse
    holder = models.CharField(max_length=LONGEST_NAME)
    job_id = models.UUIDField(null=True, db_index=True)
    kind = enum_field(Entry)
    memo = models.TextField()
    copper = models.BigIntegerField(default=0)
    debt = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["at"]

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["LedgerLine"]:
        lines = member.campaign.ledger.all()
        if member.reads_every_sheet:
            return lines
        readable = models.Q(character_id__in=Character.visible_to(member))
        return lines.filter(readable | models.Q(character_id=None))

    @property
    def scope(self) -> str:
        if self.character_id:
            return f"character:{self.character_id}"
        return f"home:{uuid5(self.campaign_id, 'home')}"


def ware_fact(key: str) -> str:
    return f"ware {key}"


class CatalogueEntry(GameRow):
    """A ware that a DM has added or changed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="catalogue_entries")
    created = models.DateTimeField(default=timezone.now)
    traits = models.JSONField()

    class Meta:
        ordering = ["created"]

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["CatalogueEntry"]:
        return member.campaign.catalogue_entries.all()

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        return {(str(self.campaign_id), ware_fact(self.ware.key))}

    @property
    def room(self) -> Room:
        among = models.Q(campaign=self.campaign_id)
        return Room(MOST_WARES, among, "additions and changes to the catalogue")

    @cached_property
    def ware(self) -> Ware:
        return Ware.from_traits(self.traits)
