"""Asking for a roll, in a fight or out, and making it."""

from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import PartyAction
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Name, Number, RowId, Several
from campaigns.limits import MOST_CHARACTERS
from characters.actions.d20 import D20Action, situated
from characters.fields import HIGHEST_DC
from characters.models import Character
from characters.serializers import CharacterSerializer
from characters.services import chores
from fights.actions.base import TellingAction
from fights.fields import DamageText, targets_field
from fights.models import Ask, Combatant
from fights.serializers import AsksSerializer
from fights.services import asks, monster_saves
from fights.services.order import Order
from rules import harm
from rules.abilities import Ability, Skill
from rules.asks import Stakes, Trial
from rules.conditions import Condition
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.turns import MOST_ROUNDS
from rules.words import listed

OF_THE_TRIAL = ("skill", "saving_throw", "ability", "dc", "secret_dc")
NONE_OWED = "No roll is waiting to be made."


class AskingAction(TellingAction, PartyAction):
    reply = AsksSerializer
    who = Who.DM
    span = Span.LEG

    def asked(self) -> list[Character]:
        return list(chores.within_reach(self.party).filter(rolls_asked__gt=0))


class AskForRoll(AskingAction):
    """Ask some or all for a check or save. Foes roll at once, in secret.

    With neither `characters` nor `targets`, everyone present is asked.
    """

    route = "POST asks"

    characters = Several(RowId(Character.known_to), MOST_CHARACTERS, required=False)
    targets = targets_field()
    skill = Choice(Skill, required=False)
    saving_throw = Choice(Ability, required=False)
    ability = Choice(Ability, required=False, help_text="Alone, or in place of a skill’s own.")
    dc = Number(1, HIGHEST_DC, required=False)
    secret_dc = serializers.BooleanField(default=False)
    damage = DamageText(help_text="On a failure, such as `2d6 cold`. It is rolled once for all.")
    half = serializers.BooleanField(default=False, help_text="A success takes half of it.")
    condition = Choice(Condition, required=False, help_text="On a failure.")
    resource = Name(required=False, help_text="On a failure, this is rolled as if used.")
    success_condition = Choice(Condition, required=False)
    success_resource = Name(required=False)
    rounds = Number(1, MOST_ROUNDS, required=False, help_text="That a condition lasts, in a fight.")

    def perform(self, dice: Dice, damage: str = "", **values: Any) -> str:
        characters, monsters = self.who_is_asked(values)
        trial = Trial(**{name: values.pop(name) for name in OF_THE_TRIAL if name in values})
        if trial.dc is None and (damage or str(Stakes(**values))):
            raise BadInput("Give a DC, so that there is a failure to bring it.", field="dc")
        for field in ("resource", "success_resource"):
            if field in values and not any(asks.resource_of(e, values[field]) for e in characters):
                raise BadInput(f"Nobody who is asked has “{values[field]}”.", field=field)
        asks.refuse_without_room(characters)
        with dice.in_secret():
            stakes = Stakes(harm.roll_damage(damage, dice), **values)
        asks.ask(characters, trial, stakes, self.told)
        self.told.confide(f"DC {trial.dc}." if trial.dc and trial.secret_dc else "", str(stakes))
        if monsters:
            monster_saves.try_monsters(
                Order.required(self.party), monsters, trial, stakes, dice, self.told
            )
        return self.told.summary()

    def who_is_asked(self, values: dict[str, Any]) -> tuple[list[Character], Sequence[Combatant]]:
        if values.keys().isdisjoint(["characters", "targets"]):
            values["characters"] = chores.present(self.party)
        characters, targets = values.pop("characters", []), values.pop("targets", [])
        if targets:
            Order.required(self.party)  # which gives each its character or foe
        for each in targets:
            each.refuse_unless_a_creature()
        characters += [each.character for each in targets if each.character]
        if not (characters or targets):
            raise Refusal("Choose someone to ask.")
        return list(dict.fromkeys(characters)), [each for each in targets if each.is_monster]


class Answer(TellingAction, D20Action):
    """Make a roll that was asked for, and take what comes of it."""

    route = "POST asks/{ask}/answer"
    reply = CharacterSerializer

    def perform(self, dice: Dice, ask: Ask, **situation: Any) -> str:
        self.subject = ask.character
        ask.character.refuse_if_dead()
        result = situated(asks.check_for(ask), **situation).roll(dice)
        self.record(result, ask.trial.public_dc)
        if ask.secret_dc:
            dice.leave_to_the_app()  # or a pad that asked for more would give the DC away
        self.event.success = asks.answer(Order.of(self.party), ask, result, dice, self.told)
        return self.told.summary()


class RollForTheRest(AskingAction):
    """Make every roll that is still owed, as one event."""

    route = "POST asks/roll"

    def perform(self, dice: Dice) -> str:
        owed, order = asks.owed_by(self.asked()), Order.of(self.party)
        if not owed:
            raise Refusal(NONE_OWED)
        for each in owed:
            check = asks.check_for(each).named(f"{each.character}’s {each.name}")
            asks.answer(order, each, check.roll(dice), dice, self.told)
        return self.told.summary()


class WithdrawAsks(AskingAction):
    """Let everyone off the rolls that they still owe."""

    route = "POST asks/withdraw"

    def perform(self, dice: Dice) -> str:
        excused = self.asked()
        if not asks.withdraw(excused):
            raise Refusal(NONE_OWED)
        return f"{listed(excused)} need not roll after all."
