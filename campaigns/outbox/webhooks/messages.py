"""The database's side of a webhook: what is waiting, and what came of sending it."""

import json
from dataclasses import asdict, dataclass
from http import HTTPStatus
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import NullIf
from django.utils import timezone
from rest_framework.fields import DateTimeField

from campaigns.engine.locking import locked
from campaigns.models import Event, Receiver
from campaigns.models.webhook import DELIVERIES_KEPT, Delivery
from campaigns.outbox.courier import LONGEST_PAUSE, pause_after
from campaigns.outbox.leases import HAS_NEWS, IS_FREE, Lease, tell_the_dm
from campaigns.serializers import EventSerializer

MOST_FAILURES = 300  # a day's worth. Counting, unlike a clock, forgives a server that was off


@dataclass(frozen=True)
class Message:
    lease: Lease
    receiver: Receiver
    event: Event
    body: str


class Answer(NamedTuple):
    status: int | None = None
    error: str = ""
    wait: float = 0  # seconds that the receiver asked for


def ready() -> QuerySet[Receiver]:
    """A test waits out no pause, and goes even to a receiver that has been given up."""
    is_testing = Q(test_due__isnull=False) & (IS_FREE | Q(lease=None))
    return Receiver.objects.filter(Q(HAS_NEWS, IS_FREE, stopped_because="") | is_testing)


def waiting() -> list[UUID]:
    return list(ready().values_list("id", flat=True))


def claim(receiver_id: UUID) -> Message | None:
    lease = Lease(Receiver, receiver_id)
    receiver = lease.take(ready())
    if receiver is None:
        return None
    data: Any
    if receiver.test_due:
        event = receiver.campaign.events.get(id=receiver.test_due)
        kind, data = "webhook.test", {"webhook": str(receiver.id)}
    else:
        onlooker = receiver.campaign.onlooker()
        event = Event.for_a_program(onlooker).filter(number__gte=receiver.next_number)[0]
        kind, data = "event.logged", EventSerializer(event, context={"member": onlooker}).data
    at = DateTimeField().to_representation(event.at)
    body = {"type": kind, "timestamp": at, "campaign": str(receiver.campaign_id), "data": data}
    return Message(lease, receiver, event, json.dumps(body, separators=(",", ":")))


def note(message: Message, answer: Answer) -> None:
    receiver, event = message.receiver, message.event
    now = timezone.now().isoformat()
    delivery = Delivery(now, str(event.id), event.action, answer.status, answer.error)
    changes: dict[str, Any] = {"recent": [asdict(delivery), *receiver.recent][:DELIVERIES_KEPT]}
    if delivery.ok:
        changes |= {"failures": 0, "stopped_because": ""}
    if delivery.is_a_test:  # it is tried once, and another may have been asked for meanwhile
        message.lease.release(test_due=NullIf(F("test_due"), Value(event.id)), **changes)
    elif delivery.ok:
        message.lease.release(next_number=event.number + 1, **changes)
    elif answer.status == HTTPStatus.GONE:
        give_up(message, "It answered 410, which asks for no more.", changes)
    elif receiver.failures + 1 >= MOST_FAILURES:
        give_up(message, f"{MOST_FAILURES} tries in a row failed. {answer.error}", changes)
    else:
        pause = max(pause_after(receiver.failures), min(answer.wait, LONGEST_PAUSE))
        message.lease.release(pause, failures=receiver.failures + 1, **changes)


def give_up(message: Message, reason: str, changes: dict[str, Any]) -> None:
    """Keep its place, so that nothing is lost if it is mended."""
    with locked(message.receiver.campaign_id) as campaign:
        if message.lease.release(stopped_because=reason, **changes):
            cure = "To start it again, send it a test, under Players → Webhooks."
            told = f"The webhook to {message.receiver} is given up. {reason} {cure}"
            tell_the_dm(campaign, "stop-webhook", told)
