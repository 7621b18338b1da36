from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from campaigns.actions.table import TableAction
from campaigns.engine.action import Action, Reach
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Number, RowId, Several
from campaigns.models import Event
from characters.actions.d20 import D20Action, situated
from characters.fields import HIGHEST_DC
from characters.models import Character, Item, Power
from characters.serializers import ItemSerializer
from characters.services import checks, chores, damage
from characters.services.resources import use_up
from rules import combat
from rules.checks import Check
from rules.dice import Dice
from rules.powers import MOST_EXTRAS
from rules.refusal import BadInput, Refusal
from rules.trackers import Refresh
from rules.words import sentences

CRITICAL_VERDICT = ", a critical hit"


class StartFight(TableAction):
    """Start a fight, which ends the scene."""

    route = "POST start-fight"
    span = Span.LEG

    def perform(self, dice: Dice) -> str:
        if self.campaign.fighting:
            raise Refusal("A fight is under way already.")
        party = chores.present(self.campaign)
        if any(character.resting for character in party):
            self.refuse_unless_overridden("The interlude cannot be interrupted.")
        chores.end_scene(self.campaign)
        self.campaign.change(fighting=True)
        # With no legs to refresh them, these trackers go back to refreshing on initiative.
        on_initiative = [] if self.house.job_cycle else party
        said = [line for each in on_initiative for line in chores.refresh(each, [Refresh.LEG])]
        return sentences("A fight begins.", *said)


class EndFight(TableAction):
    """End the fight. Supply that was marked in it is rolled."""

    route = "POST end-fight"
    span = Span.LEG

    def perform(self, dice: Dice) -> str:
        if not self.campaign.fighting:
            raise Refusal("There is no fight to end.")
        chores.end_scene(self.campaign)
        return sentences(*chores.end_fight(self.campaign, dice))


def wielder(weapon: Item) -> Character:
    if not weapon.ware.damage:
        raise Refusal(f"{weapon} deals no damage.")
    if not weapon.amount:
        raise Refusal(f"{weapon.living_holder()} has no {weapon} left.")
    return weapon.living_holder()


class AttackAction(D20Action):
    reach = Reach.NOTHING

    ac = Number(1, HIGHEST_DC, required=False, help_text="The target's, if it is known.")

    @classmethod
    def follow_up(cls, event: Event) -> str:
        is_critical = event.summary.endswith(f"{CRITICAL_VERDICT}.")
        return "characters/critical.html" if is_critical else ""

    def attack(self, dice: Dice, check: Check, ac: int | None = None, **situation: Any) -> str:
        """Return the total and the verdict, to end a sentence."""
        result = situated(check, **situation).roll(dice)
        self.record(result)
        if ac is not None:
            self.event.success = combat.attack_hits(result.face, result.total, ac)
        verdict = {None: "", True: ", a hit", False: ", a miss"}[self.event.success]
        if result.face == combat.CRITICAL_FACE:
            verdict = CRITICAL_VERDICT
        return f"{result.total}{verdict}"


class Attack(AttackAction):
    """Roll to attack with a weapon."""

    route = "POST items/{item}/attack"
    reply = ItemSerializer

    def perform(self, dice: Dice, item: Item, **asked: Any) -> str:
        outcome = self.attack(dice, checks.attack_roll(wielder(item), item), **asked)
        return f"{item.living_holder()} attacks with {item}: {outcome}."


def extras_field() -> Several:
    return Several(
        RowId(Power.played_by), MOST_EXTRAS, required=False, help_text="Powers that add dice."
    )


class Hit(Action):
    """Roll a weapon's damage and then, if it is improvised, its durability."""

    route = "POST items/{item}/hit"
    reply = ItemSerializer

    critical = Choice(
        ["double", "spare"],
        required=False,
        help_text="On a critical hit: double the dice, or spare an improvised weapon its roll.",
    )
    two_handed = serializers.BooleanField(default=False)
    again = serializers.BooleanField(
        default=False, help_text="Another hit follows this turn, so durability waits for that one."
    )
    extras = extras_field()

    def perform(
        self,
        dice: Dice,
        item: Item,
        two_handed: bool,
        again: bool,
        critical: str = "",
        extras: Sequence[Power] = (),
    ) -> str:
        if critical == "spare" and not item.improvised:
            raise BadInput("Only an improvised weapon has a durability roll to spare.")
        attacker = wielder(item)
        own = damage.of_weapon(attacker, item, two_handed=two_handed)
        self.event.total, self.event.detail = damage.roll(
            [own, *damage.of_extras(attacker, extras)], dice, critical=critical == "double"
        )
        wears = item.improvised and critical != "spare" and not again
        blow = "lands a critical hit" if critical else "hits"
        return sentences(
            f"{item.living_holder()} {blow} with {item} for {self.event.total}.",
            use_up(item, dice) if wears else "",
        )
