"""Goods that are found, handed out or given, and what they make of a die or of boxes."""

from rules import odds
from rules.house import HouseRules
from rules.resources import ResourceDie, ladder, step_up
from rules.supply import MOST_BOXES

BEST_FOUND = ResourceDie.D12


def mean_uses(die: ResourceDie, house: HouseRules) -> int:
    return odds.uses_on_die(die, last_use=house.last_use).mean


def die_after_finding(die: ResourceDie, uses: int, house: HouseRules) -> ResourceDie:
    """It rises at least a step, and only restocking gives a d20."""
    if die.rank >= BEST_FOUND.rank:
        return die
    nearest = odds.nearest_die(mean_uses(die, house) + uses, house)
    risen = max(nearest, step_up(die, house, precious=True), key=lambda each: each.rank)
    return min(risen, BEST_FOUND, key=lambda each: each.rank)


def boxes_after_finding(boxes: int, uses: int, *, perishable: bool) -> int:
    """A box of what perishes is one use."""
    nearest = (
        boxes + uses if perishable else odds.nearest_boxes(odds.uses_in_boxes(boxes).mean + uses)
    )
    return min(MOST_BOXES, max(boxes + 1, nearest))


def joined_dice(one: ResourceDie, other: ResourceDie, house: HouseRules) -> ResourceDie:
    """Return the largest die that the two cover, so that passing them round gains no uses."""
    uses = mean_uses(one, house) + mean_uses(other, house)
    covered = next(die for die in ladder(house) if mean_uses(die, house) <= uses)
    return max(covered, one, other, key=lambda each: each.rank)
