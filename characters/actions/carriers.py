from itertools import chain, count
from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action, Reach
from campaigns.fields import Money, Name, Number, RowId
from campaigns.limits import LONGEST_NAME
from campaigns.models.journal import depends_on
from campaigns.serializers import CampaignSerializer
from characters.actions.items import refuse_theft
from characters.fields import MOST_CARRIED
from characters.models import Carrier, Character, Entry, Item
from characters.models.catalogue import Catalogue
from characters.serializers import CarrierSerializer, ItemSerializer
from characters.services import inventory, ledger, receiving, shopping
from characters.services.days import pay_wages
from rules.dice import Dice
from rules.money import format_money
from rules.refusal import BadInput, Refusal
from rules.wares import Kind
from rules.words import listed, sentences


class HireCarrier(Action):
    """Take on a hireling, or buy a mule or a cart."""

    route = "POST characters/{character}/carriers"
    reply = CarrierSerializer
    creates = True

    kind = Name(help_text="A carrier in the catalogue: `hireling`, `mule` or `cart`.")
    name = Name(required=False)

    def perform(self, dice: Dice, character: Character, kind: str, name: str = "") -> str:
        character.refuse_if_dead()
        if not self.house.capacity:
            raise Refusal("Carriers need the Capacity house rule.")
        catalogue = Catalogue(self.campaign)
        ware = catalogue.require(kind)
        if ware.kind is not Kind.CARRIER:
            raise BadInput(f"Choose {listed((each.name for each in catalogue.carriers()), 'or')}.")
        self.refuse_unless_overridden(*shopping.shop_is_shut(character))
        if ware.stock == 0:
            self.refuse_unless_overridden(f"There is no {ware.name.lower()} to be had.")
        if ware.price > character.copper:
            self.refuse_unless_overridden(ledger.short_of(character, ware.price))
        else:
            ledger.book(character, Entry.PURCHASE, ware.name, -ware.price)
        shopping.take_from_stock(catalogue, ware.key, 1)
        self.subject = carrier = self.campaign.carriers.create(
            employer=character,
            name=name or self.unused_name(ware.name),
            kind=ware.name,
            capacity=ware.holds,
            wage=ware.wage,
        )
        return f"{character} takes on {carrier}, to carry {carrier.capacity}."

    def unused_name(self, kind: str) -> str:
        taken = set(self.campaign.carriers.values_list("name", flat=True))
        numbered = (f"{kind[: LONGEST_NAME - 4]} {number}" for number in count(2))
        return next(name for name in chain([kind], numbered) if name not in taken)


class HandOverCarrier(Action):
    """Give a carrier to a character, or take on the party's or a dead employer's."""

    route = "POST carriers/{carrier}/give"
    reply = CarrierSerializer
    who = Who.ANYONE

    character = RowId(Character.known_to)

    def perform(self, dice: Dice, carrier: Carrier, character: Character) -> str:
        refuse_theft(self.member, carrier.employer, character)
        character.refuse_if_dead()
        if carrier.employer == character:
            raise Refusal(f"{carrier} is with {character} already.")
        self.refuse_unless_overridden(*inventory.apart(carrier.employer or character, character))
        carrier.change(employer=character)
        return sentences(
            f"{carrier} now goes with {character}.",
            *receiving.unload_the_parted(self.campaign, character.job_id),
        )


class EditCarrier(Action):
    """Change a carrier by hand."""

    route = "PATCH carriers/{carrier}"
    reply = CarrierSerializer
    by_hand = True

    name = Name()
    capacity = Number(0, MOST_CARRIED)
    wage = Money()
    owed = Money()

    def perform(self, dice: Dice, carrier: Carrier, **changes: Any) -> str:
        carrier.change(**changes)
        return f"{carrier} carries {carrier.capacity}, and is owed {format_money(carrier.owed)}."


class LoadItem(Action):
    """Put an item, or some of its boxes or pieces, on a carrier. It is still its owner's to use."""

    route = "POST items/{item}/load"
    reply = ItemSerializer

    carrier = RowId(Carrier.visible_to)
    quantity = Number(1, required=False, help_text="Left out, all that are not loaded yet.")

    def perform(self, dice: Dice, item: Item, carrier: Carrier, quantity: int | None = None) -> str:
        owner, in_hand = item.living_holder(), item.pieces - item.carried
        if item.carrier_id not in (None, carrier.id):
            raise Refusal(f"Unload {item} from {item.carrier} first.")
        if not in_hand or (quantity or 0) > in_hand:
            raise Refusal(f"{owner} has not that much {item} to load.")
        depends_on(carrier, "employer_id")
        self.refuse_unless_overridden(*inventory.apart(owner, carrier.employer or owner))
        goods = item.goods(quantity or in_hand)
        item.change(carrier=carrier, carried=item.carried + (quantity or in_hand))
        if carrier.load > carrier.capacity:
            self.refuse_unless_overridden(
                f"{carrier} can carry {carrier.capacity}, and that would be {carrier.load}."
            )
        return f"{owner} loads {goods} on {carrier}: {carrier.load} of {carrier.capacity}."


class UnloadItem(Action):
    """Take an item, or some of it, back from its carrier."""

    route = "POST items/{item}/unload"
    reply = ItemSerializer

    quantity = Number(1, required=False, help_text="Left out, all that the carrier has.")

    def perform(self, dice: Dice, item: Item, quantity: int | None = None) -> str:
        carrier = item.carrier
        if carrier is None or (quantity or 0) > item.carried:
            raise Refusal(f"No carrier has that much {item}.")
        pieces = quantity or item.carried
        receiving.hand_back(item, pieces)
        return f"{item.character} takes {item.goods(pieces)} back from {carrier}."


class PayWages(Action):
    """Pay a carrier what they are owed, as far as the purse goes."""

    route = "POST carriers/{carrier}/pay-wages"
    reply = CarrierSerializer

    def perform(self, dice: Dice, carrier: Carrier) -> str:
        paid = pay_wages(carrier)
        if not paid:
            raise Refusal(
                "There is no money to pay with." if carrier.owed else f"{carrier} is owed nothing."
            )
        return f"{carrier} is paid {format_money(paid)}."


class DismissCarrier(Action):
    """A carrier leaves. The load goes back to its owners or, on a DM's word, leaves too."""

    route = "POST carriers/{carrier}/dismiss"
    reply = CampaignSerializer
    reach = Reach.TABLE
    notable = True

    with_load = serializers.BooleanField(default=False)

    def perform(self, dice: Dice, carrier: Carrier, with_load: bool) -> str:
        if with_load and not self.member.is_dm:
            raise PermissionDenied("Only a DM can send a carrier off with the load.")
        self.subject, load = self.campaign, list(carrier.items.all())
        goods = listed(f"{item.character}’s {item.goods(item.carried)}" for item in load)
        for item in load:
            pieces = item.carried
            receiving.hand_back(item, pieces)
            if with_load:
                receiving.lose(item, pieces)
        carrier.delete()
        fate = f"Gone too: {goods}." if with_load else f"Handed back: {goods}."
        unpaid = f", still owed {format_money(carrier.owed)}" if carrier.owed else ""
        return sentences(f"{carrier} leaves{unpaid}.", fate if load else "")
