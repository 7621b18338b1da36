from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import PartyAction, Reach
from campaigns.engine.lateness import Span
from campaigns.fields import RowId, StrictSerializer
from characters.actions.d20 import D20Action, situated
from characters.fields import list_of
from characters.models import Character
from characters.services import checks
from fights.actions.base import FightAction, TellingAction
from fights.fields import initiative_field
from fights.models import Combatant
from fights.serializers import CombatantSerializer, FightSerializer
from fights.services import rolling
from fights.services.order import Order
from rules.dice import Dice
from rules.refusal import Refusal
from rules.turns import MOST_COMBATANTS
from rules.words import listed


class Total(StrictSerializer):
    combatant = RowId(Combatant.visible_to)
    initiative = initiative_field()


class CallInitiative(TellingAction, PartyAction):
    """Give a bare fight its turns. In one that has them, type totals, or roll for the rest."""

    route = "POST initiative"
    reply = FightSerializer
    who = Who.DM
    span = Span.FIGHT

    totals = list_of(Total(), MOST_COMBATANTS)
    roll = serializers.BooleanField(default=False, help_text="For each character who has none.")

    def perform(self, dice: Dice, roll: bool, totals: Sequence[dict[str, Any]] = ()) -> str:
        if self.party.fighting and Order.of(self.party) is None:
            self.reach = Reach.TABLE
            Order.begin(self.party)
            self.told.say("Roll initiative.")
        order = Order.required(self.party)
        typed = []
        for each in totals:
            if each.get("initiative") not in (None, each["combatant"].initiative):
                order.set_initiative(each["combatant"], each["initiative"])
                typed.append(each["combatant"])
        for hidden, tell in ((False, self.told.say), (True, self.told.confide)):
            if told := [f"{each} {each.initiative}" for each in typed if each.hidden == hidden]:
                tell(f"Initiative: {listed(told)}.")
        self.told.say(rolling.roll_for_the_rest(order, dice) if roll else "")
        if not (self.told.public or self.told.secret):
            raise Refusal("Everyone has rolled already." if roll else "That changes nothing.")
        return self.told.summary()


class RollInitiative(FightAction, D20Action):
    """Roll a character's initiative. One who is not in the order yet joins it."""

    route = "POST characters/{character}/initiative"
    reply = CombatantSerializer
    who = Who.OWNER

    def perform(self, dice: Dice, character: Character, **situation: Any) -> str:
        self.subject = place = self.order.enrol(character)
        if place.initiative is not None:
            self.refuse_unless_overridden(f"{character} has an initiative: {place.initiative}.")
        result = situated(checks.initiative(character), **situation).roll(dice)
        self.record(result)
        self.order.set_initiative(place, result.total)
        return f"{character} rolls {result.total} for initiative."
