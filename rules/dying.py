"""Being at 0 HP: death saves, and what damage does there."""

from dataclasses import dataclass, replace
from enum import StrEnum

DEATH_SAVE_DC = 10
ENOUGH = 3  # successes or failures


class Life(StrEnum):
    UP = "up"
    DYING = "dying"
    STABLE = "stable"
    LOST = "lost"  # the rules say dead, and the DM has not yet
    DEAD = "dead"


@dataclass(frozen=True)
class DeathSaves:
    successes: int = 0
    failures: int = 0

    @property
    def life(self) -> Life:
        if self.failures == ENOUGH:
            return Life.LOST
        return Life.STABLE if self.successes == ENOUGH else Life.DYING

    def failed(self, times: int) -> "DeathSaves":
        return replace(self, failures=min(ENOUGH, self.failures + times))

    def stabilised(self) -> "DeathSaves":
        return replace(self, successes=ENOUGH)


def wakes(face: int) -> bool:
    return face == 20


def passes(face: int, total: int) -> bool:
    return wakes(face) or (face != 1 and total >= DEATH_SAVE_DC)


def after_a_save(tally: DeathSaves, face: int, total: int) -> DeathSaves:
    if passes(face, total):
        return replace(tally, successes=tally.successes + 1)
    return tally.failed(2 if face == 1 else 1)


def after_damage_while_down(tally: DeathSaves, *, critical: bool) -> DeathSaves:
    """Someone who was stable begins a new tally."""
    return (DeathSaves() if tally.life is Life.STABLE else tally).failed(2 if critical else 1)


def kills_outright(damage: int, hp: int, temp_hp: int, hp_max: int) -> bool:
    return damage - temp_hp - hp >= hp_max
