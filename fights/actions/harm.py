"""Damage, healing and conditions that the DM deals by hand, and reactions to a hit."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import PartyAction
from campaigns.fields import Choice, Name, Number
from campaigns.models.journal import depends_on
from fights.actions.base import FightAction
from fights.fields import (
    DamageText,
    LastingFields,
    refuse_unless_creatures,
    take_lasting,
    targets_field,
)
from fights.models import Combatant
from fights.serializers import CombatantSerializer
from fights.services import asks, conditions, harming, reacting
from fights.services.conditions import Held
from fights.services.harming import Damage
from rules import harm
from rules.arms import DamageType
from rules.conditions import Condition
from rules.dice import Dice
from rules.harm import Harm
from rules.health import MOST_HP
from rules.reactions import Reaction
from rules.refusal import Refusal
from rules.words import listed


class Dealing(FightAction):
    damage_type = Choice(DamageType, required=False, help_text="For a monster’s defences.")
    half = serializers.BooleanField(default=False, help_text="As on a successful save.")
    critical = serializers.BooleanField(default=False, help_text="Two failures for the dying.")
    overrule = serializers.BooleanField(
        default=False, help_text="Leave out resistance, immunity and vulnerability."
    )

    def deal(
        self, targets: Sequence[Combatant], harms: Sequence[Harm], how: dict[str, Any]
    ) -> None:
        """Whole damage to one target is taken for a hit, which wears improvised armour."""
        typed = [Harm(amount, kind or how.get("damage_type")) for amount, kind in harms]
        damage = Damage(
            harm.halved(typed) if how["half"] else typed,
            critical=how["critical"],
            is_a_hit=not (how["half"] or targets[1:]),
            overrule=how["overrule"],
        )
        for each in targets:
            harming.hurt(each, damage, self.told)


class DamageCombatant(Dealing):
    """Deal damage to anyone in the fight. A player may do so to their own character."""

    route = "POST combatants/{combatant}/damage"
    reply = CombatantSerializer
    who = Who.OWNER

    amount = Number(1, MOST_HP)

    def perform(self, dice: Dice, combatant: Combatant, amount: int, **how: Any) -> str:
        combatant.refuse_unless_a_creature()
        self.deal([combatant], [Harm(amount)], how)
        return self.told.summary()


class Affect(Dealing, PartyAction, LastingFields):
    """Give several targets the same damage, healing or effect, as one event."""

    route = "POST affect"

    targets = targets_field()
    amount = DamageText(help_text="Damage, as a number or dice: `12`, or `8d6 fire`.")
    heal = serializers.BooleanField(default=False, help_text="The `amount` is healing.")
    condition = Choice(Condition, required=False)
    effect = Name(required=False, help_text="With a `condition`, its name.")
    end = Name(required=False, help_text="An effect or condition to end.")

    def perform(self, dice: Dice, targets: Sequence[Combatant] = (), **what: Any) -> str:
        refuse_unless_creatures(targets)
        until, condition = (
            conditions.deadline(self.order, **take_lasting(what)),
            what.get("condition"),
        )
        name = what.get("effect") or (condition.label if condition else "")
        if not (what.get("amount") or name or "end" in what):
            raise Refusal("Say how much, or name a condition.")
        if "end" in what:
            ended = [conditions.take_off(self.order, e, what["end"], self.told) for e in targets]
            if not any(ended):
                raise Refusal(f"{what['end']} is not on {listed(targets, 'or')}.")
        with dice.in_secret():
            harms = harm.roll_damage(what.get("amount", ""), dice)
        if harms and what["heal"]:
            for each in targets:
                harming.heal(each, harm.total(harms), self.told)
        elif harms:
            self.deal(targets, harms, what)
        for each in targets if name else ():
            conditions.give(
                each, Held(name, condition, until), self.told, overrule=what["overrule"]
            )
        return self.told.summary()


class React(FightAction):
    """Halve a hit, or call it a miss, until the end of the turn after it."""

    route = "POST combatants/{combatant}/react"
    reply = CombatantSerializer
    who = Who.OWNER

    reaction = Choice(Reaction)
    hit = serializers.UUIDField(required=False, help_text="Its event’s id. Left out, the last.")

    def perform(
        self, dice: Dice, combatant: Combatant, reaction: Reaction, hit: UUID | None = None
    ) -> str:
        combatant.refuse_unless_a_creature()
        depends_on(combatant, "hits")
        hits = [e for e in reacting.open_hits(combatant) if hit is None or e["event"] == str(hit)]
        if not hits:
            raise Refusal(f"{combatant} has no such hit to react to. It may be too late.")
        self.told.of(combatant, reacting.react(combatant, hits[-1], reaction))
        if combatant.character and reaction is Reaction.MISS:
            self.told.say(*asks.withdraw_with(hits[-1], combatant.character))
        return self.told.summary()
