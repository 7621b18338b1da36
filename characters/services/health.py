"""Changing a character's HP, and saying so."""

from characters.models import Character
from characters.services import effects
from rules import dying, health
from rules.dying import Life
from rules.reactions import Vitals
from rules.recap import DeedKind
from rules.words import counted, sentences


def vitals_of(character: Character) -> Vitals:
    return Vitals(character.hp, character.temp_hp, character.death_saves)


def damage(character: Character, amount: int, *, critical: bool = False, opening: str = "") -> str:
    """`opening` stands in for "Wren takes 7 damage"."""
    character.refuse_if_dead()
    was_down, before = character.life is not Life.UP, vitals_of(character)
    outright = dying.kills_outright(amount, before.hp, before.temp_hp, character.hp_max)
    after = before.after(amount, character.hp_max, critical=critical)
    character.change(hp=after.hp, temp_hp=after.temp_hp, death_saves=after.saves)
    absorbed = f", {before.temp_hp - after.temp_hp} of it on temporary HP" if before.temp_hp else ""
    opening = opening or f"{character} takes {amount} damage"
    said = f"{opening}{absorbed}: {standing(character)}."
    if after.hp:
        return sentences(said, *effects.shake_concentration(character, amount))
    fate = f"{character} is down."
    if was_down:
        lost = "two death saves" if critical else "a death save"
        fate = f"It counts as failing {lost}. {fate_of(character)}"
    else:
        character.remember(DeedKind.FELL)
    return sentences(
        said,
        "That is enough to kill outright, if the DM says so." if outright else fate,
        *effects.break_concentration(character),
    )


def fate_of(character: Character) -> str:
    """Put the death saves of someone who is down into words."""
    if character.life is Life.STABLE:
        return f"{character} is stable."
    if character.life is Life.LOST:
        return f"That is three failures: {character} dies, if the DM says so."
    tally = character.death_saves
    successes = counted(tally.successes, "success", "successes")
    return f"That makes {successes} and {counted(tally.failures, 'failure')}."


def stabilise(character: Character) -> list[str]:
    if character.life is not Life.DYING:
        return []
    character.change(death_saves=character.death_saves.stabilised())
    return [fate_of(character)]


def heal(character: Character, amount: int) -> str:
    character.refuse_if_dead()
    before, was_lost = character.hp, character.life is Life.LOST
    character.set_hp(health.heal(character.hp, character.hp_max, amount))
    said = f"{character} regains {character.hp - before} HP: {standing(character)}."
    return sentences(said, spared(character)) if was_lost and character.hp else said


def spared(character: Character) -> str:
    """Only the DM marks a death, so healing works until then, but never unremarked."""
    return f"{character} had failed three death saves, and lives unless the DM marks the death."


def grant_temp_hp(character: Character, amount: int, *, timed: bool, replace: bool) -> str:
    character.refuse_if_dead()
    if character.temp_hp > amount and not replace:
        return f"{character} keeps {character.temp_hp} temporary HP, which never add up."
    character.change(temp_hp=amount, temp_hp_timed=timed)
    return f"{character} has {amount} temporary HP."


def standing(character: Character) -> str:
    return f"{character.hp} / {character.hp_max}"
