"""A table screen: a television's link to what every player may see."""

import secrets
from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.limits import LONGEST_NAME
from campaigns.models.campaign import Campaign, Member
from campaigns.models.invitation import new_code
from campaigns.models.party import Party
from campaigns.models.rows import Row

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none can be taken for another
CODE_LENGTH = 6
CODE_LASTS = timedelta(minutes=10)


class Screen(Row):
    """It has no user and no seat, so there is no move that it could make."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="screens")
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=LONGEST_NAME)
    key = models.CharField(max_length=32, unique=True, default=new_code)  # in its link
    follows = models.CharField(max_length=36, blank=True)  # a party's key
    code = models.CharField(max_length=CODE_LENGTH, blank=True, db_index=True)  # until it is used
    code_expires = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Screen"]:
        screens = member.campaign.screens.all()
        return screens if member.is_dm else screens.none()

    def get_absolute_url(self) -> str:
        return reverse("screen", args=[self.key])

    @property
    def party(self) -> Party:
        """Once its party is home, a club's screen must not turn to the next table's."""
        campaign = self.campaign
        if not (self.follows and campaign.is_open):
            return campaign.first_party
        return next((e for e in campaign.parties if e.key == self.follows), campaign.at_home)

    @property
    def party_key(self) -> str:
        """Return `follows` as it stands now: a job that has ended has become home."""
        return self.follows and self.party.key

    @property
    def code_to_type(self) -> str | None:
        is_fresh = self.code_expires and self.code_expires > timezone.now()
        return self.code if self.code and is_fresh else None

    def draw_a_code(self) -> None:
        code = ""
        while not code or Screen.objects.filter(code=code).exists():
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.code, self.code_expires = code, timezone.now() + CODE_LASTS
