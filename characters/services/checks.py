"""A character's d20 rolls, with everything on their sheet that bears on them."""

from characters.models import Character, Item
from rules import combat
from rules.abilities import Ability, Skill, Training, roll_bonus
from rules.checks import Check, RollKind, with_exhaustion
from rules.scavenging import skill_named


def skill_bonus(character: Character, skill: Skill, ability: Ability | None = None) -> int:
    modifier = character.modifier(ability or skill.ability)
    return roll_bonus(modifier, character.training(skill), character.level)


def save_bonus(character: Character, ability: Ability) -> int:
    training = Training.of(ability in character.saves)
    return roll_bonus(character.modifier(ability), training, character.level)


def tool_bonus(character: Character, tool: str, ability: Ability = Ability.INT) -> int:
    training = Training.of(character.knows_tool(tool))
    return roll_bonus(character.modifier(ability), training, character.level)


def weapon_modifier(character: Character, weapon: Item) -> int:
    strength, dex = character.modifier(Ability.STR), character.modifier(Ability.DEX)
    return combat.weapon_modifier(weapon.ware, strength, dex)


def attack_bonus(character: Character, weapon: Item) -> int:
    training = Training.of(combat.is_proficient(weapon.ware, character.weapons))
    return roll_bonus(weapon_modifier(character, weapon), training, character.level)


def ability_check(character: Character, ability: Ability) -> Check:
    return as_they_are(
        character, Check(ability.label, character.modifier(ability)), "check", ability
    )


def skill_check(character: Character, skill: Skill, ability: Ability | None = None) -> Check:
    check = Check(skill.label, skill_bonus(character, skill, ability))
    if skill is Skill.STEALTH:
        worn = [item for item in character.items.all() if item.is_worn]
        check = check.hindered_by(*(item.name for item in worn if item.ware.noisy))
    return as_they_are(character, check, "check", ability or skill.ability)


def tool_check(character: Character, tool: str, ability: Ability | None = None) -> Check:
    ability = ability or Ability.INT
    return as_they_are(
        character, Check(tool, tool_bonus(character, tool, ability)), "check", ability
    )


def named_check(character: Character, name: str) -> Check:
    """Return the check for a skill or, with any other name, a tool."""
    skill = skill_named(name)
    return skill_check(character, skill) if skill else tool_check(character, name)


def saving_throw(character: Character, ability: Ability) -> Check:
    return as_they_are(
        character, Check(f"{ability.label} save", save_bonus(character, ability)), "save"
    )


def attack_roll(character: Character, weapon: Item) -> Check:
    return as_they_are(character, Check("Attack", attack_bonus(character, weapon)), "attack")


def as_they_are(
    character: Character, check: Check, kind: RollKind, ability: Ability | None = None
) -> Check:
    """Add exhaustion, a load above Capacity, and effects that hinder the ability's checks."""
    check = with_exhaustion(check, kind, character.exhaustion, character.house)
    if character.house.capacity and character.load.excess:
        check = check.hindered_by("a load above Capacity")
    effects = character.effects.all() if ability else ()
    return check.hindered_by(*(effect.name for effect in effects if ability in effect.hinders))
