"""Asking for a roll, and what comes of it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from campaigns.models.journal import depends_on
from characters.models import Character, Item
from characters.services import checks
from characters.services.resources import use_up
from fights.models import Ask, Combatant
from fights.services import conditions, harming, rolling
from fights.services.conditions import Held
from fights.services.harming import Damage
from fights.services.order import Order
from fights.services.telling import Telling
from rules.asks import Consequence, Stakes, Trial
from rules.checks import Check, Result
from rules.dice import Dice
from rules.words import listed, match_key


def refuse_without_room(characters: Iterable[Character]) -> None:
    for each in characters:
        each.refuse_if_dead()
        if each.rolls_asked:
            Ask(character=each).refuse_without_room()


def ask(
    characters: Sequence[Character], trial: Trial, stakes: Stakes, told: Telling, by: object = None
) -> None:
    for each in characters:
        Ask(character=each, at_stake=stakes.as_values(), **asdict(trial)).save()
        each.change(rolls_asked=each.rolls_asked + 1)
    if characters:
        who = listed(characters)
        told.say(f"{by} forces {who} to make {trial}." if by else f"{who} must make {trial}.")


def owed_by(characters: Iterable[Character]) -> list[Ask]:
    asked = {each.id: each for each in characters if each.rolls_asked}
    asks = Ask.raw_by("character_id", asked) if asked else []
    for each in asks:
        each.character = asked[each.character_id]
    return asks


def close(asked: Ask) -> None:
    asked.character.change(rolls_asked=asked.character.rolls_asked - 1)
    asked.delete()


def withdraw(characters: Sequence[Character]) -> list[Ask]:
    for each in characters:
        depends_on(each, "rolls_asked")
    asks = owed_by(characters)
    for asked in asks:
        close(asked)
    return asks


def check_for(asked: Ask) -> Check:
    return checks.chosen_test(asked.character, asked.skill, asked.saving_throw, None, asked.ability)


def answer(
    order: Order | None, asked: Ask, result: Result, dice: Dice, told: Telling
) -> bool | None:
    """Return whether it succeeded, if it had a DC."""
    character = asked.character
    success = None if asked.dc is None else result.meets(asked.dc)
    verdict = {None: "", True: ": a success", False: ": a failure"}[success]
    told.say(f"{character} rolls {result.total} for {asked}{verdict}.")
    told.confide(f"The DC was {asked.dc}." if asked.dc and asked.secret_dc else "")
    close(asked)
    if success is not None:
        befall(order, character, asked.stakes.of(success=success), asked.stakes.rounds, dice, told)
    if success is False and order and asked.stakes.spell:
        spell = Held.from_values(asked.stakes.spell)
        if spell.lingers and conditions.is_kept_up(order, spell):
            told.say(*conditions.give_character(character, spell))
    return success


def befall(
    order: Order | None,
    character: Character,
    outcome: Consequence,
    rounds: int | None,
    dice: Dice,
    told: Telling,
) -> None:
    place = order.place_of(character) if order and character.is_present else None
    if outcome.damage and place:
        harming.hurt(place, Damage(outcome.damage), told)
    elif outcome.damage:
        harming.take(character, Damage(outcome.damage), told)
    if outcome.condition:
        until = conditions.deadline(order, rounds) if order and place else None
        held = Held(outcome.condition.label, outcome.condition, until)
        told.say(*conditions.give_character(character, held))
    if outcome.resource:
        item = resource_of(character, outcome.resource)
        has_some = item and item.amount
        told.say(
            use_up(item, dice) if item and has_some else f"{character} has no {outcome.resource}."
        )


def resource_of(character: Character, name: str) -> Item | None:
    """Go by its name, its ware's or its group's, and take the fullest."""
    key = match_key(name)
    rows = [
        each
        for each in character.items.all()
        if each.runs_out
        and key in (match_key(each.name), each.ware.key, match_key(each.ware.group))
    ]
    return max(rows, key=lambda each: (match_key(each.name) == key, each.amount), default=None)


def put_to(
    order: Order,
    targets: Sequence[Combatant],
    trial: Trial,
    stakes: Stakes,
    dice: Dice,
    told: Telling,
    *,
    by: Combatant | None = None,
) -> None:
    ask([each.character for each in targets if each.character], trial, stakes, told, by)
    monsters = [each for each in targets if each.is_monster]
    try_monsters(order, monsters, trial, stakes, dice, told)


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
        if spell and not success and spell.lingers:
            conditions.give(each, spell, told)
        elif outcome.condition:
            until = conditions.deadline(order, stakes.rounds)
            conditions.give(each, Held(outcome.condition.label, outcome.condition, until), told)
