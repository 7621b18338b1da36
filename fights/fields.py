"""Input that several of a fight's actions take, and a monster's figures as input."""

from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.fields import (
    Choice,
    DiceFormula,
    Name,
    Notes,
    Number,
    RowId,
    Several,
    StrictSerializer,
    parsed,
)
from characters.fields import HIGHEST_DC, Scores, list_of
from fights.models import Combatant
from rules import harm
from rules.abilities import Ability
from rules.advancement import MOST_XP
from rules.bestiary import parse_cr
from rules.conditions import Condition
from rules.health import MOST_HP
from rules.monsters import HIGHEST_PASSIVE, MOST_ACTIONS, MOST_MODIFIER, OR, Timing
from rules.refusal import Refusal
from rules.turns import (
    HIGHEST_INITIATIVE,
    LOWEST_INITIATIVE,
    MOST_COMBATANTS,
    MOST_ROUNDS,
    Edge,
    Side,
)
from rules.words import match_key, tidied

MOST_WAYS, MOST_USES = 5, 20
LONGEST_DAMAGE = 300
JOINING_SIDES = (Side.FOE, Side.ALLY, Side.LINE)


def initiative_field(**options: Any) -> Number:
    return Number(LOWEST_INITIATIVE, HIGHEST_INITIATIVE, required=False, **options)


def modifier_field(**options: Any) -> Number:
    return Number(-MOST_MODIFIER, MOST_MODIFIER, required=False, **options)


def combatant_field(help_text: str) -> RowId:
    return RowId(Combatant.visible_to, required=False, help_text=help_text)


def targets_field() -> Several:
    ids = RowId(Combatant.visible_to)
    return Several(ids, MOST_COMBATANTS, required=False, help_text="Combatants’ ids.")


def close_field() -> serializers.BooleanField:
    return serializers.BooleanField(
        default=False,
        help_text="From within 5 feet: advantage on the prone, and a hit on the paralyzed or "
        "unconscious is critical.",
    )


def refuse_unless_creatures(targets: Sequence[Combatant]) -> None:
    if not targets:
        raise Refusal("Choose a target first.")
    for each in targets:
        each.refuse_unless_a_creature()


class DamageText(Name):
    """Dice with their types. Where `ways` allows, others may follow an "or"."""

    def __init__(self, ways: int = 1, **options: Any) -> None:
        self.ways = ways
        options.setdefault("help_text", "Such as `2d10+8 piercing plus 2d6 fire`.")
        super().__init__(LONGEST_DAMAGE, required=False, allow_blank=True, **options)

    def to_internal_value(self, data: Any) -> str:
        ways = tidied(super().to_internal_value(data)).split(OR)
        if len(ways) > self.ways:
            raise serializers.ValidationError(f"That is {len(ways)} ways, of at most {self.ways}.")
        return OR.join(harm.written(parsed(harm.parse_damage, each)) for each in ways if each)


class Defence(Name):
    def to_internal_value(self, data: Any) -> str:
        return str(parsed(harm.parse_defence, super().to_internal_value(data)))


