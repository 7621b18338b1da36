"""Turns the lists of actions and reads into API routes."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from inspect import getdoc
from typing import Any
from uuid import UUID

from django.http import HttpResponseBase
from django.urls import URLPattern, path
from drf_spectacular.types import OpenApiTypes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import TokenView
from campaigns.api.lists import ListQuery
from campaigns.api.schema import (
    ACTING_MEMBER,
    IDEMPOTENCY_KEY,
    GoneSerializer,
    described,
    page_of,
    with_event,
)
from campaigns.engine.access import django_path, find_targets
from campaigns.engine.action import Action
from campaigns.engine.play import Move, play
from campaigns.engine.reads import Read
from campaigns.fields import StrictSerializer, Upload
from campaigns.serializers import EventSerializer

Handler = Callable[..., HttpResponseBase]
BYTES = "application/octet-stream"


def api_routes(
    actions: Sequence[type[Action]], reads: Sequence[Read], **on_the_campaign: Handler
) -> list[URLPattern]:
    """One view serves all of a path's methods."""
    views: dict[str, dict[str, Any]] = defaultdict(dict, {"": on_the_campaign})
    for each in reads:
        views[each.path]["get"] = reader(each)
    for action in actions:
        views[action.path()][action.method().lower()] = action_handler(action)
        if takes_a_file(action):
            views[action.path()]["parser_classes"] = [MultiPartParser]
    return [
        path(
            django_path(f"campaigns/{{campaign}}/{route}".rstrip("/")),
            type("CampaignView", (TokenView,), attributes).as_view(),  # type: ignore[attr-defined]
        )
        for route, attributes in views.items()
    ]


def takes_a_file(action: type[Action]) -> bool:
    return any(isinstance(field, Upload) for field in action._declared_fields.values())


def tag_of(route: str) -> str:
    """Group a route with the kind of thing that it begins with, or else with the campaign."""
    first = re.split(r"[/.]", route)[0]
    is_a_thing = first in ("home", "catalogue", "ledger") or re.fullmatch(r"\w+s", first)
    return first if is_a_thing else "campaign"


def action_handler(action: type[Action]) -> Handler:
    shown: Any = action.reply or GoneSerializer
    status = 201 if action.creates else 200

    @described(
        action.slug(),
        tag_of(action.path()),
        {status: with_event(shown)},
        description=getdoc(action),
        request=action,
        parameters=[ACTING_MEMBER, IDEMPOTENCY_KEY],
    )
    def handler(view: TokenView, request: Request, campaign: UUID, **ids: UUID) -> Response:
        seat, key = view.find_seat(campaign), request.headers.get("Idempotency-Key", "").strip()
        values = request.data.dict() if hasattr(request.data, "dict") else request.data
        played = play(Move(action, view.token.user, campaign, ids, values, key, seat.id))
        context = {"member": played.member, "request": request}
        gone = {"id": played.event.subject.partition(":")[2]}
        thing = shown(played.subject, context=context).data if played.subject else gone
        event = EventSerializer(played.event, context=context).data
        return Response({**thing, "event": event}, status)

    return handler


def reader(read: Read) -> Handler:
    shown: Any = read.reply
    query = read.query or (ListQuery if read.many else StrictSerializer)
    reply = page_of(shown) if read.many else shown or OpenApiTypes.STR
    replies = {(200, read.media_type or "application/json"): reply}
    if read.media_type.startswith("image/"):  # which a generated client knows only as bytes
        replies = {(200, each): OpenApiTypes.BINARY for each in (read.media_type, BYTES)}

    @described(
        read.slug,
        tag_of(read.path),
        replies,
        description=getdoc(read.load),
        parameters=[ACTING_MEMBER] if query is StrictSerializer else [ACTING_MEMBER, query],
    )
    def handler(view: TokenView, request: Request, campaign: UUID, **ids: UUID) -> Any:
        member = view.find_seat(campaign)
        targets = find_targets(member, ids, read.who)
        if read.many:
            view.list_query = query
            asked = view.query(query).items() if read.query else ()
            own = {name: value for name, value in asked if name not in ListQuery.known_fields()}
            rows = read.load(member, **targets, **own)
            return view.paged(rows, shown, read.name_field, read.bulky, member=member)
        values = targets | view.query(query)
        if read.media_type:
            return read.load(request, member, **values)
        context = {"member": member, "request": request}
        return Response(shown(read.load(member, **values), context=context).data)

    return handler
