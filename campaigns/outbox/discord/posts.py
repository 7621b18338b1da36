"""The database's side of posting: what is waiting, who is sending it, and what came of it."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from django.db.models import QuerySet

from campaigns.engine.locking import locked
from campaigns.models import Event, Webhook
from campaigns.models.event import FOR_UNDO_AND_THE_API
from campaigns.outbox.discord.address import url_of
from campaigns.outbox.discord.messages import Place, lines_from, next_message
from campaigns.outbox.leases import HAS_NEWS, IS_FREE, Lease, tell_the_dm

EVENTS_AT_ONCE = 50


@dataclass(frozen=True)
class Post:
    lease: Lease
    campaign_id: UUID
    url: str = field(repr=False)
    place: Place
    content: str
    following: Place
    failures: int


def ready() -> QuerySet[Webhook]:
    return Webhook.objects.filter(HAS_NEWS, IS_FREE).exclude(token="")


def waiting() -> list[int]:
    return list(ready().values_list("id", flat=True))


def claim(webhook_id: int) -> Post | None:
    lease = Lease(Webhook, webhook_id)
    webhook = lease.take(ready())
    if webhook is None:
        return None
    place = (webhook.next_number, webhook.next_part)
    message = next_message(place, events_from(place, webhook.campaign_id))
    url = url_of(webhook)
    return Post(lease, webhook.campaign_id, url, place, *message, webhook.failures)


def events_from(place: Place, campaign_id: UUID) -> QuerySet[Event]:
    events = Event.objects.filter(campaign=campaign_id, number__gte=place[0], dm_only=False)
    return events.defer(*FOR_UNDO_AND_THE_API)[:EVENTS_AT_ONCE]


def first_line_of(post: Post) -> Post | None:
    """Renew the lease for a second try, if it is still ours."""
    if not post.lease.renew():
        return None
    content, following = next(lines_from(post.place, events_from(post.place, post.campaign_id)))
    return replace(post, content=content, following=following)


def mark_posted(post: Post, seconds: float) -> bool:
    number, part = post.following
    place = {"next_number": number, "next_part": part}
    return post.lease.release(seconds, **place, failures=0, stopped_because="")


def mark_failed(post: Post, seconds: float) -> None:
    post.lease.release(seconds, failures=post.failures + 1)


def skip(post: Post) -> None:
    with locked(post.campaign_id) as campaign:
        if mark_posted(post, 0):
            event = events_from(post.place, campaign.id)[0]
            told = f"Discord’s filters blocked a post, which is left out: {event.summary[:100]}"
            tell_the_dm(campaign, "skip-discord", told)


def hold(post: Post, reason: str, seconds: float) -> None:
    """Keep the address and the place, to try again later. The DM is told of each reason once."""
    with locked(post.campaign_id) as campaign:
        is_news = post.lease.held().exclude(stopped_because=reason).exists()
        post.lease.release(seconds, stopped_because=reason)
        if is_news:
            tell_the_dm(campaign, "stop-discord", f"Posting to Discord has stopped. {reason}")


def stop(post: Post, reason: str) -> None:
    """Forget the token, which will never work again."""
    with locked(post.campaign_id) as campaign:
        if post.lease.release(0, token="", stopped_because=reason):
            told = f"Posting to Discord has stopped. {reason} Connect it again under Players."
            tell_the_dm(campaign, "stop-discord", told)
