"""Some dice of one size, and what is done with them: `4d6r1kh3`, `3d6!`."""

from dataclasses import dataclass, replace

from rules.dice import MOST_DICE, Dice
from rules.words import listed


@dataclass
class Spares:
    """The dice that the limit leaves for one roll's rerolls and explosions."""

    left: int

    def take(self) -> bool:
        self.left -= 1
        return self.left >= 0


@dataclass(frozen=True)
class Reroll:
    comparison: str  # "" for just the one face
    number: int
    once: bool

    def __str__(self) -> str:
        return f"{'r' if self.once else 'rr'}{self.comparison}{self.number}"

    def faces(self, sides: int) -> range:
        least, most = {
            "": (self.number, self.number),
            "<": (1, self.number - 1),
            "<=": (1, self.number),
            ">": (self.number + 1, sides),
            ">=": (self.number, sides),
        }[self.comparison]
        return range(max(1, least), min(sides, most) + 1)

    def in_words(self, sides: int) -> str:
        faces = self.faces(sides)
        named = f"{faces[0]}s to {faces[-1]}s" if len(faces) > 2 else listed(f"{n}s" for n in faces)
        return f"rerolling {named} {'once' if self.once else 'until none is left'}"


@dataclass(frozen=True)
class Pool:
    """Dice are rerolled, then explode, and then the highest or lowest few count."""

    sign: int
    count: int
    sides: int
    keep: int
    highest: bool = True
    reroll: Reroll | None = None
    explodes: bool = False
    label: str = ""

    def __str__(self) -> str:
        """Leave the sign to the sum that holds the pool."""
        written = f"{self.count}d{self.sides}{self.reroll or ''}"
        if self.explodes:
            written += "!"
        if self.keep < self.count:
            written += f"{'kh' if self.highest else 'kl'}{self.keep}"
        return f"{written}[{self.label}]" if self.label else written

    @property
    def may_roll_more(self) -> bool:
        return self.explodes or self.reroll is not None

    @property
    def is_plain(self) -> bool:
        return self.keep == self.count and not self.may_roll_more

    def in_words(self) -> str:
        parts = [f"{self.count}d{self.sides}"]
        if self.reroll:
            parts.append(self.reroll.in_words(self.sides))
        if self.explodes:
            parts.append(f"rolling again and adding on each {self.sides}")
        if self.keep < self.count:
            kept = f"keeping the {'highest' if self.highest else 'lowest'}"
            parts.append(kept if self.keep == 1 else f"{kept} {self.keep}")
        return ", ".join(parts)

    def bounds(self) -> tuple[int, int]:
        return self.keep, self.sides * (MOST_DICE if self.explodes else self.keep)

    def times(self, times: int) -> tuple["Pool", ...]:
        """A pool that keeps only some of its dice is rolled several times over."""
        if self.keep < self.count:
            return (self,) * times
        return (replace(self, count=times * self.count, keep=times * self.keep),)

    def total(self, dice: Dice, reason: str, spares: Spares) -> int:
        # Real dice are thrown together, so every first face is asked for before any reroll.
        faces = [dice.roll(self.sides, reason) for _ in range(self.count)]
        faces = [self.rerolled(face, dice, reason, spares) for face in faces]
        scores = [self.exploded(face, dice, reason, spares) for face in faces]
        return sum(sorted(scores, reverse=self.highest)[: self.keep])

    def rerolled(self, face: int, dice: Dice, reason: str, spares: Spares) -> int:
        while self.reroll and face in self.reroll.faces(self.sides) and spares.take():
            face = dice.roll(self.sides, f"{reason}, in place of the {face}")
            if self.reroll.once:
                break
        return face

    def exploded(self, face: int, dice: Dice, reason: str, spares: Spares) -> int:
        score = face
        while self.explodes and face == self.sides and spares.take():
            face = dice.roll(self.sides, f"{reason}, to add to the {face}")
            score += face
        return score
