from typing import Any

from rest_framework import serializers

from campaigns.actions.table import WholePartyAction
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, RowId, Several
from characters.actions.d20 import D20Action, situated
from characters.models import Character, Try
from characters.models.catalogue import Catalogue
from characters.serializers import CharacterSerializer
from characters.services import checks, chores, inventory, receiving
from characters.services.days import have_a_meal, pass_day
from rules import days
from rules.abilities import Skill
from rules.catalogue import RATIONS
from rules.days import Country
from rules.dice import Dice
from rules.refusal import Refusal
from rules.supply import MOST_BOXES
from rules.trackers import Refresh
from rules.words import listed, sentences


class PassDay(WholePartyAction):
    """A day passes: those on the job eat, and hirelings earn their wage."""

    route = "POST pass-day"

    def perform(self, dice: Dice) -> str:
        return sentences("A day passes.", *pass_day(self.party, dice))


class DeclareDawn(WholePartyAction):
    """Refresh the dawn trackers of everyone present."""

    route = "POST declare-dawn"

    def perform(self, dice: Dice) -> str:
        party = chores.present(self.party)
        with chores.for_a_crowd(party):
            said = [line for each in party for line in chores.refresh(each, [Refresh.DAWN])]
        return sentences("Dawn breaks.", *said)


class SetPlace(WholePartyAction):
    """Say what the present place offers. The shop shuts, and materials return, on moving on."""

    route = "PATCH place"
    span = Span.LEG

    shop_open = serializers.BooleanField()
    lacks_materials = serializers.BooleanField()
    country = Choice(Country)

    def perform(self, dice: Dice, **changes: Any) -> str:
        party = self.party
        party.rely_on("stops_ahead")
        party.change(**changes)
        told = {
            "shop_open": "A shop is open." if party.shop_open else "The shop is shut.",
            "lacks_materials": (
                "There are no materials here."
                if party.lacks_materials
                else "There are materials here."
            ),
            "country": f"This is {party.country} country.",
        }
        return sentences(*(told[name] for name in changes)) or "The place is as it was."


class Forage(D20Action):
    """Forage overnight, once a day. Those who are fed eat no rations when the day passes."""

    route = "POST characters/{character}/forage"
    reply = CharacterSerializer

    feed = Several(RowId(Character.known_to), default=list, help_text="Up to 12 others.")
    surplus = serializers.BooleanField(default=False, help_text="Keep a box too, one step harder.")

    def perform(
        self,
        dice: Dice,
        character: Character,
        feed: list[Character],
        surplus: bool,
        **situation: Any,
    ) -> str:
        others = [each for each in feed if each != character]
        character.party.rely_on("country", "day")
        dc = days.foraging_dc(character.party.country, len(others), surplus=surplus)
        larder = receiving.row_for(character, Catalogue(self.campaign).wares[RATIONS.key])
        self.refuse_too_soon(character, others)
        if surplus:
            if larder.boxes in (None, MOST_BOXES):
                raise Refusal("A surplus needs an empty box of rations to go in.")
            larder.refuse_without_room(more=int(larder._state.adding))
            self.refuse_unless_overridden(
                *inventory.past_supply_score(character, days.SURPLUS_BOXES)
            )
        character.note_try(Try.FORAGING)
        character.save()
        if dc is not None:
            self.record(
                situated(checks.skill_check(character, Skill.SURVIVAL), **situation).roll(dice), dc
            )
            if not self.event.success:
                return f"{character} forages, and finds nothing."
        for each in (character, *others):
            have_a_meal(each)
        if surplus:
            receiving.fill(larder, larder.amount + days.SURPLUS_BOXES)
        fed = listed(["themselves", *others])
        spare = ", with a box to spare" if surplus else ""
        return f"{character} forages enough for {fed}{spare}."

    def refuse_too_soon(self, character: Character, others: list[Character]) -> None:
        for each in (character, *others):
            each.refuse_if_dead()
            self.refuse_unless_overridden(*inventory.apart(character, each))
        if not character.forager:
            self.refuse_unless_overridden(f"{character} is not a forager.")
        if character.in_fight:
            self.refuse_unless_overridden("There is no time for that in a fight.")
        if Try.FORAGING in character.tries:
            self.refuse_unless_overridden(f"{character} has foraged today.")
