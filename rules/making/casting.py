"""Filling a fight's parts with monsters, to a budget."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from rules.difficulty import Difficulty, weigh
from rules.making.entries import Part
from rules.monsters import Monster
from rules.scenes import Foes
from rules.words import match_key

MOST_FOES = 12
LARGEST_PARTY = 8
GRAVE_FLAW = 2

Role = tuple[Monster, int]


@dataclass(frozen=True)
class Party:
    levels: Sequence[int]

    @classmethod
    def of(cls, size: int, level: int) -> "Party":
        return cls([level] * size)

    @property
    def size(self) -> int:
        return len(self.levels)

    @property
    def level(self) -> int:
        return round(sum(self.levels) / self.size)

    def budget(self, difficulty: Difficulty) -> int:
        return weigh(0, self.levels).budgets[difficulty]

    @property
    def highest_cr(self) -> int:
        """Past this, one blow kills, however many share the XP."""
        return self.level + 1 + self.level // 3


@dataclass(frozen=True)
class Aim:
    """A fight's XP are `above` one figure and `at_most` another, and best above `wanted`."""

    above: int
    wanted: int
    at_most: int


@dataclass(frozen=True)
class LineUp:
    roles: Sequence[Role]

    @property
    def xp(self) -> int:
        return sum(monster.xp * count for monster, count in self.roles)

    @property
    def size(self) -> int:
        return sum(count for _, count in self.roles)

    @property
    def foes(self) -> list[Foes]:
        counts: Counter[str] = Counter()
        for monster, count in self.roles:
            counts[monster.name] += count
        return [Foes(name, count) for name, count in counts.items()]


def ways_to_fill(part: Part, monsters: Mapping[str, Monster], party: Party) -> list[Role | None]:
    known = (monsters.get(match_key(name)) for name in part.of)
    fair = [each for each in known if each and (each.cr or 0) <= party.highest_cr]
    ways: list[Role | None] = list(product(fair, range(max(1, part.least), part.most + 1)))
    return ways if part.least else [None, *ways]


def line_ups(
    parts: Sequence[Part], monsters: Mapping[str, Monster], party: Party, aim: Aim
) -> Iterator[LineUp]:
    def filling(rest: Sequence[list[Role | None]], so_far: LineUp) -> Iterator[LineUp]:
        if not rest:
            if so_far.xp > aim.above:
                yield so_far
            return
        for role in rest[0]:
            more = LineUp([*so_far.roles, role]) if role else so_far
            if more.xp <= aim.at_most and more.size <= MOST_FOES:
                yield from filling(rest[1:], more)

    return filling([ways_to_fill(part, monsters, party) for part in parts], LineUp([]))


def flaws(line_up: LineUp, party: Party, aim: Aim) -> int:
    """Count what makes a fight dull or slow to run."""
    (leader, leaders), *followers = line_up.roles
    return sum(
        [
            GRAVE_FLAW * (line_up.xp <= aim.wanted),
            line_up.size > 2 * party.size,
            line_up.size == 1 and party.size > 2,
            GRAVE_FLAW * (leaders == 1 and any(each.xp > leader.xp for each, _ in followers)),
            any(each.xp * 50 < line_up.xp for each, _ in line_up.roles),
        ]
    )


def cast(
    parts: Sequence[Part], monsters: Mapping[str, Monster], party: Party, aim: Aim, luck: Random
) -> LineUp | None:
    possible = list(line_ups(parts, monsters, party, aim))
    luck.shuffle(possible)
    return min(possible, key=lambda each: flaws(each, party, aim), default=None)
