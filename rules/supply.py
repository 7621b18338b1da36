"""Supply: boxes, the Supply score, and recovering what was lost."""

from fractions import Fraction

from rules.dice import Dice
from rules.refusal import Refusal
from rules.resources import DROPS_ON, LADDER, ResourceDie

MOST_BOXES = 5
BOX_COUNTS = range(1, MOST_BOXES + 1)
FLASHBACK_COST = 3
DIE_FOR_BOXES = (ResourceDie.EMPTY, *LADDER[ResourceDie.D4.rank : ResourceDie.D20.rank])


def die_for(boxes: int) -> ResourceDie:
    return DIE_FOR_BOXES[boxes]


def boxes_for(die: ResourceDie) -> int:
    off_the_scale = {ResourceDie.LAST_USE: 1, ResourceDie.D20: MOST_BOXES}
    return off_the_scale.get(die) or DIE_FOR_BOXES.index(die)


def supply_score(intelligence: int, *, flashback: bool) -> int:
    return max(0, intelligence - FLASHBACK_COST * flashback)


def use_boxes(boxes: int, dice: Dice, name: str = "the resource") -> int:
    """Return the boxes that are left after a scene's use."""
    if not boxes:
        raise Refusal("There is none left.")
    return boxes - (dice.roll(die_for(boxes).faces, name) <= DROPS_ON)


def recovery_die(boxes: int) -> ResourceDie:
    return die_for(max(1, boxes))


def recovery_chance(boxes: int) -> Fraction:
    return Fraction(DROPS_ON, recovery_die(boxes).faces)


def recovers(boxes: int, dice: Dice, name: str = "the resource") -> bool:
    """Here a low roll succeeds."""
    return dice.roll(recovery_die(boxes).faces, f"recovering {name}") <= DROPS_ON
