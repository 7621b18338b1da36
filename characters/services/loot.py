"""Loot that a DM hands out, or that a check wins."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from campaigns.fields import Choice, Name, Number, StrictSerializer
from campaigns.models.journal import saved_together
from characters.models import Character, Item
from characters.models.catalogue import Catalogue
from characters.services import inventory, receiving
from rules import finds, resources
from rules.catalogue import unlisted_resource, uses_in_package
from rules.refusal import BadInput
from rules.resources import LADDER, ResourceDie
from rules.scenes import Goods
from rules.wares import Kind, Ware
from rules.words import match_key


@dataclass(frozen=True)
class Loot:
    """It comes as a count that was `found`, as a `die`, or else as a `quantity` of purchases."""

    item: str
    quantity: int = 1
    found: int | None = None
    die: ResourceDie | None = None
    price: int = 0  # of what the catalogue lacks

    def __str__(self) -> str:
        return str(Goods(self.item, None if self.die else self.found or self.quantity, self.die))

    @classmethod
    def of(cls, goods: Goods) -> "Loot":
        return cls(goods.item, found=goods.found, die=goods.die, price=goods.price)

    def check(self, catalogue: Catalogue) -> None:
        """Refuse what cannot be carried, or held as it is named."""
        if ware := catalogue.find_or_enchant(self.item):
            inventory.empty_item(catalogue.campaign, ware, None)
            if self.die and not ware.on_die and ware.box_price is None:
                raise BadInput(f"{ware.name} is counted, and never on a die.", field="die")

    def ware_in(self, catalogue: Catalogue) -> Ware:
        """Never refuse: a prize is won after its roll, whatever the catalogue has become."""
        ware = catalogue.find_or_enchant(self.item)
        if ware and ware.kind is not Kind.CARRIER:
            return ware
        return unlisted_resource(self.item) if self.die else Ware(self.item, price=self.price)


class LootFields(StrictSerializer):
    item = Name(required=False, allow_blank=True)
    found = Number(
        1,
        required=False,
        allow_null=True,
        help_text="How many of the item: arrows, potions or kits. Null: one, or else the `die`.",
    )
    die = Choice(LADDER[1:], required=False, help_text="What the item’s die rises to.")
    quantity = Number(
        1, required=False, help_text="Pieces, boxes or purchases. With none of the three, one."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        ways = [name for name in ("quantity", "found", "die") if attrs.get(name)]
        if len(ways) > 1:
            raise serializers.ValidationError({ways[-1]: "Say how many, or name a die: not both."})
        if not attrs.get("item") and {"found", "die"} & set(ways):
            raise serializers.ValidationError({"item": "Name the item."})
        if "found" in attrs and attrs.get("item") and not ways:
            attrs["found"] = 1
        return attrs


def take_loot(values: dict[str, Any]) -> Loot:
    """Take the fields of `LootFields` out of an action's values."""
    given = {name: values.pop(name) for name in LootFields._declared_fields if name in values}
    return Loot(given.pop("item", ""), **given)


def award(characters: list[Character], loot: Loot, catalogue: Catalogue) -> dict[Character, str]:
    """Hand it to each, as far as their row has room, and return what each gained in words."""
    theirs = catalogue.campaign.items.filter(character__in=characters)
    ware = loot.ware_in(catalogue)
    own = by_holder(own_rows(theirs, loot.item, catalogue))
    held = by_holder(Item.of_ware(ware.key, theirs))
    gained = {}
    with saved_together():
        for each in characters:
            row = own[each.id][0] if own[each.id] else receiving.row_for(each, ware, held[each.id])
            gained[each] = add_to(row, loot)
    return gained


def own_rows(among: QuerySet[Item], name: str, catalogue: Catalogue) -> list[Item]:
    """Return the resources that are on sheets under this very name, and not in the catalogue."""
    if match_key(name) in catalogue.wares:
        return []
    return Item.named(name, among.filter(quantity=None, improvised=False))


def by_holder(items: list[Item]) -> dict[UUID | None, list[Item]]:
    held = defaultdict(list)
    for item in items:
        held[item.character_id].append(item)
    return held


def add_to(row: Item, loot: Loot) -> str:
    before = row.amount
    receiving.fill(row, amount_with(row, loot), loot=True)
    if row.amount == before:
        return f"{row} (with no room for it: still {row.state})"
    if row.quantity is None or row.per_purchase > 1:
        return f"{row} (now {row.state})"
    return str(Loot(row.name, row.amount - before))


def amount_with(row: Item, loot: Loot) -> int:
    house, uses = row.house, (loot.found or 0) * uses_in_package(row.ware)
    if loot.die:
        named = loot.die if house.last_use else max(loot.die, ResourceDie.D4, key=LADDER.index)
        worth = inventory.amount_from_die(row, named)
        amount = max(row.amount, worth) if row.quantity is None else row.amount + worth
    elif row.die and uses:
        amount = finds.die_after_finding(row.die, uses, house).rank
    elif row.die:
        amount = raised(row, loot.quantity, resources.after_purchase).rank
    elif uses and row.boxes is not None:
        amount = finds.boxes_after_finding(row.boxes, uses, perishable=row.ware.perishable)
    else:
        amount = row.amount + (uses or loot.quantity * row.per_purchase)
    return min(amount, receiving.most_of(row))


def raised(row: Item, times: int, step: Callable[..., ResourceDie]) -> ResourceDie:
    """Return its die after so many purchases or steps. Those past a d20 do nothing."""
    die = LADDER[row.amount]
    for _ in range(min(times, len(LADDER))):
        if die is not ResourceDie.D20:
            die = step(die, row.house, precious=row.ware.precious)
    return die
