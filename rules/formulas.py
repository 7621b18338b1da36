"""Dice as people type them: `2d4+2`, `D20 + 5 + D6`, `4d6kh3`."""

import re
from dataclasses import dataclass, replace

from rules.dice import MOST_DICE, MOST_SIDES, Dice
from rules.refusal import BadInput
from rules.words import tidied

LONGEST_FORMULA = 200
LARGEST_BONUS = 999_999
DASHES = str.maketrans(dict.fromkeys("\u2212\u2010\u2011\u2013\u2014", "-"))
TERM = re.compile(
    r"(?P<sign>[+-]) ?(?:(?P<count>\d*) ?d ?(?P<sides>\d+|%)"
    r"(?: ?k(?P<end>[hl]?) ?(?P<keep>\d*))?|(?P<number>\d{1,6})) ?",
    re.ASCII,
)


@dataclass(frozen=True)
class Pool:
    """Some dice of one size, of which the highest or lowest few count."""

    sign: int
    count: int
    sides: int
    keep: int
    highest: bool = True

    def __str__(self) -> str:
        kept = "" if self.keep == self.count else f"k{'h' if self.highest else 'l'}{self.keep}"
        return f"{'+' if self.sign > 0 else '-'}{self.count}d{self.sides}{kept}"

    def doubled(self) -> tuple["Pool", ...]:
        """A pool that keeps only some of its dice is rolled twice over."""
        if self.keep < self.count:
            return self, self
        return (replace(self, count=2 * self.count, keep=2 * self.keep),)

    def roll(self, dice: Dice, reason: str) -> int:
        faces = [dice.roll(self.sides, reason) for _ in range(self.count)]
        return self.sign * sum(sorted(faces, reverse=self.highest)[: self.keep])


@dataclass(frozen=True)
class Formula:
    pools: tuple[Pool, ...]
    bonus: int = 0

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus or not self.pools else ""
        return ("".join(map(str, self.pools)) + bonus).removeprefix("+")

    def roll(self, dice: Dice, reason: str) -> int:
        return sum(pool.roll(dice, reason) for pool in self.pools) + self.bonus

    def plus(self, bonus: int) -> "Formula":
        return replace(self, bonus=self.bonus + bonus)

    def doubled(self) -> "Formula":
        """Return the formula with twice the dice, as on a critical hit."""
        return replace(self, pools=tuple(twin for pool in self.pools for twin in pool.doubled()))


def parse_formula(typed: str) -> Formula:
    if len(typed) > LONGEST_FORMULA:
        raise BadInput(f"A roll is at most {LONGEST_FORMULA} characters long.")
    text = tidied(typed).translate(DASHES)
    text = text if text.startswith(("+", "-")) else f"+{text}"
    pools, bonus, position = [], 0, 0
    while position < len(text):
        term = TERM.match(text, position)
        if term is None:
            raise BadInput(f"“{typed.strip()}” is not a roll. Try d20+5, 2d4+2 or 4d6kh3.")
        if term["number"]:
            bonus += int(term["sign"] + term["number"])
        else:
            pools.append(read_pool(term))
        position = term.end()
    if sum(pool.count for pool in pools) > MOST_DICE:
        raise BadInput(f"A roll has at most {MOST_DICE} dice.")
    formula = Formula(tuple(pools), bonus)
    # A formula is stored as it prints, so that form must be readable too.
    if abs(bonus) > LARGEST_BONUS or len(str(formula)) > LONGEST_FORMULA:
        raise BadInput("That roll has too much in it. Split it in two.")
    return formula


def read_pool(term: re.Match[str]) -> Pool:
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    keep = count if term["keep"] is None else int(term["keep"] or 1)
    if not 1 <= sides <= MOST_SIDES:
        raise BadInput(f"A die has 1 to {MOST_SIDES:,} sides.")
    if count == 0:
        raise BadInput("Roll at least one die.")
    if not 1 <= keep <= count:
        raise BadInput(f"You cannot keep {keep} of {count} dice.")
    return Pool(int(f"{term['sign']}1"), count, sides, keep, highest=term["end"] != "l")
