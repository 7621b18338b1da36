"""The log through the API: by the page, as a stream, and as a spreadsheet."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework import serializers

from accounts.services.signing_in import signed_in
from campaigns.api.lists import ListQuery
from campaigns.engine.access import Who
from campaigns.engine.parties import PartyQuery, choose_party
from campaigns.engine.reads import read
from campaigns.engine.undo import in_the_way_of
from campaigns.fields import StrictSerializer
from campaigns.live.news import Listener, SignIn
from campaigns.live.stream import begin_stream
from campaigns.models import Event, Member
from campaigns.models.event import START_OF_THE_LOG
from campaigns.serializers import EventSerializer
from campaigns.services.downloads import csv_download
from campaigns.services.log import EventPage, EventQuery, page_of_events, rolls_in_words
from campaigns.services.recent import EVENTS_LOOKED_BACK, Recent


class EventPageSerializer(serializers.Serializer[EventPage]):
    next = serializers.SerializerMethodField(help_text="The address of the next page.")
    results = EventSerializer(many=True)

    def get_next(self, page: EventPage) -> str | None:
        request = self.context["request"]
        query = request.GET.copy()
        for name, event_id in (page.following or {}).items():
            query[name] = str(event_id)
        return request.build_absolute_uri(f"?{query.urlencode()}") if page.following else None


@read("events", EventPageSerializer, query=EventQuery)
def list_events(member: Member, **query: Any) -> EventPage:
    """List the log, oldest first unless `order` says otherwise."""
    return page_of_events(Event.for_a_program(member), member, **query)


@read("events/{event}", EventSerializer)
def get_event(member: Member, event: Event) -> Event:
    """Show one event."""
    return event


@read("events/{event}/undo", EventSerializer, many=True, who=Who.OWNER, name_field="summary")
def preview_undo(member: Member, event: Event) -> list[Event]:
    """List, newest first, the later events that are in the way of undoing this one."""
    return with_their_changes(member, in_the_way_of(event, member))


def with_their_changes(member: Member, events: list[Event]) -> list[Event]:
    whole = Event.for_a_program(member).in_bulk([each.number for each in events])
    return [whole[each.number] for each in events]


class StreamQuery(StrictSerializer):
    after = serializers.UUIDField(required=False, help_text="`Last-Event-ID` wins over this.")


@read("events/stream", media_type="text/event-stream", query=StreamQuery)
def stream_events(request: HttpRequest, member: Member, after: UUID | None = None) -> HttpResponse:
    """Follow the log as server-sent events, from now or from the event in `Last-Event-ID`."""
    if last_seen := request.headers.get("Last-Event-ID") or request.GET.get("after"):
        after = serializers.UUIDField().run_validation(last_seen)
    start = None
    if after != START_OF_THE_LOG:
        start = Event.find(member, after) if after else Event.visible_to(member).last()
    token, sender = getattr(request, "auth", None), member.sent_by or member
    user = signed_in(request)
    credential = token.id if token else SignIn(str(request.session.session_key), user.password)
    place = start.number if start else 0
    listener = Listener(member.campaign_id, member.id, sender.id, user.id, credential, place)
    return begin_stream(request, listener, start.id if start else START_OF_THE_LOG)


@read("events.csv", media_type="text/csv")
def download_log(request: HttpRequest, member: Member) -> HttpResponseBase:
    """Download the log as CSV."""
    heading = ["at", "actor", "action", "summary", "detail", "rolls", "total", "undone by"]
    rows = (log_row(event, member) for event in Event.visible_to(member).iterator())
    secret = ["secret", "DM only"] if member.is_dm else []
    return csv_download(f"{member.campaign.name} log", heading + secret, rows)


def log_row(event: Event, member: Member) -> list[object]:
    rolls = rolls_in_words(event, for_dm=member.is_dm)
    at = event.at.isoformat(timespec="seconds")
    said = [event.actor_name, event.action, event.summary, event.detail]
    secret = [event.secret, "yes" if event.dm_only else ""] if member.is_dm else []
    return [at, *said, rolls, event.total, event.undone_by, *secret]


class LastTimeQuery(ListQuery, PartyQuery):
    pass


@read("last-time", EventSerializer, many=True, name_field="summary", query=LastTimeQuery)
def tell_last_time(member: Member, job: str | None = None) -> list[Event]:
    """List, oldest first, the highlights from before a recent break of two days or more."""
    choose_party(member, job)
    if member.campaign.is_open and member.campaign.parties_out:
        member.chosen_party = member.party
    recent = Recent(member, EVENTS_LOOKED_BACK, member.campaign.last_job_id)
    return with_their_changes(member, recent.last_time)
