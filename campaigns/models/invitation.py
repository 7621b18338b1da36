"""An invitation, which any number of people may join by."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.campaign import Campaign, Member
from campaigns.models.rows import Row


def new_code() -> str:
    return secrets.token_hex(12)


class Invitation(Row):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    code = models.CharField(max_length=32, unique=True, default=new_code)
    made = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField()
    revoked = models.BooleanField(default=False)

    class Meta:
        ordering = ["-expires"]

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Invitation"]:
        standing = member.campaign.invitations.filter(revoked=False, expires__gt=timezone.now())
        return standing if member.is_dm else standing.none()

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])
