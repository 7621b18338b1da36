import hashlib
import secrets
import uuid
from datetime import timedelta
from typing import Self

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.urls import reverse
from django.utils import timezone

LINK_LIFETIME = timedelta(days=7)


def digest_of(secret: str) -> str:
    """Secrets are long and random, so a fast hash is enough to keep them out of the database."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class User(AbstractUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    is_guest = models.BooleanField(default=False)

    @classmethod
    def create_guest(cls) -> Self:
        return cls.objects.create_user(f"guest-{secrets.token_hex(8)}", is_guest=True)


class SignInLink(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="sign_in_links")
    expires = models.DateTimeField()
    reusable = models.BooleanField(default=False)

    @classmethod
    def issue(cls, user: User, *, reusable: bool = False) -> str:
        """Replace the user's links with a new one, and return its path."""
        code = secrets.token_urlsafe(24)
        user.sign_in_links.all().delete()
        expires = timezone.now() + LINK_LIFETIME
        cls.objects.create(digest=digest_of(code), user=user, expires=expires, reusable=reusable)
        return reverse("sign-in-link", args=[code])


class Receipt(models.Model):
    """A plain form that has been sent. `led_to` is blank while it is being carried out."""

    digest = models.CharField(max_length=64, primary_key=True)
    made = models.DateTimeField(default=timezone.now, db_index=True)
    led_to = models.TextField(blank=True)
    note = models.TextField(blank=True)
    signed_in = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    proof = models.CharField(max_length=64, blank=True)


class Tally(models.Model):
    """Requests counted against one rate limit, in the window that ends at `until`."""

    key = models.CharField(max_length=100, primary_key=True)
    until = models.BigIntegerField()
    requests = models.IntegerField()


class CacheEntry(models.Model):
    """The table of Django's database cache, declared here so that `migrate` alone makes it."""

    cache_key = models.CharField(max_length=255, primary_key=True)
    value = models.TextField()
    expires = models.DateTimeField(db_index=True)
