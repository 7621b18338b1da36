"""Connecting a Discord channel, and disconnecting it."""

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Name
from campaigns.limits import LONGEST_LINE
from campaigns.models import Webhook
from campaigns.outbox.discord.address import parts_of
from campaigns.serializers import DiscordSerializer
from rules.dice import Dice
from rules.refusal import Refusal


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
        start = Webhook.end_of_the_log(self.campaign)
        Webhook.objects.filter(campaign=self.campaign).delete()
        Webhook.objects.create(campaign=self.campaign, next_number=start, **url)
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
