"""Pacing, for the DM alone: is the party burning half its Hit Dice?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cache

from rules.health import HitDicePool, largest_first
from rules.words import match_key

HARSH_RUN = 3
SLOT_LEVEL = re.compile(r"\b(?:level|l)?([1-9])(?:st|nd|rd|th)?\b")


@dataclass(frozen=True)
class Burn:
    burnt: int
    total: int

    @property
    def aim(self) -> float:
        """Rounded either way, the aim of an odd total would itself be over or under half."""
        return self.total / 2 if self.total % 2 else self.total // 2

    @property
    def over_half(self) -> bool:
        return 2 * self.burnt > self.total

    @property
    def under_half(self) -> bool:
        return 2 * self.burnt < self.total


class Advice(Enum):
    ROOM = "There is room to press harder."
    ON_AIM = "Right on the aim."
    RISK = "Past the aim. Now and then, that is only the party taking risks."
    TOO_HARSH = "Past the aim three jobs running: the legs are too harsh. Offer inspiration."
    CLOSE_ENOUGH = "Under the aim, but their other resources are drained. Close enough."
    HOLD = "They are badly hurt. Do not press harder until they have mended."
    RAISE_DANGER = "Still fresh, and they saved the interlude for the last leg. Raise the danger."


@cache
def mean_healing(sides: int, con: int) -> Fraction:
    return Fraction(sum(max(0, face + con) for face in range(1, sides + 1)), sides)


def dice_to_heal(wounds: int, pools: Sequence[HitDicePool], con: int) -> int:
    """Return how many of the dice that are left it would take, on average, to heal."""
    needed, unhealed = 0, Fraction(wounds)
    for pool in largest_first(pools):
        for _ in range(pool.left):
            if unhealed <= 0:
                return needed
            needed += 1
            unhealed -= mean_healing(pool.sides, con)
    return needed


def slot_level_in(tracker_name: str) -> int | None:
    words = match_key(tracker_name)
    level = SLOT_LEVEL.search(words) if "slot" in words.split() else None
    return int(level[1]) if level else None


def weight_of_a_use(tracker_name: str, slot_level: int | None = None) -> int:
    """Spell slots count by their levels: "3rd-level slots" is 3, and anything else 1."""
    return slot_level or slot_level_in(tracker_name) or 1


def is_drained(uses_spent: int, uses: int) -> bool:
    return uses > 0 and 2 * uses_spent >= uses


def is_badly_hurt(party: Sequence[tuple[int, int]]) -> bool:
    """Given each one's HP and maximum: anyone is dying, or the party is under half its HP."""
    hp, most = sum(each for each, _ in party), sum(each for _, each in party)
    return 2 * hp < most or any(not each for each, _ in party)


def advise(
    burn: Burn,
    earlier: Sequence[Burn],
    *,
    drained: bool,
    rested_last: bool,
    badly_hurt: bool = False,
) -> Advice:
    """`earlier` holds the past jobs, oldest first."""
    if burn.over_half:
        run = [*earlier, burn][-HARSH_RUN:]
        harsh = len(run) == HARSH_RUN and all(job.over_half for job in run)
        return Advice.TOO_HARSH if harsh else Advice.RISK
    if not burn.under_half:
        return Advice.ON_AIM
    if badly_hurt:
        return Advice.HOLD
    if drained:
        return Advice.CLOSE_ENOUGH
    return Advice.RAISE_DANGER if rested_last else Advice.ROOM
