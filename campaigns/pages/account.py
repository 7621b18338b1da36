"""A user's own pages: their campaigns, and their API tokens."""

from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from accounts.middleware.receipts import ShownOnce
from accounts.models import User
from accounts.services.signing_in import signed_in
from campaigns import limits
from campaigns.engine.access import find_member
from campaigns.engine.problems import problem_of
from campaigns.fields import Name, StrictSerializer
from campaigns.live.sign_ins import announce_to_tables_of
from campaigns.models import Campaign, Token
from campaigns.pages.base import explaining_problems, signed_in_view
from campaigns.pages.forms import form_values
from campaigns.services.membership import NewCampaign, found_campaign, refuse_guest, seats_of
from rules.house import PRESETS
from rules.switches import PRESET_LINES, what_a_purchase_buys

TOKEN_IS_MADE = "That token is made already. If you did not copy it, revoke it and make another."


def presets() -> list[dict[str, str]]:
    return [
        {"name": name, "line": PRESET_LINES[name], "purchase": what_a_purchase_buys(house)}
        for name, house in PRESETS.items()
    ]


@explaining_problems
def front(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "campaigns/welcome.html", {"open_signup": settings.OPEN_SIGNUP})
    user, message = signed_in(request), ""
    seats = seats_of(user)
    if request.method == "POST":
        try:
            return redirect(
                found_campaign(user, form_values(request, NewCampaign.known_fields())).campaign
            )
        except ValidationError as error:
            message = problem_of(error).on_a_page()["message"]
    elif user.is_guest and seats:
        return redirect(seats[0].campaign)
    context = {"seats": seats, "presets": presets(), "message": message}
    context["form_fields"] = NewCampaign.known_fields()
    return render(request, "campaigns/front.html", context, status=400 if message else 200)


class NewToken(StrictSerializer):
    name = Name()
    only_reads = serializers.BooleanField(default=False)
    campaign = serializers.UUIDField(required=False)


@signed_in_view
def account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    context = {"tokens": user.tokens.select_related("campaign"), "sends_mail": settings.SENDS_MAIL}
    context["form_fields"] = NewToken.known_fields()
    context["campaigns"] = {seat.campaign_id: seat.campaign.name for seat in seats_of(user)}
    if request.method == "POST":
        try:
            context["new_token"] = issue_token(request, user)
        except ValidationError as error:
            context["message"] = problem_of(error).on_a_page()["message"]
            context["typed"] = {
                "campaign": request.POST.get("campaign"),
                "only_reads": request.POST.get("only_reads") == "true",
            }
    page = render_to_string("campaigns/account.html", context, request)
    response = HttpResponse(page, status=400 if "message" in context else 200)
    if "new_token" in context:
        response = ShownOnce(page, instead=TOKEN_IS_MADE)
    response["Cache-Control"] = "no-store"
    return response


def issue_token(request: HttpRequest, user: User) -> str:
    form = NewToken(data=form_values(request, NewToken.known_fields()))
    form.is_valid(raise_exception=True)
    limits.refuse_past(limits.MOST_OF_ANYTHING_ELSE, user.tokens, "tokens for a user")
    chosen = form.validated_data
    campaign = reach_of_token(user, chosen.get("campaign"))
    return Token.issue(user, chosen["name"], read_only=chosen["only_reads"], campaign=campaign)


def reach_of_token(user: User, campaign_id: UUID | None) -> Campaign | None:
    """A DM can sign in as a guest, so a guest's token must not grow with the account."""
    if user.is_guest and (seats := seats_of(user)):
        return seats[0].campaign
    refuse_guest(user)
    return find_member(user, campaign_id).campaign if campaign_id else None


@require_POST
@signed_in_view
@transaction.atomic
def revoke_token(request: HttpRequest, token: UUID) -> HttpResponse:
    user = signed_in(request)
    get_object_or_404(user.tokens, id=token).delete()
    announce_to_tables_of(user.id)  # which ends the token's streams
    return redirect("account")
