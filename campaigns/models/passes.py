"""The two things that let someone in: invitations and API tokens."""

import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User, digest_of
from campaigns.limits import LONGEST_NAME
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

    @property
    def path(self) -> str:
        return reverse("join", args=[self.code])


class Token(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=LONGEST_NAME)
    read_only = models.BooleanField(default=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="tokens")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created"]

    @classmethod
    def issue(
        cls, user: User, name: str, *, read_only: bool = False, campaign: Campaign | None = None
    ) -> str:
        """Return the new token's text, which is not kept."""
        text = f"lw_{secrets.token_urlsafe(32)}"
        user.tokens.create(
            digest=digest_of(text), name=name, read_only=read_only, campaign=campaign
        )
        return text
