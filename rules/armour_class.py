"""Armour Class: a base, a shield, and bonuses from worn items and features."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import bonuses
from rules.abilities import Ability, Scores, modifier
from rules.bonuses import Bonus
from rules.classes import ClassLevel
from rules.combat import UNARMOURED_AC, ac_in
from rules.wares import Kind, Ware
from rules.words import signed

Part = tuple[str, int]


@dataclass(frozen=True)
class BaseFormula:
    """A way to work out AC in place of armour, such as a monk's or a shell's."""

    name: str
    base: int
    adds: tuple[Ability, ...] = ()
    with_shield: bool = True
    with_armour: bool = False  # it counts in armour too, where it is the better


NO_ARMOUR = BaseFormula("No armour", UNARMOURED_AC, (Ability.DEX,))
UNARMOURED_DEFENCE = {
    "Barbarian": BaseFormula("Unarmoured Defence", UNARMOURED_AC, (Ability.DEX, Ability.CON)),
    "Monk": BaseFormula(
        "Unarmoured Defence", UNARMOURED_AC, (Ability.DEX, Ability.WIS), with_shield=False
    ),
}


@dataclass(frozen=True)
class ArmourClass:
    parts: tuple[Part, ...]  # the base first

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.parts)

    def __str__(self) -> str:
        (base, figure), *added = self.parts
        parts = [(base, str(figure)), *((name, signed(amount)) for name, amount in added)]
        # "Shield +1 +3" would read as two bonuses.
        return ", ".join(f"{n} ({by})" if n[-1:].isdigit() else f"{n} {by}" for n, by in parts)


def unarmoured_defence(classes: Sequence[ClassLevel]) -> list[BaseFormula]:
    """Of two classes with the feature, only the first gives it."""
    return [UNARMOURED_DEFENCE[e.name] for e in classes if e.name in UNARMOURED_DEFENCE][:1]


def by_formula(formula: BaseFormula, scores: Scores) -> ArmourClass:
    added = [(each.upper(), modifier(scores[each])) for each in formula.adds]
    return ArmourClass(((formula.name, formula.base), *added))


def by_armour(name: str, armour: Ware, dex: int) -> ArmourClass:
    own = armour.ac + armour.ac_bonus
    return ArmourClass(((name, own), ("DEX", ac_in(armour, dex) - armour.ac)))


def armour_class(
    worn: Sequence[tuple[str, Ware]],
    scores: Scores,
    formulas: Sequence[BaseFormula] = (),
    features: Sequence[Bonus] = (),
    bare: BaseFormula = NO_ARMOUR,
) -> ArmourClass:
    """Count the best base, the best shield, and every bonus whose terms are met."""
    dex = modifier(scores[Ability.DEX])
    armours = [by_armour(name, ware, dex) for name, ware in worn if ware.kind is Kind.ARMOUR]
    shields = [(name, ware.ac + ware.ac_bonus) for name, ware in worn if ware.kind is Kind.SHIELD]
    bases = armours + [
        by_formula(each, scores)
        for each in (bare, *formulas)
        if (each.with_armour or not armours) and (each.with_shield or not shields)
    ]
    base, *added = max(bases, key=lambda each: each.total).parts
    if shields:
        added.append(max(shields, key=lambda shield: shield[1]))
    unarmoured = not (armours or shields)
    added += [
        (name, ware.ac_bonus)
        for name, ware in worn
        if ware.kind not in (Kind.ARMOUR, Kind.SHIELD) and (unarmoured or not ware.unarmoured_only)
    ]
    met = {bonuses.AC: True, bonuses.AC_IN_ARMOUR: bool(armours), bonuses.AC_UNARMOURED: unarmoured}
    added += [(each.name, each.amount) for each in features if met.get(each.to)]
    return ArmourClass((base, *(part for part in added if part[1])))
