"""The end of a fight, for everyone or for one who leaves it, which rolls what is left."""

from django.db.models import Q, QuerySet

from campaigns.models import Fight, Party
from campaigns.models.journal import depends_on, remember
from characters.models import Character, Effect, Item
from characters.services import chores, effects, inventory, using
from characters.services.crowds import items_held
from characters.services.resources import use_up
from fights.services import turns
from fights.services.order import Order
from rules.advancement import MOST_XP
from rules.dice import Dice
from rules.recap import DeedKind
from rules.turns import State
from rules.words import listed


def end_fight(party: Party, dice: Dice, *, in_a_scene: bool = False) -> list[str]:
    """End the fight, if there is one, and roll what was marked in it.

    While the party stays in a job's scene, there may be loot to list even if nobody fell.
    """
    party.rely_on("fighting")
    if not party.fighting:
        return []
    # Someone who left in mid-fight takes neither its marks nor its effects home.
    order, everyone = Order.of(party), list(chores.within_reach(party))
    party.change(fighting=False)
    said = ["The fight ends."]
    if order:
        said += end_turns(order, everyone, dice, in_a_scene=in_a_scene)
    said += roll_the_marked(inventory.swept_with(party, everyone, "marked"), dice)
    if order and (losses := recoverable(order)):
        said.append(f"There is one try to recover {listed(each.whose for each in losses)}.")
    return said


def leave_fight(character: Character, dice: Dice) -> list[str]:
    """Where each party plays apart, the fight's end will not reach someone who has gone."""
    if not (character.campaign.is_open and character.in_fight):
        return []
    depends_on(character, "marked")
    chores.end_scene([character])
    return end_what_was_timed([character], dice) + roll_the_marked(character.items.all(), dice)


def roll_the_marked(items: QuerySet[Item], dice: Dice) -> list[str]:
    said = []
    for item in items.filter(marked=True):
        if item.amount:
            said.append(use_up(item, dice))
        item.change(marked=False)
    return said


def end_what_was_timed(everyone: list[Character], dice: Dice) -> list[str]:
    said = list(filter(None, (using.settle(each, dice) for each in turns.items_in_play(everyone))))
    for character in everyone:
        depends_on(character, "until")
    timed = Effect.objects.filter(character__in=everyone, until__isnull=False)
    return said + list(map(effects.end_and_say, timed.order_by("concentration", "created")))


def end_turns(
    order: Order, everyone: list[Character], dice: Dice, *, in_a_scene: bool
) -> list[str]:
    campaign, fight = order.campaign, order.fight
    depends_on(fight, "combatant", "turn_id")
    foes = [each for each in order.in_order if each.is_a_foe_in_sight]
    remember(DeedKind.FOUGHT, *foes)
    fallen = [each for each in foes if each.state is State.DOWN]
    xp = min(MOST_XP, sum(each.monster.xp for each in fallen))
    said = []
    if fallen:
        worth = f", worth {xp:,} XP" if xp and campaign.house.advancement == "xp" else ""
        said.append(f"Fallen: {listed(fallen)}{worth}.")
    said += end_what_was_timed(everyone, dice)
    names = list(map(str, fallen))
    for each in order.combatants:
        each.delete()
    if fallen or in_a_scene:
        fight.change(over=True, turn_id=None, fallen=names, xp=xp)
    else:
        fight.delete()
    return said


def recoverable(order: Order) -> list[Item]:
    return items_held(order.living, Q(recoverable=True))


def forget_aftermath(party: Party) -> None:
    """Moving on puts the last fight away, unless its XP are still to be shared out."""
    fight = Fight.latest_in(party)
    if fight and fight.over and not (fight.xp and party.campaign.house.advancement == "xp"):
        fight.delete()


def share_xp(fight: Fight, among: list[Character]) -> str:
    share = fight.xp // len(among)
    for each in among:
        each.change(xp=min(MOST_XP, each.xp + share))
    return f"{listed(among)} {'each gain' if among[1:] else 'gains'} {share:,} XP."
