"""How jobs and clients are shown."""

from functools import cached_property
from typing import Any, ClassVar

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, IntegerField, ListField, UUIDField

from campaigns.fields import Choice
from campaigns.serializers import ReplySerializer
from characters.serializers import NameSerializer
from jobs.models import Client, Encounter, Job, SecretNote
from jobs.models.encounter import Done
from jobs.models.secrets import SETTING
from jobs.services import road, scavenging
from jobs.services.weighing import Scales
from rules.abilities import Ability, Skill
from rules.conditions import Condition
from rules.difficulty import Difficulty
from rules.home import Outcome
from rules.legs import Phase, Proximity, Table
from rules.resources import ResourceDie
from rules.scenes import SceneKind, Site, Terrain

FOR_A_DM = "Only in a DM's reply."


class PartlySecret(ReplySerializer):
    """Players' replies lack the secret fields altogether."""

    secrets: ClassVar[tuple[str, ...]]

    def get_fields(self) -> dict[str, Any]:
        fields, member = super().get_fields(), self.context.get("member")
        hidden = self.secrets if member and not member.is_dm else ()
        return {name: field for name, field in fields.items() if name not in hidden}


class DmNotes(CharField):
    def get_attribute(self, instance: Any) -> Any:
        return SecretNote.on(instance).text  # with `source`, a missing note would show as null


def in_the_note(name: str) -> dict[str, Any]:
    source = f"secret_note.{name}"
    return {"source": source, "allow_null": True, "required": False, "help_text": FOR_A_DM}


def dm_notes_field() -> CharField:
    return DmNotes(required=False, help_text=FOR_A_DM)


class RevealedSerializer(ReplySerializer):
    table = Choice(Table)
    number = IntegerField()
    result = IntegerField(help_text="1 to 10.")
    name = CharField(source="row.name")
    prompt = CharField()


class ShownSerializer(ReplySerializer):
    table = Choice(SceneKind)
    number = IntegerField(help_text="At the site, among those that have been shown.")
    prompt = CharField(help_text="Blank if only its picture has been shown.")
    picture = UUIDField(allow_null=True)


class FoesSerializer(ReplySerializer):
    name = CharField()
    count = IntegerField()


class SceneCheckSerializer(ReplySerializer):
    skill = Choice(Skill, allow_null=True)
    saving_throw = Choice(Ability, allow_null=True)
    dc = IntegerField()
    one_rolls = BooleanField()
    cost = CharField()
    damage = CharField()
    half = BooleanField()
    condition = Choice(Condition, allow_null=True)
    resource = CharField()
    success_resource = CharField()


class GoodsSerializer(ReplySerializer):
    item = CharField()
    found = IntegerField(allow_null=True)
    die = Choice(ResourceDie, allow_null=True)
    price = IntegerField()


class EncounterSerializer(ReplySerializer):
    id = UUIDField()
    job = UUIDField(source="job_id")
    table = Choice(SceneKind)
    number = IntegerField()
    result = IntegerField(allow_null=True, help_text="1 to 10, or null until it is rolled.")
    name = CharField(source="row.name", default="")
    stake = CharField(source="row.stake", default="")
    rolled = BooleanField()
    title = CharField()
    prompt = CharField(help_text="The text to read aloud.")
    guide = CharField(help_text="How to run it.")
    notes = CharField()
    foes = FoesSerializer(many=True)
    vigour = IntegerField(help_text="The foes’ HP and XP, as a percentage of the usual.")
    xp = serializers.SerializerMethodField()
    difficulty = serializers.SerializerMethodField(
        help_text="For the party on the job or, before that, the one that it was made for."
    )
    check = SceneCheckSerializer(source="scene_check", allow_null=True)
    copper = IntegerField()
    loot = GoodsSerializer(source="goods", many=True)
    picture = UUIDField(source="picture_id", allow_null=True)
    revealed = BooleanField()
    text_only = BooleanField()
    picture_shown = BooleanField()
    done = ListField(child=Choice(Done), help_text="What of it has been played.")

    @cached_property
    def scales(self) -> Scales:
        """One serializer shows every scene of a reply."""
        return Scales(self.member.campaign)

    def get_xp(self, encounter: Encounter) -> int:
        weighing = self.scales.weighing(encounter)
        return weighing.xp if weighing else 0

    @extend_schema_field(Choice(Difficulty, allow_null=True))
    def get_difficulty(self, encounter: Encounter) -> str | None:
        weighing = self.scales.weighing(encounter)
        return weighing.difficulty.value if weighing else None


class PrizeSerializer(ReplySerializer):
    id = UUIDField()
    check = CharField(source="attempt")
    dc = IntegerField()
    item = CharField()
    quantity = IntegerField(help_text="Purchases, where it has no `found` or `die`.")
    found = IntegerField(allow_null=True)
    die = Choice(ResourceDie, allow_null=True)
    copper = IntegerField()


