"""The ways to a seat: an invitation, a guest's link back in, and either of them pasted."""

import re

from django.contrib.auth import update_session_auth_hash
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from accounts.models import SignInLink, User, digest_of
from accounts.pages.forms import FullAccountForm
from accounts.services.signing_in import sign_in, signed_in
from campaigns.engine.problems import problem_of
from campaigns.models import Invitation
from campaigns.pages.base import explaining_problems
from campaigns.services.membership import (
    Newcomer,
    find_invitation,
    join,
    known_as,
    refuse_if_removed,
    seats_of,
)
from rules.refusal import Refusal

OUR_LINK = re.compile(r"/(?P<kind>in|join)/(?P<code>[\w-]+)", re.ASCII | re.IGNORECASE)
LINK_IS_SPENT = "This link has been used, or has expired. Ask your DM for a new one."


def visitor(request: HttpRequest) -> User | None:
    return signed_in(request) if request.user.is_authenticated else None


@explaining_problems
def join_page(request: HttpRequest, code: str) -> HttpResponse:
    invitation, user = find_invitation(request, code), visitor(request)
    campaign = invitation.campaign
    member = campaign.members.filter(user=user).first() if user else None
    if member and not member.gone:
        return redirect(campaign)
    refuse_if_removed(member, invitation)
    is_sent = request.method == "POST"
    guest_seats = seats_of(user) if user and user.is_guest else []
    account = FullAccountForm(request.POST if is_sent else None) if guest_seats else None
    name = request.POST.get("name", known_as(user) if user else "")
    context = {"joining": campaign, "name": name, "form": account, "guest_seats": guest_seats}
    context["form_fields"] = Newcomer.known_fields()
    if not is_sent:
        return render(request, "campaigns/join.html", context)
    if account and not account.is_valid():
        return render(request, "campaigns/join.html", context, status=400)
    try:
        take_a_seat(request, invitation, name, account)
    except (ValidationError, Refusal) as error:
        problem = problem_of(error)
        context["message"] = problem.on_a_page()["message"]
        return render(request, "campaigns/join.html", context, status=problem.status)
    return redirect(campaign)


def take_a_seat(
    request: HttpRequest, invitation: Invitation, name: str, account: FullAccountForm | None
) -> None:
    user = visitor(request)
    if user and account:
        user.is_guest = False  # which is saved only once they have the seat
    member = join(invitation, user, {"name": name})
    if user and account:
        account.save(user)
        update_session_auth_hash(request, user)
    elif user is None and member.user:
        sign_in(request, member.user)


@explaining_problems
def sign_in_by_link(request: HttpRequest, code: str) -> HttpResponse:
    links = SignInLink.objects.filter(digest=digest_of(code), expires__gt=timezone.now())
    link, user = links.select_related("user").first(), visitor(request)
    if link is None:
        raise Http404(LINK_IS_SPENT)
    displaced = user if user != link.user else None
    # Chat apps open links to preview them, which must not use one up.
    if request.method != "POST" and (displaced or not link.reusable):
        context = {
            "link": link,
            "name": known_as(link.user),
            "seat": next(iter(seats_of(link.user)), None),
            "displaced": displaced,
            "displaced_name": displaced and known_as(displaced),
        }
        return render(request, "campaigns/sign_in_link.html", context)
    if not link.reusable:
        link.user = move_to_this_device(link)
    sign_in(request, link.user)
    seats = seats_of(link.user)
    return redirect(seats[0].campaign) if seats else redirect("front")


@transaction.atomic
def move_to_this_device(link: SignInLink) -> User:
    """Spend a guest's link. The old phone may be lost, so its sign-in and its tokens end."""
    guest = User.objects.select_for_update().filter(id=link.user_id, is_guest=True).first()
    if guest is None or not link.delete()[0]:
        raise Http404(LINK_IS_SPENT)
    guest.tokens.all().delete()
    guest.set_unusable_password()  # a new random one, which no older session matches
    guest.save(update_fields=["password"])
    return guest


def pasted_link(request: HttpRequest) -> HttpResponse:
    """An app on an iPhone's home screen has cookies of its own, and no address bar."""
    pasted = request.GET.get("link", "")
    if found := OUR_LINK.search(pasted):
        page = "join" if found["kind"].lower() == "join" else "sign-in-link"
        return redirect(page, code=found["code"])
    context = {"is_not_ours": bool(pasted.strip())}
    return render(request, "campaigns/pasted_link.html", context, status=400 if pasted else 200)
