"""Switching a campaign between resource dice and Supply. The preview and the action share this."""

from copy import copy
from dataclasses import dataclass

from campaigns.models import Campaign
from characters.catalogue import Catalogue
from characters.models import Item
from rules import odds, supply
from rules.catalogue import IRON_RATIONS, RATIONS
from rules.house import HouseRules, amended
from rules.resources import LADDER


@dataclass(frozen=True)
class Conversion:
    item: Item
    after: Item  # an unsaved copy

    def apply(self) -> None:
        self.item.become(self.after.ware)
        converted = ("name", "die", "boxes", "quantity", "usual", "carried", "carrier_id")
        values = {name: getattr(self.after, name) for name in converted}
        self.item.change(**values, marked=False, recoverable=False)


def switched(house: HouseRules) -> HouseRules:
    """Return these rules with the other inventory."""
    return amended(house, inventory="dice" if house.supply else "supply")


def conversions(
    campaign: Campaign, house: HouseRules, items: list[Item] | None = None
) -> list[Conversion]:
    """Return what these items, or all, would become under these rules. Durability stays a die."""
    iron = Catalogue(campaign).wares[IRON_RATIONS.key]
    found = []
    among = campaign.items.select_related("character") if items is None else items
    for item in (each for each in among if not each.improvised):
        after = copy(item)
        after.die = after.boxes = after.quantity = None
        if house.supply and (item.die or (item.boxes is None and item.ware.box_price is not None)):
            if item.ware.key == RATIONS.key:
                after.become(iron)
                after.name = iron.name if item.name == item.ware.name else item.name
            to_supply(item, after, house)
        elif not house.supply and (item.boxes is not None or (item.ware.on_die and not item.die)):
            to_dice(item, after, house)
        else:
            continue
        after.put_on_carrier(after.pieces if item.carried else 0)
        found.append(Conversion(item, after))
    return found


def to_supply(item: Item, after: Item, house: HouseRules) -> None:
    if not item.die:
        after.boxes, after.usual = map(odds.nearest_boxes, (item.amount, item.usual))
        return
    dice = LADDER[item.amount], LADDER[item.usual]
    if after.ware.box_price is None:
        after.quantity, after.usual = (
            odds.uses_on_die(die, last_use=house.last_use).mean for die in dice
        )
    else:
        after.boxes, after.usual = map(supply.boxes_for, dice)


def to_dice(item: Item, after: Item, house: HouseRules) -> None:
    amounts = item.amount, item.usual
    if item.boxes is None:
        after.die, usual = (odds.nearest_die(amount, house) for amount in amounts)
    else:
        after.die, usual = map(supply.die_for, amounts)
    after.usual = usual.rank


def excesses(campaign: Campaign, planned: list[Conversion], house: HouseRules) -> list[str]:
    """Flag those whom the switch would leave above their Supply score or their Capacity."""
    converted = {each.item.id: each.after for each in planned}
    flags = []
    for character in campaign.characters.filter(dead=False).prefetch_related("items"):
        items = [converted.get(item.id, item) for item in character.items.all()]
        boxes, score = character.boxes_in(items), character.supply_score
        if boxes > score:
            flags.append(f"{character} has {boxes} boxes, above a Supply score of {score}.")
        load = character.load_with(items, character.copper)
        if house.capacity and load.excess:
            flags.append(
                f"{character} has a load of {load.total}, above a Capacity of {load.capacity}."
            )
    return flags
