"""Pages about the table itself: its people and its log."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse

from accounts.services.signing_in import signed_in
from campaigns.engine.access import Who, find_member
from campaigns.models import Event, Invitation, Member, Receiver
from campaigns.pages.base import Context, page, show
from campaigns.pages.taps import is_cancelled, tap_view
from campaigns.services.log import EventQuery, page_of_events

LINES_A_PAGE = 50


def log_context(request: HttpRequest, member: Member) -> Context:
    """Return a page of the log, newest first, for the query in the address."""
    asked = {
        name: request.GET[name]
        for name in ("before", "after", "name", "job")
        if request.GET.get(name)
    }
    query = EventQuery(
        data=asked | {"order": request.GET.get("order", "newest"), "limit": LINES_A_PAGE}
    )
    query.is_valid(raise_exception=True)
    found = page_of_events(Event.visible_to(member), member, **query.validated_data)
    return {"events": found.results, "following": found.following or {}, "dated": True}


@page()
def log_page(request: HttpRequest, member: Member) -> HttpResponse:
    context = log_context(request, member) | {"form_fields": EventQuery.known_fields()}
    return show(request, member, "campaigns/log.html", parts=["lines"], **context)


@page()
def people_page(request: HttpRequest, member: Member) -> HttpResponse:
    members, invitations = Member.visible_to(member), Invitation.visible_to(member)
    return show(
        request,
        member,
        "campaigns/people.html",
        parts=["people"],
        members=members,
        invitations=invitations,
    )


@page(Who.DM)
def webhooks_page(request: HttpRequest, member: Member) -> HttpResponse:
    receivers = Receiver.visible_to(member)
    return show(request, member, "campaigns/webhooks.html", ["receivers"], receivers=receivers)


@tap_view
def choose_dice(request: HttpRequest, campaign: UUID) -> HttpResponse:
    """It is no part of the game, so it is no action, and the log says nothing of it."""
    member = find_member(signed_in(request), campaign)
    if not is_cancelled(request):
        member.real_dice = request.POST.get("dice") == "real"
        member.save(update_fields=["real_dice"])
    return show(request, member, "campaigns/dice_choice.html")
