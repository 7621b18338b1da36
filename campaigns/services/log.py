"""Reading the log: by the page, as a stream, and as a spreadsheet."""

import re
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from rest_framework import serializers

from accounts.pages.passwords import signed_in
from campaigns.engine.access import Who
from campaigns.engine.reads import reading
from campaigns.engine.undo import in_the_way_of
from campaigns.fields import Choice, Name, Number, Strict
from campaigns.live.news import Listener, SignIn
from campaigns.live.stream import START_OF_THE_LOG, begin_stream
from campaigns.models import Event, Member
from campaigns.serializers import EventSerializer
from campaigns.services.downloads import csv_download

USUAL_PAGE = 100
LARGEST_PAGE = 1000


class EventQuery(Strict):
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


def page_of_events(member: Member, order: str, limit: int, **query: Any) -> EventPage:
    events = Event.visible_to(member)
    for name, lookup in (("after", "number__gt"), ("before", "number__lt")):
        if name in query:
            events = events.filter(**{lookup: Event.find(member, query.pop(name)).number})
    events = events.filter(**{FILTERS[name]: str(value) for name, value in query.items()})
    found = list((events.reverse() if order == "newest" else events)[: limit + 1])
    cursor = "before" if order == "newest" else "after"
    return EventPage(found[:limit], {cursor: found[limit - 1].id} if len(found) > limit else None)


class EventPageSerializer(serializers.Serializer[EventPage]):
    next = serializers.SerializerMethodField(help_text="The address of the next page.")
    results = EventSerializer(many=True)

    def get_next(self, page: EventPage) -> str | None:
        request = self.context["request"]
        query = request.GET.copy()
        for name, event_id in (page.following or {}).items():
            query[name] = str(event_id)
        return request.build_absolute_uri(f"?{query.urlencode()}") if page.following else None


@reading("events", EventPageSerializer, query=EventQuery)
def list_events(member: Member, **query: Any) -> EventPage:
    """List the log, oldest first unless `order` says otherwise."""
    return page_of_events(member, **query)


@reading("events/{event}", EventSerializer)
def get_event(member: Member, event: Event) -> Event:
    """Show one event."""
    return event


@reading("events/{event}/undo", EventSerializer, many=True, who=Who.OWNER, name_field="summary")
def preview_undo(member: Member, event: Event) -> list[Event]:
    """List, newest first, the later events that are in the way of undoing this one."""
    return in_the_way_of(event, member)


class StreamQuery(Strict):
    after = serializers.UUIDField(required=False, help_text="`Last-Event-ID` wins over this.")


@reading("events/stream", media_type="text/event-stream", query=StreamQuery)
def stream_events(request: HttpRequest, member: Member, after: UUID | None = None) -> HttpResponse:
    """Follow the log as server-sent events, from now or from the event in `Last-Event-ID`."""
    if last_seen := request.headers.get("Last-Event-ID"):
        after = serializers.UUIDField().run_validation(last_seen)
    start = None
    if after != START_OF_THE_LOG:
        start = Event.find(member, after) if after else Event.visible_to(member).last()
    token, sender = getattr(request, "auth", None), getattr(request, "sender", member)
    user = signed_in(request)
    credential = token.id if token else SignIn(str(request.session.session_key), user.password)
    place = start.number if start else 0
    listener = Listener(member.campaign_id, member.id, sender.id, user.id, credential, place)
    return begin_stream(request, listener, start.id if start else START_OF_THE_LOG)


@reading("events.csv", media_type="text/csv")
def download_log(request: HttpRequest, member: Member) -> HttpResponse:
    """Download the log as CSV."""
    heading = ["at", "actor", "action", "summary", "detail", "rolls", "total", "undone by"]
    rows = (log_row(event, member) for event in Event.visible_to(member).iterator())
    secret = ["secret", "DM only"] if member.is_dm else []
    return csv_download(f"{member.campaign.name} log", heading + secret, rows)


def rolls_in_words(event: Event, *, for_dm: bool) -> str:
    return ", ".join(
        f"d{roll['sides']}: {roll['face']}{' (real)' if roll['typed'] else ''}"
        for roll in event.rolls_seen(by_dm=for_dm)
    )


def log_row(event: Event, member: Member) -> list[object]:
    rolls = rolls_in_words(event, for_dm=member.is_dm)
    at = event.at.isoformat(timespec="seconds")
    said = [event.actor_name, event.action, event.summary, event.detail]
    secret = [event.secret, "yes" if event.dm_only else ""] if member.is_dm else []
    return [at, *said, rolls, event.total, event.undone_by, *secret]
