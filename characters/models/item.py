from dataclasses import replace
from functools import cached_property, reduce
from math import ceil
from operator import or_
from typing import Self
from uuid import UUID

from django.db import models
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils import timezone

from campaigns import limits
from campaigns.limits import LONGEST_LINE, LONGEST_NAME, Room
from campaigns.models import Campaign, GameRow, Member, Party
from campaigns.models.journal import Values, depends_on
from campaigns.models.rows import optional_enum_field
from characters.models.character import Character
from characters.models.tries import Trying
from rules import capacity, home, odds, supply
from rules.catalogue import uses_in_package
from rules.flashbacks import FLASHBACK_ITEM
from rules.house import HouseRules
from rules.refusal import Refusal
from rules.resources import LADDER, ResourceDie
from rules.wares import Group, Kind, Ware
from rules.words import counted, match_key


class Carrier(GameRow):
    """A hireling, mule or cart. It goes where its employer goes; with none, it is the party's."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="carriers")
    employer = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="carriers")
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=LONGEST_NAME)
    kind = models.CharField(max_length=LONGEST_NAME)
    capacity = models.IntegerField()
    wage = models.BigIntegerField(default=0)
    owed = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Carrier"]:
        return member.campaign.carriers.all()

    def playable_by(self, member: Member) -> bool:
        return self.employer is None or self.employer.playable_by(member)

    def party_in(self, campaign: Campaign) -> Party | None:
        return self.employer.party_in(campaign) if self.employer else None

    @property
    def room(self) -> Room:
        among = models.Q(campaign=self.campaign_id)
        return Room(limits.MOST_OF_ANYTHING_ELSE, among, "carriers in a campaign")

    def items_seen_by(self, member: Member) -> list["Item"]:
        if member.reads_every_sheet:
            return list(self.items.all())
        return list(Item.visible_to(member).filter(carrier=self))

    @property
    def load(self) -> int:
        depends_on(self, "item", "capacity")
        burdens = [item.burden(on_carrier=True) for item in self.items.all()]
        return capacity.weigh(burdens, 0, self.capacity).total


# Matches the items of which `runs_out` is true, so that the others need not be loaded.
RUNS_OUT = (
    models.Q(quantity=None)
    | models.Q(traits__kind=Kind.RESOURCE)
    | models.Q(traits__has_key="heals")
)


def row_fact(ware_name: str) -> str:
    return f"row of {match_key(ware_name)}"


class Item(Trying):
    """Held as exactly one of a die, boxes or a quantity. With no character, it is in the stash."""

    is_one_value = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="items")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="items")
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=LONGEST_NAME)
    notes = models.CharField(max_length=LONGEST_LINE, blank=True)
    traits = models.JSONField()  # its ware, copied, so that a sheet loads without the catalogue

    die = optional_enum_field(ResourceDie)
    boxes = models.IntegerField(null=True)
    quantity = models.IntegerField(null=True)
    usual = models.IntegerField(default=0)  # the amount that "my usual kit" restocks it to

    improvised = models.BooleanField(default=False)
    equipped = models.BooleanField(default=False)
    marked = models.BooleanField(default=False)  # used in this fight, and rolled at its end
    recoverable = models.BooleanField(default=False)  # a box was just lost
    was_rations = models.BooleanField(default=False)  # normal ones, before the last switch
    carrier = models.ForeignKey(Carrier, models.RESTRICT, null=True, related_name="items")
    carried = models.IntegerField(default=0)  # boxes or pieces on the carrier; 1 for a whole die

    class Meta:
        ordering = ["created"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(die__isnull=False, boxes=None, quantity=None)
                | models.Q(die=None, boxes__isnull=False, boxes__range=(0, 5), quantity=None)
                | models.Q(die=None, boxes=None, quantity__isnull=False, quantity__gte=0),
                name="one_way_to_count",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Item"]:
        items = member.campaign.items.all()
        if member.reads_every_sheet:
            return items
        readable = models.Q(character__in=Character.visible_to(member))
        return items.filter(readable | models.Q(character=None))

    @staticmethod
    def above_usual() -> models.Q:
        """Match the items whose `amount` is more than their `usual`."""
        usual = models.F("usual")
        dice = (models.Q(die=die, usual__lt=die.rank) for die in LADDER)
        return reduce(or_, dice, models.Q(boxes__gt=usual) | models.Q(quantity__gt=usual))

    @staticmethod
    def of_ware(key: str, among: models.QuerySet["Item"]) -> list["Item"]:
        return spelt_any_way(key, among, Cast(KT("traits__name"), models.TextField()))

    @staticmethod
    def named(name: str, among: models.QuerySet["Item"]) -> list["Item"]:
        return spelt_any_way(match_key(name), among, models.F("name"))

    @classmethod
    def find(cls, member: Member, row_id: UUID) -> Self:
        item = super().find(member, row_id)
        for holder in Character.raw_by("id", [item.character_id]) if item.character_id else ():
            item.character, holder.campaign = holder, member.campaign
        return item

    def playable_by(self, member: Member) -> bool:
        return self.character is None or self.character.playable_by(member)

    def party_in(self, campaign: Campaign) -> Party:
        return campaign.party_around(self.character.job_id if self.character else None)

    @property
    def scope(self) -> str:
        return f"character:{self.character_id}" if self.character_id else super().scope

    def tied_scopes(self, before: Values, after: Values) -> set[str]:
        """A carrier's load shows on its employer's sheet, and at home."""
        loads = {(each.get("carrier_id"), each.get("carried")) for each in (before, after)}
        return {f"carrier:{carrier}" for carrier, _ in loads if carrier and len(loads) > 1}

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        """Each holder has a count of `boxes`, a row or no row of each ware, its `food`, what is
        `marked`, and its `flashback item`s.
        """
        facts = set()
        for one, other in ((before, after), (after, before)):
            if not one:
                continue
            holder = one["character_id"] or one["campaign_id"]
            moved = not other or one["character_id"] != other["character_id"]
            if moved:
                facts.add((holder, row_fact(one["traits"]["name"])))
            if one["boxes"] is not None and (moved or one["boxes"] != other["boxes"]):
                facts.add((holder, "boxes"))
            if one["traits"].get("group") == Group.RATIONS:
                facts.add((holder, "food"))
            if one["marked"]:
                facts.add((holder, "marked"))
            if one["traits"]["name"] == FLASHBACK_ITEM.name:
                facts.add((holder, "flashback item"))
        return facts

    @property
    def room(self) -> Room:
        among = models.Q(campaign=self.campaign_id, character=self.character_id)
        where = "on a sheet" if self.character_id else "in the stash"
        return Room(limits.MOST_ITEMS, among, f"items {where}")

    @property
    def house(self) -> HouseRules:
        """Ask whoever it was loaded through, so that a list of items costs no query for each."""
        holder = self.character if Item.character.is_cached(self) else None
        return (holder or self).campaign.house

    def living_holder(self) -> Character:
        """Return the living character who can use it, or refuse."""
        if self.character is None:
            raise Refusal(f"Take the {self} from the stash first.")
        self.character.refuse_if_dead()
        return self.character

    @property
    def whose(self) -> str:
        return f"{self.character or 'The stash'}’s {self}"

    @cached_property
    def ware(self) -> Ware:
        return Ware.from_traits(self.traits)

    def become(self, ware: Ware) -> None:
        self.ware = replace(ware, stock=None)
        self.traits = self.ware.as_traits()

    @property
    def amount(self) -> int:
        """Return how much there is, whichever way it is held: a die's rank, boxes or pieces."""
        return self.die.rank if self.die else self.boxes or self.quantity or 0

    @amount.setter
    def amount(self, amount: int) -> None:
        if self.die:
            self.die = LADDER[amount]
            return
        self.put_on_carrier(self.carried - max(0, self.amount - amount))  # the carrier's go first
        if self.boxes is None:
            self.quantity = amount
        else:
            self.boxes = amount

    def put_on_carrier(self, carried: int) -> None:
        self.carried = max(0, carried)
        if not self.carried:
            self.carrier_id = None

    @property
    def pieces(self) -> int:
        """Return how many parts it can be divided into. A die is never split."""
        return 1 if self.die else self.amount

    @property
    def face(self) -> ResourceDie | None:
        """Return the die that it rolls, if it is not counted."""
        return self.die if self.boxes is None else supply.die_for(self.boxes)

    def told(self, amount: int) -> str:
        """Put an amount of it into words: "d8", "the last use", "3 boxes" or "2"."""
        if not amount:
            return "none"
        if self.die:
            return "the last use" if LADDER[amount] is ResourceDie.LAST_USE else LADDER[amount]
        return f"{amount:,}" if self.boxes is None else counted(amount, "box", "boxes")

    @property
    def state(self) -> str:
        return self.told(self.amount)

    def uses_at(self, amount: int) -> odds.Uses:
        if self.die:
            return odds.uses_on_die(LADDER[amount], last_use=self.house.last_use)
        if self.boxes is None or self.ware.perishable:
            return odds.Uses(sure=amount)
        return odds.uses_in_boxes(amount)

    @property
    def uses(self) -> odds.Uses:
        return self.uses_at(self.amount)

    def uses_gained_at(self, amount: int) -> int:
        return self.uses_at(amount).mean - self.uses.mean

    @property
    def unit(self) -> str:
        """Name what one use is."""
        if self.improvised:
            return "hit"
        if self.is_food:
            return "day"
        return "turn" if self.die else "use" if self.boxes is None else "scene"

    @property
    def runs_out(self) -> bool:
        return self.quantity is None or self.ware.kind is Kind.RESOURCE or bool(self.ware.heals)

    @property
    def is_food(self) -> bool:
        return self.ware.group is Group.RATIONS

    @property
    def is_flashback(self) -> bool:
        return self.ware.key == FLASHBACK_ITEM.key

    @property
    def per_purchase(self) -> int:
        """What is counted and comes in a package is counted by its uses."""
        return 1 if self.quantity is None else uses_in_package(self.ware)

    def sale_price(self, pieces: int) -> int:
        return home.sale_price(self.ware.price, pieces, self.per_purchase)

    def goods(self, pieces: int | None = None) -> str:
        """Name some or all of it: "Tent", "Dagger (2)" or "Arrows (3 boxes)"."""
        amount = pieces if pieces and not self.die else self.amount
        if self.quantity is not None and amount == 1:
            return self.name
        return f"{self} ({self.told(amount)})"

    @property
    def is_worn(self) -> bool:
        return self.equipped and self.amount > 0 and self.carried < self.pieces

    def burden(self, *, on_carrier: bool) -> capacity.Burden:
        share = self.carried if on_carrier else self.pieces - self.carried
        ware = replace(self.ware, first_free=False) if on_carrier else self.ware
        if self.die and not self.improvised:
            return capacity.Burden(ware, share * capacity.die_weight(self.die), in_boxes=True)
        share = ceil(share / self.per_purchase) if self.amount else 0
        return capacity.Burden(ware, share, in_boxes=self.boxes is not None, worn=self.equipped)


def spelt_any_way(key: str, among: models.QuerySet[Item], name: Cast | models.F) -> list[Item]:
    """Load those of one name, however each spells it, without loading the rest."""
    rows = among.alias(spelling=name)
    spellings = rows.order_by().values_list(models.F("spelling"), flat=True).distinct()
    return list(rows.filter(spelling__in=[each for each in spellings if match_key(each) == key]))
