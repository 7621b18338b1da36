"""Switching a campaign between resource dice and Supply. The preview and the action share this."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from dataclasses import asdict, dataclass
from typing import Any

from campaigns.models import Campaign
from campaigns.models.journal import saved_together
from characters.models import Character, Item
from characters.models.catalogue import Catalogue
from characters.services.crowds import items_held
from rules import capacity, odds, supply
from rules.catalogue import IRON_RATIONS, RATIONS
from rules.house import PRESETS, HouseRules, amended
from rules.resources import LADDER
from rules.wares import Ware


@dataclass(frozen=True)
class Conversion:
    item: Item
    after: Item  # an unsaved copy

    def apply(self) -> None:
        self.item.become(self.after.ware)
        converted = ("name", "die", "boxes", "quantity", "usual", "carried", "carrier_id")
        values = {name: getattr(self.after, name) for name in (*converted, "was_rations")}
        self.item.change(**values, marked=False, recoverable=False)

    def loss(self, house: HouseRules) -> str:
        """Say what it would come back as under the present rules, if that is not what it is."""
        back = held_under(self.after, house) or self.after
        return "" if back.state == self.item.state else back.state


def rules_after(campaign: Campaign, preset: str, changes: dict[str, Any]) -> HouseRules:
    """Switching back also puts back the rules that the last switch changed."""
    house = campaign.house
    if preset:
        return amended(PRESETS[preset], **changes)
    is_switch = changes.get("inventory", house.inventory) != house.inventory
    return amended(house, **(campaign.before_switch if is_switch else {}) | changes)


def to_restore(campaign: Campaign, new: HouseRules, chosen: Iterable[str]) -> dict[str, Any]:
    """Return what a later switch should put back. A rule that the DM has chosen stays chosen."""
    old = asdict(campaign.house)
    changed = {name for name, value in asdict(new).items() if value != old[name]}
    if "inventory" not in changed:
        return {name: was for name, was in campaign.before_switch.items() if name not in changed}
    # Supply brings Capacity unless told otherwise, so that is always noted.
    return {name: old[name] for name in sorted(changed - {"inventory", *chosen} | {"capacity"})}


def conversions(campaign: Campaign, house: HouseRules, among: list[Item]) -> list[Conversion]:
    """Return what these items would become under these rules. Durability stays a die."""
    wares = Catalogue(campaign).wares
    held = {(item.character_id, item.ware.key) for item in among}
    found = []
    for item in among:
        key = other_rations(item, house)
        has_room = key and (item.character_id, key) not in held
        if after := held_under(item, house, wares[key] if has_room else None):
            after.was_rations = item.ware.key == RATIONS.key
            found.append(Conversion(item, after))
    return found


def other_rations(item: Item, house: HouseRules) -> str:
    """Rations become iron rations, and switching back puts them as they were."""
    if house.supply:
        return IRON_RATIONS.key if item.ware.key == RATIONS.key and not item.was_rations else ""
    return RATIONS.key if item.ware.key == IRON_RATIONS.key and item.was_rations else ""


def held_under(item: Item, house: HouseRules, ware: Ware | None = None) -> Item | None:
    """Return a copy as these rules would hold it, or None where nothing would change."""
    if house.supply:
        changes = bool(item.die) or (item.boxes is None and item.ware.box_price is not None)
    else:
        changes = item.boxes is not None or (item.ware.on_die and not item.die)
    if item.improvised or not changes:
        return None
    after = copy(item)
    after.die = after.boxes = after.quantity = None
    if ware:
        after.become(ware)
        after.name = ware.name if item.name == item.ware.name else item.name
    (to_supply if house.supply else to_dice)(item, after, house)
    after.put_on_carrier(after.pieces if item.carried == item.pieces else 0)
    if weight_carried(after) > weight_carried(item):
        after.put_on_carrier(0)  # a carrier cannot be overloaded
    return after


def weight_carried(item: Item) -> int:
    return capacity.weigh([item.burden(on_carrier=True)], 0, 0).total if item.carried else 0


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


class Batch:
    """What a switch does to some characters' items, and with the first of them, to the stash."""

    def __init__(
        self, campaign: Campaign, house: HouseRules, holders: list[Character], *, first: bool
    ) -> None:
        stash = campaign.items.filter(character=None) if first else ()
        items = sorted([*items_held(holders), *stash], key=lambda item: item.created)
        self.planned = conversions(campaign, house, items)
        self.warnings = excesses(holders, items, self.planned, house)

    def apply(self) -> None:
        with saved_together():
            for conversion in self.planned:
                conversion.apply()


def excesses(
    holders: list[Character], held: list[Item], planned: list[Conversion], house: HouseRules
) -> list[str]:
    """Flag what comes off a carrier, and who would be above their Supply score or Capacity."""
    converted = {each.item.id: each.after for each in planned}
    unloaded = [each.item for each in planned if each.item.carried and not each.after.carried]
    flags = [f"{item.character} takes {item} back from {item.carrier}." for item in unloaded]
    sheets = defaultdict(list)
    for item in held:
        sheets[item.character_id].append(converted.get(item.id, item))
    for character in (each for each in holders if not each.dead):
        items = sheets[character.id]
        boxes, score = character.boxes_in(items), character.supply_score
        if boxes > score:
            flags.append(f"{character} has {boxes} boxes, above a Supply score of {score}.")
        load = character.load_with(items, character.copper)
        if house.capacity and load.excess:
            flags.append(
                f"{character} has a load of {load.total}, above a Capacity of {load.capacity}."
            )
    return flags
