from typing import Any

from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Number, RowId
from characters.actions.d20 import D20Action, situated
from characters.models import Character, Entry, Item, Try
from characters.serializers import ItemSerializer
from characters.services import checks, days, health, inventory, ledger, receiving
from characters.services.resources import Payment, die_of, restock_option, retrieval
from characters.services.shopping import Basket
from characters.services.using import use
from rules import resources
from rules.abilities import Ability
from rules.dice import Dice
from rules.formulas import parse_formula
from rules.money import format_money
from rules.refusal import BadInput, Refusal
from rules.supply import MOST_BOXES
from rules.wares import Group
from rules.words import agree, sentences


class UseItem(Action):
    """Use a resource and roll its die. In a fight, Supply is only marked.

    In a fight with turns, a die is rolled once a turn, however often it is used. Torches,
    rations, chalk and whatever heals are rolled for each use.
    A potion also heals, a healer's kit makes the dying stable, and rations are that day's meal.
    """

    route = "POST items/{item}/use"
    reply = ItemSerializer
    fragment = "characters/item_row_update.html"

    character = RowId(Character.known_to, required=False, help_text="Whom it is used on.")

    @classmethod
    def span_for(cls, subject: Item) -> Span | None:
        """A whole fight's uses of Supply are one roll, and afterwards each would be its own."""
        return Span.FIGHT if subject.boxes else None

    def perform(self, dice: Dice, item: Item, character: Character | None = None) -> str:
        if item.quantity and item.ware.lasts:
            raise Refusal(f"{item} is not used up. If it is lost, throw it away.")
        holder = item.living_holder()
        patient = character or holder
        patient.refuse_if_dead()
        self.refuse_unless_overridden(*inventory.apart(holder, patient))
        said = use(item, holder, dice)
        self.event.notable = not item.amount
        if item.is_flashback and not item.amount:
            item.delete()
        if item.is_food and days.lives_on_rations(patient):
            said = sentences(said, *meal_of(item, patient))
        if item.ware.group is Group.MEDICINE:
            said = sentences(said, *health.stabilise(patient))
        if item.ware.heals:
            healing = parse_formula(item.ware.heals).roll(dice, "healing")
            return sentences(health.heal(patient, healing), said)
        if patient == holder:
            return said
        return sentences(f"{holder} uses {item} on {patient}.", said)


def meal_of(rations: Item, eater: Character) -> list[str]:
    again = eater.fed_today
    warnings = days.have_a_meal(eater, iron=days.is_iron(rations))
    return [f"{eater} had eaten already." if again else f"That is {eater}’s meal today.", *warnings]


def boxes_short_of(item: Item, up_to: int) -> int:
    if item.boxes is None:
        raise BadInput(f"{item} is not held in boxes.")
    if item.boxes >= up_to:
        raise Refusal(f"{item}: {item.state} already.")
    return up_to - item.boxes


class RestockItem(Action):
    """Get more of a resource, with gold at a shop or with a point."""

    route = "POST items/{item}/restock"
    reply = ItemSerializer

    pay_with = Choice(Payment, default=Payment.GOLD)
    count = Number(1, default=1, help_text="With gold: how many purchases, boxes or pieces.")
    up_to = Number(1, MOST_BOXES, required=False, help_text="In place of `count`: boxes to end on.")

    def perform(
        self, dice: Dice, item: Item, pay_with: Payment, count: int, up_to: int | None = None
    ) -> str:
        if up_to is not None:
            count = boxes_short_of(item, up_to)
        if pay_with is Payment.GOLD:
            basket = Basket(item.living_holder())
            basket.add(item, count)
            self.refuse_unless_overridden(*basket.obstacles)
            return basket.buy()
        if count > 1:
            raise BadInput("Points are spent one at a time.")
        return self.spend_point(item, item.living_holder(), pay_with)

    def spend_point(self, item: Item, character: Character, pay_with: Payment) -> str:
        option = restock_option(item, pay_with)
        self.refuse_unless_overridden(*option.obstacles)
        if pay_with is Payment.RETRIEVAL_POINT:
            character.change(
                retrieval_spent=character.retrieval_spent + min(1, character.retrieval_points)
            )
        else:
            character.change(
                crafting_spent=character.crafting_spent + min(1, character.crafting_points)
            )
        owed = ledger.charge_or_lend(character, Entry.RESTOCKING, item.name, option.price)
        receiving.fill(item, option.amount)
        point = pay_with.replace("_", " ").capitalize()
        cost = f" and {format_money(option.price)}" if option.price else ""
        return sentences(
            f"{character} spends a {point}{cost}: {agree(item.name, 'rise')} to {item.state}.",
            f"{format_money(owed)} of it is owed." if owed else "",
        )


class RetrieveItem(D20Action):
    """Make a retrieval check, with a fitting tool, to raise a die."""

    route = "POST items/{item}/retrieve"
    reply = ItemSerializer
    span = Span.LEG

    ability = Choice(Ability, default=Ability.INT)

    def perform(self, dice: Dice, item: Item, ability: Ability, **situation: Any) -> str:
        character, before = item.living_holder(), item.die
        check = checks.tool_check(character, item.ware.tool or "Retrieval", ability)
        attempt = retrieval(item, situated(check, **situation))
        self.refuse_unless_overridden(*attempt.obstacles)
        result = attempt.check.roll(dice)
        self.record(result, attempt.reach[0].dc)
        item.note_try(Try.RETRIEVAL_THIS_REST)
        if character.on_job:
            item.note_try(Try.RETRIEVAL_THIS_LEG)
        item.change(
            die=resources.retrieved(
                die_of(item), result.total, self.house, precious=item.ware.precious
            )
        )
        if item.die is before:
            return f"{character} tries for more {item}, and fails."
        return f"{character} retrieves more: {agree(item.name, 'rise')} to {item.state}."
