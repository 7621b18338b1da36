"""The database's side of posting: what is waiting, who is sending it, and what came of it."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from uuid import UUID, uuid4

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Now

from campaigns.engine.announce import announce
from campaigns.engine.locking import locked
from campaigns.models import Campaign, Event, Webhook
from campaigns.outbox.address import url_of
from campaigns.outbox.messages import Place, lines_from, next_message

LEASE = timedelta(seconds=60)
EVENTS_AT_ONCE = 50


@dataclass(frozen=True)
class Post:
    webhook_id: int
    campaign_id: UUID
    lease: UUID
    url: str = field(repr=False)
    place: Place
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
    return Webhook.objects.filter(Exists(unposted), not_before__lte=Now()).exclude(token="")


def waiting() -> list[int]:
    return list(ready().values_list("id", flat=True))


def claim(webhook_id: int) -> Post | None:
    """Take the lease, in one statement so that only one worker can, and then read what to post."""
    lease = uuid4()
    ready().filter(id=webhook_id).update(lease=lease, not_before=Now() + LEASE)
    webhook = Webhook.objects.filter(id=webhook_id, lease=lease).first()
    if webhook is None:
        return None
    place = (webhook.next_number, webhook.next_part)
    message = next_message(place, events_from(place, webhook.campaign_id))
    url = url_of(webhook)
    return Post(webhook.id, webhook.campaign_id, lease, url, place, *message, webhook.failures)


def events_from(place: Place, campaign_id: UUID) -> QuerySet[Event]:
    events = Event.objects.filter(campaign=campaign_id, number__gte=place[0], dm_only=False)
    return events.defer("changes")[:EVENTS_AT_ONCE]


def first_line_of(post: Post) -> Post | None:
    """Renew the lease for a second try, if it is still ours."""
    if not post.webhook().update(not_before=Now() + LEASE):
        return None
    content, following = next(lines_from(post.place, events_from(post.place, post.campaign_id)))
    return replace(post, content=content, following=following)


def release(post: Post, seconds: float, **changes: int | str) -> bool:
    """Say whether the lease was still ours."""
    not_before = Now() + timedelta(seconds=seconds)
    return bool(post.webhook().update(lease=None, not_before=not_before, **changes))


def mark_posted(post: Post, seconds: float) -> bool:
    number, part = post.following
    place = {"next_number": number, "next_part": part}
    return release(post, seconds, **place, failures=0, stopped_because="")


def mark_failed(post: Post, seconds: float) -> None:
    release(post, seconds, failures=post.failures + 1)


def skip(post: Post) -> None:
    with locked(post.campaign_id) as campaign:
        if mark_posted(post, 0):
            event = events_from(post.place, campaign.id)[0]
            told = f"Discord’s filters blocked a post, which is left out: {event.summary[:100]}"
            tell_the_dm(campaign, "skip-discord", told)


def hold(post: Post, reason: str, seconds: float) -> None:
    """Keep the address and the place, to try again later. The DM is told of each reason once."""
    with locked(post.campaign_id) as campaign:
        is_news = post.webhook().exclude(stopped_because=reason).exists()
        release(post, seconds, stopped_because=reason)
        if is_news:
            tell_the_dm(campaign, "stop-discord", f"Posting to Discord has stopped. {reason}")


def stop(post: Post, reason: str) -> None:
    """Forget the token, which will never work again."""
    with locked(post.campaign_id) as campaign:
        if release(post, 0, token="", stopped_because=reason):
            told = f"Posting to Discord has stopped. {reason} Connect it again under People."
            tell_the_dm(campaign, "stop-discord", told)


def tell_the_dm(campaign: Campaign, action: str, summary: str) -> None:
    campaign.events.create(actor_name="Legwork", action=action, summary=summary, dm_only=True)
    announce(campaign.id)
