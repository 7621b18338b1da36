"""Playing a scene at the table: its text, picture, check, fight and loot."""

from typing import Any

from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from campaigns.fields import RowId, Several
from campaigns.limits import MOST_CHARACTERS
from characters.models import Character
from characters.services import chores
from fights.actions import fight
from fights.actions.asks import AskingAction
from fights.services import asks
from jobs.actions.encounters import ALREADY, EncounterAction
from jobs.actions.road import refuse_unless_under_way
from jobs.models import Encounter
from jobs.models.encounter import Done
from jobs.services import showing, spoils
from jobs.services.weighing import Scales
from rules import harm
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.words import listed, sentences


class ShowingAction(EncounterAction):
    def refuse_to_show(self, encounter: Encounter, *, is_seen: bool) -> None:
        if is_seen:
            raise Refusal("The players have seen that already.")
        if encounter.job.is_secret:
            raise Refusal("Offer the job first.")
        if encounter.is_skipped:
            self.refuse_unless_overridden("The interlude took that leg’s place.")


class RevealEncounter(ShowingAction):
    """Show the players a scene's text, and the name of its result. The rest stays yours."""

    route = "POST encounters/{encounter}/reveal"

    text_only = serializers.BooleanField(
        default=False, help_text="Keep the result back until the job ends. It goes in `shown`."
    )

    def perform(self, dice: Dice, encounter: Encounter, text_only: bool) -> str:
        text_only = text_only or encounter.is_of_the_site
        if not text_only:
            self.refuse_if_unrolled(encounter)
        elif not encounter.prompt:
            raise Refusal(f"{encounter} has no text to read aloud.")
        is_news = encounter.text_only and not text_only
        self.refuse_to_show(encounter, is_seen=encounter.revealed and not is_news)
        showing.bring_forward(encounter, revealed=True, text_only=text_only)
        return self.tell_everyone(encounter)


class ShowPicture(ShowingAction):
    """Show the players a scene's picture."""

    route = "POST encounters/{encounter}/show-picture"

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        if not encounter.picture_id:
            raise Refusal(f"{encounter} has no picture.")
        self.refuse_to_show(encounter, is_seen=encounter.picture_shown)
        showing.bring_forward(encounter, picture_shown=True)
        self.concerns(encounter.job)
        return f"{self.place_of(encounter)}: there is a picture to see."


def mark_played(action: Action, encounter: Encounter, part: Done, *, has_it: object) -> None:
    if not has_it:
        raise Refusal(f"{encounter} has no {part}.")
    refuse_unless_under_way(encounter.job)
    if part in encounter.done and part in ALREADY:
        action.refuse_unless_overridden(ALREADY[part])
    showing.bring_forward(encounter, done=sorted({*encounter.done, part}))


def some_characters(help_text: str) -> Several:
    return Several(
        RowId(Character.known_to),
        MOST_CHARACTERS,
        required=False,
        allow_empty=False,
        help_text=f"{help_text} Left out, everyone present.",
    )


def or_everyone(action: Action, characters: list[Character] | None) -> list[Character]:
    party = characters or chores.present(action.party)
    if not party:
        raise Refusal("Nobody is here.")
    return party


class StartFight(fight.StartFight):
    """Start a fight, which ends the scene. `foes`, `encounter` or `initiative` gives it turns."""

    encounter = RowId(Encounter.visible_to, required=False, help_text="A scene, for its foes.")

    def perform(self, dice: Dice, encounter: Encounter | None = None, **values: Any) -> str:
        if encounter is None:
            return super().perform(dice, **values)
        if values.pop("foes", None):
            raise BadInput("Give foes or an encounter: not both.", field="foes")
        self.refuse_if_fighting()
        mark_played(self, encounter, Done.FIGHT, has_it=encounter.foes)
        return self.start(dice, Scales(self.campaign).bands(encounter), **values)


class AskSceneCheck(AskingAction):
    """Ask for a scene's check, with its DC kept secret, and with what failing brings."""

    route = "POST encounters/{encounter}/ask"

    characters = some_characters("Who rolls.")

    def perform(
        self, dice: Dice, encounter: Encounter, characters: list[Character] | None = None
    ) -> str:
        check = encounter.scene_check
        if check is None:
            raise Refusal(f"{encounter} has no check.")
        mark_played(self, encounter, Done.CHECK, has_it=True)
        asked = or_everyone(self, characters)
        owing = [each.character for each in asks.owed_by(asked) if each.trial == check.trial]
        if owing:
            self.refuse_unless_overridden(f"That roll is still owed, by {listed(owing)}.")
        asks.refuse_without_room(asked)
        with dice.in_secret():
            stakes = check.stakes(harm.roll_damage(check.damage, dice))
        asks.ask(asked, check.trial, stakes, self.told)
        self.told.confide(f"DC {check.dc}.", str(stakes), check.cost)
        return self.told.summary()


class HandOutLoot(EncounterAction):
    """Hand out a scene's loot. Coin is split, and a resource goes to whoever has least of it."""

    route = "POST encounters/{encounter}/hand-out"
    span = Span.LEG
    notable = True

    characters = some_characters("Who shares it.")

    def perform(
        self, dice: Dice, encounter: Encounter, characters: list[Character] | None = None
    ) -> str:
        mark_played(self, encounter, Done.LOOT, has_it=encounter.haul)
        self.concerns(encounter.job)
        party = or_everyone(self, characters)
        said = spoils.share_out(encounter, party)
        self.event.secret = sentences(*spoils.overloads(party))
        return sentences(*said)
