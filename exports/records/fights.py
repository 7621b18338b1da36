"""A fight in a campaign file, the campaign's own monsters, and the rolls that are still owed."""

import json
from typing import Any
from uuid import uuid4

from rest_framework.fields import BooleanField, FloatField, ListField

from campaigns import limits
from campaigns.fields import Choice, Name, Notes, Number
from characters.fields import HIGHEST_DC
from characters.records.base import Many, Record, Tally, insist
from exports.records.fields import Key, Mention, Reference, Sentences
from fights.fields import MOST_USES, FiguresFields, initiative_field
from rules.abilities import Ability, Skill
from rules.advancement import MOST_XP
from rules.arms import DamageType
from rules.conditions import Condition
from rules.dying import ENOUGH
from rules.formulas.arithmetic import LARGEST_TOTAL
from rules.harm import MOST_PARTS
from rules.health import MOST_HP
from rules.monsters import MOST_ACTIONS, Monster
from rules.powers import MOST_EXTRAS
from rules.turns import MOST_COMBATANTS, MOST_ROUNDS, Edge, Side

Values = dict[str, Any]
FURTHEST_RANK = 1e6


def rank_field() -> FloatField:
    return FloatField(min_value=-FURTHEST_RANK, max_value=FURTHEST_RANK)


def as_text(attrs: Values, *names: str) -> Values:
    """Ids inside a JSON column are kept as text."""
    return attrs | {name: attrs.get(name) and str(attrs[name]) for name in names}


class FiguresRecord(FiguresFields):
    """Only the figures that are not as usual are written."""

    def to_representation(self, instance: str) -> Values:
        return dict(json.loads(instance))

    def validate(self, attrs: Values) -> Any:
        insist({"ac", "hp"} <= attrs.keys(), "A monster needs an ac and hp.")
        return Monster.from_values(attrs).as_text()


class MonsterRecord(Record):
    needs = ("figures",)

    figures = FiguresRecord()
    notes = Notes()

    def validate(self, attrs: Values) -> Values:
        return attrs | {"name": json.loads(attrs["figures"])["name"]}


class Spent(Record):
    needs = ("action", "uses")

    action = Name()
    uses = Number(1, MOST_USES)


class FoeRecord(MonsterRecord):
    healed = Number(-LARGEST_TOTAL, LARGEST_TOTAL)
    spent = Many(Spent(), MOST_ACTIONS)
    legendary_spent = Number(0, MOST_USES)

    def to_representation(self, instance: Any) -> Values:
        spent = [{"action": name, "uses": uses} for name, uses in sorted(instance.spent.items())]
        return super().to_representation(vars(instance) | {"spent": spent})

    def validate(self, attrs: Values) -> Values:
        return attrs | {"spent": {e["action"]: e["uses"] for e in attrs.get("spent", ())}}


class DeadlineRecord(Record):
    needs = ("round", "edge", "words")

    round = Tally()
    turn = Mention("combatant", allow_null=True)
    edge = Choice(Edge)
    words = Name(limits.LONGEST_LINE)

    def validate(self, attrs: Values) -> Values:
        return as_text(attrs, "turn")


class HeldRecord(Record):
    needs = ("name",)

    name = Name()
    condition = Choice(Condition, allow_null=True)
    until = DeadlineRecord(allow_null=True)
    caster = Mention("character", allow_null=True)

    def validate(self, attrs: Values) -> Values:
        return {"condition": None, "until": None} | as_text(attrs, "caster")


class SavesRecord(Record):
    needs = ("successes", "failures")

    successes = Number(0, ENOUGH)
    failures = Number(0, ENOUGH)


class VitalsRecord(Record):
    needs = ("hp", "temp_hp", "saves")

    hp = Number(0, MOST_HP)
    temp_hp = Number(0, MOST_HP)
    saves = SavesRecord()


class IfPassed(Record):
    needs = ("amount", "effect")

    amount = Number(0, LARGEST_TOTAL)
    effect = Name(allow_blank=True)


