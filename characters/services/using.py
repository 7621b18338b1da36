"""When a resource's die is rolled: at once, or at the end of a turn, a round or a fight."""

from campaigns.models import Fight
from campaigns.models.journal import depends_on
from characters.models import Character, Item, Period, Try
from characters.services.resources import use_up
from rules.dice import Dice
from rules.resources import is_rolled_for_each_use

DUE = {Period.TURN: Try.DUE_THIS_TURN, Period.ROUND: Try.DUE_THIS_ROUND}
ROLLED = {Period.TURN: Try.ROLLED_THIS_TURN, Period.ROUND: Try.ROLLED_THIS_ROUND}


def period_of(item: Item) -> Period:
    is_armour = item.improvised and not item.ware.damage
    return Period.ROUND if is_armour else Period.TURN


def is_due(item: Item) -> bool:
    return DUE[period_of(item)] in item.tries


def was_rolled(item: Item) -> bool:
    return ROLLED[period_of(item)] in item.tries


def use(item: Item, holder: Character, dice: Dice) -> str:
    if not holder.in_fight:
        return use_up(item, dice)
    if item.boxes:
        put_off(item)
        return f"{holder} uses {item}: marked, to be rolled when the fight ends."
    fight = Fight.under_way_in(holder.party) if item.die else None
    if fight is None:
        return use_up(item, dice)
    period = period_of(item)
    if fight.round and item.amount and was_rolled(item) and not is_rolled_for_each_use(item.ware):
        return f"{holder} uses {item} again. It has had its roll this {period}."
    item.forget_tries(period)
    item.note_try(ROLLED[period])
    return use_up(item, dice)


def put_off(item: Item) -> None:
    """Note a use, for the end of the turn or round to roll or, with Supply, that of the fight."""
    depends_on(item)
    if item.boxes:
        item.change(marked=True, recoverable=False)
    elif item.die and item.amount and not was_rolled(item):
        item.note_try(DUE[period_of(item)])
        item.save()


def settle(item: Item, dice: Dice) -> str:
    """End its turn or round, and roll it if it is due."""
    must_roll = is_due(item) and item.amount
    item.forget_tries(period_of(item))
    item.save()
    return use_up(item, dice) if must_roll else ""


def improvised_armour(character: Character) -> list[Item]:
    improvised = character.items.filter(improvised=True)
    return [each for each in improvised if each.is_worn and not each.ware.damage]


def spare(armour: Item) -> None:
    """Take back the wear of a hit that turns out to have missed."""
    armour.change(tries=[each for each in armour.tries if each != Try.DUE_THIS_ROUND])
