"""Making items, as dice, boxes or counts, and moving them about."""

from collections.abc import Iterable
from copy import copy
from uuid import uuid4

from django.utils import timezone

from campaigns import limits
from campaigns.models import Campaign
from characters.catalogue import Catalogue
from characters.models import Character, Item
from rules import odds, resources, supply
from rules.refusal import BadInput, Refusal
from rules.resources import ResourceDie
from rules.wares import Kind, Ware


def empty_item(campaign: Campaign, ware: Ware, holder: Character | None) -> Item:
    """Return an unsaved item with none in it, held as this table holds such things."""
    if ware.kind is Kind.CARRIER:
        raise BadInput(f"A {ware.name.lower()} is hired, not carried.")
    item = Item(campaign=campaign, character=holder, name=ware.name)
    item.become(ware)
    if ware.held_in_boxes(campaign.house):
        item.boxes = 0
    elif ware.held_on_a_die(campaign.house):
        item.die = ResourceDie.EMPTY
    else:
        item.quantity = 0
    return item


def hold_as(item: Item, die: ResourceDie | None, boxes: int | None, quantity: int | None) -> None:
    """Set whichever of the three is given, refusing what this table or this ware cannot have."""
    given = [each for each in (die, boxes, quantity) if each is not None]
    house = item.campaign.house
    if len(given) > 1:
        raise BadInput("Give only one of die, boxes and quantity.")
    if not given:
        return
    if item.improvised and not die:
        raise BadInput("Improvised gear has a durability die, and no boxes or quantity.")
    if die and not item.die and house.supply:
        raise BadInput("This campaign uses Supply: give boxes or a quantity, not a die.")
    if boxes is not None and not house.supply:
        raise BadInput("This campaign uses resource dice: give a die or a quantity, not boxes.")
    if die is ResourceDie.LAST_USE and not (house.last_use or item.improvised):
        raise BadInput("This table plays without the last use.")
    if die and not (item.die or item.ware.on_die):
        raise BadInput(f"{item} is counted, and never on a die.")
    if boxes is not None and item.boxes is None and item.ware.box_price is None:
        raise BadInput(f"{item} is counted, and has no boxes.")
    if (item.die is None, item.boxes is None) == (die is None, boxes is None):
        item.amount = die.rank if die else boxes or quantity or 0
    else:
        item.die, item.boxes, item.quantity = die, boxes, quantity
        item.usual = item.amount
        item.put_on_carrier(0)


def first_purchase(item: Item) -> int:
    """Return the amount that one purchase gives from nothing."""
    if not item.die:
        return 1
    house = item.campaign.house
    return resources.after_purchase(ResourceDie.EMPTY, house, precious=item.ware.precious).rank


def amount_from_die(item: Item, die: ResourceDie) -> int:
    """Return what a die's worth comes to, in the way that this item is held."""
    if item.die:
        return die.rank
    if item.boxes is not None:
        return supply.boxes_for(die)
    return odds.uses_on_die(die, last_use=item.campaign.house.last_use).mean


def amount_from_pieces(item: Item, pieces: int) -> int:
    """Return what a count comes to, in the way that this item is held."""
    if item.die:
        return odds.nearest_die(pieces, item.campaign.house).rank
    if item.boxes is None:
        return pieces
    return min(pieces, supply.MOST_BOXES) if item.ware.perishable else odds.nearest_boxes(pieces)


def refuse_if_full(campaign: Campaign, holder: Character | None, arriving: int = 1) -> None:
    rows = campaign.items.filter(character=holder)
    what = "items on a sheet" if holder else "items in the stash"
    limits.refuse_past(limits.MOST_ITEMS, rows, what, arriving)


def keep(item: Item, *, loot: bool = False) -> Item:
    """Save an item that may be new. Unless it is loot, what it starts with is its usual amount."""
    if item._state.adding:
        refuse_if_full(item.campaign, item.character)
        item.usual = 0 if loot else item.amount
    item.save()
    return item


