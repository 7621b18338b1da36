from typing import Any

from django.urls import reverse

from campaigns.engine.action import Action
from campaigns.fields import Money, Name, Number
from campaigns.models import Member
from characters.fields import Amounts
from characters.models import Character, Entry, Home, Item
from characters.serializers import CharacterSerializer, ItemSerializer
from characters.services import ledger, receiving, shopping
from characters.services.shopping import Basket
from rules.dice import Dice
from rules.money import format_money
from rules.refusal import Refusal


class Buy(Action):
    """Buy from the catalogue, at home or at an open shop. More of what they have joins its row."""

    route = "POST characters/{character}/buy"
    reply = ItemSerializer

    name = Name()
    count = Number(1, default=1, help_text="How many purchases, boxes or pieces.")

    def perform(self, dice: Dice, character: Character, name: str, count: int) -> str:
        character.refuse_if_dead()
        basket = Basket(character)
        self.subject = item = receiving.row_for(character, basket.catalogue.require(name))
        basket.add(item, count)
        self.refuse_unless_overridden(*basket.obstacles)
        return basket.buy()


class RestockKit(Action):
    """Buy every resource back up to its usual amount, for one total."""

    route = "POST characters/{character}/restock-kit"
    reply = CharacterSerializer

    def perform(self, dice: Dice, character: Character) -> str:
        character.refuse_if_dead()
        basket = shopping.usual_kit(character)
        if not basket.lines:
            raise Refusal(f"{character} is short of nothing that the shop can supply.")
        self.refuse_unless_overridden(*basket.obstacles)
        return basket.buy()


class RememberKit(Action):
    """Make what a character has now their usual kit."""

    route = "POST characters/{character}/remember-kit"
    reply = CharacterSerializer

    def perform(self, dice: Dice, character: Character) -> str:
        for item in character.items.all():
            item.change(usual=item.amount)
        return f"What {character} has now is their usual kit."


class Outfit(Action):
    """Bring boxes and gear to these amounts: more is bought, and less is left in the stash."""

    route = "POST characters/{character}/outfit"
    reply = CharacterSerializer

    amounts = Amounts(help_text="Boxes or pieces, by an item's id or a name in the catalogue.")
    total = Money(required=False, help_text="What the preview said. Any other total is refused.")

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        return reverse("sheet-gear", args=[member.campaign_id, subject.id]) if subject else None

    def perform(
        self, dice: Dice, character: Character, amounts: dict[str, int], total: int | None = None
    ) -> str:
        character.refuse_if_dead()
        basket = shopping.outfit(character, amounts)
        if not basket.lines:
            raise Refusal("That is what they have already.")
        if total not in (None, basket.total):
            now = format_money(basket.total)
            raise Refusal(f"The outfit now comes to {now}, so nothing was bought.")
        self.refuse_unless_overridden(*basket.obstacles)
        for line in basket.lines:
            line.item.usual = line.amount
        return basket.buy()


class SellItem(Action):
    """Sell counted goods for half their price. What the stash sells goes to the party purse."""

    route = "POST items/{item}/sell"
    reply = ItemSerializer

    quantity = Number(1, required=False, help_text="Left out, all of them.")

    def perform(self, dice: Dice, item: Item, quantity: int | None = None) -> str:
        if item.quantity is None:
            raise Refusal("Dice, boxes and improvised gear cannot be sold.")
        sold = quantity or item.quantity
        if not 0 < sold <= item.quantity:
            raise Refusal(f"There is not that much {item} to sell.")
        if item.character:
            self.refuse_unless_overridden(*shopping.shop_is_shut(item.living_holder()))
        elif self.is_away():
            self.refuse_unless_overridden(
                "The stash is at home, and your characters are away on a job."
            )
        takings = item.sale_price(sold)
        ledger.book(item.character or Home.of(self.campaign), Entry.SALE, item.name, takings)
        receiving.lose(item, sold)
        goods = item.name if sold == 1 else f"{item} ×{sold:,}"
        return f"{item.character or 'The party'} sells {goods} for {format_money(takings)}."

    def is_away(self) -> bool:
        living = Character.played_by(self.member).filter(dead=False)
        return bool(self.campaign.parties_out) and not living.filter(job_id=None).exists()
