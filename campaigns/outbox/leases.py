"""Who is sending to an outbox. Times are the database's, since two servers' clocks may differ."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Now

from campaigns.engine.announce import announce
from campaigns.models import Campaign, Event
from campaigns.models.webhook import Outbox

# Well over the wait for an answer, and short, since a killed server leaves it to run out.
LEASE = timedelta(seconds=25)
IS_FREE = Q(not_before__lte=Now())
HAS_NEWS = Exists(
    Event.objects.filter(
        campaign=OuterRef("campaign"), number__gte=OuterRef("next_number"), dm_only=False
    )
)


@dataclass(frozen=True)
class Lease:
    model: type[Outbox]
    key: Any
    token: UUID = field(default_factory=uuid4)

    def held(self) -> QuerySet[Any]:
        """This is empty once the DM has removed the outbox, or another worker has taken over."""
        return self.model._default_manager.filter(pk=self.key, lease=self.token)

    def take(self, ready: QuerySet[Any]) -> Any:
        """Return the outbox, or None. It is one statement, so that only one worker can."""
        taken = ready.filter(pk=self.key).update(lease=self.token, not_before=Now() + LEASE)
        return self.held().first() if taken else None

    def renew(self) -> bool:
        return bool(self.held().update(not_before=Now() + LEASE))

    def release(self, seconds: float = 0, **changes: object) -> bool:
        """Say whether the lease was still ours."""
        not_before = Now() + timedelta(seconds=seconds)
        return bool(self.held().update(lease=None, not_before=not_before, **changes))


def tell_the_dm(campaign: Campaign, action: str, summary: str) -> None:
    campaign.events.create(actor_name="Legwork", action=action, summary=summary, dm_only=True)
    announce(campaign.id)
