"""Input that several of the sheet's actions share."""

from difflib import get_close_matches
from typing import Any

from rest_framework import serializers

from campaigns.fields import Choice, DiceFormula, Money, Name, Number, Several, StrictSerializer
from campaigns.limits import MOST_ITEMS
from characters.models.catalogue import Catalogue
from rules.abilities import HIGHEST_SCORE, Ability, Skill, Training
from rules.advancement import HIGHEST_LEVEL, MOST_XP
from rules.arms import DamageType
from rules.bonuses import TARGETS
from rules.catalogue import find_ware, is_alias
from rules.checks import MOST_EXHAUSTION
from rules.classes import KNOWN_CLASSES, Casting, ClassLevel, class_level, class_named
from rules.dying import ENOUGH, DeathSaves
from rules.health import HIT_DIE_SIZES, MOST_HP, HitDicePool
from rules.powers import PowerKind
from rules.wares import Armour, Group, Kind, Property
from rules.words import match_key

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


class Class(StrictSerializer):
    name = Name()
    level = sheet_number("level")
    hit_die = HitDie(required=False, help_text="Needed only for a class of your own.")
    casting = Choice(
        Casting, required=False, help_text="Where not the class’s own: `third` for some subclasses."
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return dict(instance.as_json())

    def validate(self, attrs: dict[str, Any]) -> ClassLevel:
        name = attrs["name"]
        if not (class_named(name) or attrs.get("hit_die")):
            raise serializers.ValidationError({"name": unknown_class(name)})
        return class_level(**attrs)


def unknown_class(name: str) -> str:
    near = get_close_matches(name.capitalize(), KNOWN_CLASSES, 1)
    hint = f"Did you mean {near[0]}? " if near else ""
    return f"“{name}” is no class that Legwork knows. {hint}For one of your own, give its Hit Die."


def checked_classes(classes: list[ClassLevel]) -> list[ClassLevel]:
    if len({match_key(each.name) for each in classes}) < len(classes):
        raise serializers.ValidationError("Name each class once.")
    if (level := sum(each.level for each in classes)) > HIGHEST_LEVEL:
        raise serializers.ValidationError(
            f"That is {level} levels, and the most is {HIGHEST_LEVEL}."
        )
    return classes


class StandingBonus(StrictSerializer):
    name = Name()
    to = Choice(TARGETS)
    amount = Number(-MOST_BONUS, MOST_BONUS)


class AcFormula(StrictSerializer):
    """An AC in place of armour: a base, and the modifiers that add to it."""

    name = Name()
    base = sheet_number("unarmoured_ac")
    adds = Several(Choice(Ability), required=False)
    with_shield = serializers.BooleanField(required=False, help_text="Left out, it allows one.")
    with_armour = serializers.BooleanField(required=False, help_text="It counts in armour too.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {"adds": [], "with_shield": True, "with_armour": False} | attrs


class DeathTally(StrictSerializer):
    successes = Number(0, ENOUGH, help_text="Three are stable.")
    failures = Number(0, ENOUGH, help_text="At three, the DM is asked to mark the death.")

    def validate(self, attrs: dict[str, int]) -> DeathSaves:
        return DeathSaves(**attrs)


class PowerFields(StrictSerializer):
    name = Name()
    kind = Choice(PowerKind, required=False, help_text="Left out, `attack`, or `save` with one.")
    ability = Choice(
        Ability, required=False, allow_null=True, help_text="Null: the one that they cast with."
    )
    to_hit = Number(
        -MOST_BONUS, MOST_BONUS, required=False, allow_null=True, help_text="Null: by the ability."
    )
    dc = Number(1, HIGHEST_DC, required=False, allow_null=True, help_text="Null: by the ability.")
    saving_throw = Choice(Ability, required=False, allow_null=True)
    damage = DiceFormula(required=False, allow_blank=True)
    damage_type = Choice(DamageType, required=False, allow_null=True)
    grows = serializers.BooleanField(required=False, help_text="More dice at 5, 11 and 17.")
    adds_modifier = serializers.BooleanField(required=False, help_text="To the damage.")
    half = serializers.BooleanField(required=False, help_text="A successful save takes half.")


def list_of(child: StrictSerializer, most: int, **options: Any) -> serializers.ListSerializer[Any]:
    return serializers.ListSerializer(child=child, max_length=most, required=False, **options)


def bonus_field(help_text: str) -> Number:
    return Number(-MOST_BONUS, MOST_BONUS, required=False, help_text=help_text)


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
    base = Name(required=False, allow_blank=True, help_text="The plain kind of a magic weapon.")
    damage_type = Choice(DamageType, required=False, allow_null=True)
    shoots = Name(required=False, allow_blank=True, help_text="The name of its ammunition.")
    attack_bonus = bonus_field("A weapon’s own, to hit.")
    damage_bonus = bonus_field("A weapon’s own.")
    ac_bonus = bonus_field("While it is worn.")
    unarmoured_only = serializers.BooleanField(
        required=False, help_text="The AC bonus is lost with armour or a shield."
    )
    save_bonus = bonus_field("While it is worn.")
    check_bonus = bonus_field("While it is worn.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        """A reply's items are mostly the same few wares."""
        shown = vars(self).setdefault("shown", {})
        if instance not in shown:
            shown[instance] = super().to_representation(instance)
        return dict(shown[instance])
