"""The one way that goods arrive: bought, found, given, unstashed or handed back.

A sheet has one row of a resource, of at most five boxes. The stash joins rows where that loses
nothing, and otherwise keeps them side by side.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from uuid import UUID, uuid4

from django.db.models import Q
from django.utils import timezone

from campaigns.limits import LARGEST_COUNT, LONGEST_LINE
from campaigns.models import Campaign
from campaigns.models.journal import depends_on, saved_together
from characters.models import Character, Item
from characters.models.item import row_fact
from characters.services import inventory
from rules import finds
from rules.refusal import BadInput, Refusal
from rules.supply import MOST_BOXES
from rules.wares import Ware
from rules.words import match_key, sentences


class NoRoom(Refusal):
    """Its sentence tells what the receiver holds."""


def row_for(character: Character, ware: Ware, among: Iterable[Item] | None = None) -> Item:
    """Return the character's row of a ware, or an unsaved empty one."""
    fresh = inventory.empty_item(character.campaign, ware, character)
    depends_on(character, row_fact(ware.name))
    rows = rows_beside(fresh, character) if among is None else among
    # A row on a die or in boxes goes on taking its ware, however the catalogue now sells it.
    usable = [row for row in rows if row.quantity is None or fresh.quantity is not None]
    return next(iter(of_its_ware(fresh, usable)), fresh)


def rows_beside(item: Item, holder: Character | None) -> list[Item]:
    """Return the holder's other rows of its ware."""
    rows = item.campaign.items.filter(character=holder).exclude(id=item.id)
    return Item.of_ware(item.ware.key, rows)


def of_its_ware(item: Item, rows: Iterable[Item]) -> list[Item]:
    """Return those of its name first. A renamed piece, such as an heirloom, is one of a kind."""
    alike = [row for row in rows if does_the_same(row.ware, item.ware) and not row.improvised]
    named = [row for row in alike if match_key(row.name) == match_key(item.name)]
    plain = match_key(item.name) == item.ware.key
    return named + [row for row in alike if plain and row.quantity is None and row not in named]


def does_the_same(one: Ware, other: Ware) -> bool:
    """A potion that was edited to heal more is another potion."""
    alike = (one.key, one.heals, one.damage) == (other.key, other.heals, other.damage)
    return alike and one.bonuses == other.bonuses


def row_to_join(
    item: Item, receiver: Character | None, among: Iterable[Item] | None = None
) -> Item | None:
    """Return the receiver's row that these goods, which have left their own, become part of."""
    depends_on(receiver or item.campaign, row_fact(item.ware.name))
    if item.improvised:
        return None
    for row in of_its_ware(item, rows_beside(item, receiver) if among is None else among):
        held_alike = (row.die is None, row.boxes is None) == (item.die is None, item.boxes is None)
        if not held_alike or (item.quantity is not None and row.ware != item.ware):
            continue
        if receiver or (not item.die and row.amount + item.amount <= most_of(row)):
            return row
    return None


def most_of(item: Item) -> int:
    """Return how many boxes or pieces a row can hold."""
    return LARGEST_COUNT if item.boxes is None else MOST_BOXES


def amount_with(row: Item, more: int) -> int:
    """Return a row's boxes or pieces with some more, or refuse."""
    total = row.amount + more
    if total > most_of(row):
        most = row.told(most_of(row))
        raise NoRoom(f"{row.whose} can be at most {most}, and that would make {total:,}.")
    return total


def amount_joined(row: Item, item: Item) -> int:
    if not (row.die and item.die):
        return amount_with(row, item.amount)
    die = finds.joined_dice(row.die, item.die, row.house)
    if die is row.die and item.amount:
        raise NoRoom(f"{row.whose}: {row.state} already, which {item.state} would not raise.")
    return die.rank


def fill(row: Item, amount: int, *, loot: bool = False) -> Item:
    row.amount = amount
    return keep(row, loot=loot)


def keep(item: Item, *, loot: bool = False) -> Item:
    """Save an item that may be new. Unless it is loot, what it starts with is its usual amount."""
    if item._state.adding:
        item.usual = 0 if loot else item.amount
    item.save()
    return item


def add(item: Item) -> Item:
    """Put new goods in their holder's row of them or, failing one, in their own."""
    row = row_to_join(item, item.character)
    if row is None:
        return keep(item)
    row.notes, row.equipped = notes_of(row, item), row.equipped or item.equipped
    return fill(row, amount_joined(row, item))


