"""The database's side of posting: what is waiting, who is sending it, and what came of it."""

from dataclasses import dataclass, field
from datetime import timedelta
from uuid import UUID, uuid4

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Now

from campaigns.discord.address import url_of
from campaigns.discord.messages import Place, next_message
from campaigns.live.announce import announce
from campaigns.locking import locked
from campaigns.models import Event, Webhook

LEASE = timedelta(seconds=60)
EVENTS_AT_ONCE = 50


@dataclass(frozen=True)
class Post:
    webhook_id: int
    campaign_id: UUID
    lease: UUID
    url: str = field(repr=False)
    content: str
    following: Place
    failures: int

    def webhook(self) -> QuerySet[Webhook]:
        """This is empty once the DM has disconnected, or another worker has taken over."""
        return Webhook.objects.filter(id=self.webhook_id, lease=self.lease)


def ready() -> QuerySet[Webhook]:
    """Times are the database's, since two servers' clocks may differ."""
    unposted = Event.objects.filter(
        campaign=OuterRef("campaign"), number__gte=OuterRef("next_number"), dm_only=False
    )
    return Webhook.objects.filter(Exists(unposted), stopped_because="", not_before__lte=Now())


def waiting() -> list[int]:
    return list(ready().values_list("id", flat=True))


def claim(webhook_id: int) -> Post | None:
    """Take the lease, in one statement so that only one worker can, and then read what to post."""
    lease = uuid4()
    ready().filter(id=webhook_id).update(lease=lease, not_before=Now() + LEASE)
    webhook = Webhook.objects.filter(id=webhook_id, lease=lease).first()
    if webhook is None:
        return None
    events = Event.objects.filter(
        campaign=webhook.campaign_id, number__gte=webhook.next_number, dm_only=False
    )
    place = (webhook.next_number, webhook.next_part)
    message = next_message(place, events.defer("changes")[:EVENTS_AT_ONCE])
    return Post(webhook.id, webhook.campaign_id, lease, url_of(webhook), *message, webhook.failures)


def release(post: Post, seconds: float, **changes: int) -> None:
    post.webhook().update(lease=None, not_before=Now() + timedelta(seconds=seconds), **changes)


def mark_posted(post: Post, seconds: float) -> None:
    number, part = post.following
    release(post, seconds, next_number=number, next_part=part, failures=0)


def mark_failed(post: Post, seconds: float) -> None:
    release(post, seconds, failures=post.failures + 1)


def stop(post: Post, reason: str) -> None:
    """Forget the token, and tell the DM in the log."""
    with locked(post.campaign_id) as campaign:
        if post.webhook().update(lease=None, token="", stopped_because=reason):
            campaign.events.create(
                actor_name="Legwork",
                action="stop-discord",
                summary=f"Posting to Discord has stopped. {reason} Connect it again under People.",
                dm_only=True,
            )
            announce(campaign.id)
