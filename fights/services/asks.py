"""Asking for a roll, and what comes of it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from uuid import UUID, uuid5

from campaigns.models.journal import depends_on
from characters.models import Character, Item
from characters.services import checks
from characters.services.resources import use_up
from fights.models import Ask, Combatant
from fights.services import conditions, harming, monster_saves, reacting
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


def ask_id(event_id: UUID, character: Character) -> UUID:
    """It follows from the event, so that a hit can find the save that came with it."""
    return uuid5(event_id, str(character.id))


def ask(
    characters: Sequence[Character], trial: Trial, stakes: Stakes, told: Telling, by: object = None
) -> None:
    source = stakes.spell["name"] if stakes.spell else str(by or "")
    for each in characters:
        asked = Ask(id=ask_id(told.event.id, each), character=each, **asdict(trial))
        asked.change(at_stake=stakes.as_values(), source=source)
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


def withdraw_with(hit: reacting.Hit, character: Character) -> list[str]:
    """A hit that missed after all forces no save."""
    forced = [e for e in owed_by([character]) if e.id == ask_id(UUID(hit["event"]), character)]
    for each in forced:
        close(each)
    return [f"There is no {each.name} to make." for each in forced]


def check_for(asked: Ask) -> Check:
    return checks.chosen_test(asked.character, asked.skill, asked.saving_throw, None, asked.ability)


def answer(
    order: Order | None, asked: Ask, result: Result, dice: Dice, told: Telling
) -> bool | None:
    """Return whether it succeeded, if it had a DC."""
    character = asked.character
    success = None if asked.dc is None else result.meets(asked.dc)
    told.say(checks.in_words(character, result.total, str(asked), success))
    if asked.dc and asked.secret_dc and (dc := f"The DC was {asked.dc}.") not in told.secret:
        told.confide(dc)
    if not (asked.saving_throw and order):
        twist = checks.twist_after(character, asked.trial.goes_by, result.total, success)
        told.confide(twist and f"{character}: {twist}")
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
    place = order.place_of(character) if order and character.is_with(order.fight.party) else None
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
    monster_saves.try_monsters(order, monsters, trial, stakes, dice, told)
