"""Finding events in the log, a page at a time."""

import re
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from campaigns.fields import Choice, Name, Number, StrictSerializer
from campaigns.models import Event, Member

USUAL_PAGE = 100
LARGEST_PAGE = 1000


class EventQuery(StrictSerializer):
    after = serializers.UUIDField(required=False, help_text="Only events later than this one.")
    before = serializers.UUIDField(required=False, help_text="Only events earlier than this one.")
    order = Choice(["oldest", "newest"], default="oldest", help_text="Which come first.")
    limit = Number(1, LARGEST_PAGE, default=USUAL_PAGE)
    character = serializers.UUIDField(required=False, help_text="A character's id.")
    job = serializers.UUIDField(required=False, help_text="A job's id.")
    actor = serializers.UUIDField(required=False, help_text="A member's id.")
    action = Name(required=False, help_text="Such as `use-item`.")
    name = Name(required=False, help_text="Words in the summary.")

    def validate_name(self, words: str) -> str:
        # A regular expression is the one match that ignores the case of accents on both databases.
        return re.sub("['’]", "['’]", re.escape(words))


FILTERS = {
    "character": "characters__has_key",
    "job": "job_id",
    "actor": "actor_id",
    "action": "action__iexact",
    "name": "summary__iregex",
}


@dataclass(frozen=True)
class EventPage:
    results: list[Event]
    following: dict[str, UUID] | None  # what to add to the query for the next page


def page_of_events(
    events: QuerySet[Event], member: Member, order: str, limit: int, **query: Any
) -> EventPage:
    for name, lookup in (("after", "number__gt"), ("before", "number__lt")):
        if name in query:
            events = events.filter(**{lookup: Event.find(member, query.pop(name)).number})
    events = events.filter(**{FILTERS[name]: str(value) for name, value in query.items()})
    found = list((events.reverse() if order == "newest" else events)[: limit + 1])
    cursor = "before" if order == "newest" else "after"
    return EventPage(found[:limit], {cursor: found[limit - 1].id} if len(found) > limit else None)


def rolls_in_words(event: Event, *, for_dm: bool) -> str:
    return ", ".join(
        f"d{roll['sides']}: {roll['face']}{' (real)' if roll['typed'] else ''}"
        for roll in event.rolls_seen(by_dm=for_dm)
    )
