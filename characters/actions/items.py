"""Adding, changing and handing over items."""

from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Choice, Name, Number, RowId
from campaigns.limits import LONGEST_LINE
from campaigns.models import Member
from campaigns.models.journal import depends_on
from characters.fields import Traits
from characters.models import Character, Item
from characters.models.catalogue import Catalogue
from characters.serializers import ItemSerializer
from characters.services import inventory, receiving
from rules.arms import split_bonus
from rules.catalogue import unlisted_resource
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.resources import ResourceDie
from rules.supply import MOST_BOXES
from rules.wares import Kind, Ware
from rules.words import sentences


class ItemAction(Action):
    reply = ItemSerializer
    by_hand = True

    name = Name()
    die = Choice(ResourceDie, required=False)
    boxes = Number(0, MOST_BOXES, required=False)
    quantity = Number(required=False)
    equipped = serializers.BooleanField(required=False, help_text="Worn, or in hand.")
    notes = Name(LONGEST_LINE, required=False, allow_blank=True)
    traits = Traits(required=False, help_text="Where this one differs from the catalogue.")

    def settle(self, item: Item, values: dict[str, Any]) -> None:
        item.become(Ware.from_traits(item.traits | values.pop("traits", {})))
        if item.ware.kind is Kind.CARRIER:
            raise BadInput("A carrier is hired, not carried.")
        inventory.hold_as(item, *(values.pop(name, None) for name in ("die", "boxes", "quantity")))
        for name, value in values.items():
            setattr(item, name, value)


class NewItemAction(ItemAction):
    creates = True

    join = serializers.BooleanField(default=False, help_text="Add it to a row of the same goods.")

    def add(self, holder: Character | None, name: str, join: bool, **values: Any) -> str:
        ware = Catalogue(self.campaign).find_or_enchant(name)
        if ware is None:
            own = unlisted_resource(name) if "die" in values or "boxes" in values else Ware(name)
            ware = Ware.from_traits(own.as_traits() | values.get("traits", {}))
        item = inventory.empty_item(self.campaign, ware, holder)
        item.amount = inventory.first_purchase(item)
        self.settle(item, values)
        self.subject = row = receiving.add(item) if join else receiving.keep(item)
        return item.goods() if row is item else f"{item.goods()}: now {row.state}"


class AddItem(NewItemAction):
    """Put an item on a sheet, at no cost. The catalogue fills in whatever is left out."""

    route = "POST characters/{character}/items"

    def perform(self, dice: Dice, character: Character, name: str, **values: Any) -> str:
        return f"{character} adds {self.add(character, name, **values)}."


class AddToStash(NewItemAction):
    """Put a new item in the stash."""

    route = "POST home/stash"
    who = Who.DM

    def perform(self, dice: Dice, name: str, **values: Any) -> str:
        return f"The stash gains {self.add(None, name, **values)}."


class EditItem(ItemAction):
    """Change an item by hand."""

    route = "PATCH items/{item}"

    def perform(self, dice: Dice, item: Item, **changes: Any) -> str:
        name, before, only_wearing = item.whose, item.state, changes.keys() == {"equipped"}
        _, bonus = split_bonus(changes.get("name", item.name))
        if bonus != split_bonus(item.name)[1] and bonus:
            item.become(item.ware.enchanted(bonus))
        self.settle(item, changes)
        item.save()
        if only_wearing and item.character:
            self.event.by_hand = False
            return f"{item.character} {'readies' if item.equipped else 'stows'} {item}."
        return f"{name}: {'edited' if before == item.state else f'from {before} to {item.state}'}."


class DeleteItem(Action):
    """Throw an item away."""

    route = "DELETE items/{item}"

    def perform(self, dice: Dice, item: Item) -> str:
        item.delete()
        return f"{item.whose}: thrown away."


def refuse_theft(member: Member, giver: Character | None, receiver: Character | None) -> None:
    """Anyone may take from the stash or the dead, but only for a character of their own."""
    if giver and giver.dead:
        depends_on(giver, "dead")
    if giver and giver.playable_by(member):
        return
    if giver and not giver.dead:
        raise PermissionDenied(f"That is {giver}’s. Ask their player, or a DM.")
    if receiver is None or not receiver.playable_by(member):
        raise PermissionDenied("You can take that only for a character of your own.")


class GiveItem(Action):
    """Give an item to a character, or take one from the stash or the dead. A die goes whole."""

    route = "POST items/{item}/give"
    reply = ItemSerializer
    who = Who.ANYONE

    character = RowId(Character.known_to)
    quantity = Number(1, required=False, help_text="Pieces or boxes. Left out, all of them.")

    def perform(
        self, dice: Dice, item: Item, character: Character, quantity: int | None = None
    ) -> str:
        giver, goods = item.character, item.goods(quantity)
        refuse_theft(self.member, giver, character)
        if giver == character:
            raise Refusal(f"{character} has that already.")
        self.refuse_unless_overridden(*inventory.apart(giver, character))
        may_know = self.member.reads_every_sheet or character.playable_by(self.member)
        closed = f"{character} has no room for that."
        if item.boxes and (past := inventory.past_supply_score(character, quantity or item.boxes)):
            self.refuse_unless_overridden(past[0] if may_know else closed)
        own = receiving.row_to_join(item, character) if item.die else None
        had = own.state if own and own.amount else ""
        try:
            row = receiving.move(item, character, quantity)
        except receiving.NoRoom as refusal:
            raise refusal if may_know else Refusal(closed) from None
        joined = had and f"With {had} already, that makes {row.state}."
        if giver is None or giver.dead:
            return sentences(f"{character} takes {goods} from {giver or 'the stash'}.", joined)
        return sentences(f"{giver} gives {goods} to {character}.", joined)


class StashItem(Action):
    """Leave an item in the stash, at home."""

    route = "POST items/{item}/stash"
    reply = ItemSerializer

    quantity = Number(1, required=False, help_text="Pieces or boxes. Left out, all of them.")

    def perform(self, dice: Dice, item: Item, quantity: int | None = None) -> str:
        giver, goods = item.character, item.goods(quantity)
        if giver is None:
            raise Refusal("That is in the stash already.")
        self.refuse_unless_overridden(*inventory.apart(giver, None))
        receiving.move(item, None, quantity)
        return f"{giver} leaves {goods} in the stash."
