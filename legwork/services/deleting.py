"""Deleting a campaign or an account, for good. No log is left to undo it, so it is no action."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth import logout
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from accounts.pages.passwords import signed_in
from campaigns.api.base import TokenView
from campaigns.api.schema import ACTING_MEMBER, GoneSerializer, described
from campaigns.engine.access import Who, find_member, find_targets
from campaigns.engine.announce import announce
from campaigns.engine.locking import locked
from campaigns.models import Campaign, Member
from campaigns.pages.base import seen_by, signed_in_view
from campaigns.services.membership import (
    is_the_last_dm,
    log_membership,
    refuse_to_lose_the_last_dm,
    seats_of,
)

confirming_page = require_http_methods(["GET", "HEAD", "POST"])


def erase(campaign: Campaign) -> None:
    """Delete a locked campaign, with those of its guests who have nowhere else to go."""
    announce(campaign.id)  # its streams find no members, and end
    elsewhere = Member.objects.filter(gone=False).exclude(campaign=campaign)
    guests = User.objects.filter(is_guest=True, memberships__campaign=campaign)
    guests.exclude(memberships__in=elsewhere).delete()
    campaign.delete()


def delete_campaign(member: Member) -> None:
    with locked(member.campaign_id) as campaign:
        # They may have been demoted or removed while they waited for the lock.
        find_targets(Member.find(member, member.id), {}, Who.DM)
        erase(campaign)


@transaction.atomic
def delete_account(user: User) -> None:
    """Leave every table, and delete those where nobody else sits. All of it happens, or none."""
    # The user's row keeps them from taking a new seat; the order keeps two leavers from deadlock.
    User.objects.select_for_update().filter(id=user.id).first()
    tables = Campaign.objects.filter(id__in=user.memberships.values("campaign")).order_by("id")
    list(tables.select_for_update(no_key=True))
    for seat in seats_of(user):
        if sits_alone(seat):
            erase(seat.campaign)
        else:
            refuse_to_lose_the_last_dm(seat)
            log_membership(seat, "remove-member", f"{seat} leaves the table.")
    user.memberships.update(gone=True, external_id="")
    user.delete()


def sits_alone(seat: Member) -> bool:
    return Member.visible_to(seat).count() == 1


def is_needed_as_dm(seat: Member) -> bool:
    return is_the_last_dm(seat) and not sits_alone(seat)


@confirming_page
@signed_in_view
def delete_account_page(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if request.method == "POST":
        delete_account(user)
        logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("front")
    seats = seats_of(user)
    context = {
        "needing_a_dm": [seat.campaign for seat in seats if is_needed_as_dm(seat)],
        "going_too": [seat.campaign for seat in seats if sits_alone(seat)],
    }
    return render(request, "legwork/delete_account.html", context)


@confirming_page
@signed_in_view
def delete_campaign_page(request: HttpRequest, campaign: UUID) -> HttpResponse:
    member = find_member(signed_in(request), campaign)
    if request.method == "POST":
        delete_campaign(member)
        messages.success(request, f"{member.campaign.name} is deleted.")
        return redirect("front")
    find_targets(member, {}, Who.DM)
    guests = [other for other in Member.visible_to(member) if other.is_guest]
    return render(request, "legwork/delete_campaign.html", seen_by(member) | {"guests": guests})


@described("delete-campaign", "campaign", {200: GoneSerializer}, parameters=[ACTING_MEMBER])
def delete_campaign_by_api(view: TokenView, request: Request, campaign: UUID) -> Response:
    """Delete a campaign for everyone, with its log and its guests. It cannot be undone."""
    delete_campaign(view.find_seat(campaign))
    return Response({"id": campaign})
