"""Pages about the table itself: joining it, its people, and its log."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from accounts.views import sign_in, signed_in
from campaigns.log import EventQuery, page_of_events
from campaigns.membership import find_invitation, join
from campaigns.models import Event, Invitation, Member, Role
from campaigns.pages.base import Context, explaining_problems, page, show
from campaigns.problems import problem_of
from campaigns.undo import in_the_way_of
from rules.refusal import Refusal

LINES_A_PAGE = 50


@explaining_problems
def join_page(request: HttpRequest, code: str) -> HttpResponse:
    invitation = find_invitation(request, code)
    campaign = invitation.campaign
    user = signed_in(request) if request.user.is_authenticated else None
    if user and campaign.members.filter(user=user, gone=False).exists():
        return redirect(campaign.path)
    if request.method != "POST":
        return render(request, "campaigns/join.html", {"joining": campaign})
    try:
        member = join(invitation, user, {"name": request.POST.get("name", "")})
    except (ValidationError, Refusal) as error:
        problem = problem_of(error)
        context = {"joining": campaign, "message": problem.message}
        return render(request, "campaigns/join.html", context, status=problem.status)
    if user is None and member.user:
        sign_in(request, member.user)
    return redirect(campaign.path)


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
    found = page_of_events(member, **query.validated_data)
    return {"events": found.results, "following": found.following or {}, "dated": True}


@page()
def log_page(request: HttpRequest, member: Member) -> HttpResponse:
    return show(request, member, "campaigns/log.html", **log_context(request, member))


@page()
def people_page(request: HttpRequest, member: Member) -> HttpResponse:
    members, invitations = Member.visible_to(member), Invitation.visible_to(member)
    return show(request, member, "campaigns/people.html", members=members, invitations=invitations)


def invite_dialog(request: HttpRequest, member: Member) -> Context:
    lasting = Invitation.visible_to(member).filter(expires__gt=timezone.now() + timedelta(days=1))
    return {"invitation": lasting.first()}


def member_dialog(request: HttpRequest, member: Member, other: Member) -> Context:
    return {"roles": {Role.PLAYER: "Player", Role.DM: "DM"}}


def undo_dialog(request: HttpRequest, member: Member, event: Event) -> Context:
    return {"later": in_the_way_of(event, member)}
