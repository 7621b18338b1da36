from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from campaigns.fields import Name, RowId
from campaigns.models import Member
from characters.actions.d20 import D20Action, situated
from characters.models import Character, Item, Try
from characters.serializers import CharacterSerializer, ItemSerializer
from characters.services import checks, inventory, receiving, rests
from characters.services.resources import lacks_materials
from rules import supply
from rules.abilities import Ability
from rules.checks import exhausted_further
from rules.dice import Dice
from rules.flashbacks import FLASHBACK_ITEM
from rules.refusal import Refusal


class RecoverItem(Action):
    """Try once to recover a box of arrows, bolts or rope that was just lost. 1 or 2 succeeds."""

    route = "POST items/{item}/recover"
    reply = ItemSerializer
    span = Span.LEG

    def perform(self, dice: Dice, item: Item) -> str:
        character = item.living_holder()
        if item.boxes is None or not item.ware.recoverable:
            raise Refusal(
                f"Only Supply such as arrows, bolts and rope can be recovered, not {item}."
            )
        if item.boxes == supply.MOST_BOXES:
            raise Refusal(f"No box of {item} is missing.")
        if not item.recoverable:
            self.refuse_unless_overridden(
                "There is one try for each lost box, until the next use or leg."
            )
        self.refuse_unless_overridden(*inventory.past_supply_score(character, 1))
        self.event.success = supply.recovers(item.boxes, dice, item.name)
        item.change(recoverable=False, amount=item.amount + self.event.success)
        if self.event.success:
            return f"{character} recovers a box of {item}: now {item.state}."
        return f"{character} fails to recover any {item}."


class Strain(D20Action):
    """Make the Strength check to move under a load 5 or more above Capacity."""

    route = "POST characters/{character}/strain"
    reply = CharacterSerializer

    def perform(self, dice: Dice, character: Character, **situation: Any) -> str:
        character.refuse_if_dead()
        dc = character.load.strain_dc if self.house.capacity else None
        if dc is None:
            raise Refusal(f"{character} can move without a check.")
        self.record(
            situated(checks.ability_check(character, Ability.STR), **situation).roll(dice), dc
        )
        if self.event.success:
            return f"{character} staggers 5 feet."
        if Try.STRAIN in character.tries:
            return f"{character} cannot move."
        character.note_try(Try.STRAIN)
        character.change(exhaustion=exhausted_further(character.exhaustion))
        return f"{character} cannot move, and exhaustion rises to {character.exhaustion}."


def anyones_boxes(member: Member) -> QuerySet[Item]:
    return Item.visible_to(member).exclude(boxes=None).exclude(character=None)


class WorkThroughRest(Action):
    """Give the next long rest or interlude to making one box of anyone's Supply."""

    route = "POST characters/{character}/work-through-rest"
    reply = CharacterSerializer

    item = RowId(anyones_boxes, allow_null=True, help_text="Null: rest after all.")

    def perform(self, dice: Dice, character: Character, item: Item | None) -> str:
        character.refuse_if_dead()
        character.change(working_on=item.id if item else None)
        if item is None:
            return f"{character} will rest after all."
        item.living_holder()  # which refuses for the stash and the dead
        if obstacles := rests.cannot_work_on(item, character):
            raise Refusal(obstacles[0])
        if not character.background:
            self.refuse_unless_overridden(
                "That takes a fitting background. Put one on the sheet first."
            )
        self.refuse_unless_overridden(*lacks_materials(character.party))
        return f"{character} will work through the next rest, on {item.whose}."


class FlashbackAction(Action):
    reply = CharacterSerializer

    def refuse_if_off(self, character: Character) -> None:
        character.refuse_if_dead()
        if not self.house.has_flashback:
            raise Refusal("This table plays without the flashback item.")


class PrepareFlashback(FlashbackAction):
    """At home, give up 3 of the Supply score for a flashback item on the next job."""

    route = "POST characters/{character}/prepare-flashback"

    prepared = serializers.BooleanField(default=True, help_text="False takes it back.")

    def perform(self, dice: Dice, character: Character, prepared: bool) -> str:
        self.refuse_if_off(character)
        if character.flashback == prepared:
            raise Refusal(f"{character} has {'a' if prepared else 'no'} flashback prepared.")
        if character.on_job:
            self.refuse_unless_overridden("A flashback is arranged at home.")
        character.change(flashback=prepared, flashback_used=False)
        if prepared and character.boxes > character.supply_score:
            score, boxes = character.supply_score, character.boxes
            self.refuse_unless_overridden(
                f"That leaves a Supply score of {score}, and {character} has {boxes} boxes."
            )
        choice = "sets aside room for" if prepared else "will do without"
        return f"{character} {choice} a flashback item: Supply score {character.supply_score}."


class DeclareFlashback(FlashbackAction):
    """Once on the job, name the single-use object that they had with them all along."""

    route = "POST characters/{character}/declare-flashback"
    notable = True

    name = Name()

    def perform(self, dice: Dice, character: Character, name: str) -> str:
        self.refuse_if_off(character)
        if not character.flashback:
            self.refuse_unless_overridden(f"{character} set no Supply aside for a flashback.")
        if not character.on_job:
            self.refuse_unless_overridden("A flashback item is declared on a job.")
        if character.flashback_used:
            self.refuse_unless_overridden(f"{character} has had this job’s flashback.")
        item = inventory.empty_item(self.campaign, FLASHBACK_ITEM, character)
        item.name, item.amount = name, 1
        receiving.keep(item)
        character.change(flashback_used=True)
        return f"{character} had it all along: {name.rstrip('.')}."
