"""Exact odds. The uses left on a die are a sum of geometric waits, one for each step."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import count

from rules.house import HouseRules
from rules.resources import DROPS_ON, FACES, ResourceDie, ladder
from rules.supply import DIE_FOR_BOXES, die_for

# Every die's chance of dropping is a whole number of 120ths, so the sums stay in integers.
GRAIN = 120


@dataclass(frozen=True)
class Uses:
    """The uses in some stock: one wait for each die in `steps`, and `sure` ones with no roll."""

    steps: tuple[int, ...] = ()
    sure: int = 0

    def __add__(self, other: "Uses") -> "Uses":
        return Uses(tuple(sorted(self.steps + other.steps)), self.sure + other.sure)

    @property
    def mean(self) -> int:
        """Every die has an even number of faces, so the mean is whole."""
        return sum(self.steps) // DROPS_ON + self.sure

    @property
    def variance(self) -> Fraction:
        waits = [Fraction(faces, DROPS_ON) for faces in self.steps]
        return sum((wait * (wait - 1) for wait in waits), Fraction(0))

    @property
    def median(self) -> int:
        return self.at_most(Fraction(1, 2))

    @property
    def nine_in_ten(self) -> int:
        """Return the number of uses that it reaches at least nine times in ten."""
        return self.sure + quantile(self.steps, Fraction(1, 10), strictly=True)

    def at_most(self, chance: Fraction) -> int:
        """Return the fewest uses by which it is empty with at least this chance."""
        return self.sure + quantile(self.steps, chance, strictly=False)

    def chance_empty_within(self, uses: int) -> Fraction:
        return chance_spent(self.steps, uses - self.sure)

    def chance_of_exactly(self, uses: int) -> Fraction:
        return self.chance_empty_within(uses) - self.chance_empty_within(uses - 1)

    def distribution(self) -> list[Fraction]:
        """Return the chance of exactly 0, 1, 2… uses, as far as covers 99 times in 100."""
        return [self.chance_of_exactly(n) for n in range(self.at_most(Fraction(99, 100)) + 1)]

    def chance_of_at_least(self, uses: int) -> Fraction:
        return 1 - self.chance_empty_within(uses - 1)


@lru_cache(maxsize=8192)
def chance_spent(steps: tuple[int, ...], rolls: int) -> Fraction:
    """Return the chance that every step has dropped within this many rolls."""
    if rolls < len(steps):
        return Fraction(0)
    if not steps:
        return Fraction(1)
    drops = [GRAIN * DROPS_ON // faces for faces in steps]
    # ways[n] weighs the histories in which exactly n steps have dropped.
    ways = [1] + [0] * len(steps)
    for _ in range(rolls):
        ways[-1] *= GRAIN
        for step in reversed(range(len(steps))):
            ways[step + 1] += ways[step] * drops[step]
            ways[step] *= GRAIN - drops[step]
    return Fraction(ways[-1], GRAIN**rolls)


@lru_cache(maxsize=256)
def quantile(steps: tuple[int, ...], chance: Fraction, *, strictly: bool) -> int:
    spent = ((rolls, chance_spent(steps, rolls)) for rolls in count())
    return next(rolls for rolls, by in spent if by > chance or (by == chance and not strictly))


@cache
def uses_on_die(die: ResourceDie, *, last_use: bool) -> Uses:
    steps = FACES[ResourceDie.D4.rank : die.rank + 1]
    return Uses(steps, sure=int(die is ResourceDie.LAST_USE or (last_use and bool(steps))))


def uses_in_boxes(boxes: int) -> Uses:
    return uses_on_die(die_for(boxes), last_use=False)


def nearest_die(pieces: int, house: HouseRules) -> ResourceDie:
    """Return the die whose mean uses are nearest to a count; of two, the smaller."""
    dice = [die for die in reversed(ladder(house)) if (die is ResourceDie.EMPTY) == (pieces == 0)]
    return min(dice, key=lambda die: abs(uses_on_die(die, last_use=house.last_use).mean - pieces))


def nearest_boxes(pieces: int) -> int:
    counts = range(bool(pieces), len(DIE_FOR_BOXES))
    return min(counts, key=lambda boxes: abs(uses_in_boxes(boxes).mean - pieces))
