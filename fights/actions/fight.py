"""Starting a fight, taking it turn by turn, and ending it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.actions.table import WholePartyAction
from campaigns.engine.access import Who
from campaigns.engine.action import PartyAction, Reach
from campaigns.engine.lateness import Span
from campaigns.fields import Number
from campaigns.models import Fight
from campaigns.models.journal import depends_on
from characters.services import chores
from fights.actions.base import FightAction, TellingAction
from fights.fields import MusterFields, combatant_field
from fights.models import Combatant
from fights.serializers import FightSerializer
from fights.services import mustering, turns
from fights.services.ending import end_fight, share_xp
from fights.services.mustering import Band
from fights.services.order import Order
from rules.dice import Dice
from rules.refusal import Refusal
from rules.trackers import Refresh
from rules.words import sentences

MOST_ROUNDS_FOUGHT = 1_000_000


class TurnOver(Refusal):
    """Someone else ended it first, which is no fault, and needs nothing done."""

    code = "turn_over"


class StartFight(WholePartyAction, TellingAction, MusterFields):
    """`jobs` offers this action, and adds a scene's foes to it."""

    route = "POST start-fight"
    span = Span.LEG

    initiative = serializers.BooleanField(default=False, help_text="Turns, even with no foes.")

    def perform(self, dice: Dice, **values: Any) -> str:
        self.refuse_if_fighting()
        return self.start(dice, mustering.bands_of(self.campaign, values.pop("foes", ())), **values)

    def refuse_if_fighting(self) -> None:
        if self.party.fighting:
            raise Refusal("A fight is under way already.")

    def start(self, dice: Dice, bands: Sequence[Band], initiative: bool, roll_hp: bool) -> str:
        party = chores.present(self.party)
        if any(character.resting for character in party):
            self.refuse_unless_overridden("The interlude cannot be interrupted.")
        chores.end_scene(chores.within_reach(self.party))
        self.party.change(fighting=True)
        self.told.say("A fight begins.")
        # With no legs to refresh them, these trackers go back to refreshing on initiative.
        for each in [] if self.house.job_cycle else party:
            self.told.say(*chores.refresh(each, [Refresh.LEG]))
        if bands or initiative:
            mustering.muster(Order.begin(self.party), bands, dice, self.told, roll_hp=roll_hp)
            self.told.say("Roll initiative.")
        return self.told.summary()


class NextTurn(FightAction, PartyAction):
    """Begin round 1, or end the present turn and roll its dice. A player may end their own.

    Real dice are asked for only for your own characters, and the app rolls the rest.
    """

    route = "POST next-turn"
    who = Who.ANYONE

    from_round = Number(0, MOST_ROUNDS_FOUGHT, required=False, help_text="As with `from_turn`.")
    from_turn = serializers.UUIDField(
        required=False, allow_null=True, help_text="If that turn has ended already, it is refused."
    )
    to = combatant_field("For a DM: whose turn comes next, whatever the order.")

    def perform(self, dice: Dice, to: Combatant | None = None, **seen: int | UUID | None) -> str:
        order, fight, present = self.order, self.order.fight, self.order.present
        if seen.items() - {"from_round": fight.round, "from_turn": fight.turn_id}.items():
            now = f"It is now {present}’s." if present else ""
            raise TurnOver(sentences("That turn has ended already.", now))
        if not self.member.is_dm and (to or not (present and present.playable_by(self.member))):
            raise PermissionDenied("It is not your turn. Only a DM can end another’s.")
        if to and not to.takes_turns:
            raise Refusal(f"{to} cannot take a turn.")
        if not any(each.takes_turns for each in order.combatants):
            raise Refusal("Nobody is left to take a turn. Add someone, or end the fight.")
        turns.pass_turn(order, self.member, dice, self.told, to=to)
        return self.told.summary()


class EndFight(WholePartyAction):
    """End the fight. Whatever is still to be rolled, such as Supply that was marked, is rolled."""

    route = "POST end-fight"
    span = Span.LEG

    def perform(self, dice: Dice) -> str:
        if not self.party.fighting:
            raise Refusal("There is no fight to end.")
        chores.end_scene(chores.within_reach(self.party))
        self.event.notable = Fight.under_way_in(self.party) is not None
        return sentences(*end_fight(self.party, dice, in_a_scene=bool(self.party.job_id)))


class CloseFight(PartyAction):
    """Put away what the last fight left, and share out its XP if you choose."""

    route = "POST close-fight"
    reply = FightSerializer
    who = Who.DM
    reach = Reach.TABLE

    award_xp = serializers.BooleanField(default=False, help_text="Among the living who are here.")

    def perform(self, dice: Dice, award_xp: bool) -> str:
        fight = Fight.latest_in(self.party)
        if fight is None or not fight.over or (award_xp and not fight.fallen):
            raise Refusal("No fight is waiting to be put away.")
        depends_on(fight)
        fight.delete()
        if not award_xp:
            return "The fight is put away."
        party = chores.present(self.party)
        if self.house.advancement != "xp" or not party:
            raise Refusal(
                "This table does not count XP." if party else "Nobody is here to gain it."
            )
        self.event.notable = True
        return share_xp(fight, party)