class Words(Several):
    """A list, which a form sends as one line with commas."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and len(data) == 1 and isinstance(data[0], str):
            data = [each for each in data[0].split(",") if each.strip()]
        return super().to_internal_value(data)


@extend_schema_field({"oneOf": [{"type": "number"}, {"type": "string"}]})
class Challenge(serializers.Field[float, Any, float, Any]):
    def to_internal_value(self, data: Any) -> float:
        cr: float = parsed(parse_cr, str(data)[: limits.LONGEST_NAME].removesuffix(".0"))
        return cr

    def to_representation(self, value: float) -> float:
        return value


class LastingFields(StrictSerializer):
    rounds = Number(1, MOST_ROUNDS, required=False, help_text="In a fight: how long it lasts.")
    until_turn = combatant_field("Or it lasts until this combatant’s next turn…")
    until = Choice(Edge, required=False, help_text="…starts, or ends. Left out, starts.")


def take_lasting(values: dict[str, Any]) -> dict[str, Any]:
    """Take those fields out of the values. `until` alone says nothing."""
    lasting = {name: values.pop(name) for name in LastingFields.known_fields() if name in values}
    return lasting if lasting.keys() - {"until"} else {}


class Newcomers(StrictSerializer):
    name = Name(help_text="A monster’s or, with `ac` and `hp`, any other.")
    count = Number(0, limits.LARGEST_COUNT, required=False, help_text="Left out, one.")
    side = Choice(JOINING_SIDES, required=False, help_text="A `line` is only a place in the order.")
    hidden = serializers.BooleanField(required=False)
    disguise = Name(required=False, allow_blank=True, help_text="The name that players see.")
    initiative = initiative_field(help_text="Left out, it is rolled.")
    ac = Number(0, HIGHEST_DC, required=False)
    hp = Number(1, MOST_HP, required=False)
    xp = Number(0, MOST_XP, required=False)
    to_hit = modifier_field(help_text="With `damage`: a plain attack.")
    damage = DamageText()
    notes = Notes()


class MusterFields(StrictSerializer):
    foes = list_of(Newcomers(), MOST_COMBATANTS)
    roll_hp = serializers.BooleanField(default=False, help_text="In place of the average.")


class DeedFields(StrictSerializer):
    name = Name()
    kind = Choice(Timing, required=False)
    to_hit = modifier_field(allow_null=True)
    damage = DamageText(MOST_WAYS, help_text="Of a hit, or else a failed save. `or` divides ways.")
    saving_throw = Choice(Ability, required=False, allow_null=True)
    dc = Number(1, HIGHEST_DC, required=False, allow_null=True)
    half = serializers.BooleanField(required=False, help_text="A successful save takes half.")
    save_damage = DamageText(help_text="Of a failed save that follows a hit.")
    recharge = Number(2, 6, required=False, allow_null=True, help_text="The lowest face of a d6.")
    per_day = Number(1, MOST_USES, required=False, allow_null=True)
    cost = Number(1, MOST_USES, required=False, help_text="In legendary actions.")
    shares = Name(required=False, allow_blank=True, help_text="Those alike are spent together.")
    note = Name(limits.LONGEST_LINE, required=False, allow_blank=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if bool(attrs.get("saving_throw")) != bool(attrs.get("dc")):
            raise serializers.ValidationError({"dc": "Give a save and its DC together."})
        return attrs


class Saves(StrictSerializer):
    def get_fields(self) -> dict[str, Any]:
        return {ability.value: modifier_field() for ability in Ability}


class DefenceFields(StrictSerializer):
    resistances = Words(Defence(), required=False, help_text="Such as `slashing nonmagical`.")
    immunities = Words(Defence(), required=False)
    vulnerabilities = Words(Defence(), required=False)


class FiguresFields(DefenceFields):
    name = Name()
    ac = Number(0, HIGHEST_DC, required=False)
    hp = Number(1, MOST_HP, required=False)
    hit_dice = DiceFormula(required=False, allow_blank=True)
    size = Name(required=False, allow_blank=True)
    type = Name(required=False, allow_blank=True)
    speed = Name(required=False, allow_blank=True)
    cr = Challenge(required=False, allow_null=True, help_text="Such as `2`, `0.25` or `1/4`.")
    xp = Number(0, MOST_XP, required=False, help_text="Left out, by the CR.")
    initiative = modifier_field(help_text="The bonus. Left out, by Dexterity.")
    passive_perception = Number(0, HIGHEST_PASSIVE, required=False)
    scores = Scores(required=False)
    saves = Saves(required=False, help_text="Those that differ from the modifier.")
    condition_immunities = Words(Choice(Condition), required=False)
    traits = Words(Name(), required=False)
    multiattack = Name(required=False, allow_blank=True)
    legendary_uses = Number(0, MOST_USES, required=False)
    actions = list_of(DeedFields(), MOST_ACTIONS)

    def validate_actions(self, actions: list[dict[str, Any]]) -> list[dict[str, Any]]:
        if len({match_key(each["name"]) for each in actions}) < len(actions):
            raise serializers.ValidationError("Give each action a name of its own.")
        return actions
