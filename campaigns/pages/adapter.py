"""Turns the list of actions into routes that pages post to, and offers them the downloads."""

import re
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import URLPattern, URLResolver, include, path
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event
from rest_framework.exceptions import ValidationError

from accounts.services.signing_in import signed_in
from campaigns.engine.access import django_path, find_member
from campaigns.engine.action import Action
from campaigns.engine.lateness import seconds_since_moving_on
from campaigns.engine.locking import locked
from campaigns.engine.play import Move, Played, event_with_key, play
from campaigns.engine.problems import problem_of
from campaigns.engine.reads import Read
from campaigns.live.news import ping
from campaigns.models import Member
from campaigns.pages.base import drawn_for, page, seen_by
from campaigns.pages.forms import form_values, input_name
from campaigns.pages.taps import is_cancelled, tap_view, when_made
from rules.refusal import Refusal, RollNeeded

LARGEST_PAD = 20


def page_routes(
    actions: Sequence[type[Action]], reads: Sequence[Read]
) -> list[URLPattern | URLResolver]:
    """An action is at `do/NAME`, followed by the id of the row that it acts on."""
    routes = []
    for action in actions:
        target = "".join(f"/{name}" for name in re.findall(r"\{\w+\}", action.path()))
        name = action.slug()
        route = django_path(f"{name}{target}")
        routes.append(path(route, play_action, {"action": action}, f"do-{name}"))
    downloads = [
        path(django_path(each.path), page(each.who)(each.load), name=each.slug)
        for each in reads
        if each.media_type
    ]
    return [path("do/", include(routes)), *downloads]


@tap_view
def play_action(
    request: HttpRequest, campaign: UUID, action: type[Action], **ids: UUID
) -> HttpResponse:
    user, key = signed_in(request), request.headers.get("Idempotency-Key", "")
    if is_cancelled(request):
        return fate_of(request, find_member(user, campaign), key)
    values = form_values(request, action.known_fields())
    try:
        played = play(Move(action, user, campaign, ids, values, key, made=when_made(request)))
    except (Refusal, ValidationError) as refusal:
        member = find_member(user, campaign)
        return drawn_for(member, way_out(request, member, refusal, values, ids))
    return drawn_for(played.member, result(request, action, played))


def fate_of(request: HttpRequest, member: Member, key: str) -> HttpResponse:
    """A tap may have landed though its reply was lost, and then it is too late to cancel it."""
    with locked(member.campaign_id):  # the tap itself may still be waiting for its turn
        event = event_with_key(member, key)
    if event is None:
        return drawn_for(member, HttpResponse())
    message = f"This had already gone through: {event.summary}"
    context = seen_by(member) | {"message": message, "landed": event}
    return render(request, "refusal.html", context, status=409)


def result(request: HttpRequest, action: type[Action], played: Played) -> HttpResponse:
    if destination := action.next_page(played.member, played.subject):
        return HttpResponseClientRedirect(destination)
    context = seen_by(played.member) | {"event": played.event, "subject": played.subject}
    context["follow_up"] = action.follow_up(played.event) if played.subject else ""
    templates = ["campaigns/result.html", action.fragment if played.subject else ""]
    html = "".join(render_to_string(name, context, request) for name in templates if name)
    news = ping(played.event) | {"moved_on_ago": seconds_since_moving_on(played.event)}
    return trigger_client_event(HttpResponse(html), "played", news, after="swap")


def way_out(
    request: HttpRequest,
    member: Member,
    refusal: Refusal | ValidationError,
    values: dict[str, Any],
    ids: dict[str, UUID],
) -> HttpResponse:
    """Show the pad for a real die, or the refusal with whatever gets past it."""
    problem = problem_of(refusal)
    told = problem.on_a_page()
    context = seen_by(member) | told | ids
    context["fields"] = {input_name(request, path): fault for path, fault in told["fields"].items()}
    context["sent"] = [(name, each) for name, typed in request.POST.lists() for each in typed]
    if not isinstance(refusal, RollNeeded):
        return render(request, "refusal.html", context, status=problem.status)
    faces = range(1, refusal.sides + 1) if refusal.sides <= LARGEST_PAD else ()
    context |= {"faces": faces, "earlier": values["rolls"]}
    # Asking for a die is a step and no fault, and a 4xx would be an error in the browser's console.
    response = render(request, "campaigns/pad.html", context)
    response["HX-Retarget"], response["HX-Reswap"] = "#pad", "innerHTML"
    return response
