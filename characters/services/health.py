"""Changing a character's HP, and saying so."""

from characters.models import Character
from rules import health


def damage(character: Character, amount: int) -> str:
    character.refuse_if_dead()
    before = character.temp_hp
    hp, temp_hp = health.take_damage(character.hp, character.temp_hp, amount)
    character.change(hp=hp, temp_hp=temp_hp)
    absorbed = f", {before - temp_hp} of it on temporary HP" if before else ""
    return f"{character} takes {amount} damage{absorbed}: {standing(character)}."


def heal(character: Character, amount: int) -> str:
    character.refuse_if_dead()
    before = character.hp
    character.change(hp=health.heal(character.hp, character.hp_max, amount))
    return f"{character} regains {character.hp - before} HP: {standing(character)}."


def grant_temp_hp(character: Character, amount: int, *, timed: bool, replace: bool) -> str:
    character.refuse_if_dead()
    if character.temp_hp > amount and not replace:
        return f"{character} keeps {character.temp_hp} temporary HP, which never add up."
    character.change(temp_hp=amount, temp_hp_timed=timed)
    return f"{character} has {amount} temporary HP."


def standing(character: Character) -> str:
    return f"{character.hp} / {character.hp_max}"
