"""What a scene holds, as input."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from campaigns import limits
from campaigns.fields import Choice, Money, Name, Notes, Number, RowId, StrictSerializer, ZonedTime
from campaigns.models import Member, Role
from characters.fields import HIGHEST_DC, ProficiencyName, list_of
from fights.fields import DamageText
from rules.abilities import Ability, Skill
from rules.advancement import HIGHEST_LEVEL
from rules.conditions import Condition
from rules.making.casting import LARGEST_PARTY
from rules.resources import LADDER
from rules.scavenging import skill_named
from rules.scenes import Goods, Site, Terrain
from rules.sign_ups import MOST_SEATS
from rules.turns import MOST_COMBATANTS

MOST_LINES = 20  # of foes, and of loot
IN_MARKDOWN = "In Markdown."


class CheckName(ProficiencyName):
    """A skill, or else a tool."""

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        skill = skill_named(name)
        return skill.value if skill else name


class FoesFields(StrictSerializer):
    name = Name(help_text="A monster of the bestiary.")
    count = Number(0, MOST_COMBATANTS, required=False, help_text="Left out, one.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {"count": 1} | attrs


class GoodsFields(StrictSerializer):
    item = Name()
    found = Number(1, required=False, help_text="How many. Left out, one.")
    die = Choice(LADDER[1:], required=False, help_text="Or what the item’s die rises to.")
    price = Money(required=False, help_text="Of one piece, if the catalogue lacks it.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if {"found", "die"} <= attrs.keys():
            raise serializers.ValidationError({"die": "Say how many, or name a die: not both."})
        return Goods(**attrs).as_values()


class CheckFields(StrictSerializer):
    skill = Choice(Skill, required=False, allow_null=True)
    saving_throw = Choice(Ability, required=False, allow_null=True)
    dc = Number(1, HIGHEST_DC, required=False, allow_null=True)
    one_rolls = serializers.BooleanField(required=False, help_text="For the whole party.")
    cost = Name(limits.LONGEST_LINE, required=False, allow_blank=True, help_text="Of failing.")
    damage = DamageText(help_text="On a failure, such as `2d6 cold`.")
    half = serializers.BooleanField(required=False, help_text="A success takes half of it.")
    condition = Choice(Condition, required=False, allow_null=True, help_text="On a failure.")
    resource = Name(required=False, allow_blank=True, help_text="Rolled as if used, on a failure.")
    success_resource = Name(required=False, allow_blank=True)


def whole_check(values: dict[str, Any], within: str = "") -> dict[str, Any] | None:
    """With neither a skill nor a save, there is no check."""
    given = {name: value for name, value in values.items() if value}
    if given.keys().isdisjoint(["skill", "saving_throw"]):
        return None
    if {"skill", "saving_throw"} <= given.keys():
        raise serializers.ValidationError({f"{within}saving_throw": "Give a skill or a save."})
    if "dc" not in given:
        raise serializers.ValidationError({f"{within}dc": "Give the check a DC."})
    return given


class SceneFields(StrictSerializer):
    title = Name(required=False, allow_blank=True, help_text="Never revealed.")
    prompt = Notes(limits.LONGEST_PROMPT, help_text=f"The text to read aloud. {IN_MARKDOWN}")
    guide = Notes(help_text=f"How to run it. A reroll replaces this. {IN_MARKDOWN}")
    notes = Notes(help_text=f"Never revealed, and kept through a reroll. {IN_MARKDOWN}")
    foes = list_of(FoesFields(), MOST_LINES)
    check = CheckFields(
        required=False, allow_null=True, help_text="What is left out of it stays as it is."
    )
    copper = Money(required=False, allow_null=True)
    loot = list_of(GoodsFields(), MOST_LINES)


class FindFields(StrictSerializer):
    finds = serializers.DictField(
        child=Name(),
        required=False,
        allow_empty=False,
        help_text="By each finding’s id: the id of its find or one of its `others`, or `drop`.",
    )


class SettingFields(StrictSerializer):
    terrain = Choice(Terrain, required=False, allow_null=True, help_text="Secret, as is `site`.")
    site = Choice(Site, required=False, allow_null=True)


class PartyFields(StrictSerializer):
    level = Number(1, HIGHEST_LEVEL, required=False, help_text="Left out, the table’s average.")
    party_size = Number(1, LARGEST_PARTY, required=False, help_text="Left out, the table’s.")


def dms_of(member: Member) -> QuerySet[Member]:
    return Member.visible_to(member).filter(role=Role.DM)


class OfferFields(StrictSerializer):
    """What an open table's offer adds."""

    starts_at = ZonedTime(required=False, allow_null=True, help_text="With its offset from UTC.")
    seats = Number(1, MOST_SEATS, required=False, allow_null=True, help_text="Null: no limit.")
    min_level = Number(1, HIGHEST_LEVEL, required=False, allow_null=True)
    max_level = Number(1, HIGHEST_LEVEL, required=False, allow_null=True)
    dm = RowId(dms_of, required=False, allow_null=True, help_text="Null: whoever departs with it.")
