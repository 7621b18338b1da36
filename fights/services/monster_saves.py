"""A monster's checks and saves, which are made at once, and Legendary Resistance."""

from collections.abc import Sequence

from fights.models import Combatant
from fights.services import conditions, harming, reacting, rolling
from fights.services.conditions import Held
from fights.services.harming import Damage
from fights.services.order import Order
from fights.services.telling import Telling
from rules import harm
from rules.asks import Stakes, Trial
from rules.dice import Dice
from rules.monsters import LEGENDARY_RESISTANCE
from rules.words import listed


def try_monsters(
    order: Order,
    monsters: Sequence[Combatant],
    trial: Trial,
    stakes: Stakes,
    dice: Dice,
    told: Telling,
) -> None:
    """They roll at once, and in secret."""
    spell = Held.from_values(stakes.spell) if stakes.spell else None
    in_sight = [each for each in monsters if not each.hidden]
    if in_sight and trial.dc and not spell:
        told.say(f"{listed(in_sight)} must make {trial}.")
    for each in monsters:
        with dice.in_secret():
            result = rolling.trial_of(order, each, trial, magical=bool(spell)).roll(dice)
        told.confide(f"{result}.")
        if trial.dc is None:
            continue
        success = result.meets(trial.dc)
        outcome = stakes.of(success=success)
        verdict = f"{each} {'passes' if success else 'fails'}"
        if outcome.damage:
            harming.hurt(each, Damage(outcome.damage), told, f"{verdict}, and takes")
        else:
            told.of(each, f"{verdict}.")
        had = list(each.effects)
        if spell and not success and spell.lingers:
            conditions.give(each, spell, told)
        elif outcome.condition:
            until = conditions.deadline(order, stakes.rounds)
            conditions.give(each, Held(outcome.condition.label, outcome.condition, until), told)
        if not (success or each.hidden) and each.monster.has_action(LEGENDARY_RESISTANCE):
            effect = each.effects[-1]["name"] if each.effects != had else ""
            note_failure(each, stakes, effect, told)


def note_failure(monster: Combatant, stakes: Stakes, effect: str, told: Telling) -> None:
    """Keep what a success would have brought, for Legendary Resistance."""
    if not stakes.damage:
        reacting.note_hit(monster, 0, told.event)
    amount, _ = monster.monster.defences.against(stakes.of(success=True).damage, harm.MAGIC)
    *earlier, hit = monster.hits
    monster.change(hits=[*earlier, hit | {"if_passed": {"amount": amount, "effect": effect}}])


def pass_after_all(order: Order, monster: Combatant, told: Telling) -> None:
    """Turn its last failed save into a success, if that was in this turn or the last."""
    failed = [e for e in monster.hits if "if_passed" in e and reacting.is_fresh(monster, e)]
    if not failed:
        return
    at, hit = monster.hits.index(failed[-1]), dict(failed[-1])
    instead = hit.pop("if_passed")
    monster.change(
        damage=max(0, monster.damage - hit["amount"] + instead["amount"]),
        hits=[*monster.hits[:at], hit | {"amount": instead["amount"]}, *monster.hits[at + 1 :]],
    )
    taken = f", and takes {instead['amount']} in place of {hit['amount']}" if hit["amount"] else ""
    told.say(f"{monster} passes its save after all{taken}.")
    conditions.take_back(order, monster, instead["effect"], told)
