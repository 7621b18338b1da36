"""The four ways to earn a level."""

from bisect import bisect_right

from rules.abilities import proficiency_bonus
from rules.house import HouseRules

HIGHEST_LEVEL = 20
MOST_XP = 10_000_000
XP_FOR_LEVEL = (
    *(0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000),
    *(85000, 100000, 120000, 140000, 165000, 195000, 225000, 265000, 305000, 355000),
)


def counts_jobs(house: HouseRules) -> bool:
    return house.advancement != "xp" and not house.dm_grants_levels


def jobs_for_next_level(level: int, house: HouseRules) -> int:
    return proficiency_bonus(level) - 1 if house.advancement == "progressive" else 1


def levels_earned(level: int, xp: int, job_credit: int, house: HouseRules) -> int:
    if house.advancement == "xp":
        return max(0, bisect_right(XP_FOR_LEVEL, xp) - level)
    reached = level
    while counts_jobs(house) and reached < HIGHEST_LEVEL:
        job_credit -= jobs_for_next_level(reached, house)
        if job_credit < 0:
            break
        reached += 1
    return reached - level


def levels_due(level: int, xp: int, job_credit: int, granted: int, house: HouseRules) -> int:
    return min(HIGHEST_LEVEL - level, granted + levels_earned(level, xp, job_credit, house))
