"""Halving a hit, or calling it a miss, after it has landed and perhaps after others have too."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from rules import dying, health
from rules.dying import DeathSaves

TURN_ENDS_TO_REACT = 2  # that of the turn of the hit, and of the next


class Reaction(StrEnum):
    HALVE = "halve"
    MISS = "miss"

    def of(self, amount: int) -> int:
        return amount // 2 if self is Reaction.HALVE else 0


@dataclass(frozen=True)
class Vitals:
    hp: int
    temp_hp: int = 0
    saves: DeathSaves = DeathSaves()  # noqa: RUF009 (it is frozen)

    def after(self, amount: int, hp_max: int, *, critical: bool) -> "Vitals":
        if not amount:
            return self
        saves = self.saves
        if not self.hp:
            saves = dying.after_damage_while_down(saves, critical=critical)
        if dying.kills_outright(amount, self.hp, self.temp_hp, hp_max):
            saves = saves.failed(dying.ENOUGH)
        return Vitals(*health.take_damage(self.hp, self.temp_hp, amount), saves)

    def moved(self, was: "Vitals", became: "Vitals", hp_max: int) -> "Vitals":
        """Apply whatever else happened between two hits, such as healing."""
        hp = max(0, min(hp_max, self.hp + became.hp - was.hp))
        temp_hp = max(0, self.temp_hp + became.temp_hp - was.temp_hp)
        if became.temp_hp > was.temp_hp:  # they never add up
            temp_hp = max(self.temp_hp, became.temp_hp)
        saves = self.saves if became.saves == was.saves else became.saves
        return Vitals(hp, temp_hp, DeathSaves() if hp else saves)


@dataclass(frozen=True)
class Landed:
    before: Vitals
    amount: int
    critical: bool = False


def relive(hits: Sequence[Landed], first_amount: int, now: Vitals, hp_max: int) -> list[Vitals]:
    """Play the hits again, with another amount for the first. Return the state after each.

    A state takes in whatever followed its hit, so the last is how things should stand now.
    """
    states, state = [], hits[0].before
    amounts = [first_amount, *(hit.amount for hit in hits[1:])]
    followers = [*(hit.before for hit in hits[1:]), now]
    for hit, amount, follower in zip(hits, amounts, followers, strict=True):
        as_it_was = hit.before.after(hit.amount, hp_max, critical=hit.critical)
        state = state.after(amount, hp_max, critical=hit.critical)
        state = state.moved(as_it_was, follower, hp_max)
        states.append(state)
    return states


def falls(hits: Sequence[Landed], now: Vitals, hp_max: int) -> int:
    """Count the times that they went down, from the first of these hits until now."""
    states = []
    for hit in hits:
        states += [hit.before, hit.before.after(hit.amount, hp_max, critical=hit.critical)]
    return sum(1 for was, became in pairwise([*states, now]) if was.hp and not became.hp)
