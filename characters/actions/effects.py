from typing import Any

from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from campaigns.fields import Number
from characters.actions.d20 import D20Action, situated
from characters.models import Character, Effect
from characters.serializers import CharacterSerializer
from characters.services import checks, effects
from rules.abilities import Ability
from rules.dice import Dice
from rules.health import MOST_HP
from rules.refusal import Refusal
from rules.words import sentences


class EndEffect(Action):
    """End an effect now. A caster's concentration ends on everyone who has it from them."""

    route = "DELETE effects/{effect}"

    def perform(self, dice: Dice, effect: Effect) -> str:
        return effects.end_and_say(effect)


class ConcentrationSave(D20Action):
    """Make the oldest Constitution save that damage asked for. Failing ends the spell."""

    route = "POST characters/{character}/concentration-save"
    reply = CharacterSerializer
    span = Span.LEG

    dc = Number(1, MOST_HP, required=False, help_text="For a save that no damage asked for.")

    def perform(self, dice: Dice, character: Character, dc: int = 0, **situation: Any) -> str:
        spell = effects.concentration_of(character)
        if spell is None:
            raise Refusal(f"{character} is not concentrating.")
        if not (dc or spell.saves_due):
            raise Refusal(f"{character} has no save to make for {spell}.")
        if not dc:
            dc, *spell.saves_due = spell.saves_due
            spell.save()
        result = situated(checks.saving_throw(character, Ability.CON), **situation).roll(dice)
        self.record(result, dc)
        if result.meets(dc):
            return f"{character} keeps concentrating on {spell}."
        return sentences(*effects.break_concentration(character))
