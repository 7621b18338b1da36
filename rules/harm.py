"""Damage by its type, and what resistance, immunity and vulnerability make of it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.arms import DamageType
from rules.dice import Dice
from rules.formulas import Formula, parse_formula
from rules.formulas.arithmetic import LARGEST_TOTAL
from rules.refusal import BadInput
from rules.words import sentences, tidied

TYPE_WORD = re.compile(rf"\[?\b({'|'.join(DamageType)})\b\]?(?: damage)?")
JOINING_WORD = re.compile(r"^[\s,+]*(?:plus|and)?")
MOST_PARTS = 5

# What can follow a type in a defence, as in "slashing nonmagical unsilvered".
NONMAGICAL, UNSILVERED, NONADAMANTINE = QUALIFIERS = ("nonmagical", "unsilvered", "nonadamantine")


class Harm(NamedTuple):
    amount: int
    damage_type: str | None = None

    def __str__(self) -> str:
        return sentences(str(self.amount), self.damage_type or "")


class Part(NamedTuple):
    formula: Formula
    damage_type: DamageType | None

    def __str__(self) -> str:
        return sentences(str(self.formula), self.damage_type or "")


def parse_damage(typed: str) -> list[Part]:
    """Read "2d10+8 piercing plus 2d6 fire". Dice with no type after them have none."""
    pieces = [*TYPE_WORD.split(tidied(typed)), None]
    parts = []
    for dice, kind in zip(pieces[::2], pieces[1::2], strict=True):
        if written := JOINING_WORD.sub("", dice or "").strip():
            formula = parse_formula(written)
            if formula.label:
                raise BadInput(f"“{formula.label}” is not a damage type, such as fire or slashing.")
            parts.append(Part(formula, DamageType(kind) if kind else None))
        elif kind:
            raise BadInput(f"Give the dice before the type, such as 2d6 {kind}.")
    if not 1 <= len(parts) <= MOST_PARTS:
        raise BadInput(f"Give 1 to {MOST_PARTS} kinds of damage, such as 1d8+2 slashing.")
    if sum(each.formula.bounds()[1] for each in parts) < 1:
        raise BadInput("That can never come to more than nothing.")
    return parts


def written(parts: Iterable[Part]) -> str:
    return " plus ".join(map(str, parts))


def roll_damage(typed: str, dice: Dice, *, critical: bool = False) -> list[Harm]:
    return [
        Harm((formula.doubled() if critical else formula).roll(dice, "damage"), kind)
        for formula, kind in (parse_damage(typed) if typed else [])
    ]


def by_type(harms: Iterable[Harm]) -> list[Harm]:
    sums: Counter[str | None] = Counter()
    for amount, kind in harms:
        sums[kind] += amount
    return [Harm(amount, kind) for kind, amount in sums.items()]


def total(harms: Iterable[Harm]) -> int:
    return max(0, min(LARGEST_TOTAL, sum(each.amount for each in harms)))


def halved(harms: Iterable[Harm]) -> list[Harm]:
    """Halve the whole, rounding down once. An odd point stays with the first type that has one."""
    whole = by_type(harms)
    spare = sum(amount for amount, _ in whole) // 2 - sum(amount // 2 for amount, _ in whole)
    halves = []
    for amount, kind in whole:
        extra = min(spare, amount % 2)
        halves.append(Harm(amount // 2 + extra, kind))
        spare -= extra
    return halves


def qualities_of(weapon_name: str, *, magical: bool) -> frozenset[str]:
    """Return the qualifiers that are true of a weapon. Its metal is known by its name."""
    name = tidied(weapon_name)
    holds = {
        NONMAGICAL: not magical,
        UNSILVERED: "silver" not in name,
        NONADAMANTINE: "adamantine" not in name,
    }
    return frozenset(each for each, is_true in holds.items() if is_true)


PLAIN_WEAPON = frozenset(QUALIFIERS)
MAGIC = PLAIN_WEAPON - {NONMAGICAL}


def parse_defence(typed: str) -> str:
    words = tidied(typed).replace("non-", "non").split()
    kinds = [each for each in words if each not in QUALIFIERS]
    if len(kinds) != 1 or kinds[0] not in tuple(DamageType):
        raise BadInput(f"“{typed}” is not a damage type, such as fire or slashing nonmagical.")
    return sentences(kinds[0], *(each for each in QUALIFIERS if each in words))


def covers(defences: Sequence[str], kind: str | None, qualities: frozenset[str]) -> bool:
    return any(
        first == kind and qualities >= set(rest) for first, *rest in map(str.split, defences)
    )


@dataclass(frozen=True)
class Defences:
    resistances: Sequence[str] = ()
    immunities: Sequence[str] = ()
    vulnerabilities: Sequence[str] = ()

    def against(self, harms: Iterable[Harm], qualities: frozenset[str]) -> tuple[int, list[str]]:
        """Return the damage that gets through, and each defence that bore on it."""
        through, reasons = [], []
        for amount, kind in by_type(harms):
            if covers(self.immunities, kind, qualities):
                reasons.append(f"immune to {kind}")
                continue
            if covers(self.resistances, kind, qualities):
                amount //= 2
                reasons.append(f"resistant to {kind}")
            if covers(self.vulnerabilities, kind, qualities):
                amount *= 2
                reasons.append(f"vulnerable to {kind}")
            through.append(Harm(amount, kind))
        return total(through), reasons
