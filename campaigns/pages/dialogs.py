"""What the table's dialogs need beyond the row that they are about."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from campaigns.engine.undo import in_the_way_of
from campaigns.models import Event, Invitation, Member, Role, Screen
from campaigns.pages.base import Context
from campaigns.services.addresses import is_private, public_url
from campaigns.services.discord import status_of


def invite_dialog(request: HttpRequest, member: Member) -> Context:
    lasting = Invitation.visible_to(member).filter(expires__gt=timezone.now() + timedelta(days=1))
    newest = lasting.order_by("-made").first()
    kept_out = member.campaign.members.filter(gone=True, removed__gt=newest.made) if newest else ()
    return {"invitation": newest, "kept_out": kept_out}


def member_dialog(request: HttpRequest, member: Member, other: Member) -> Context:
    return {
        "roles": {Role.PLAYER: "Player", Role.DM: "DM"},
        "invited": Invitation.visible_to(member).exists,
    }


def undo_dialog(request: HttpRequest, member: Member, event: Event) -> Context:
    return {"later": in_the_way_of(event, member)}


def discord_dialog(request: HttpRequest, member: Member) -> dict[str, Any]:
    return {"discord": status_of(member.campaign)}


def screens_dialog(request: HttpRequest, member: Member) -> Context:
    """A new screen follows the party whose table the DM has open, if that one is out."""
    parties = {party.key: str(party) for party in member.campaign.parties}
    here, code_address = member.chosen_party, public_url(request, reverse("screen-code"))
    return {
        "screens": Screen.visible_to(member).reverse(),
        "parties": {"": "Whichever is out"} | parties,
        "party_here": here.key if here and here.job_id else "",
        "code_address": code_address,
        "only_here": is_private(code_address),
    }
