from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign


class Webhook(models.Model):
    """A campaign's Discord channel, and how much of the log it has been sent."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="webhook")
    discord_id = models.CharField(max_length=20)
    token = models.CharField(max_length=200)  # lets anyone post, so it is never shown
    thread_id = models.CharField(max_length=20, blank=True)

    # The first thing not yet posted: an event's number, and a part of it if it is long.
    next_number = models.BigIntegerField()
    next_part = models.IntegerField(default=0)

    # Whoever takes the lease moves `not_before` on, so a dead worker's lease runs out by itself.
    lease = models.UUIDField(null=True)
    not_before = models.DateTimeField(default=timezone.now)
    failures = models.IntegerField(default=0)  # in a row
    stopped_because = models.TextField(blank=True)
