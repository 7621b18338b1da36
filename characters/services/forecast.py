"""Will it last? For one character's resources, and for a party's, pooled."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from campaigns.models import Campaign
from characters.models import Character, Item
from characters.models.item import RUNS_OUT
from characters.services.crowds import Laden, with_items
from rules import forecast
from rules.flashbacks import FLASHBACK_ITEM
from rules.odds import Uses
from rules.wares import Group


@dataclass
class Prospect:
    """Resources that stand in for each other, against what the rest of a job will ask of them."""

    name: str
    rate: float
    unit: str
    stock: Uses = field(default_factory=Uses)
    needed: int = 0
    holder: Character | None = None  # these two are None for a party's
    item: Item | None = None  # the first of them
    shares: list["Prospect"] = field(default_factory=list)

    @cached_property
    def chance(self) -> Fraction | None:
        return forecast.chance_to_last(self.stock, self.needed)

    @property
    def doubtful(self) -> bool:
        return self.chance is not None and self.chance < forecast.DOUBTFUL_BELOW

    @cached_property
    def running_dry(self) -> list[Character]:
        return [share.holder for share in self.shares if share.holder and share.doubtful]

    @property
    def is_at_risk(self) -> bool:
        return self.doubtful or bool(self.running_dry)


def pool_name(item: Item) -> str:
    """Any rations will feed you, but bolts are no use in a bow."""
    distinct = item.ware.group in (Group.AMMUNITION, Group.OTHER)
    return item.ware.name if distinct else item.ware.group.capitalize()


def prospects(items: Iterable[Item], rates: dict[Group, float], stops: int) -> dict[str, Prospect]:
    found: dict[str, Prospect] = {}
    for item in items:
        if item.runs_out and not item.improvised and item.ware.name != FLASHBACK_ITEM.name:
            name, rate = pool_name(item), rates[item.ware.group]
            if name not in found:
                found[name] = Prospect(
                    name, rate, item.unit, needed=forecast.uses_needed(rate, stops), item=item
                )
            found[name].stock += item.uses
    return found


def party_prospects(campaign: Campaign, party: Laden, stops: int) -> list[Prospect]:
    """Pool each resource, and the need for it, over those who carry it. The worst come first."""
    pooled: dict[str, Prospect] = {}
    rates = campaign.rates
    for character, items in party.held.items():
        if character.dead:
            continue
        for name, own in prospects(items, rates, stops).items():
            pool = pooled.setdefault(name, Prospect(name, own.rate, own.unit))
            pool.stock += own.stock
            pool.needed += own.needed
            own.holder = character
            pool.shares.append(own)
    return sorted(
        pooled.values(), key=lambda pool: (1 if pool.chance is None else pool.chance, pool.name)
    )


class Forecast(NamedTuple):
    prospects: list[Prospect]
    left_out: int


def forecast_for(campaign: Campaign, party: Iterable[Character], stops: int) -> Forecast:
    laden = with_items(party, RUNS_OUT)
    return Forecast(party_prospects(campaign, laden, stops), laden.left_out)


def sheet_prospects(character: Character, items: Iterable[Item]) -> dict[str, Prospect]:
    stops = character.party.stops_ahead if character.on_job else 0
    return prospects(items, character.campaign.rates, stops) if stops else {}
