"""A formula is a sum of pools, products and a bonus. A product's factors are formulas in turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.dice import MOST_DICE, Dice
from rules.formulas.labels import joined, written_after
from rules.formulas.pools import Pool, Spares
from rules.refusal import BadInput

LARGEST_TOTAL = 10**8  # that a campaign's file can hold
TIMES, DIVIDED_BY = "*", "/"

PoolChange = Callable[[Pool], tuple[Pool, ...]]


@dataclass(frozen=True)
class Formula:
    terms: tuple["Pool | Product", ...]
    bonus: int = 0
    caption: str = ""  # the label of the whole, where a pool's is its own

    def __str__(self) -> str:
        written = ""
        for term in self.terms:
            if term.sign < 0 and isinstance(term, Product) and not written:
                written = f"-({term})"  # -7/2 would round the other way
            else:
                written += f"{'+' if term.sign > 0 else '-'}{term}"
        if self.bonus or not self.terms:
            written += f"{self.bonus:+}"
        return written.removeprefix("+") + written_after(self.caption)

    @property
    def pools(self) -> tuple[Pool, ...]:
        """Every pool, in the order rolled. They add up to the total only if there is no product."""
        found: list[Pool] = []
        for term in self.terms:
            found += term.pools if isinstance(term, Product) else [term]
        return tuple(found)

    @property
    def dice_count(self) -> int:
        return sum(pool.count for pool in self.pools)

    @property
    def label(self) -> str:
        return joined(*(pool.label for pool in self.pools), self.caption)

    def unlabelled(self) -> "Formula":
        return replace(self.with_pools(lambda pool: (replace(pool, label=""),)), caption="")

    def plus(self, bonus: int) -> "Formula":
        return replace(self, bonus=self.bonus + bonus)

    def negated(self) -> "Formula":
        terms = tuple(replace(term, sign=-term.sign) for term in self.terms)
        return replace(self, terms=terms, bonus=-self.bonus)

    def doubled(self) -> "Formula":
        """Return the formula with twice the dice, as on a critical hit."""
        return self.with_dice_times(2)

    def with_dice_times(self, times: int) -> "Formula":
        """A divisor's dice stay as they are: more would lessen the total, or could make a zero."""
        if times < 1:
            raise ValueError("Dice are rolled at least once.")
        return self.with_pools(lambda pool: pool.times(times), in_divisors=False)

    def with_pools(self, change: PoolChange, *, in_divisors: bool = True) -> "Formula":
        terms: list[Pool | Product] = []
        for term in self.terms:
            if isinstance(term, Product):
                terms.append(term.with_pools(change, in_divisors=in_divisors))
            else:
                terms += change(term)
        return replace(self, terms=tuple(terms))

    def roll(self, dice: Dice, reason: str) -> int:
        total = self.total(dice, reason, Spares(MOST_DICE - self.dice_count))
        # Only a formula that has grown since it was read can pass this. It is too late to refuse.
        return max(-LARGEST_TOTAL, min(LARGEST_TOTAL, total))

    def total(self, dice: Dice, reason: str, spares: Spares) -> int:
        return sum(term.sign * term.total(dice, reason, spares) for term in self.terms) + self.bonus

    def bounds(self) -> tuple[int, int]:
        """Return a least and a most that no total passes. Refuse a divisor that might be zero."""
        least = most = self.bonus
        for term in self.terms:
            ends = [term.sign * end for end in term.bounds()]
            least, most = least + min(ends), most + max(ends)
        return least, most

    def reading(self, dice_rolled: int = 0) -> str:
        """Spell out how the formula was read, unless it only adds up dice and numbers."""
        if all(is_plain(term) for term in self.terms):
            return ""
        if dice_rolled >= MOST_DICE and any(pool.may_roll_more for pool in self.pools):
            return f"{self.in_words()}; no more than {MOST_DICE} dice are rolled"
        return self.in_words()

    def in_words(self) -> str:
        if len(self.terms) == 1 and self.terms[0].sign > 0 and not self.bonus:
            return self.terms[0].in_words()
        parts = []
        for term in self.terms:
            words = term.in_words() if is_plain(term) else f"({term.in_words()})"
            parts.append(f"{'plus' if term.sign > 0 else 'minus'} {words}")
        if self.bonus or not self.terms:
            parts.append(f"{'minus' if self.bonus < 0 else 'plus'} {abs(self.bonus)}")
        return " ".join(parts).removeprefix("plus ")


@dataclass(frozen=True)
class Product:
    """Multiplying and dividing, from left to right. Each division rounds down."""

    sign: int
    first: Formula
    steps: tuple[tuple[str, Formula], ...]

    def __str__(self) -> str:
        steps = (operator + as_factor(factor) for operator, factor in self.steps)
        return as_factor(self.first) + "".join(steps)

    @property
    def pools(self) -> tuple[Pool, ...]:
        return self.first.pools + tuple(pool for _, factor in self.steps for pool in factor.pools)

    def with_pools(self, change: PoolChange, *, in_divisors: bool) -> "Product":
        first, steps = self.first.with_pools(change, in_divisors=in_divisors), []
        for operator, factor in self.steps:
            if operator == TIMES or in_divisors:
                factor = factor.with_pools(change, in_divisors=in_divisors)
            steps.append((operator, factor))
        return Product(self.sign, first, tuple(steps))

    def total(self, dice: Dice, reason: str, spares: Spares) -> int:
        total = self.first.total(dice, reason, spares)
        for operator, factor in self.steps:
            total = worked_out(total, operator, factor.total(dice, reason, spares))
        return total

    def bounds(self) -> tuple[int, int]:
        so_far = self.first.bounds()
        for operator, factor in self.steps:
            least, most = factor.bounds()
            if operator == DIVIDED_BY and least <= 0 <= most:
                raise BadInput(f"You cannot divide by zero{might_be(factor)}.")
            ends = [worked_out(end, operator, by) for end in so_far for by in (least, most)]
            so_far = min(ends), max(ends)
        return so_far

    def in_words(self) -> str:
        parts = [factor_in_words(self.first)]
        for operator, factor in self.steps:
            words = factor_in_words(factor)
            parts.append(
                f"times {words}" if operator == TIMES else f"divided by {words}, rounded down"
            )
        return f"{parts[0]} {', then '.join(parts[1:])}"


def worked_out(left: int, operator: str, right: int) -> int:
    return left * right if operator == TIMES else left // right


def might_be(divisor: Formula) -> str:
    return f", which {divisor.unlabelled()} might come to" if divisor.terms else ""


def is_plain(term: Pool | Product) -> bool:
    return isinstance(term, Pool) and term.is_plain


def needs_brackets(factor: Formula) -> bool:
    match factor.terms:
        case ():
            return factor.bonus < 0
        case (Pool(sign=1),):
            return factor.bonus != 0
    return True


def as_factor(factor: Formula) -> str:
    return f"({factor})" if needs_brackets(factor) else str(factor)


def factor_in_words(factor: Formula) -> str:
    words = factor.in_words()
    return f"({words})" if needs_brackets(factor) or not all(map(is_plain, factor.terms)) else words
