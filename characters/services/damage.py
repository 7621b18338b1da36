"""The damage of a hit: a weapon's or a power's own, and whatever extra dice go with it."""

from collections.abc import Sequence
from typing import NamedTuple

from characters.models import Character, Item, Power
from characters.services import checks
from rules import combat
from rules.dice import Dice
from rules.formulas import Formula
from rules.harm import Harm
from rules.powers import PowerKind
from rules.refusal import BadInput
from rules.words import sentences


class Blow(NamedTuple):
    formula: Formula
    damage_type: str | None
    name: str = ""  # of extra dice

    def __str__(self) -> str:
        return sentences(str(self.formula), self.damage_type or "")


def of_weapon(wielder: Character, weapon: Item, *, two_handed: bool = False) -> Blow:
    ware = checks.as_wielded(wielder, weapon)
    modifier = checks.weapon_modifier(wielder, ware)
    return Blow(combat.damage_formula(ware, modifier, two_handed=two_handed), ware.damage_type)


def of_power(power: Power) -> Blow | None:
    formula = power.formula
    return Blow(formula, power.damage_type) if formula else None


def of_extras(attacker: Character, extras: Sequence[Power]) -> list[Blow]:
    blows = []
    for each in extras:
        if each.character_id != attacker.id or each.kind is not PowerKind.EXTRA or not each.formula:
            raise BadInput(f"{each} is not among {attacker}’s extra dice.", field="extras")
        blows.append(Blow(each.formula, each.damage_type, each.name))
    return blows


def roll(blows: Sequence[Blow], dice: Dice, *, critical: bool) -> tuple[list[Harm], str]:
    """Return the damage, and its working. A critical hit doubles every die.

    Extra dice that have no type take that of the first blow.
    """
    harms, working = [], []
    for blow in blows:
        rolled = blow._replace(formula=blow.formula.doubled()) if critical else blow
        amount = rolled.formula.roll(dice, blow.name or "damage")
        harms.append(Harm(amount, blow.damage_type or blows[0].damage_type))
        source = f" from {blow.name}" if blow.name else " damage"
        working.append(f"{rolled}{source}: {amount}" if blows[1:] else f"{rolled}{source}")
    return harms, "; ".join(working)
