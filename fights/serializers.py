"""How fights, monsters and rolls that are owed are shown."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DictField,
    FloatField,
    IntegerField,
    ListField,
    UUIDField,
)

from campaigns.fields import Choice
from campaigns.models import Campaign, Fight, Member
from campaigns.serializers import ReplySerializer
from characters.serializers import DeadlineSerializer
from fights.models import Ask, Combatant, Creature
from fights.services import reacting
from fights.services.conditions import held_by
from fights.services.order import Order
from rules.abilities import Ability, Skill
from rules.conditions import Condition
from rules.difficulty import Difficulty
from rules.monsters import Timing
from rules.turns import Side, State


class DeedSerializer(ReplySerializer):
    name = CharField()
    kind = Choice(Timing)
    to_hit = IntegerField(allow_null=True)
    damage = CharField()
    saving_throw = Choice(Ability, allow_null=True)
    dc = IntegerField(allow_null=True)
    half = BooleanField()
    save_damage = CharField()
    recharge = IntegerField(allow_null=True)
    per_day = IntegerField(allow_null=True)
    cost = IntegerField()
    shares = CharField()
    note = CharField()


class FiguresSerializer(ReplySerializer):
    name = CharField()
    ac = IntegerField()
    hp = IntegerField()
    hit_dice = CharField()
    size = CharField()
    type = CharField()
    speed = CharField()
    cr = FloatField(allow_null=True)
    xp = IntegerField()
    initiative = IntegerField(help_text="The bonus.")
    passive_perception = IntegerField()
    scores = DictField(child=IntegerField(), help_text="One that is left out is 10.")
    saves = DictField(child=IntegerField(), help_text="Those that differ from the modifier.")
    resistances = ListField(child=CharField())
    immunities = ListField(child=CharField())
    vulnerabilities = ListField(child=CharField())
    condition_immunities = ListField(child=Choice(Condition))
    traits = ListField(child=CharField())
    multiattack = CharField()
    legendary_uses = IntegerField()
    actions = DeedSerializer(many=True)


class MonsterSerializer(FiguresSerializer):
    id = UUIDField()
    notes = CharField()

    def to_representation(self, instance: Creature) -> dict[str, Any]:
        own = {"id": instance.id, "notes": instance.notes}
        return super().to_representation(vars(instance.monster) | own)


class FoeSerializer(ReplySerializer):
    figures = FiguresSerializer(source="monster")
    notes = CharField()
    spent = DictField(child=IntegerField(), help_text="Uses, by an action's `shares` or name.")
    legendary_left = IntegerField()


class HeldSerializer(ReplySerializer):
    name = CharField()
    condition = Choice(Condition, allow_null=True)
    until = DeadlineSerializer(allow_null=True)


class HitTakenSerializer(ReplySerializer):
    event = UUIDField()
    amount = IntegerField()


def shown_to(member: Member, order: Order, combatant: Combatant) -> dict[str, Any]:
    character = combatant.character
    is_theirs = combatant.playable_by(member)
    if character:
        has_figures = is_theirs or member.reads_every_sheet
    else:
        has_figures = member.is_dm or combatant.side is Side.ALLY
    figures = {"hp": combatant.hp, "hp_max": combatant.hp_max, "ac": order.ac_of(combatant)}
    return {
        **vars(combatant),
        **(figures if has_figures else dict.fromkeys(figures)),
        "name": str(combatant),
        "state": combatant.state,
        "effects": held_by(order, combatant) if has_figures or not character else [],
        "hits": reacting.open_hits(combatant) if is_theirs else [],
        "foe": combatant.foe if member.is_dm and combatant.is_monster else None,
    }


class CombatantSerializer(ReplySerializer):
    id = UUIDField()
    name = CharField(help_text="As players know it.")
    side = Choice(Side)
    character = UUIDField(source="character_id", allow_null=True)
    initiative = IntegerField(allow_null=True, help_text="Null until it is rolled.")
    state = Choice(State, allow_null=True, help_text="Null for a line.")
    hp = IntegerField(allow_null=True, help_text="Null for a player, on a foe or a closed sheet.")
    hp_max = IntegerField(allow_null=True)
    ac = IntegerField(allow_null=True)
    damage = IntegerField(help_text="All that has been dealt to a foe or an ally.")
    effects = HeldSerializer(many=True)
    skips = BooleanField(help_text="It loses its next turn.")
    hidden = BooleanField(help_text="Players are not shown it at all.")
    hits = HitTakenSerializer(
        many=True, help_text="Those that you can still halve, or call a miss."
    )
    foe = FoeSerializer(allow_null=True, help_text="For a DM.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        if isinstance(instance, Combatant):
            order = Order.required(instance.party_in(self.member.campaign))
            instance = shown_to(
                self.member, order, order.combatants[order.combatants.index(instance)]
            )
        return super().to_representation(instance)


class WeighingSerializer(ReplySerializer):
    difficulty = Choice(Difficulty)
    xp = IntegerField(help_text="Of all the foes.")
    budgets = DictField(child=IntegerField(), help_text="The party's.")


class AftermathSerializer(ReplySerializer):
    fallen = ListField(child=CharField())
    xp = IntegerField(allow_null=True, help_text="For a player, null unless the table counts XP.")


class FightSerializer(ReplySerializer):
    id = UUIDField(allow_null=True, help_text="Null unless a fight with turns is under way.")
    fighting = BooleanField(help_text="A bare fight has no combatants.")
    round = IntegerField(help_text="0 before the first turn.")
    turn = UUIDField(allow_null=True, help_text="A combatant's id.")
    combatants = CombatantSerializer(many=True, help_text="In order.")
    weighing = WeighingSerializer(allow_null=True, help_text="For a DM.")
    aftermath = AftermathSerializer(allow_null=True, help_text="Of the last, until it is closed.")

    def to_representation(self, instance: object) -> dict[str, Any]:
        """Show the member's fight, whatever row the action was about."""
        member, fight = self.member, Fight.latest_in(self.member.party)
        shown: dict[str, Any] = {"fighting": member.party.fighting, "round": 0, "combatants": []}
        if fight and fight.over and fight.fallen:
            shown["aftermath"] = {"fallen": fight.fallen, "xp": fight.xp_seen_by(member)}
        elif fight and not fight.over:
            order = Order(fight)
            shown |= {
                "id": fight.id,
                "round": fight.round,
                "turn": fight.turn_id,
                "combatants": [shown_to(member, order, each) for each in order.seen_by(member)],
                "weighing": order.weighing if member.is_dm else None,
            }
        return super().to_representation(shown)


class AskSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id")
    name = CharField()
    skill = Choice(Skill, allow_null=True)
    saving_throw = Choice(Ability, allow_null=True)
    ability = Choice(Ability, allow_null=True)
    against = CharField(source="source", help_text="The foe or spell that forces it, if any.")
    dc = serializers.SerializerMethodField(help_text="Null if there is none, or it is secret.")
    stakes = serializers.SerializerMethodField(help_text="In words, for a DM.")

    def get_dc(self, asked: Ask) -> int | None:
        return asked.dc if self.member.is_dm else asked.trial.public_dc

    def get_stakes(self, asked: Ask) -> str:
        return str(asked.stakes) if self.member.is_dm else ""


class AsksSerializer(ReplySerializer):
    asks = serializers.SerializerMethodField(help_text="Every roll that is still owed.")

    @extend_schema_field(AskSerializer(many=True))
    def get_asks(self, campaign: Campaign) -> Any:
        return AskSerializer(Ask.visible_to(self.member), many=True, context=self.context).data
