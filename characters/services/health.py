"""Changing a character's HP, and saying so."""

from characters.models import Character
from characters.services import effects
from rules import dying, health
from rules.dying import Life
from rules.words import counted, sentences


def damage(character: Character, amount: int, *, critical: bool = False, opening: str = "") -> str:
    """`opening` stands in for "Wren takes 7 damage"."""
    character.refuse_if_dead()
    was_down, before = character.life is not Life.UP, character.temp_hp
    tally = character.death_saves
    if was_down:
        tally = dying.after_damage_while_down(tally, critical=critical)
    outright = dying.kills_outright(amount, character.hp, before, character.hp_max)
    hp, temp_hp = health.take_damage(character.hp, before, amount)
    if outright:
        tally = tally.failed(dying.ENOUGH)
    character.change(hp=hp, temp_hp=temp_hp, death_saves=tally)
    absorbed = f", {before - temp_hp} of it on temporary HP" if before else ""
    opening = opening or f"{character} takes {amount} damage"
    said = f"{opening}{absorbed}: {standing(character)}."
    if hp:
        return sentences(said, *effects.shake_concentration(character, amount))
    fate = f"{character} is down."
    if was_down:
        lost = "two death saves" if critical else "a death save"
        fate = f"It counts as failing {lost}. {fate_of(character)}"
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
