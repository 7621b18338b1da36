"""Ending a turn, which rolls the dice, and starting the next."""

from campaigns.models import Member
from campaigns.models.journal import depends_on
from characters.models import Character, Item, Period
from characters.services import using
from fights.models import Combatant
from fights.services import conditions, rolling
from fights.services.order import Order
from fights.services.telling import Telling
from rules.conditions import INCAPACITATING
from rules.dice import Dice
from rules.dying import Life
from rules.turns import Side
from rules.words import listed

RECHARGE_DIE = 6


def items_in_play(party: list[Character]) -> list[Item]:
    """Return those that were used or rolled in this turn or round."""
    holders = {each.id: each for each in party}
    among = ", ".join("%s" for _ in holders) or "NULL"
    noted = "CAST(tries AS TEXT) LIKE %s OR CAST(tries AS TEXT) LIKE %s"
    periods = f'%"{Period.TURN}:%', f'%"{Period.ROUND}:%'
    clauses = f"character_id IN ({among}) AND ({noted}) ORDER BY created"
    items = Item.raw_where(clauses, *holders, *periods)
    for item in items:
        item.character = holder = holders[item.character_id]  # type: ignore[index]
        item.campaign = holder.campaign
    return items


def rolls_their_own(member: Member, item: Item) -> bool:
    """A DM's own are those who have no player."""
    player = item.character.player if item.character else None
    return player == member or (player is None and member.is_dm)


def settle(items: list[Item], member: Member, dice: Dice, told: Telling) -> None:
    """Real dice are asked for only for the sender's own, so that nothing waits for another's.

    Faces that a DM sends beyond those are used in turn.
    """
    own = [e for e in items if dice.are_real and using.is_due(e) and rolls_their_own(member, e)]
    told.say(*(using.settle(each, dice) for each in own))
    for item in (each for each in items if each not in own):
        if using.is_due(item) and not (member.is_dm and dice.unread):
            dice.leave_to_the_app()
        told.say(using.settle(item, dice))
    dice.leave_to_the_app()


def who_is_next(
    order: Order, leaving: Combatant | None
) -> tuple[Combatant | None, int, list[Combatant]]:
    """Return them, how many rounds begin on the way, and who is skipped."""
    this_round, every_round = order.following()
    skipped: list[Combatant] = []
    for rounds, combatants in enumerate((this_round, every_round, every_round)):
        for each in (each for each in combatants if each != leaving):
            if not each.skips or each in skipped:
                return each, rounds, skipped
            skipped.append(each)
    return None, 0, skipped


def pass_turn(
    order: Order,
    member: Member,
    dice: Dice,
    told: Telling,
    *,
    to: Combatant | None = None,
    leaving: Combatant | None = None,
) -> None:
    fight, items = order.fight, items_in_play(order.company)
    if not fight.round:
        settle([each for each in items if using.period_of(each) is Period.TURN], member, dice, told)
        told.say(rolling.roll_for_the_rest(order, dice))
    following, rounds, skipped = (to, 0, []) if to else who_is_next(order, leaving)
    if fight.round:
        ending = [each for each in items if rounds or using.period_of(each) is Period.TURN]
        settle(ending, member, dice, told)
    for each in skipped:
        each.change(skips=False)
    round_was = fight.round
    fight.change(
        round=max(1, fight.round + rounds),
        turn_id=following.id if following else None,
        turns_ended=fight.turns_ended + 1,
        moved_from=None,
    )
    told.say(f"Round {fight.round}." if fight.round != round_was else "")
    if skipped:
        told.say(f"{listed(skipped)} {'lose their' if skipped[1:] else 'loses a'} turn.")
    if following:
        conditions.expire(order, told)
        start_turn(order, following, dice, told)


def make_way(order: Order, leaving: Combatant, member: Member, dice: Dice, told: Telling) -> None:
    """End the turn of someone who is about to leave the order, if it is theirs."""
    depends_on(order.fight, "turn_id")
    if order.present == leaving:
        pass_turn(order, member, dice, told, leaving=leaving)


def announcement(order: Order, combatant: Combatant) -> str:
    if combatant.side is Side.LINE:
        return f"Now: {combatant}."
    if combatant.character and combatant.character.life is Life.DYING:
        return f"{combatant}’s turn: a death save."
    held = conditions.conditions_of(order, combatant) if combatant.effects else []
    stopped = listed(each for each in held if each in INCAPACITATING)
    return f"{combatant}’s turn{f', but it is {stopped}' if stopped else ''}."


def start_turn(order: Order, combatant: Combatant, dice: Dice, told: Telling) -> None:
    depends_on(combatant, "hidden", "initiative")
    told.say(announcement(order, combatant))
    if not combatant.is_monster:
        return
    foe = combatant.foe
    if foe.legendary_spent:
        foe.change(legendary_spent=0)
    waiting = {e.uses_key: e for e in reversed(foe.monster.actions) if e.uses_key in foe.spent}
    for key, deed in waiting.items():
        if deed.recharge is None:
            continue
        if dice.roll(RECHARGE_DIE, f"recharging {deed.name}", secret=True) < deed.recharge:
            told.confide(f"{deed.name} does not recharge.")
        else:
            foe.change(spent={name: uses for name, uses in foe.spent.items() if name != key})
            told.confide(f"{deed.name} recharges.")
