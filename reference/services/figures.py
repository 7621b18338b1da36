"""What the prose quotes: tables, worked examples, and the constants of `rules`."""

from functools import cached_property

from campaigns.models import Campaign
from campaigns.pages.base import Context
from characters.models import Home
from characters.models.catalogue import Catalogue
from reference.services import grids
from reference.services.grids import Grid
from rules import (
    advancement,
    capacity,
    checks,
    combat,
    conditions,
    days,
    dying,
    finds,
    forecast,
    home,
    improvising,
    money,
    pacing,
    resources,
    scavenging,
    supply,
    switches,
)
from rules.catalogue import PACKAGE_USES
from rules.legs import Table
from rules.making.casting import MOST_FOES
from rules.making.finds import GRADES, RICH, SCANT, USUAL
from rules.resources import ResourceDie
from rules.wares import Armour, Ware
from rules.words import listed

QUOTED = (
    *(capacity, checks, combat, conditions, days, dying),
    *(forecast, home, improvising, pacing, resources, supply),
)


def figures_for(campaign: Campaign) -> Context:
    """A template reads a constant from its own module: `{{ supply.MOST_BOXES }}`."""
    modules = {module.__name__.removeprefix("rules."): module for module in QUOTED}
    return modules | {"grids": grids, "figures": Figures(campaign)}


class Figures:
    """Those that take an argument, each worked out only if a template asks for it."""

    package_uses, best_found = PACKAGE_USES, finds.BEST_FOUND
    most_foes, grades, holdings = MOST_FOES, GRADES, (USUAL.in_all, RICH.in_all, SCANT.in_all)

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.house = campaign, campaign.house

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.campaign)

    @cached_property
    def goods(self) -> list[Ware]:
        return self.catalogue.goods()

    def camp_actions(self) -> list[str]:
        return list(Home.of(self.campaign).camp_actions)

    def flashbacks(self) -> list[tuple[str, list[str]]]:
        return list(Home.of(self.campaign).flashbacks.items())

    def counts_jobs(self) -> bool:
        return self.house.job_cycle and advancement.counts_jobs(self.house)

    def improvising_takes_a_check(self) -> bool:
        return improvising.takes_a_check(self.house)

    def improvising_costs_a_point(self) -> bool:
        return improvising.costs_a_point(self.house)

    def ladder(self) -> list[ResourceDie]:
        return resources.ladder(self.house)

    def low_faces(self) -> str:
        return listed(range(1, resources.DROPS_ON + 1), "or")

    def coins(self) -> str:
        dearest = max(money.COINS.values())
        return " = ".join(f"{dearest // worth:,} {coin}" for coin, worth in money.COINS.items())

    def a_purchase(self) -> str:
        return switches.what_a_purchase_buys(self.house)

    def first_steps(self) -> dict[str, ResourceDie]:
        """Return where one step up from empty leads."""
        return {
            kind: resources.step_up(ResourceDie.EMPTY, self.house, precious=kind == "precious")
            for kind in ("cheap", "precious")
        }

    def found_from_none(self) -> dict[int, str]:
        dice = {n: finds.die_after_finding(ResourceDie.EMPTY, n, self.house) for n in (1, 20)}
        return {count: die.label for count, die in dice.items()}

    def precious_matters(self) -> bool:
        """Say whether anything at this table treats precious goods differently."""
        house = self.house
        points = house.has_retrieval_points or house.has_crafting_points
        by_steps = (
            house.restock == "step"
            or house.has_retrieval_checks
            or (points and house.point_gain == "step")
        )
        return house.restock == "mixed" or (by_steps and house.last_use)

    def precious_goods(self) -> list[str]:
        return [ware.name.lower() for ware in self.goods if ware.precious and ware.on_die]

    def recoverable_goods(self) -> list[str]:
        return [ware.name.lower() for ware in self.goods if ware.recoverable]

    def boxes_off_the_scale(self) -> dict[str, int]:
        return {die: supply.boxes_for(die) for die in (ResourceDie.D20, ResourceDie.LAST_USE)}

    def improvised(self) -> dict[str, tuple[improvising.Build, int]]:
        """Return a build of each kind, with its DC outside a fight."""
        d6 = ResourceDie.D6
        builds: dict[str, improvising.Build] = {
            "weapon": improvising.WeaponBuild(d6, d6, frozenset([improvising.LIGHT])),
            "armour": improvising.ArmourBuild(Armour.LIGHT, 12, d6),
        }
        return {kind: (build, build.dc(in_fight=False)) for kind, build in builds.items()}

    def scavenger(self) -> dict[str, int]:
        legs, level = 4, 5
        return {"legs": legs, "level": level, "actions": scavenging.action_budget(legs, level)}

    def open_checks(self) -> list[str]:
        return [skill.label for skill in scavenging.OPEN_BY_DEFAULT]

    def uses(self) -> Grid:
        return grids.uses(self.house)

    def rates(self) -> Grid:
        return grids.rates(self.campaign.rates)

    def retrieval_dcs(self) -> Grid:
        return grids.retrieval_dcs(self.house)

    def die_weights(self) -> Grid:
        return grids.die_weights(self.house)

    def jobs_a_level(self) -> Grid:
        return grids.jobs_a_level(self.house)

    def prices(self) -> Grid:
        return grids.prices(self.goods, self.house)

    def weights(self) -> Grid:
        return grids.weights(self.goods, self.house)

    def containers(self) -> Grid:
        return grids.containers(self.goods)

    def carriers(self) -> Grid:
        return grids.carriers(self.catalogue.carriers())

    def leg_results(self) -> Grid:
        return grids.results(Table.LEG)

    def complications(self) -> Grid:
        return grids.results(Table.COMPLICATION)
