"""Putting effects on a sheet and ending them, and the concentration that holds some up."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from campaigns.limits import LONGEST_LIST
from campaigns.models.journal import depends_on
from characters.models import Character, Effect
from rules.conditions import INCAPACITATING, concentration_dc
from rules.dying import Life
from rules.refusal import BadInput, Refusal
from rules.trackers import READY_EFFECTS, Ending, ending_in_play
from rules.words import listed, match_key


def ready_made(name: str, among: Iterable[Any]) -> dict[str, Any]:
    return next(
        (asdict(each) for each in among if match_key(each.name) == match_key(name)), {"name": name}
    )


def add_effect(character: Character, name: str, **given: Any) -> Effect:
    implied = {"ends": Ending.JOBS_SAT_OUT} if "jobs_left" in given else {}
    ready = ready_made(name, () if given.get("condition") else READY_EFFECTS)
    effect = Effect(character=character, **ready | implied | given)
    if "jobs_left" in given and effect.ends is not Ending.JOBS_SAT_OUT:
        raise BadInput(
            f"To give a number of jobs, make it last {Ending.JOBS_SAT_OUT.label}.",
            field="jobs_left",
        )
    effect.ends = ending_in_play(effect.ends, character.house)
    by_jobs = effect.ends is Ending.JOBS_SAT_OUT
    effect.change(
        jobs_left=(effect.jobs_left or 1) if by_jobs else None, hinders=list(effect.hinders)
    )
    return effect


def gained(effect: Effect) -> list[str]:
    """Say so, and do what follows from it."""
    verb = "is" if effect.condition and effect.name == effect.condition.label else "has"
    return [f"{effect.character} {verb} {effect} ({effect.lasts}).", *after_gaining(effect)]


def after_gaining(effect: Effect) -> list[str]:
    return break_concentration(effect.character) if effect.condition in INCAPACITATING else []


def is_incapacitated(character: Character) -> bool:
    depends_on(character, "effect")
    return any(each.condition in INCAPACITATING for each in Effect.on(character))


def refuse_unless_able_to_concentrate(caster: Character) -> None:
    caster.refuse_if_dead()
    if caster.life is not Life.UP or is_incapacitated(caster):
        raise Refusal(f"{caster} is in no state to concentrate.")


def end(effect: Effect) -> list[Character]:
    """Return the others on whom it ends too, if it was a caster's concentration."""
    held_up = []
    if effect.concentration:
        depends_on(effect.character, "concentration")
        held_up = list(Effect.objects.filter(caster_id=effect.character_id))
    for each in (effect, *held_up):
        each.delete()
    return [each.character for each in held_up]


def end_and_say(effect: Effect) -> str:
    return f"{effect} ends on {listed([effect.character, *end(effect)])}."


def concentration_of(character: Character) -> Effect | None:
    depends_on(character, "concentration")
    return next((each for each in Effect.on(character) if each.concentration), None)


def break_concentration(character: Character) -> list[str]:
    spell = concentration_of(character)
    if spell is None:
        return []
    others = end(spell)
    also = f", and it ends on {listed(others)}" if others else ""
    return [f"{character} stops concentrating on {spell}{also}."]


def shake_concentration(character: Character, damage: int) -> list[str]:
    """Ask for the save. It is an action of its own, and nothing waits for it."""
    spell = concentration_of(character)
    if spell is None:
        return []
    dc = concentration_dc(damage, character.house.edition)
    spell.change(saves_due=[*spell.saves_due, dc][-LONGEST_LIST:])
    return [f"Keeping {spell} takes a Constitution save, DC {dc}."]
