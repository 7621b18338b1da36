"""Founding a campaign, and joining one. These come before any member, so they are not actions."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.services.rate_limits import count_request
from campaigns import limits
from campaigns.engine.access import NO_SUCH_CAMPAIGN
from campaigns.engine.announce import announce
from campaigns.engine.locking import locked
from campaigns.fields import Choice, HouseRulesSerializer, Name, StrictSerializer
from campaigns.models import Campaign, Invitation, Member, Role
from rules.house import PRESETS, amended
from rules.refusal import Refusal


class NewCampaign(StrictSerializer):
    name = Name()
    preset = Choice(PRESETS, default="generous")
    house_rules = HouseRulesSerializer(required=False, help_text="Changes to the preset.")


class Newcomer(StrictSerializer):
    name = Name(required=False, help_text="What the table calls you. Left out, your username.")


def refuse_guest(user: User) -> None:
    if user.is_guest:
        raise PermissionDenied("A guest belongs to one campaign. Set a password to have more.")


@transaction.atomic
def found_campaign(user: User, values: Any) -> Member:
    refuse_guest(user)
    form = NewCampaign(data=values)
    form.is_valid(raise_exception=True)
    chosen = form.validated_data
    house = amended(PRESETS[chosen["preset"]], **chosen.get("house_rules", {}))
    campaign = Campaign.objects.create(name=chosen["name"], house_rules=asdict(house))
    campaign.party_rows.create()
    return campaign.members.create(user=user, name=known_as(user), role=Role.DM)


def seats_of(user: User) -> list[Member]:
    return list(user.memberships.filter(gone=False).select_related("campaign"))


def known_as(user: User) -> str:
    """A guest's username is made up, so they go by the name at their last table."""
    seat = user.memberships.order_by("gone", "-joined").first() if user.is_guest else None
    return seat.name if seat else user.username[: limits.LONGEST_NAME]


def find_invitation(request: HttpRequest, code: str) -> Invitation:
    count_request(f"join {request.META.get('REMOTE_ADDR')}", settings.JOIN_RATE)
    invitation = Invitation.objects.select_related("campaign").filter(code=code.lower()).first()
    if invitation is None:
        raise Http404("There is no such invitation. Check the link, or ask your DM for a new one.")
    if invitation.revoked or invitation.expires <= timezone.now():
        fate = "was revoked" if invitation.revoked else "has expired"
        raise Http404(f"This invitation {fate}. Ask your DM for a new one.")
    return invitation


def join(invitation: Invitation, user: User | None, values: Any) -> Member:
    """Seat a user, or a new guest. Someone who is already seated stays as they are."""
    form = Newcomer(data=values)
    form.fields["name"].required = user is None
    form.is_valid(raise_exception=True)
    with locked(invitation.campaign_id) as campaign:
        member = campaign.members.filter(user=user).first() if user else None
        if member and not member.gone:
            return member
        refuse_if_removed(member, invitation)
        if user and seats_of(user):
            refuse_guest(user)
        seated = campaign.members.filter(gone=False)
        if not seated.exists():  # it was deleted while they waited for the lock
            raise Http404(NO_SUCH_CAMPAIGN)
        limits.refuse_past(limits.MOST_MEMBERS, seated, "members in a campaign")
        if user is None:
            refuse_a_namesake(seated, form.validated_data["name"])
            user = User.create_guest()
        member = member or Member(campaign=campaign, user=user, name=known_as(user))
        member.name = form.validated_data.get("name", member.name)
        member.gone, member.role = False, Role.PLAYER
        member.save()
        log_membership(member, "join", f"{member} joins the table.")
    return member


def refuse_if_removed(member: Member | None, invitation: Invitation) -> None:
    if member and member.removed and invitation.made < member.removed:
        raise PermissionDenied(
            f"You were removed from {invitation.campaign.name} after this invitation was made. "
            "Only a newer one can bring you back: ask the DM."
        )


def refuse_a_namesake(seated: Iterable[Member], name: str) -> None:
    """A stranger with a member's name is most often that member, on a device that forgot them."""
    for member in seated:
        if member.name.casefold() == name.casefold():
            raise Refusal(
                f"{member} is at this table already. If that is you, see “Played here before?” "
                "below. If not, add an initial to your name."
            )


def log_membership(member: Member, action: str, summary: str) -> None:
    events = member.campaign.events
    events.create(actor_id=member.id, actor_name=member.name, action=action, summary=summary)
    announce(member.campaign_id)


def is_the_last_dm(member: Member) -> bool:
    others = Member.visible_to(member).filter(role=Role.DM).exclude(id=member.id)
    return member.is_dm and not others.exists()


def refuse_to_lose_the_last_dm(member: Member) -> None:
    if is_the_last_dm(member):
        raise Refusal(f"{member.campaign.name} needs a DM. Make someone else one first.")
