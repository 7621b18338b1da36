from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.engine.action import Action, PartyAction, Reach
from campaigns.fields import Choice, DiceFormula, Number, RowId
from campaigns.serializers import CampaignSerializer
from characters.actions.d20 import D20Action, situated
from characters.fields import HIGHEST_DC, ProficiencyName
from characters.models import Character
from characters.serializers import CharacterSerializer
from characters.services import checks
from rules.abilities import Ability, Skill
from rules.dice import Dice
from rules.formulas import parse_formula


class PlainRoll(Action):
    """A roll that changes nothing, and that a DM may make in secret."""

    reach = Reach.NOTHING

    secret = serializers.BooleanField(default=False, help_text="For a DM: only DMs see it.")

    def validate_secret(self, secret: bool) -> bool:
        if secret and not self.member.is_dm:
            raise PermissionDenied("Only a DM can roll in secret.")
        return secret


class Check(PlainRoll, D20Action):
    """Roll a skill, save, tool or plain ability. `ability` replaces a skill's or tool's own."""

    route = "POST characters/{character}/check"
    reply = CharacterSerializer

    skill = Choice(Skill, required=False)
    saving_throw = Choice(Ability, required=False)
    tool = ProficiencyName(required=False)
    ability = Choice(Ability, required=False)
    initiative = serializers.BooleanField(required=False, help_text="In place of all those.")
    dc = Number(1, HIGHEST_DC, required=False)

    def perform(
        self, dice: Dice, character: Character, secret: bool, dc: int | None = None, **asked: Any
    ) -> str:
        character.refuse_if_dead()
        named = [asked.pop(name, None) for name in ("skill", "saving_throw", "tool", "ability")]
        skill, save, _, ability = named
        for_initiative = asked.pop("initiative", False)
        test = checks.chosen_test(character, *named, for_initiative=for_initiative)
        result = situated(test, **asked).roll(dice)
        self.record(result, dc)
        if test.doomed:
            self.event.success = False
        self.event.dm_only = secret
        if not (save or for_initiative):
            ability = ability or (skill.ability if skill else Ability.INT)
            outcome = result.total, self.event.success
            self.event.secret = checks.twist_after(character, ability, *outcome)
        return checks.in_words(character, result.total, result.check.name, self.event.success)


class Roll(PlainRoll, PartyAction):
    """Roll plain dice, such as `2d4+2` or `4d6kh3`."""

    route = "POST roll"
    reply = CampaignSerializer

    formula = DiceFormula(max_length=200)
    character = RowId(Character.played_by, required=False, help_text="Who is rolling.")

    def perform(
        self, dice: Dice, formula: str, secret: bool, character: Character | None = None
    ) -> str:
        read = parse_formula(formula)
        self.event.total = read.roll(dice, str(read.unlabelled()))
        self.event.detail = read.reading(len(dice.rolls))
        self.event.dm_only = secret
        return f"{character or self.member} rolls {formula}: {self.event.total}."
