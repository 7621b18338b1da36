from typing import Any

from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from characters.actions.d20 import D20Action, situated
from characters.models import Character
from characters.serializers import CharacterSerializer
from characters.services import checks, health
from rules import dying
from rules.dice import Dice
from rules.dying import Life
from rules.refusal import Refusal
from rules.words import sentences

NOT_DYING = {
    Life.UP: "{} is not dying.",
    Life.STABLE: "{} is stable, and makes no more death saves.",
    Life.LOST: "{} has three failures. It is for the DM to mark the death, or to heal them.",
    Life.DEAD: "{} is dead.",
}


def refuse_unless_dying(character: Character) -> None:
    if character.life is not Life.DYING:
        raise Refusal(NOT_DYING[character.life].format(character))


class DeathSave(D20Action):
    """Roll a death save. A 1 is two failures, and a 20 gives 1 HP."""

    route = "POST characters/{character}/death-save"
    reply = CharacterSerializer
    span = Span.LEG

    def perform(self, dice: Dice, character: Character, **situation: Any) -> str:
        refuse_unless_dying(character)
        result = situated(checks.death_save(character), **situation).roll(dice)
        self.record(result, dying.DEATH_SAVE_DC)
        self.event.success = dying.passes(result.face, result.total)
        if dying.wakes(result.face):
            character.set_hp(1)
            said = f"{character} rolls a 20 on a death save, and is back up with 1 HP."
        else:
            tally = dying.after_a_save(character.death_saves, result.face, result.total)
            character.change(death_saves=tally)
            verb = "passes" if self.event.success else "fails"
            said = sentences(f"{character} {verb} a death save.", health.fate_of(character))
        self.event.notable = character.life is not Life.DYING
        return said


class Stabilise(Action):
    """Make someone who is dying stable, as a Medicine check or a spell does."""

    route = "POST characters/{character}/stabilise"
    reply = CharacterSerializer
    notable = True

    def perform(self, dice: Dice, character: Character) -> str:
        refuse_unless_dying(character)
        return sentences(*health.stabilise(character))
