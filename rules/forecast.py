"""Will it last the job?"""

from fractions import Fraction
from math import ceil

from rules.odds import Uses
from rules.wares import Group

MOST_USES_A_LEG = 10
DOUBTFUL_BELOW = Fraction(3, 4)
# Steps times uses. An exact answer beyond this would hold a page up, and no party comes near it.
MOST_WORK = 50_000

# One character's uses a leg: turns with resource dice, and scenes with Supply.
USUAL_RATES = {
    "dice": dict(zip(Group, (2, 1, 0.5, 0.25, 0.25, 0.25), strict=True)),
    "supply": dict(zip(Group, (0.75, 0.5, 0.5, 0.25, 0.25, 0.25), strict=True)),
}


def uses_needed(rate: float, stops: int) -> int:
    return ceil(Fraction(round(rate * 100), 100) * stops)


def chance_to_last(stock: Uses, needed: int) -> Fraction | None:
    """Return the chance that the stock covers every use needed; None where it is past MOST_WORK."""
    if needed <= stock.sure + len(stock.steps):
        return Fraction(1)
    if len(stock.steps) * (needed - stock.sure) > MOST_WORK:
        return None
    return stock.chance_of_at_least(needed)