class JobSerializer(PartlySecret):
    secrets = ("dm_notes", "encounters", "prizes", "follows", *SETTING)

    id = UUIDField()
    title = CharField()
    brief = CharField()
    client = NameSerializer(allow_null=True)
    proximity = Choice(Proximity)
    leg_count = IntegerField()
    pay = IntegerField()
    unpaid = BooleanField(help_text="It ended, and the pay was not handed over.")
    haggling_dc = IntegerField()
    haggled_percent = IntegerField(allow_null=True)
    starts_at = serializers.DateTimeField(allow_null=True)
    seats = IntegerField(allow_null=True)
    min_level = IntegerField(allow_null=True)
    max_level = IntegerField(allow_null=True)
    dm = UUIDField(source="dm_id", allow_null=True, help_text="The member who runs it.")
    signed_up = serializers.SerializerMethodField(help_text="The characters who have seats.")
    waiting = serializers.SerializerMethodField(help_text="Those past the seats, in order.")
    phase = Choice(Phase)
    leg = IntegerField(help_text="0 on departure; `leg_count` + 1 at the site, + 2 in scavenging.")
    interlude_leg = IntegerField(allow_null=True, help_text="The latest.")
    interludes = ListField(child=IntegerField(), help_text="Every leg that one took.")
    outcome = Choice(Outcome, allow_null=True)
    party = serializers.SerializerMethodField(help_text="The characters on it now.")
    unrested = serializers.SerializerMethodField(
        help_text="Hurt, and have spent no Hit Dice in the interlude."
    )
    went = NameSerializer(many=True)
    revealed = RevealedSerializer(many=True, source="revealed_scenes")
    shown = ShownSerializer(many=True, help_text="Texts without their results, and pictures.")
    open_checks = serializers.SerializerMethodField(
        help_text="Skills and tools to scavenge with. Until then, players are told the usual ones."
    )
    dm_notes = dm_notes_field()
    follows = UUIDField(**in_the_note("follows_id"))
    terrain = Choice(Terrain, **in_the_note("terrain"))
    site = Choice(Site, **in_the_note("site"))
    level = IntegerField(**in_the_note("level"))
    party_size = IntegerField(**in_the_note("party_size"))
    encounters = EncounterSerializer(many=True, required=False, help_text=FOR_A_DM)
    prizes = PrizeSerializer(many=True, required=False, help_text=FOR_A_DM)

    @extend_schema_field(ListField(child=CharField()))
    def get_open_checks(self, job: Job) -> list[str]:
        return scavenging.open_checks(job) if self.member.is_dm else job.open_checks

    @extend_schema_field(ListField(child=UUIDField()))
    def get_signed_up(self, job: Job) -> list[str]:
        return [str(each.id) for each in job.seating.seated]

    @extend_schema_field(ListField(child=UUIDField()))
    def get_waiting(self, job: Job) -> list[str]:
        return [str(each.id) for each in job.seating.waiting]

    @extend_schema_field(ListField(child=UUIDField()))
    def get_party(self, job: Job) -> list[str]:
        return [str(each.id) for each in job.company] if job.is_under_way else []

    @extend_schema_field(ListField(child=UUIDField()))
    def get_unrested(self, job: Job) -> list[str]:
        return (
            [str(each.id) for each in road.unrested(list(job.company))] if job.in_interlude else []
        )


class FindingSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id")
    character_name = CharField()
    check = CharField(source="attempt")
    total = IntegerField(allow_null=True, help_text="Null for a spell or ritual.")
    success = BooleanField(allow_null=True, help_text="Null where the DM set no DC.")
    found = CharField()
    story = CharField(help_text="Of the find that the DM gave.")
    settled = BooleanField(help_text="The DM has given it a find, or dropped that.")


class PastJobSerializer(ReplySerializer):
    id = UUIDField()
    title = CharField()
    pay = IntegerField()
    unpaid = BooleanField()
    outcome = Choice(Outcome)


class ClientSerializer(PartlySecret):
    secrets = ("dm_notes",)

    id = UUIDField()
    name = CharField()
    description = CharField()
    picture = UUIDField(source="picture_id", allow_null=True)
    at_home = BooleanField()
    standing = IntegerField(help_text="-3 to 3.")
    history = serializers.SerializerMethodField()
    dm_notes = dm_notes_field()

    @extend_schema_field(PastJobSerializer(many=True))
    def get_history(self, client: Client) -> Any:
        return PastJobSerializer([job for job in client.jobs.all() if job.outcome], many=True).data


class PromptSerializer(ReplySerializer):
    id = UUIDField()
    table = Choice(Table)
    result = IntegerField()
    text = CharField()


class StoryLineSerializer(ReplySerializer):
    id = UUIDField()
    job = UUIDField(source="job_id")
    character = UUIDField(source="character_id", allow_null=True)
    teller = CharField(help_text="The character’s name, or the DM’s.")
    text = CharField()
