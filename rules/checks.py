"""The d20 roll: checks, saves and attacks."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rules.dice import Dice
from rules.house import HouseRules
from rules.words import listed, signed

MOST_EXHAUSTION = 6
RollKind = Literal["check", "save", "attack"]
DISADVANTAGE_FROM_EXHAUSTION: dict[RollKind, int] = {"check": 1, "save": 3, "attack": 3}
PENALTY_A_LEVEL_2024 = 2


@dataclass(frozen=True)
class Check:
    """A d20 roll that is ready to make, with where each advantage and disadvantage came from."""

    name: str
    bonus: int
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    doomed: bool = False  # it fails whatever is rolled

    def plus(self, bonus: int, source: str) -> "Check":
        remarks = (*self.remarks, f"{signed(bonus)} from {source}")
        return replace(self, bonus=self.bonus + bonus, remarks=remarks) if bonus else self

    def named(self, name: str) -> "Check":
        return replace(self, name=name)

    def helped_by(self, *sources: str) -> "Check":
        return replace(self, advantages=self.advantages + sources)

    def hindered_by(self, *sources: str) -> "Check":
        return replace(self, disadvantages=self.disadvantages + sources)

    def noting(self, reminder: str) -> "Check":
        return replace(self, remarks=(*self.remarks, reminder))

    def doomed_by(self, source: str) -> "Check":
        return replace(self.noting(f"{source}: it fails, whatever the roll"), doomed=True)

    @property
    def edge(self) -> int:
        """Return 1 with advantage, -1 with disadvantage, and 0 with neither or both."""
        return bool(self.advantages) - bool(self.disadvantages)

    @property
    def reasons(self) -> str:
        sides = {"advantage": self.advantages, "disadvantage": self.disadvantages}
        edges = [f"{side} from {listed(sources)}" for side, sources in sides.items() if sources]
        return "; ".join(filter(None, [" cancels ".join(edges), *self.remarks]))

    def roll(self, dice: Dice) -> "Result":
        faces = [dice.roll(20, self.name) for _ in range(2 if self.edge else 1)]
        return Result(self, min(faces) if self.edge < 0 else max(faces))

    def chance(self, dc: int) -> Fraction:
        once = Fraction(0 if self.doomed else min(20, max(0, 21 - (dc - self.bonus))), 20)
        return {1: 1 - (1 - once) ** 2, 0: once, -1: once**2}[self.edge]


@dataclass(frozen=True)
class Result:
    check: Check
    face: int

    @property
    def total(self) -> int:
        return self.face + self.check.bonus

    def meets(self, dc: int) -> bool:
        return self.total >= dc and not self.check.doomed

    def __str__(self) -> str:
        bonus = signed(self.check.bonus)
        working = f"{self.check.name} {self.total} ({self.face} {bonus[0]} {bonus[1:]})"
        return ", ".join(filter(None, [working, self.check.reasons]))


def with_exhaustion(check: Check, kind: RollKind, level: int, house: HouseRules) -> Check:
    if house.edition == "2024":
        return check.plus(-PENALTY_A_LEVEL_2024 * level, "exhaustion")
    return check.hindered_by("exhaustion") if level >= DISADVANTAGE_FROM_EXHAUSTION[kind] else check


def exhausted_further(level: int) -> int:
    return min(MOST_EXHAUSTION, level + 1)


def exhaustion_after_a_long_rest(level: int) -> int:
    return max(0, level - 1)
