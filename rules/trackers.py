"""Trackers, which count, and effects, which last."""

from dataclasses import dataclass
from enum import StrEnum

from rules.abilities import Ability
from rules.house import HouseRules


class Refresh(StrEnum):
    LEG = "leg"
    SHORT_REST = "short_rest"
    LONG_REST = "long_rest"
    DAWN = "dawn"
    NEVER = "never"
    JOB_SAT_OUT = "job_sat_out"

    @property
    def label(self) -> str:
        special = {Refresh.LEG: "each leg", Refresh.JOB_SAT_OUT: "+1 for each job sat out"}
        return special.get(self, self.replace("_", " "))

    def label_under(self, house: HouseRules) -> str:
        """With no legs, a leg's trackers refresh as they do in the usual rules."""
        return "on initiative" if self is Refresh.LEG and not house.job_cycle else self.label


class Ending(StrEnum):
    LEG = "leg"
    DM = "dm"
    LONG_REST = "long_rest"
    JOBS_SAT_OUT = "jobs_sat_out"

    @property
    def label(self) -> str:
        return {
            Ending.LEG: "this leg",
            Ending.DM: "until the DM says",
            Ending.LONG_REST: "until a long rest",
            Ending.JOBS_SAT_OUT: "until jobs are sat out",
        }[self]


REFRESHED_BY_LONG_REST = (Refresh.LEG, Refresh.SHORT_REST, Refresh.LONG_REST, Refresh.DAWN)
# What a leg or a short rest only tops up, a long rest fills.
FILLED_BY_LONG_REST = (Refresh.LEG, Refresh.SHORT_REST)
ENDED_BY_LONG_REST = (Ending.LEG, Ending.LONG_REST)


def ending_in_play(ending: Ending, house: HouseRules) -> Ending:
    """Return what really ends an effect. Without the job cycle, no leg or job ever passes."""
    instead = {Ending.LEG: Ending.LONG_REST, Ending.JOBS_SAT_OUT: Ending.DM}
    return ending if house.job_cycle else instead.get(ending, ending)


def refreshed(value: int, maximum: int, amount: int | None, floor: int | None) -> int:
    """Refresh by an amount, up to a floor, or, with neither, fully."""
    if amount is None and floor is None:
        return maximum
    return min(maximum, max(value + (amount or 0), floor or 0))


@dataclass(frozen=True)
class ReadyTracker:
    name: str
    maximum: int
    value: int
    refresh: Refresh


@dataclass(frozen=True)
class ReadyEffect:
    name: str
    ends: Ending
    jobs_left: int | None = None
    hinders: tuple[Ability, ...] = ()


READY_TRACKERS = (
    ReadyTracker("Inspiration", 1, 0, Refresh.NEVER),
    ReadyTracker("Stress", 6, 0, Refresh.NEVER),
    ReadyTracker("Downtime project", 3, 0, Refresh.JOB_SAT_OUT),
    ReadyTracker("Spell slots", 2, 2, Refresh.LONG_REST),
)
READY_EFFECTS = (
    ReadyEffect("Poisoned", Ending.LEG, hinders=tuple(Ability)),
    ReadyEffect("Wound", Ending.JOBS_SAT_OUT, 1),
    ReadyEffect("Grave wound", Ending.JOBS_SAT_OUT, 2, (Ability.STR, Ability.DEX)),
    ReadyEffect("Trauma", Ending.JOBS_SAT_OUT, 2, (Ability.WIS,)),
)
