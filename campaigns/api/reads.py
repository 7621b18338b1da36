"""Reading a campaign and its table through the API."""

from django.db.models import QuerySet

from campaigns.engine.access import Who
from campaigns.engine.reads import read
from campaigns.models import Campaign, Invitation, Member, Receiver, Screen
from campaigns.models.webhook import Delivery
from campaigns.serializers import (
    CampaignSerializer,
    DeliverySerializer,
    DiscordSerializer,
    InvitationSerializer,
    MemberSerializer,
    ScreenSerializer,
    WebhookSerializer,
)


@read("", CampaignSerializer)
def get_campaign(member: Member) -> Campaign:
    """Show a campaign, its house rules and the state of its table."""
    return member.campaign


@read("members", MemberSerializer, many=True)
def list_members(member: Member) -> QuerySet[Member]:
    """List who is at the table."""
    return Member.visible_to(member)


@read("members/me", MemberSerializer)
def get_own_member(member: Member) -> Member:
    """Show your own seat."""
    return member


@read("members/{member}", MemberSerializer)
def get_member(_: Member, /, member: Member) -> Member:
    """Show a member."""
    return member


@read("invitations", InvitationSerializer, many=True, who=Who.DM, name_field="code")
def list_invitations(member: Member) -> QuerySet[Invitation]:
    """List the invitations that can still be used."""
    return Invitation.visible_to(member)


@read("screens", ScreenSerializer, many=True, who=Who.DM)
def list_screens(member: Member) -> QuerySet[Screen]:
    """List the table screens."""
    return Screen.visible_to(member)


@read("discord", DiscordSerializer, who=Who.DM)
def get_discord(member: Member) -> Campaign:
    """Show whether events are being posted to Discord."""
    return member.campaign


@read("webhooks", WebhookSerializer, many=True, who=Who.DM, name_field="url")
def list_webhooks(member: Member) -> QuerySet[Receiver]:
    """List the campaign's webhooks, without their secrets."""
    return Receiver.visible_to(member)


@read("webhooks/{receiver}", WebhookSerializer, who=Who.DM)
def get_webhook(member: Member, receiver: Receiver) -> Receiver:
    """Show how sending to a webhook is going."""
    return receiver


@read(
    "webhooks/{receiver}/deliveries", DeliverySerializer, many=True, who=Who.DM, name_field="action"
)
def list_deliveries(member: Member, receiver: Receiver) -> list[Delivery]:
    """List a webhook's latest 20 tries, newest first."""
    return receiver.deliveries