def row_for(character: Character, ware: Ware, among: Iterable[Item] | None = None) -> Item:
    """Return the character's row of a ware, or an unsaved empty one.

    A counted piece with a name of its own, such as an heirloom sword, is one of a kind.
    """
    fresh = empty_item(character.campaign, ware, character)
    for item in character.items.all() if among is None else among:
        alike = (item.quantity is None) == (fresh.quantity is None) and not item.improvised
        renamed = item.quantity is not None and item.name != item.ware.name
        if alike and item.ware.key == ware.key and not renamed:
            return item
    return fresh


def award(character: Character, name: str, count: int, catalogue: Catalogue) -> str:
    """Hand over loot: pieces, boxes, or purchases' worth of a die. Return it in words."""
    item = row_for(character, catalogue.find(name) or Ware(name))
    if die := item.die:
        for _ in range(count):
            if die is ResourceDie.D20:
                break
            die = resources.after_purchase(die, character.house, precious=item.ware.precious)
        item.die = die
    else:
        most = limits.LARGEST_COUNT if item.boxes is None else supply.MOST_BOXES
        item.amount = min(most, item.amount + count)
    keep(item, loot=True)
    if item.quantity is None:
        return f"{item} (now {item.state})"
    return item.name if count == 1 else f"{item} ×{count:,}"


def move(item: Item, receiver: Character | None, pieces: int | None = None) -> Item:
    """Move an item, or some of its pieces, to a character or the stash. Return what arrives."""
    if pieces and item.die and pieces > 1:
        raise BadInput("A die changes hands whole, and is never split.")
    if pieces and pieces > item.pieces:
        raise Refusal(
            f"{item}: there is only {item.state} to move." if item.amount else "There is none left."
        )
    refuse_if_full(item.campaign, receiver)
    moving = item if pieces in (None, item.pieces) else split(item, pieces or 0, receiver)
    moving.put_on_carrier(0)
    if moving.character != receiver:
        moving.character, moving.equipped, moving.usual = receiver, False, 0
    moving.save()
    return moving


def split(item: Item, pieces: int, receiver: Character | None) -> Item:
    """Counted pieces join a like row. Boxes never do: a die is worth more than its parts."""
    item.amount -= pieces
    item.save()
    for other in item.campaign.items.filter(character=receiver, name=item.name).exclude(
        quantity=None
    ):
        fits = other.amount + pieces <= limits.LARGEST_COUNT and not other.carried
        if item.quantity is not None and other.traits == item.traits and fits:
            other.amount += pieces
            return other
    part = copy(item)
    part.id, part.created, part._state.adding = uuid4(), timezone.now(), True
    part.amount, part.recoverable, part.marked = pieces, False, False
    return part


def apart(one: Character | None, other: Character | None, store: str = "the stash") -> list[str]:
    """Say why two characters, or a character and home's store, cannot hand things over."""
    away = [each for each in (one, other) if each and each.on_job]
    if len(away) != 1:
        return []
    left_behind = other if away[0] is one else one
    return [f"{away[0]} is away on a job, and {left_behind or store} is at home."]


def unload_the_parted(campaign: Campaign) -> list[str]:
    """A carrier goes where its employer goes, and hands back the goods of anyone who does not."""
    said = []
    for item in campaign.items.exclude(carrier=None):
        carrier = item.carrier
        if carrier and carrier.employer and apart(item.character, carrier.employer):
            said.append(f"{item.character} takes {item} back from {carrier}.")
            item.put_on_carrier(0)
            item.save()
    return said


def past_supply_score(character: Character, more_boxes: int) -> list[str]:
    if more_boxes > 0 and character.boxes + more_boxes > character.supply_score:
        boxes, score = character.boxes + more_boxes, character.supply_score
        return [f"That would give {character} {boxes} boxes, with a Supply score of {score}."]
    return []
