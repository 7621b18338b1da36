"""A monster's d20 rolls, and everyone's initiative."""

from characters.services import checks
from fights.models import Combatant
from fights.services.conditions import conditions_of
from fights.services.order import Order
from rules import conditions
from rules.abilities import Ability
from rules.asks import Trial
from rules.checks import Check, RollKind
from rules.dice import Dice
from rules.words import listed


def as_it_is(
    order: Order, monster: Combatant, check: Check, kind: RollKind, ability: Ability | None = None
) -> Check:
    held, edition = conditions_of(order, monster), order.campaign.house.edition
    return conditions.with_conditions(check, kind, ability, held, edition)


def trial_of(order: Order, combatant: Combatant, trial: Trial, *, magical: bool = False) -> Check:
    monster, name = combatant.monster, f"{combatant}’s {trial.name}"
    if trial.saving_throw:
        check = Check(name, monster.save(trial.saving_throw))
        if magical and monster.has("Magic Resistance"):
            check = check.helped_by("Magic Resistance")
        return as_it_is(order, combatant, check, "save", trial.saving_throw)
    skill = None if trial.ability else trial.skill
    bonus = monster.skill(skill) if skill else monster.modifier(trial.goes_by)
    return as_it_is(order, combatant, Check(name, bonus), "check", trial.goes_by)


def yet_to_roll(order: Order) -> list[Combatant]:
    return [e for e in order.in_order if e.character and e.initiative is None and e.takes_turns]


def roll_for_the_rest(order: Order, dice: Dice) -> str:
    rolled = []
    for place in yet_to_roll(order):
        if character := place.character:
            check = checks.initiative(character)
            order.set_initiative(place, check.named(f"{character}’s initiative").roll(dice).total)
            rolled.append(f"{character} {place.initiative}")
    return f"Initiative: {listed(rolled)}." if rolled else ""
