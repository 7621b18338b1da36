"""Input that several of the sheet's actions share."""

from typing import Any

from rest_framework import serializers

from campaigns.fields import Choice, DiceFormula, Money, Name, Number, Several, StrictSerializer
from campaigns.limits import MOST_ITEMS
from characters.models.catalogue import Catalogue
from rules.abilities import HIGHEST_SCORE, Ability, Skill, Training
from rules.advancement import HIGHEST_LEVEL, MOST_XP
from rules.catalogue import find_ware, is_alias
from rules.checks import MOST_EXHAUSTION
from rules.health import HIT_DIE_SIZES, MOST_HP, HitDicePool
from rules.wares import Armour, Group, Kind, Property

MOST_BONUS = 50
HIGHEST_DC = 60
MOST_CARRIED = 1000
SHEET_BOUNDS = {
    "level": (1, HIGHEST_LEVEL),
    "xp": (0, MOST_XP),
    "hp": (0, MOST_HP),
    "hp_max": (1, MOST_HP),
    "temp_hp": (0, MOST_HP),
    "exhaustion": (0, MOST_EXHAUSTION),
    "unarmoured_ac": (0, 40),
    "ac_bonus": (-MOST_BONUS, MOST_BONUS),
}


def sheet_number(name: str, **options: Any) -> Number:
    """Return the field for one of a sheet's numbers, which a form and a file must bound alike."""
    return Number(*SHEET_BOUNDS[name], **options)


class HitDie(Choice):
    def __init__(self, **options: Any) -> None:
        super().__init__(HIT_DIE_SIZES, **options)

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(
            data.strip().lstrip("dD") if isinstance(data, str) else data
        )


class ProficiencyName(Name):
    """A tool or weapon, spelt as the catalogue spells it where the catalogue knows it."""

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if name.lower().removesuffix(" weapons") in ("simple", "martial"):
            return name.lower().removesuffix(" weapons")
        member = self.context.get("member")
        ware = (
            Catalogue(member.campaign).find(name) if member and is_alias(name) else find_ware(name)
        )
        return ware.name if ware else name


class Amounts(serializers.DictField):
    child = Number()

    def to_internal_value(self, data: object) -> dict[str, int]:
        if isinstance(data, dict) and len(data) > MOST_ITEMS:
            raise serializers.ValidationError(f"The limit is {MOST_ITEMS} items.")
        amounts = super().to_internal_value(data)  # type: ignore[arg-type]
        return {Name().run_validation(name): amount for name, amount in amounts.items()}


class Scores(StrictSerializer):
    def get_fields(self) -> dict[str, Any]:
        return {ability.value: Number(1, HIGHEST_SCORE, required=False) for ability in Ability}


class Skills(StrictSerializer):
    def get_fields(self) -> dict[str, Any]:
        return {skill.value: Choice(Training, required=False) for skill in Skill}


class HitDice(StrictSerializer):
    sides = HitDie()
    total = Number(0, HIGHEST_LEVEL)
    left = Number(0, HIGHEST_LEVEL)

    def validate(self, attrs: dict[str, int]) -> HitDicePool:
        if attrs["left"] > attrs["total"]:
            raise serializers.ValidationError("More cannot be left than the total.")
        return HitDicePool(**attrs)


class Traits(StrictSerializer):
    """The figures of a ware. Prices are in copper, and weights in points of Capacity."""

    kind = Choice(Kind, required=False)
    price = Money(required=False, help_text="Of one piece, or of one purchase on a die.")
    weight = Number(0, 100, required=False)
    first_free = serializers.BooleanField(
        required=False, help_text="The first copy weighs nothing."
    )
    on_die = serializers.BooleanField(required=False, help_text="With resource dice, it is a die.")
    box_price = Money(required=False, allow_null=True, help_text="With Supply. Null: no boxes.")
    group = Choice(Group, required=False)
    precious = serializers.BooleanField(required=False)
    recoverable = serializers.BooleanField(required=False)
    perishable = serializers.BooleanField(required=False, help_text="A use takes a box, unrolled.")
    heals = DiceFormula(required=False, allow_blank=True)
    tool = ProficiencyName(
        required=False, allow_blank=True, help_text="What makes or retrieves it."
    )
    damage = DiceFormula(required=False, allow_blank=True)
    versatile_damage = DiceFormula(required=False, allow_blank=True)
    range = Name(required=False, allow_blank=True)
    properties = Several(Choice(Property), required=False)
    martial = serializers.BooleanField(required=False)
    ranged = serializers.BooleanField(required=False)
    armour = Choice(Armour, required=False, allow_null=True)
    ac = Number(0, 30, required=False)
    noisy = serializers.BooleanField(required=False, help_text="Stealth has disadvantage.")
    holds = Number(0, MOST_CARRIED, required=False, help_text="For a container or a carrier.")
    ammunition_only = serializers.BooleanField(required=False)
    wage = Money(required=False, help_text="A carrier's, each day.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        """A reply's items are mostly the same few wares."""
        shown = vars(self).setdefault("shown", {})
        if instance not in shown:
            shown[instance] = super().to_representation(instance)
        return dict(shown[instance])
