"""Making items, as dice, boxes or counts, and who is near enough to hand them over."""

from django.db.models import Q, QuerySet

from campaigns import limits
from campaigns.models import Campaign, Party
from campaigns.models.journal import depends_on
from characters.models import Character, Item
from rules import odds, resources, supply
from rules.catalogue import uses_in_package
from rules.refusal import BadInput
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
        raise BadInput(
            "Choose one way to hold it: on a die, in boxes or counted.", field="quantity"
        )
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
        return item.per_purchase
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
    """Return what a file's count comes to, in the way that this item is held."""
    uses = pieces * uses_in_package(item.ware)
    if item.die:
        return odds.nearest_die(uses, item.campaign.house).rank
    if item.boxes is None:
        return min(uses, limits.LARGEST_COUNT)
    return min(uses, supply.MOST_BOXES) if item.ware.perishable else odds.nearest_boxes(uses)


def apart(one: Character | None, other: Character | None, store: str = "the stash") -> list[str]:
    """Say why two characters, or a character and home's store, cannot hand things over."""
    if one == other:
        return []
    away = [each for each in (one, other) if each and each.on_job]
    if away[1:] and away[0].job_id != away[1].job_id:
        return [f"{one} and {other} are away on different jobs."]
    if len(away) != 1:
        return []
    left_behind = other if away[0] is one else one
    return [f"{away[0]} is away on a job, and {left_behind or store} is at home."]


def swept_with(party: Party, holders: list[Character], fact: str) -> QuerySet[Item]:
    """Return their items, for a chore that relies on that fact. The stash is swept with home."""
    campaign = party.campaign
    with_the_stash = party is campaign.party_around(None)
    for each in [*holders, campaign] if with_the_stash else holders:
        depends_on(each, fact)
    theirs = Q(character__in=holders)
    return campaign.items.filter(theirs | Q(character=None) if with_the_stash else theirs)


def past_supply_score(character: Character, more_boxes: int) -> list[str]:
    if more_boxes > 0 and character.boxes + more_boxes > character.supply_score:
        boxes, score = character.boxes + more_boxes, character.supply_score
        return [f"That would give {character} {boxes} boxes, with a Supply score of {score}."]
    return []


def burdens(character: Character, items: list[Item]) -> list[str]:
    """Say how far what they carry is past Capacity, and past their Supply score."""
    house, said = character.campaign.house, []
    if house.capacity and (excess := character.load_with(items, character.copper).excess):
        said.append(f"{excess} above Capacity: d20 rolls have disadvantage.")
    if house.supply and (boxes := character.boxes_in(items)) > character.supply_score:
        said.append(f"{boxes} boxes, above a Supply score of {character.supply_score}.")
    return said
