"""Using a resource up, and the ways to get more. Previews and actions share these."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from campaigns.models import Party
from campaigns.models.journal import depends_on
from characters.models import Item, Try
from characters.services import checks
from characters.services.shopping import Basket
from rules import resources, supply
from rules.checks import Check
from rules.dice import Dice
from rules.recap import DeedKind
from rules.refusal import Refusal
from rules.resources import ResourceDie
from rules.words import agree


def use_up(item: Item, dice: Dice) -> str:
    """Roll for one use, whichever way the item is held, and say what became of it."""
    depends_on(item)
    before, name = item.amount, item.whose
    if not before:
        raise Refusal(f"{item.living_holder()} has no {item} left.")
    if item.die:
        item.die = resources.use(item.die, dice, item.campaign.house, name)
    elif item.boxes is None or item.ware.perishable:
        item.amount -= 1
    else:
        item.amount = supply.use_boxes(item.boxes, dice, name)
        item.recoverable = item.ware.recoverable and item.amount < before
    item.change(marked=False)
    if item.amount == before:
        return f"{agree(name, 'hold')} at {item.state}."
    if item.amount:
        return f"{agree(name, 'drop')} from {item.told(before)} to {item.state}."
    if item.character:
        item.character.remember(DeedKind.BROKE if item.improvised else DeedKind.RAN_OUT, name)
    return (
        f"{agree(name, 'break')}." if item.improvised else f"{agree(name, 'run')} out: none left."
    )


class Payment(StrEnum):
    GOLD = "gold"
    RETRIEVAL_POINT = "retrieval_point"
    CRAFTING_POINT = "crafting_point"


@dataclass(frozen=True)
class RestockOption:
    """One way to restock an item: what it would become, for how much, and what is in the way."""

    item: Item
    pay_with: Payment
    amount: int
    price: int
    obstacles: list[str]

    @property
    def state(self) -> str:
        return self.item.told(self.amount)

    @property
    def uses_gained(self) -> int:
        return self.item.uses_gained_at(self.amount)


def restock_option(item: Item, pay_with: Payment) -> RestockOption:
    character, house = item.living_holder(), item.campaign.house
    if pay_with is Payment.GOLD:
        basket = Basket(character)
        line = basket.add(item, 1)
        return RestockOption(item, pay_with, line.amount, line.price, basket.obstacles)
    retrieving = pay_with is Payment.RETRIEVAL_POINT
    pool = "Retrieval" if retrieving else "Crafting"
    if not (house.has_retrieval_points if retrieving else house.has_crafting_points):
        raise Refusal(f"This table plays without {pool} points.")
    die = resources.after_point(die_of(item), house, precious=item.ware.precious)
    left = character.retrieval_points if retrieving else character.crafting_points
    obstacles = [] if left else [f"{character} has no {pool} points left."]
    if retrieving:
        price = resources.retrieval_point_price(item.ware.price, house)
        return RestockOption(item, pay_with, die.rank, price, obstacles)
    obstacles += lacks_the_tool(item) + lacks_materials(character.party)
    return RestockOption(item, pay_with, die.rank, 0, obstacles)


def restock_options(item: Item) -> list[RestockOption]:
    options = []
    for pay_with in Payment:
        with suppress(Refusal):
            options.append(restock_option(item, pay_with))
    return options


def die_of(item: Item) -> ResourceDie:
    if item.die is None:
        raise Refusal(f"That works only on a resource die, and {item} is counted.")
    return item.die


def lacks_materials(party: Party) -> list[str]:
    party.rely_on("lacks_materials")
    return ["There are no materials here to work with."] if party.lacks_materials else []


def lacks_the_tool(item: Item) -> list[str]:
    if not item.ware.tool:
        return [f"No tool is listed for making {item}."]
    return (
        []
        if item.living_holder().knows_tool(item.ware.tool)
        else [f"That takes proficiency with {item.ware.tool}."]
    )


@dataclass(frozen=True)
class RetrievalTarget:
    """One die that a retrieval check could give, and the chance of at least that."""

    die: ResourceDie
    dc: int
    chance: Fraction
    uses_gained: int


@dataclass(frozen=True)
class Retrieval:
    check: Check
    reach: list[RetrievalTarget]
    obstacles: list[str]


def retrieval(item: Item, check: Check | None = None) -> Retrieval:
    character, house = item.living_holder(), item.campaign.house
    if not house.has_retrieval_checks:
        raise Refusal("This table plays without retrieval checks.")
    check = check or checks.tool_check(character, item.ware.tool or "Retrieval")
    reach = []
    for die in resources.within_reach(die_of(item), house, precious=item.ware.precious):
        dc, gain = resources.retrieval_dc(die), item.uses_gained_at(die.rank)
        reach.append(RetrievalTarget(die, dc, check.chance(dc), gain))
    obstacles = lacks_the_tool(item)
    if character.in_fight:
        obstacles.append("There is no time for that in a fight.")
    if house.retrieval_once_per_rest and Try.RETRIEVAL_THIS_REST in item.tries:
        obstacles.append(f"There is one try for {item} between long rests, and it is spent.")
    if character.on_job and Try.RETRIEVAL_THIS_LEG in item.tries:
        obstacles.append(f"There is one try a leg for {item}, and it is spent.")
    return Retrieval(check, reach, obstacles)


def possible_retrieval(item: Item) -> Retrieval | None:
    with suppress(Refusal):
        return retrieval(item)
    return None
