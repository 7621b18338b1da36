"""A DM's signed webhooks. Players are not told of them, any more than of a token."""

from rest_framework import serializers

from accounts.services.database import give_back_connection
from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Name
from campaigns.limits import LONGEST_LINE, MOST_WEBHOOKS, refuse_past
from campaigns.models import Receiver
from campaigns.outbox.webhooks import guard
from campaigns.serializers import WebhookSerializer
from rules.dice import Dice


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(
        source="secret_to_show",
        allow_null=True,
        help_text="It signs each delivery. Shown once: null in the reply to a retry.",
    )


def allowed_address(typed: str) -> str:
    give_back_connection()  # a lookup can take many seconds
    guard.addresses_of(guard.parsed(typed))
    return typed


class AddWebhook(Action):
    """Send every public event from now on to an address, signed as Standard Webhooks says."""

    route = "POST webhooks"
    reply = NewWebhookSerializer
    who = Who.DM
    creates = True
    undoable = False
    fragment = "campaigns/webhook_secret.html"
    read_ahead, slow_field = allowed_address, "url"

    url = Name(LONGEST_LINE, help_text="Public and https, unless the server’s host allows others.")

    def perform(self, dice: Dice, url: str) -> str:
        receivers = self.campaign.receivers
        refuse_past(MOST_WEBHOOKS, receivers, "webhooks in a campaign")
        receiver = receivers.create(url=url, next_number=Receiver.end_of_the_log(self.campaign))
        receiver.secret_to_show = receiver.secret
        self.subject, self.event.dm_only = receiver, True
        return f"Public events are now sent to {receiver}."


class TestWebhook(Action):
    """Have a `webhook.test` sent within a second or so. How it went is among the deliveries.

    If it is answered, a webhook that was given up carries on from where it stopped.
    """

    route = "POST webhooks/{receiver}/test"
    reply = WebhookSerializer
    who = Who.DM
    undoable = False

    def perform(self, dice: Dice, receiver: Receiver) -> str:
        receiver.test_due = self.event.id
        receiver.save(update_fields=["test_due"])  # the rest is the courier's to write
        self.event.dm_only = True
        return f"A test is on its way to {receiver}."


class RemoveWebhook(Action):
    """Stop sending to a webhook, and forget its address and its secret."""

    route = "DELETE webhooks/{receiver}"
    who = Who.DM
    undoable = False

    def perform(self, dice: Dice, receiver: Receiver) -> str:
        self.campaign.receivers.filter(id=receiver.id).delete()  # the reply still needs its id
        self.event.dm_only = True
        return f"Events are no longer sent to {receiver}."
