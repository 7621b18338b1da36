"""Days: going hungry, living on iron rations, and foraging."""

import re
from enum import StrEnum

from rules.refusal import BadInput

DAYS_WITHOUT_FOOD = 3
IRON_DAYS_TO_LOW_MORALE = 7
IRON_DAYS_TO_ILL_HEALTH = 14
MOUTHS_A_STEP = 4
MOST_MOUTHS = 12
PARTY_SIZES = range(MOUTHS_A_STEP, MOST_MOUTHS + 1, MOUTHS_A_STEP)  # the most fed at each step
FORAGING_STEP = 5
SURPLUS_BOXES = 1
FORAGING_BACKGROUNDS = re.compile(r"\b(outlander|uthgardt|forager)\b", re.IGNORECASE)


class Country(StrEnum):
    FERTILE = "fertile"
    SPARSE = "sparse"
    BARREN = "barren"


def starves(days_hungry: int, con: int) -> bool:
    """Say whether this many days without food, today among them, cost a level of exhaustion."""
    return days_hungry > max(1, DAYS_WITHOUT_FOOD + con)


def iron_ration_warning(days_running: int) -> str:
    if days_running >= IRON_DAYS_TO_ILL_HEALTH:
        return f"{days_running} days on iron rations: health is failing."
    if days_running >= IRON_DAYS_TO_LOW_MORALE:
        return f"{days_running} days on iron rations: morale is low."
    return ""


def foraging_dc(country: Country, others: int, *, surplus: bool = False) -> int | None:
    """Return the Survival DC to feed a forager and some others, or None for no check."""
    if others > MOST_MOUTHS:
        raise BadInput(f"A forager can feed at most {MOST_MOUTHS} others.")
    steps = list(Country).index(country) + max(0, others - 1) // MOUTHS_A_STEP + surplus
    return FORAGING_STEP * (steps + 1) if steps else None


def eats_free(country: Country) -> bool:
    return foraging_dc(country, others=0) is None
