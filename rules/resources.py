"""Resource dice: the ladder, using, restocking, retrieval checks and points."""

from enum import StrEnum

from rules.dice import Dice
from rules.house import HouseRules
from rules.money import percent_rounded_up
from rules.refusal import Refusal
from rules.wares import Group, Ware

DROPS_ON = 2
RETRIEVAL_BASE_DC = 8


class ResourceDie(StrEnum):
    EMPTY = "empty"
    LAST_USE = "last"
    D4 = "d4"
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"
    D12 = "d12"
    D20 = "d20"

    @property
    def rank(self) -> int:
        return LADDER.index(self)

    @property
    def faces(self) -> int:
        """Wherever a DC counts faces, the last use counts as 1."""
        return FACES[self.rank]

    @property
    def label(self) -> str:
        return "last use" if self is ResourceDie.LAST_USE else self.value


LADDER = tuple(ResourceDie)
FACES = (0, 1, 4, 6, 8, 10, 12, 20)
BEST_RETRIEVED = ResourceDie.D12


def ladder(house: HouseRules) -> list[ResourceDie]:
    """Return this table's steps, from the top."""
    return [die for die in reversed(LADDER) if house.last_use or die is not ResourceDie.LAST_USE]


def step_down(die: ResourceDie, house: HouseRules) -> ResourceDie:
    if die is ResourceDie.D4 and not house.last_use:
        return ResourceDie.EMPTY
    return LADDER[max(0, die.rank - 1)]


def step_up(die: ResourceDie, house: HouseRules, *, precious: bool) -> ResourceDie:
    if die is ResourceDie.EMPTY and not (precious and house.last_use):
        return ResourceDie.D4
    return LADDER[min(die.rank + 1, ResourceDie.D20.rank)]


def use(die: ResourceDie, dice: Dice, house: HouseRules, name: str = "the resource") -> ResourceDie:
    """Return what is left of a resource after one turn's use."""
    if die is ResourceDie.EMPTY:
        raise Refusal("There is none left.")
    if die is ResourceDie.LAST_USE or dice.roll(die.faces, name) <= DROPS_ON:
        return step_down(die, house)
    return die


def after_purchase(die: ResourceDie, house: HouseRules, *, precious: bool) -> ResourceDie:
    full = house.restock == "full" or (house.restock == "mixed" and not precious)
    return raised(die, house, full=full, precious=precious)


def after_point(die: ResourceDie, house: HouseRules, *, precious: bool) -> ResourceDie:
    return raised(die, house, full=house.point_gain == "full", precious=precious)


def raised(die: ResourceDie, house: HouseRules, *, full: bool, precious: bool) -> ResourceDie:
    if die is ResourceDie.D20:
        raise Refusal("It is at d20 already, and can go no higher.")
    return ResourceDie.D20 if full else step_up(die, house, precious=precious)


def retrieval_dc(sought: ResourceDie) -> int:
    return RETRIEVAL_BASE_DC + sought.faces


def within_reach(die: ResourceDie, house: HouseRules, *, precious: bool) -> list[ResourceDie]:
    """Return the dice that one retrieval check could give, easiest first."""
    if die.rank >= BEST_RETRIEVED.rank:
        raise Refusal(f"A retrieval check cannot raise a die above {BEST_RETRIEVED}.")
    following = step_up(die, house, precious=precious)
    best = BEST_RETRIEVED if house.retrieval_gain == "best" else following
    return list(LADDER[following.rank : best.rank + 1])


def retrieved(die: ResourceDie, total: int, house: HouseRules, *, precious: bool) -> ResourceDie:
    reach = within_reach(die, house, precious=precious)
    return next((sought for sought in reversed(reach) if total >= retrieval_dc(sought)), die)


def points_left(ability_modifier: int, spent: int) -> int:
    return max(0, point_pool(ability_modifier) - spent)


def point_pool(ability_modifier: int) -> int:
    return max(1, ability_modifier)


def retrieval_point_price(price: int, house: HouseRules) -> int:
    return percent_rounded_up(price, house.point_price_percent) if house.points_cost_gold else 0


def is_rolled_for_each_use(ware: Ware) -> bool:
    """For torches, rations and chalk, a turn is one use. So it is for what heals each time."""
    return ware.group in (Group.TORCHES, Group.RATIONS) or ware.key == "chalk" or bool(ware.heals)
