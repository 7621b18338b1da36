"""How campaigns, members, invitations and events are shown."""

from itertools import islice
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.fields import Choice, HouseRulesSerializer
from campaigns.models import Campaign, Event, Invitation, Member, Role, Screen
from campaigns.models.event import MOST_CHANGES
from campaigns.models.webhook import Sending
from campaigns.services.addresses import public_url
from campaigns.services.changes import changes_seen_by, is_cut_for
from campaigns.services.discord import State, status_of
from rules.days import Country


class ReplySerializer(serializers.Serializer[Any]):
    """A reply, as the member in its context may see it."""

    @property
    def member(self) -> Member:
        member: Member = self.context["member"]
        return member


class PartySerializer(ReplySerializer):
    id = serializers.UUIDField()
    job = serializers.UUIDField(source="job_id", allow_null=True, help_text="The job under way.")
    fighting = serializers.BooleanField()
    day = serializers.IntegerField(help_text="How many days have passed.")
    country = Choice(Country)
    shop_open = serializers.BooleanField(help_text="Whether a shop is open on the road.")
    lacks_materials = serializers.BooleanField()


class CampaignSerializer(PartySerializer):
    """With several parties out, `job` and the state of the table are those of the earliest."""

    name = serializers.CharField()
    house_rules = HouseRulesSerializer(source="house")
    use_rates = serializers.DictField(child=serializers.FloatField(), source="rates")
    parties = PartySerializer(many=True, help_text="Home’s, whose `job` is null, and each one out.")

    def to_representation(self, instance: Campaign) -> dict[str, Any]:
        shared = {"house": instance.house, "rates": instance.rates, "parties": instance.parties}
        return super().to_representation(vars(instance.first_party) | vars(instance) | shared)


class MemberSerializer(ReplySerializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    role = Choice(Role)
    guest = serializers.BooleanField(source="is_guest")
    external_id = serializers.CharField(help_text="A chat account, for bots.")


class InvitationSerializer(ReplySerializer):
    id = serializers.UUIDField()
    code = serializers.CharField()
    url = serializers.SerializerMethodField()
    expires = serializers.DateTimeField()

    def get_url(self, invitation: Invitation) -> str:
        return public_url(self.context["request"], invitation.get_absolute_url())


class ScreenSerializer(ReplySerializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    url = serializers.SerializerMethodField(help_text="It needs no account, so keep it private.")
    job = serializers.SerializerMethodField(
        help_text="The party that it follows: a job’s id, `home`, or null for the first out."
    )
    code = serializers.CharField(
        source="code_to_type",
        allow_null=True,
        help_text="To type at `/tv`. Null once it has been used, or after ten minutes.",
    )

    def get_url(self, screen: Screen) -> str:
        return public_url(self.context["request"], screen.get_absolute_url())

    def get_job(self, screen: Screen) -> str | None:
        return screen.party_key or None


class RollSerializer(ReplySerializer):
    sides = serializers.IntegerField()
    face = serializers.IntegerField()
    reason = serializers.CharField()
    typed = serializers.BooleanField(help_text="Read off a real die.")
    secret = serializers.BooleanField()


class ActorSerializer(ReplySerializer):
    id = serializers.UUIDField(source="actor_id", allow_null=True, help_text="A member's id.")
    name = serializers.CharField(source="actor_name")
    dm = serializers.BooleanField(source="by_dm")
    via = serializers.CharField(source="via_name", help_text="The DM whose token acted for them.")


class FieldChangeSerializer(ReplySerializer):
    type = serializers.CharField(help_text="What kind of thing, such as `item` or `character`.")
    id = serializers.UUIDField()
    field = serializers.CharField(
        help_text="As its reply names it. `id` says that it came or went."
    )

    def get_fields(self) -> dict[str, Any]:
        sides = {side: serializers.JSONField(allow_null=True) for side in ("from", "to")}
        return super().get_fields() | sides


class EventSerializer(ReplySerializer):
    id = serializers.UUIDField()
    at = serializers.DateTimeField()
    actor = ActorSerializer(source="*")
    action = serializers.CharField()
    summary = serializers.CharField()
    detail = serializers.CharField(help_text="The working of a check.")
    secret = serializers.SerializerMethodField(help_text="A sentence that only a DM is shown.")
    characters = serializers.ListField(child=serializers.UUIDField())
    job = serializers.UUIDField(source="job_id", allow_null=True)
    rolls = serializers.SerializerMethodField()
    total = serializers.IntegerField(allow_null=True)
    success = serializers.BooleanField(allow_null=True)
    dm_only = serializers.BooleanField()
    by_hand = serializers.BooleanField()
    overridden = serializers.BooleanField()
    undone = serializers.BooleanField()
    undoes = serializers.UUIDField(allow_null=True)
    changes = serializers.SerializerMethodField(help_text="To the things that you may see.")
    changes_cut = serializers.SerializerMethodField(help_text="There were too many to list.")

    def get_secret(self, event: Event) -> str:
        return event.secret if self.member.is_dm else ""

    @extend_schema_field(RollSerializer(many=True))
    def get_rolls(self, event: Event) -> list[dict[str, Any]]:
        return event.rolls_seen(by_dm=self.member.is_dm)

    @extend_schema_field(FieldChangeSerializer(many=True))
    def get_changes(self, event: Event) -> list[dict[str, Any]]:
        return list(islice(changes_seen_by(self.member, event), MOST_CHANGES))

    def get_changes_cut(self, event: Event) -> bool:
        return is_cut_for(self.member, event)


class DiscordSerializer(ReplySerializer):
    state = Choice(State)
    webhook_id = serializers.CharField(help_text="The number in its address. Blank when off.")
    stopped_because = serializers.CharField(help_text="Blank unless it has stopped.")

    def to_representation(self, instance: Campaign) -> dict[str, Any]:
        return super().to_representation(status_of(instance))


class WebhookSerializer(ReplySerializer):
    id = serializers.UUIDField()
    url = serializers.CharField()
    created = serializers.DateTimeField()
    state = Choice(Sending)
    stopped_because = serializers.CharField(help_text="Blank unless it has been given up.")


class DeliverySerializer(ReplySerializer):
    at = serializers.DateTimeField(source="time")
    event = serializers.UUIDField(help_text="It was sent as the `webhook-id`.")
    action = serializers.CharField(help_text="The event’s: `test-webhook` for a test.")
    ok = serializers.BooleanField()
    status = serializers.IntegerField(allow_null=True, help_text="Null if there was no answer.")
    error = serializers.CharField(help_text="Why it failed, for a person. Blank if it did not.")
