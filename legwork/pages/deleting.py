"""The pages that confirm a deletion."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.services.signing_in import signed_in
from campaigns.engine.access import Who, find_member, find_targets
from campaigns.models import Member
from campaigns.pages.base import seen_by, signed_in_view
from campaigns.services.membership import (
    seats_of,
)
from legwork.services.deleting import delete_account, delete_campaign, is_needed_as_dm, sits_alone

confirming_page = require_http_methods(["GET", "HEAD", "POST"])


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
