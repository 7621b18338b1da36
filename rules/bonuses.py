"""Standing bonuses from features, such as the Defense style, to a sheet's figures."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.abilities import Ability, Skill

AC, AC_IN_ARMOUR, AC_UNARMOURED = "ac", "ac_in_armour", "ac_unarmoured"
CHECKS, SAVES, INITIATIVE, PASSIVE = "checks", "saves", "initiative", "passive_perception"
MELEE_ATTACKS, RANGED_ATTACKS = "melee_attacks", "ranged_attacks"


def save_of(ability: Ability) -> str:
    return f"{ability}_save"


TARGETS: dict[str, str] = {
    AC: "AC",
    AC_IN_ARMOUR: "AC, in armour",
    AC_UNARMOURED: "AC, with no armour or shield",
    MELEE_ATTACKS: "Melee attacks",
    RANGED_ATTACKS: "Ranged attacks",
    SAVES: "All saves",
    **{save_of(each): f"{each.label} saves" for each in Ability},
    CHECKS: "All checks",
    INITIATIVE: "Initiative",
    PASSIVE: "Passive Perception",
    **{each.value: each.label for each in Skill},
}


@dataclass(frozen=True)
class Bonus:
    name: str
    to: str  # one of TARGETS
    amount: int


def total(bonuses: Iterable[Bonus], *targets: str) -> int:
    return sum(each.amount for each in bonuses if each.to in targets)
