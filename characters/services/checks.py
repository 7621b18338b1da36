"""A character's d20 rolls, with everything on their sheet that bears on them."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

from characters.models import Character, Effect, Item, Power, Try
from rules import bonuses, combat, conditions
from rules.abilities import Ability, Skill, Training, roll_bonus
from rules.bonuses import Bonus
from rules.checks import Check, RollKind, with_exhaustion
from rules.classes import is_jack_of_all_trades
from rules.conditions import Condition
from rules.making.twists import twist_for
from rules.martial_arts import MartialArts
from rules.refusal import BadInput
from rules.scavenging import skill_named
from rules.wares import Kind, Ware

PASSIVE_BASE = 10


class Figures:
    """What a sheet adds to each roll. Pass its items, if they are loaded already."""

    def __init__(self, character: Character, items: Iterable[Item] | None = None) -> None:
        self.character, self.given_items = character, items

    @cached_property
    def items(self) -> list[Item]:
        return list(self.character.items.all() if self.given_items is None else self.given_items)

    @cached_property
    def bonuses(self) -> list[Bonus]:
        found = self.character.standing_bonuses
        for item in self.items:
            ware = item.ware
            if (ware.save_bonus or ware.check_bonus) and item.is_worn:
                found.append(Bonus(item.name, bonuses.SAVES, ware.save_bonus))
                found.append(Bonus(item.name, bonuses.CHECKS, ware.check_bonus))
        return found

    @cached_property
    def is_jack(self) -> bool:
        return is_jack_of_all_trades(self.character.classes)

    def training(self, skill: Skill) -> Training:
        training = self.character.training(skill)
        return Training.HALF if training is Training.NONE and self.is_jack else training

    def untrained(self) -> Training:
        """In 2024, Jack of All Trades helps only with skills."""
        helps = self.is_jack and self.character.house.edition == "2014"
        return Training.HALF if helps else Training.NONE

    def bonus(self, ability: Ability, training: Training, *targets: str) -> int:
        own = roll_bonus(self.character.modifier(ability), training, self.character.level)
        return own + bonuses.total(self.bonuses, *targets)

    def ability(self, ability: Ability) -> int:
        return self.bonus(ability, self.untrained(), bonuses.CHECKS)

    def skill(self, skill: Skill, ability: Ability | None = None) -> int:
        return self.bonus(ability or skill.ability, self.training(skill), bonuses.CHECKS, skill)

    def tool(self, tool: str, ability: Ability = Ability.INT) -> int:
        training = Training.PROFICIENT if self.character.knows_tool(tool) else self.untrained()
        return self.bonus(ability, training, bonuses.CHECKS)

    def save(self, ability: Ability) -> int:
        training = Training.of(ability in self.character.saves)
        return self.bonus(ability, training, bonuses.SAVES, bonuses.save_of(ability))

    @property
    def initiative(self) -> int:
        return self.ability(Ability.DEX) + bonuses.total(self.bonuses, bonuses.INITIATIVE)

    @property
    def passive_perception(self) -> int:
        extra = bonuses.total(self.bonuses, bonuses.PASSIVE)
        return PASSIVE_BASE + self.skill(Skill.PERCEPTION) + extra


def as_wielded(character: Character, weapon: Item) -> Ware:
    martial_arts = MartialArts.of(character.classes, character.house.edition)
    if not martial_arts or weapon.improvised:
        return weapon.ware
    worn = {item.ware.kind for item in character.items.all() if item.is_worn}
    return weapon.ware if worn & {Kind.ARMOUR, Kind.SHIELD} else martial_arts.wielding(weapon.ware)


def weapon_modifier(character: Character, weapon: Ware) -> int:
    strength, dex = character.modifier(Ability.STR), character.modifier(Ability.DEX)
    return combat.weapon_modifier(weapon, strength, dex)


def attack_bonus(character: Character, weapon: Item) -> int:
    ware = as_wielded(character, weapon)
    training = Training.of(combat.is_proficient(ware, character.weapons))
    style = bonuses.RANGED_ATTACKS if ware.ranged else bonuses.MELEE_ATTACKS
    extra = ware.attack_bonus + bonuses.total(character.standing_bonuses, style)
    return roll_bonus(weapon_modifier(character, ware), training, character.level) + extra


def ability_check(character: Character, ability: Ability) -> Check:
    check = Check(ability.label, Figures(character).ability(ability))
    return as_they_are(character, check, "check", ability)


def initiative(character: Character) -> Check:
    check = Check("Initiative", Figures(character).initiative)
    check = as_they_are(character, check, "check", Ability.DEX)
    held = conditions_in(character.effects.all())
    return conditions.on_initiative(check, held, character.house.edition)


def skill_check(character: Character, skill: Skill, ability: Ability | None = None) -> Check:
    figures = Figures(character)
    check = Check(skill.label, figures.skill(skill, ability))
    if skill is Skill.STEALTH:
        worn = [item for item in figures.items if item.is_worn]
        check = check.hindered_by(*(item.name for item in worn if item.ware.noisy))
    return as_they_are(character, check, "check", ability or skill.ability)


def tool_check(character: Character, tool: str, ability: Ability | None = None) -> Check:
    ability = ability or Ability.INT
    check = Check(tool, Figures(character).tool(tool, ability))
    return as_they_are(character, check, "check", ability)


def named_check(character: Character, name: str) -> Check:
    """Return the check for a skill or, with any other name, a tool."""
    skill = skill_named(name)
    return skill_check(character, skill) if skill else tool_check(character, name)


def saving_throw(character: Character, ability: Ability) -> Check:
    check = Check(f"{ability.label} save", Figures(character).save(ability))
    return as_they_are(character, check, "save", ability)


def death_save(character: Character) -> Check:
    check = Check("Death save", bonuses.total(Figures(character).bonuses, bonuses.SAVES))
    return as_they_are(character, check, "save")


def attack_roll(character: Character, weapon: Item) -> Check:
    return as_they_are(character, Check("Attack", attack_bonus(character, weapon)), "attack")


def power_roll(power: Power) -> Check:
    return as_they_are(power.character, Check("Attack", power.attack_bonus or 0), "attack")


def conditions_in(effects: Iterable[Effect]) -> list[Condition]:
    return [each.condition for each in effects if each.condition]


def as_they_are(
    character: Character, check: Check, kind: RollKind, ability: Ability | None = None
) -> Check:
    """Add exhaustion, a load above Capacity, conditions, and effects that hinder checks."""
    house, effects = character.house, list(character.effects.all())
    check = with_exhaustion(check, kind, character.exhaustion, house)
    if house.capacity and character.load.excess:
        check = check.hindered_by("a load above Capacity")
    if kind == "check":
        check = check.hindered_by(*(each.name for each in effects if ability in each.hinders))
    held = conditions_in(effects)
    if kind == "save" and not character.hp:
        held.append(Condition.UNCONSCIOUS)
    return conditions.with_conditions(check, kind, ability, held, house.edition)


def chosen_test(
    character: Character,
    skill: Skill | None,
    save: Ability | None,
    tool: str | None,
    ability: Ability | None,
    *,
    for_initiative: bool = False,
) -> Check:
    if for_initiative and (skill or save or tool or ability):
        raise BadInput("Initiative is a roll of its own.")
    if for_initiative:
        return initiative(character)
    if skill and not (save or tool):
        return skill_check(character, skill, ability)
    if tool and not (save or skill):
        return tool_check(character, tool, ability)
    if save and not (skill or tool or ability):
        return saving_throw(character, save)
    if ability and not (skill or tool or save):
        return ability_check(character, ability)
    raise BadInput("Name one skill, saving throw, tool or ability.")


def twist_after(character: Character, ability: Ability, total: int, success: bool | None) -> str:
    """At the site, offer the DM a "but" or an "and". The roll itself seeds the choice."""
    if not character.job_id or Try.SITE not in character.tries:
        return ""
    return twist_for(ability, success, Random(f"{character.id} {character.job_id} {total}"))


def in_words(character: Character, total: int, test: str, success: bool | None) -> str:
    verdict = {None: "", True: ": a success", False: ": a failure"}[success]
    return f"{character} rolls {total} for {test}{verdict}."
