"""An API token, of which only a digest is kept."""

import secrets
import uuid
from typing import Self

from django.db import models
from django.utils import timezone

from accounts.models import User, digest_of
from campaigns.limits import LONGEST_NAME
from campaigns.models.campaign import Campaign
from campaigns.models.plain_sql import rows_where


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

    @classmethod
    def with_text(cls, text: str) -> Self | None:
        """Return the token with its user, unless there is none or the user is switched off."""
        for token in rows_where(cls, "digest = %s", [digest_of(text)], ()):
            for user in rows_where(User, "id = %s AND is_active", [token.user_id.hex], ()):
                token.user = user
                return token
        return None
