"""Who sits at the table. None of this can be undone."""

from datetime import timedelta
from typing import Any

from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils import timezone
from rest_framework import serializers

from accounts.models import SignInLink
from campaigns import limits
from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Choice, Name, Number
from campaigns.models import Invitation, Member, Role
from campaigns.serializers import InvitationSerializer, MemberSerializer
from campaigns.services.addresses import public_url
from campaigns.services.membership import refuse_to_lose_the_last_dm
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.words import counted, sentences


class Invite(Action):
    """Make an invitation, which any number of people may use until it expires."""

    route = "POST invitations"
    reply = InvitationSerializer
    who = Who.DM
    creates = True
    undoable = False

    days = Number(1, 365, default=7)

    def perform(self, dice: Dice, days: int) -> str:
        standing = Invitation.visible_to(self.member)
        limits.refuse_past(limits.MOST_OF_ANYTHING_ELSE, standing, "open invitations")
        expires = timezone.now() + timedelta(days=days)
        self.subject = self.campaign.invitations.create(expires=expires)
        self.event.dm_only = True
        return f"An invitation is open for {counted(days, 'day')}."


class RevokeInvitation(Action):
    """Revoke an invitation. Those who have joined by it stay."""

    route = "DELETE invitations/{invitation}"
    who = Who.DM
    undoable = False

    def perform(self, dice: Dice, invitation: Invitation) -> str:
        invitation.revoked = True
        invitation.save()
        self.event.dm_only = True
        return "An invitation is revoked."


class EditMember(Action):
    """Change a member. Anyone may change their own name; the rest is for a DM."""

    route = "PATCH members/{member}"
    reply = MemberSerializer
    undoable = False

    name = Name()
    role = Choice(Role)
    external_id = Name(allow_blank=True, help_text="A chat account, for `Acting-Member`.")

    def perform(self, dice: Dice, member: Member, **changes: Any) -> str:
        if changes.keys() - {"name"} and not self.member.is_dm:
            raise PermissionDenied("Only a DM can change a role or a chat account.")
        said = []
        if changes.get("role", member.role) is not member.role:
            refuse_to_lose_the_last_dm(member)
            member.role = changes["role"]
            said.append(f"{member} is now {'a DM' if member.is_dm else 'a player'}.")
        if "external_id" in changes:
            member.external_id = changes["external_id"]
            others = Member.visible_to(member).exclude(id=member.id)
            if member.external_id and others.filter(external_id=member.external_id).exists():
                raise BadInput("Another member already has that chat account.", field="external_id")
            said.append(f"{member}’s chat account is {'set' if member.external_id else 'cleared'}.")
        if changes.get("name", member.name) != member.name:
            said.append(f"{member} is now called {changes['name']}.")
            member.name = changes["name"]
        member.save()
        return sentences(*said) or f"{member} stays as they were."


class RemoveMember(Action):
    """Leave the campaign or, as a DM, remove someone. Their characters stay.

    Only an invitation that is made afterwards lets someone who was removed back in. A DM may send
    the body `{"replace_invitations": true}`, to revoke the open ones and make one new one.
    """

    route = "DELETE members/{member}"
    undoable = False

    replace_invitations = serializers.BooleanField(default=False)

    def perform(self, dice: Dice, member: Member, replace_invitations: bool) -> str:
        refuse_to_lose_the_last_dm(member)
        member.gone, member.external_id = True, ""
        if member != self.member:
            member.removed = timezone.now()
        member.save()
        if replace_invitations:
            self.replace_open_invitations()
        if member.user and member.is_guest:
            member.user.sign_in_links.all().delete()
        return f"{member} {'leaves' if member == self.member else 'is removed from'} the table."

    def replace_open_invitations(self) -> None:
        """Anyone can join as a new guest by a link that they still hold."""
        if not self.member.is_dm:
            raise PermissionDenied("Only a DM can replace the invitations.")
        standing = Invitation.visible_to(self.member)
        if longest := standing.first():
            standing.update(revoked=True)
            self.campaign.invitations.create(expires=longest.expires)
            self.event.secret = "The open invitations are replaced by a new one."

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        return reverse("front") if subject == member else None


class GuestLinkSerializer(MemberSerializer):
    url = serializers.SerializerMethodField(help_text="Shown once: null in the reply to a retry.")

    def get_url(self, member: Member) -> str | None:
        path = member.link_back_in
        return public_url(self.context["request"], path) if path else None


class LetGuestBackIn(Action):
    """Make a link that signs a guest in, once, within a week, and signs their other devices out."""

    route = "POST members/{member}/sign-in-link"
    reply = GuestLinkSerializer
    who = Who.DM
    undoable = False
    fragment = "campaigns/guest_link.html"

    def perform(self, dice: Dice, member: Member) -> str:
        if member.user is None or not member.user.is_guest:
            raise Refusal(f"{member} has a full account, and signs in with a password.")
        member.link_back_in = SignInLink.issue(member.user)
        self.event.dm_only = True
        return f"{member} is given a link back in."
