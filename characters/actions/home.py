"""What a DM decides about home: its name and purse, the catalogue, and the table's lists."""

from dataclasses import replace
from typing import Any

from rest_framework import serializers

from campaigns import limits
from campaigns.engine.access import Who
from campaigns.engine.action import Action, Reach
from campaigns.fields import Money, Name, Number, Several
from campaigns.models.journal import saved_together
from campaigns.serializers import CampaignSerializer
from characters.fields import Traits
from characters.models import Entry, Home, Item
from characters.models.catalogue import Catalogue
from characters.serializers import HomeSerializer, WareSerializer
from characters.services import ledger
from rules.arms import split_bonus
from rules.catalogue import CATALOGUE
from rules.dice import Dice
from rules.money import format_money
from rules.refusal import BadInput, Refusal
from rules.wares import Ware
from rules.words import listed


class EditHome(Action):
    """Change home's name, party purse, upkeep or list of camp actions."""

    route = "PATCH home"
    reply = HomeSerializer
    who = Who.DM
    by_hand = True

    name = Name()
    copper = Money(help_text="The party purse.")
    upkeep = Money(help_text="For each living character, at each homecoming.")
    camp_actions = Several(Name())

    def perform(self, dice: Dice, **changes: Any) -> str:
        self.subject = home = Home.of(self.campaign)
        named = list(changes)
        ledger.book(
            home, Entry.BY_HAND, "Set by hand", changes.pop("copper", home.copper) - home.copper
        )
        home.change(**changes)
        told = {
            "name": "its name",
            "copper": f"the party purse to {format_money(home.copper)}",
            "upkeep": f"upkeep to {format_money(home.upkeep)}",
            "camp_actions": "the camp actions",
        }
        return f"{home.name} changes: {listed(told[name] for name in named) or 'nothing'}."


class EditFlashbacks(Action):
    """Replace one class's list of flashback items. An empty list brings back the usual one."""

    route = "POST home/flashbacks"
    reply = HomeSerializer
    who = Who.DM

    class_name = Name(help_text="A class, or `any` for those with no list of their own.")
    objects = Several(Name())

    def perform(self, dice: Dice, class_name: str, objects: list[str]) -> str:
        self.subject = home = Home.of(self.campaign)
        lists = home.own_flashbacks | {class_name.casefold(): objects}
        if len(lists) > limits.LONGEST_LIST:
            raise Refusal(f"The limit is {limits.LONGEST_LIST} lists of flashback items.")
        home.change(own_flashbacks={name: each for name, each in lists.items() if each})
        return f"The flashback items for “{class_name}” are changed."


class CatalogueAction(Action):
    who = Who.DM
    reach = Reach.TABLE

    name = Name()

    def spread(self, old: Ware, new: Ware) -> None:
        """Bring items of this ware along, except where one was made to differ."""
        changed = [
            name for name in Traits._declared_fields if getattr(old, name) != getattr(new, name)
        ]
        with saved_together():
            for item in Item.of_ware(old.key, self.campaign.items.filter(improvised=False)):
                ware = item.ware
                follows = [name for name in changed if getattr(ware, name) == getattr(old, name)]
                item.become(replace(ware, **{name: getattr(new, name) for name in follows}))
                item.save()


class EditCatalogue(CatalogueAction, Traits):
    """Add a ware, or change the one of this name. Items already on sheets follow."""

    route = "POST catalogue"
    reply = WareSerializer

    stock = Number(required=False, allow_null=True, help_text="Null: no end of them.")
    only_new = serializers.BooleanField(default=False, help_text="Refuse a name that is taken.")

    def perform(self, dice: Dice, name: str, only_new: bool, **changes: Any) -> str:
        catalogue = Catalogue(self.campaign)
        old = catalogue.named(name)
        if old and only_new:
            raise BadInput(f"The catalogue has {old.name} already. Edit that one.", field="name")
        usual = old or (split_bonus(name)[1] and catalogue.find_or_enchant(name)) or Ware(name)
        new = Ware.from_traits(usual.as_traits() | {"name": old.name if old else name} | changes)
        self.subject = catalogue.store(new)
        self.spread(usual, new)
        return f"The catalogue {'changes' if old else 'gains'} {new.name}."


class ResetCatalogue(CatalogueAction):
    """Give a ware its usual figures again or, if a DM added it, take it out of the catalogue."""

    route = "POST catalogue/reset"
    reply = CampaignSerializer

    def perform(self, dice: Dice, name: str) -> str:
        catalogue = Catalogue(self.campaign)
        ware = catalogue.require(name)
        if ware.key not in catalogue.entries:
            raise Refusal(f"{ware.name} has not been changed.")
        catalogue.entries[ware.key].delete()
        if ware.key not in CATALOGUE:
            return f"The catalogue loses {ware.name}."
        self.spread(ware, CATALOGUE[ware.key])
        return f"The catalogue has the usual {ware.name} again."