class HitRecord(Record):
    needs = ("round", "turns_ended", "amount", "critical", "struck", "answered", "before")

    round = Tally()
    turns_ended = Tally()
    amount = Number(0, LARGEST_TOTAL)
    critical = BooleanField()
    struck = BooleanField()
    answered = BooleanField()
    before = VitalsRecord(allow_null=True)
    if_passed = IfPassed()

    def validate(self, attrs: Values) -> Values:
        return attrs | {"event": str(uuid4())}


class CombatantRecord(Record):
    needs = ("name", "side")

    key = Key("combatant")
    name = Name()
    side = Choice(Side)
    character = Mention("character", source="character_id", allow_null=True)
    hidden = BooleanField()
    initiative = initiative_field(allow_null=True)
    precedence = rank_field()
    skips = BooleanField()
    damage = Number(0, LARGEST_TOTAL)
    effects = Many(HeldRecord(), limits.LONGEST_LIST)
    hits = Many(HitRecord(), limits.LONGEST_LIST)
    foe = FoeRecord(allow_null=True)

    def validate(self, attrs: Values) -> Values:
        side, is_a_character = attrs["side"], attrs["side"] is Side.CHARACTER
        insist(is_a_character == bool(attrs.get("character_id")), "Only a character names one.")
        insist(not (is_a_character and attrs.get("hidden")), "A character cannot be hidden.")
        has_figures = side in (Side.FOE, Side.ALLY)
        insist(
            has_figures == bool(attrs.get("foe")), "Give foe for a foe or an ally, and only then."
        )
        insist(
            all(bool(each["before"]) == is_a_character for each in attrs.get("hits", ())),
            "A hit has a before on a character, and only then.",
        )
        return {"id": uuid4()} | attrs


class FightRecord(Record):
    round = Tally()
    turn = Reference("combatant", source="turn_id", allow_null=True)
    turns_ended = Tally()
    moved_from = ListField(child=rank_field(), min_length=2, max_length=2, allow_null=True)
    combatants = Many(CombatantRecord(), MOST_COMBATANTS)
    over = BooleanField()
    fallen = Many(Sentences(), MOST_COMBATANTS)
    xp = Number(0, MOST_XP)

    def validate(self, attrs: Values) -> Values:
        combatants, turn = attrs.get("combatants", []), attrs.get("turn_id")
        characters = [each["character_id"] for each in combatants if each.get("character_id")]
        insist(len(set(characters)) == len(characters), "A character is in the order twice.")
        insist(not (attrs.get("over") and combatants), "A fight that is over has no combatants.")
        insist(attrs.get("round") or not turn, "Before round 1 it is nobody’s turn.")
        insist(
            not any(each["id"] == turn and each.get("hidden") for each in combatants),
            "A hidden combatant takes no turn.",
        )
        return attrs


class HarmRecord(Record):
    needs = ("amount",)

    amount = Number(-LARGEST_TOTAL, LARGEST_TOTAL)
    damage_type = Choice(DamageType, allow_null=True)


class StakesRecord(Record):
    damage = Many(HarmRecord(), MOST_PARTS + MOST_EXTRAS)
    half = BooleanField()
    condition = Choice(Condition)
    resource = Name()
    success_condition = Choice(Condition)
    success_resource = Name()
    rounds = Number(1, MOST_ROUNDS)
    spell = HeldRecord()


class AskRecord(Record):
    needs = ("character",)

    character = Reference("character", source="character_id")
    skill = Choice(Skill, allow_null=True)
    saving_throw = Choice(Ability, allow_null=True)
    ability = Choice(Ability, allow_null=True)
    dc = Number(1, HIGHEST_DC, allow_null=True)
    secret_dc = BooleanField()
    against = Name(source="source", allow_blank=True)
    stakes = StakesRecord(source="at_stake")

    def validate(self, attrs: Values) -> Values:
        is_a_check = bool(attrs.get("skill") or attrs.get("ability"))
        insist(is_a_check != bool(attrs.get("saving_throw")), "Give a check or a saving_throw.")
        return attrs
