"""The end of a fight, which rolls what is left."""

from django.db.models import Q

from campaigns.models import Campaign, Fight
from campaigns.models.journal import depends_on
from characters.models import Effect, Item
from characters.services import effects, using
from characters.services.crowds import items_held
from characters.services.resources import use_up
from fights.services import turns
from fights.services.order import Order
from rules.advancement import MOST_XP
from rules.dice import Dice
from rules.turns import Side, State
from rules.words import listed


def end_fight(campaign: Campaign, dice: Dice) -> list[str]:
    """End the fight, if there is one, and roll what was marked in it."""
    depends_on(campaign, "fighting")
    if not campaign.fighting:
        return []
    depends_on(campaign, "marked")
    order = Order.of(campaign)
    campaign.change(fighting=False)
    said = ["The fight ends.", *(end_turns(order, dice) if order else ())]
    for item in campaign.items.filter(marked=True):
        if item.amount:
            said.append(use_up(item, dice))
        item.change(marked=False)
    if order and (losses := recoverable(order)):
        said.append(f"There is one try to recover {listed(each.whose for each in losses)}.")
    return said


def end_turns(order: Order, dice: Dice) -> list[str]:
    campaign, fight = order.campaign, order.fight
    depends_on(fight, "combatant", "turn_id")
    foes = (each for each in order.in_order if each.side is Side.FOE and not each.hidden)
    fallen = [each for each in foes if each.state is State.DOWN]
    xp = min(MOST_XP, sum(each.monster.xp for each in fallen))
    said = []
    if fallen:
        worth = f", worth {xp:,} XP" if xp and campaign.house.advancement == "xp" else ""
        said.append(f"Fallen: {listed(fallen)}{worth}.")
    # Someone who left in mid-fight takes neither its marks nor its effects home.
    everyone = list(campaign.characters.all())
    said += filter(None, (using.settle(each, dice) for each in turns.items_in_play(everyone)))
    for character in everyone:
        depends_on(character, "until")
    timed = Effect.objects.filter(character__in=everyone, until__isnull=False)
    said += map(effects.end_and_say, timed.order_by("concentration", "created"))
    names = list(map(str, fallen))
    for each in order.combatants:
        each.delete()
    if fallen:
        fight.change(over=True, turn_id=None, fallen=names, xp=xp)
    else:
        fight.delete()
    return said


def recoverable(order: Order) -> list[Item]:
    return items_held(order.living, Q(recoverable=True))


def forget_aftermath(campaign: Campaign) -> None:
    """Moving on puts the last fight away, unless its XP are still to be shared out."""
    fight = Fight.latest_in(campaign)
    if fight and fight.over and not (fight.xp and campaign.house.advancement == "xp"):
        fight.delete()