def notes_of(row: Item, item: Item) -> str:
    return sentences(*dict.fromkeys((row.notes, item.notes)))[:LONGEST_LINE].strip()


def move(item: Item, receiver: Character | None, pieces: int | None = None) -> Item:
    """Move an item, or some of its pieces, to a character or the stash. Return its row there."""
    if pieces and item.die and pieces > 1:
        raise BadInput("A die changes hands whole, and is never split.", field="quantity")
    if not item.amount:
        raise Refusal(f"{item.whose}: there is none left.")
    if pieces and pieces > item.pieces:
        raise Refusal(f"{item.whose}: there is only {item.state} to move.")
    moving = item if pieces in (None, item.pieces) else split(item, pieces or 0)
    row = row_to_join(moving, receiver)
    if row and moving is not item:
        return fill(row, amount_joined(row, moving))
    if moving is item and is_a_larder(item):
        twin_of(item, 0).save()
        item.created = timezone.now()  # rows are ordered by it, and the empty one keeps its place
    return change_hands(moving, receiver, row)


def change_hands(item: Item, receiver: Character | None, row: Item | None) -> Item:
    amount = amount_joined(row, item) if row else item.amount
    item.put_on_carrier(0)
    item.character, item.equipped, item.usual = receiver, False, 0
    if row:
        take_the_place_of(row, item)
    return fill(item, amount, loot=True)


def stash_all(campaign: Campaign, items: Iterable[Item]) -> None:
    """Empty a sheet that is about to go, reading the stash only once."""
    stash = defaultdict(list)
    for each in campaign.items.filter(character=None):
        stash[each.ware.key].append(each)
    with saved_together():
        for item in items:
            if is_a_larder(item):
                item.created = timezone.now()  # as in `move`
            alike = stash[item.ware.key]
            if row := row_to_join(item, None, alike):
                alike.remove(row)
            insort(alike, change_hands(item, None, row), key=lambda each: each.created)


def split(item: Item, pieces: int) -> Item:
    """Take some out of a row, and return them unsaved."""
    part = twin_of(item, pieces)
    part.created = timezone.now()
    item.change(amount=item.amount - pieces)
    return part


def twin_of(item: Item, amount: int) -> Item:
    twin = copy(item)
    twin.id, twin._state.adding = uuid4(), True
    twin.amount, twin.recoverable, twin.marked = amount, False, False
    twin.put_on_carrier(0)
    return twin


def is_a_larder(item: Item) -> bool:
    """A character's row of rations stays when it is empty. Only throwing it away opts out."""
    return item.is_food and item.character is not None


def take_the_place_of(row: Item, item: Item) -> None:
    """The goods that moved keep their id, since it is what the sender knows them by."""
    for name in ("name", "created", "equipped", "usual", "carrier_id", "carried", "was_rations"):
        setattr(item, name, getattr(row, name))
    item.become(row.ware)
    item.notes = notes_of(row, item)
    item.tries = sorted({*row.tries, *item.tries})
    item.marked, item.recoverable = row.marked or item.marked, row.recoverable
    for worker in item.campaign.characters.exclude(working_on=None):
        if worker.working_on == row.id:  # not in SQL, where a save may have been put off
            worker.change(working_on=item.id)
    row.delete()


def lose(item: Item, pieces: int) -> None:
    """Take pieces away for good. A row that was only those pieces goes too."""
    item.change(amount=0 if item.die else item.amount - pieces)
    if not item.amount and (item.improvised or item.quantity is not None) and not is_a_larder(item):
        item.delete()


def hand_back(item: Item, pieces: int) -> None:
    item.put_on_carrier(item.carried - pieces)
    item.save()


def unload_the_parted(campaign: Campaign, job_id: UUID | None) -> list[str]:
    """A carrier goes where its employer goes, and hands back the goods of anyone who does not.

    Only the carriers at home, and on this job, can have been parted from anyone.
    """
    near = Q(employer__job_id=None) | Q(employer__job_id=job_id)
    carriers = list(campaign.carriers.filter(near))
    for each in carriers:
        depends_on(each, "item")
    said = []
    for item in campaign.items.filter(carrier__in=carriers):
        carrier = item.carrier
        if carrier and carrier.employer and inventory.apart(item.character, carrier.employer):
            said.append(f"{item.character} takes {item.goods(item.carried)} back from {carrier}.")
            hand_back(item, item.carried)
    return said
