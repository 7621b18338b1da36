"""Buying. A preview and its action share one `Basket`, so they cannot disagree."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from math import ceil

from campaigns.limits import LARGEST_COUNT
from campaigns.models.journal import depends_on
from characters.models import Character, Entry, Item
from characters.models.catalogue import Catalogue
from characters.services import inventory, ledger, receiving
from rules import resources
from rules.capacity import Load
from rules.money import format_money
from rules.refusal import BadInput, Refusal
from rules.wares import Ware
from rules.words import listed, sentences


@dataclass(frozen=True)
class BasketLine:
    """Some purchases of one item, or, with fewer than none, pieces to leave in the stash."""

    item: Item
    ware: Ware
    purchases: int
    amount: int  # what the item comes to
    listed: bool  # in the catalogue

    @property
    def each(self) -> int:
        """A box that has no price of its own costs what its ware does."""
        if self.item.boxes is None or self.ware.box_price is None:
            return self.ware.price
        return self.ware.box_price if self.listed else self.ware.box_price or self.ware.price

    @property
    def price(self) -> int:
        return self.each * max(0, self.purchases)

    @property
    def state(self) -> str:
        return self.item.told(self.amount)

    @property
    def uses_gained(self) -> int:
        return self.item.uses_gained_at(self.amount)


def amount_after(item: Item, purchases: int) -> int:
    if item.improvised:
        raise Refusal("Improvised gear cannot be bought.")
    if die := item.die:
        for _ in range(purchases):
            die = resources.after_purchase(die, item.house, precious=item.ware.precious)
        return die.rank
    return receiving.amount_with(
        item, purchases * item.per_purchase if purchases > 0 else purchases
    )


def purchases_for(item: Item, amount: int) -> int:
    """Return the purchases that reach an amount or, below 0, the pieces that it is short by."""
    more = amount - item.amount
    return ceil(more / item.per_purchase) if more > 0 else more


def shop_is_shut(character: Character) -> list[str]:
    character.party.rely_on("shop_open")
    if character.on_job and not character.party.shop_open:
        return ["There is no shop here. Buy at home, or when the DM opens one on the road."]
    return []


class Basket:
    def __init__(self, character: Character, catalogue: Catalogue | None = None) -> None:
        self.character = character
        self.catalogue = catalogue or Catalogue(character.campaign)
        self.lines: list[BasketLine] = []

    def add(self, item: Item, purchases: int) -> BasketLine:
        ware, amount = self.catalogue.at(item.ware.key), amount_after(item, purchases)
        self.lines.append(BasketLine(item, ware or item.ware, purchases, amount, listed=bool(ware)))
        return self.lines[-1]

    @property
    def total(self) -> int:
        return sum(line.price for line in self.lines)

    def purchases_of(self, ware: Ware) -> int:
        """Count over every line, since two rows of one ware come off the same shelf."""
        return sum(max(0, line.purchases) for line in self.lines if line.ware.key == ware.key)

    @property
    def more_boxes(self) -> int:
        return sum(line.purchases for line in self.lines if line.item.boxes is not None)

    @property
    def boxes(self) -> int:
        return self.character.boxes + self.more_boxes

    @property
    def load(self) -> Load:
        return self.load_with(self.character.items.all())

    def load_with(self, held: Iterable[Item]) -> Load:
        """Return the character's load as it would be afterwards."""
        items = {item.id: item for item in held}
        for line in self.lines:
            items[line.item.id] = after = copy(line.item)
            after.amount = line.amount
        return self.character.load_with(items.values(), max(0, self.character.copper - self.total))

    @property
    def obstacles(self) -> list[str]:
        buyer = self.character
        sold_out = [
            f"{line.ware.name}: the shop has {line.ware.stock or 'none'} left."
            for line in self.lines
            if line.ware.stock is not None and line.ware.stock < self.purchases_of(line.ware)
        ]
        rare = [
            f"The shop does not sell {line.item}. A DM can add it to the catalogue."
            for line in self.lines
            if line.purchases > 0 and not line.listed
            if line.item.quantity is not None or not line.each
        ]
        stashing = any(line.purchases < 0 for line in self.lines)
        return [
            *shop_is_shut(buyer),
            *(inventory.apart(buyer, None) if stashing else []),
            *rare,
            *sold_out,
            *inventory.past_supply_score(buyer, self.more_boxes),
            *([ledger.short_of(buyer, self.total)] if self.total > buyer.copper else []),
        ]

    def buy(self) -> str:
        """Past a DM's override, what the purse cannot pay for is free."""
        bought = [line for line in self.lines if line.purchases > 0]
        left = [line for line in self.lines if line.purchases < 0]
        paying = self.total <= self.character.copper
        stashed = listed(line.item.goods(-line.purchases) for line in left)
        for line in left:
            receiving.move(line.item, None, -line.purchases)
        for line in bought:
            self.hand_over(line, line.price if paying else 0)
        goods = listed(f"{line.item} (now {line.state})" for line in bought)
        cost = format_money(self.total) if paying else "nothing"
        return sentences(
            f"{self.character} buys {goods} for {cost}." if bought else "",
            f"{self.character} leaves {stashed} in the stash." if left else "",
        )

    def hand_over(self, line: BasketLine, price: int) -> None:
        receiving.fill(line.item, line.amount)
        kind = Entry.RESTOCKING if line.item.runs_out else Entry.PURCHASE
        ledger.book(self.character, kind, line.item.name, -price)
        take_from_stock(self.catalogue, line.ware.key, line.purchases)


def take_from_stock(catalogue: Catalogue, key: str, purchases: int) -> None:
    ware = catalogue.wares.get(key)
    if ware and ware.stock is not None:
        catalogue.store(replace(ware, stock=max(0, ware.stock - purchases)))


def usual_kit(
    character: Character, catalogue: Catalogue | None = None, held: list[Item] | None = None
) -> Basket:
    """Return what brings each resource back to its usual amount, within stock and Supply score."""
    basket = Basket(character, catalogue)
    held = list(character.items.all()) if held is None else held
    boxes = character.boxes_in(held)
    for item in held:
        ware = basket.catalogue.wares.get(item.ware.key)
        if ware is None or item.improvised or not item.runs_out or item.amount >= item.usual:
            continue
        wanted = purchases_for(item, item.usual)
        if item.die:
            wanted = next(n for n in range(1, wanted + 1) if amount_after(item, n) >= item.usual)
        if item.boxes is not None:
            depends_on(character, "boxes")
            wanted = min(wanted, character.supply_score - boxes - basket.more_boxes)
        if ware.stock is not None:
            wanted = min(wanted, ware.stock - basket.purchases_of(ware))
        if wanted > 0 and item.amount + wanted * item.per_purchase <= LARGEST_COUNT:
            basket.add(item, wanted)
    return basket


def outfit(character: Character, amounts: Mapping[str, int]) -> Basket:
    """Return what brings items, by id or by catalogue name, to these boxes or quantities."""
    basket, items = Basket(character), {str(item.id): item for item in character.items.all()}
    for key, amount in amounts.items():
        item = items.get(key) or receiving.row_for(
            character, basket.catalogue.require(key), items.values()
        )
        if item.die:
            raise BadInput(f"{item} is on a die. Restock it instead.")
        if any(line.item is item for line in basket.lines):
            raise BadInput(f"{item} is named twice.")
        items[str(item.id)] = item
        if amount != item.amount:
            basket.add(item, purchases_for(item, amount))
    return basket
