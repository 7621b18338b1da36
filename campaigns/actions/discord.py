"""What a DM does and sees: connecting a channel, disconnecting it, and how posting is going."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.http import HttpRequest
from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.engine.reads import reading
from campaigns.fields import Choice, Name
from campaigns.limits import LONGEST_LINE
from campaigns.models import Campaign, Member, Webhook
from campaigns.outbox.address import parts_of
from campaigns.serializers import Shown
from rules.dice import Dice
from rules.refusal import Refusal


class State(StrEnum):
    OFF = "off"
    POSTING = "posting"
    RETRYING = "retrying"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Status:
    state: State
    webhook_id: str = ""
    stopped_because: str = ""


def status_of(campaign: Campaign) -> Status:
    webhook = Webhook.objects.filter(campaign=campaign).first()
    if webhook is None:
        return Status(State.OFF)
    if webhook.stopped_because:
        return Status(State.STOPPED, webhook.discord_id, webhook.stopped_because)
    return Status(State.RETRYING if webhook.failures else State.POSTING, webhook.discord_id)


class DiscordSerializer(Shown):
    state = Choice(State)
    webhook_id = serializers.CharField(help_text="The number in its address. Blank when off.")
    stopped_because = serializers.CharField(help_text="Blank unless it has stopped.")

    def to_representation(self, instance: Campaign) -> dict[str, Any]:
        return super().to_representation(status_of(instance))


class ConnectDiscord(Action):
    """Post public events to a Discord channel from now on, in place of any other channel."""

    route = "POST discord"
    reply = DiscordSerializer
    who = Who.DM
    undoable = False

    url = Name(LONGEST_LINE, help_text="The webhook's address. It is never shown again.")

    def validate_url(self, url: str) -> dict[str, str]:
        return parts_of(url)

    def perform(self, dice: Dice, url: dict[str, str]) -> str:
        latest = self.campaign.events.values_list("number", flat=True).last() or 0
        Webhook.objects.filter(campaign=self.campaign).delete()
        Webhook.objects.create(campaign=self.campaign, next_number=latest + 1, **url)
        # This is public, so the players know, and as the first post it tries the address out.
        return f"Public events of {self.campaign.name} are now posted to Discord."


class DisconnectDiscord(Action):
    """Stop posting to Discord, and forget the webhook's address."""

    route = "DELETE discord"
    reply = DiscordSerializer
    who = Who.DM
    undoable = False

    def perform(self, dice: Dice) -> str:
        forgotten, _ = Webhook.objects.filter(campaign=self.campaign).delete()
        if not forgotten:
            raise Refusal("No Discord channel is connected.")
        return "Events are no longer posted to Discord."


@reading("discord", DiscordSerializer, who=Who.DM)
def get_discord(member: Member) -> Campaign:
    """Show whether events are being posted to Discord."""
    return member.campaign


def discord_dialog(request: HttpRequest, member: Member) -> dict[str, Any]:
    return {"discord": status_of(member.campaign)}
