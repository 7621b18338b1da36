"""How hard a fight is, by the budgets of SRD 5.2."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Difficulty(StrEnum):
    LOW = "low"
    MODERATE = "moderate"
    HIGH = "high"
    DEADLY = "deadly"


# XP for each character, from level 1 to 20.
BUDGETS = {
    Difficulty.LOW: (
        *(50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600),
        *(1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400),
    ),
    Difficulty.MODERATE: (
        *(75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300),
        *(2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200),
    ),
    Difficulty.HIGH: (
        *(100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100),
        *(4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000),
    ),
}


@dataclass(frozen=True)
class Weighing:
    xp: int
    budgets: dict[Difficulty, int]

    @property
    def difficulty(self) -> Difficulty:
        covering = (name for name, budget in self.budgets.items() if self.xp <= budget)
        return next(covering, Difficulty.DEADLY)


def weigh(xp: int, levels: Iterable[int]) -> Weighing:
    party = list(levels)
    return Weighing(xp, {name: sum(row[n - 1] for n in party) for name, row in BUDGETS.items()})
