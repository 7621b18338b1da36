"""House rules: the switches that a table sets, and the three presets."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

Edition = Literal["2014", "2024"]
EDITIONS: tuple[str, ...] = get_args(Edition)


@dataclass(frozen=True)
class HouseRules:
    """The defaults are the Generous preset."""

    inventory: Literal["dice", "supply"] = "dice"
    last_use: bool = True
    restock: Literal["full", "step", "mixed"] = "full"
    retrieval_checks: bool = True
    retrieval_gain: Literal["best", "step"] = "best"
    retrieval_once_per_rest: bool = False
    retrieval_points: bool = True
    crafting_points: bool = True
    point_gain: Literal["full", "step"] = "full"
    points_cost_gold: bool = False
    point_price_percent: int = 100
    debt_interest_percent: int = 0
    improvise_mode: Literal["open", "declared"] = "open"
    improvise_cost: Literal["check", "point", "both"] = "check"
    capacity: bool = False
    flashback: bool = False
    job_cycle: bool = True
    scavenging: bool = True
    camp_actions: bool = False
    day_per_leg: bool = False
    advancement: Literal["xp", "dm", "linear", "progressive"] = "progressive"
    edition: Edition = "2014"
    hit_dice_regained: Literal["half", "all"] = "half"
    typed_rolls: bool = True
    players_undo_rolls: bool = True
    open_sheets: bool = True
    open_table: bool = False

    @property
    def supply(self) -> bool:
        return self.inventory == "supply"

    # Points and retrieval checks belong to resource dice, and the flashback to Supply.

    @property
    def has_retrieval_checks(self) -> bool:
        return self.retrieval_checks and not self.supply

    @property
    def has_retrieval_points(self) -> bool:
        return self.retrieval_points and not self.supply

    @property
    def has_crafting_points(self) -> bool:
        return self.crafting_points and not self.supply

    @property
    def uses_tools(self) -> bool:
        return self.has_retrieval_checks or self.has_crafting_points

    @property
    def has_flashback(self) -> bool:
        return self.flashback and self.supply and self.job_cycle

    @property
    def dm_grants_levels(self) -> bool:
        """With no jobs to count, linear and progressive advancement fall to the DM."""
        return self.advancement == "dm" or not (self.job_cycle or self.advancement == "xp")


def amended(house: HouseRules, **changes: Any) -> HouseRules:
    """Taking up Supply brings Capacity with it, unless the changes say otherwise."""
    if changes.get("inventory") == "supply" and not house.supply:
        changes.setdefault("capacity", True)
    return replace(house, **changes)


PERCENT_RANGES = {"point_price_percent": (100, 1000), "debt_interest_percent": (0, 100)}

GENEROUS = HouseRules()
HARSH = replace(
    GENEROUS,
    restock="step",
    retrieval_gain="step",
    retrieval_once_per_rest=True,
    point_gain="step",
    points_cost_gold=True,
    debt_interest_percent=10,
    improvise_mode="declared",
    improvise_cost="both",
    players_undo_rolls=False,
)
SUPPLY = replace(GENEROUS, inventory="supply", capacity=True, flashback=True)
PRESETS = {"generous": GENEROUS, "harsh": HARSH, "supply": SUPPLY}
