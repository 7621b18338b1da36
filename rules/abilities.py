"""Scores, skills and proficiency."""

from collections.abc import Mapping
from enum import StrEnum

DEFAULT_SCORE = 10
HIGHEST_SCORE = 30


class Ability(StrEnum):
    STR = "str"
    DEX = "dex"
    CON = "con"
    INT = "int"
    WIS = "wis"
    CHA = "cha"

    @property
    def label(self) -> str:
        return ABILITY_NAMES[self]


Scores = Mapping[Ability, int] | Mapping[str, int]

ABILITY_NAMES = {
    Ability.STR: "Strength",
    Ability.DEX: "Dexterity",
    Ability.CON: "Constitution",
    Ability.INT: "Intelligence",
    Ability.WIS: "Wisdom",
    Ability.CHA: "Charisma",
}


class Skill(StrEnum):
    ACROBATICS = "acrobatics"
    ANIMAL_HANDLING = "animal_handling"
    ARCANA = "arcana"
    ATHLETICS = "athletics"
    DECEPTION = "deception"
    HISTORY = "history"
    INSIGHT = "insight"
    INTIMIDATION = "intimidation"
    INVESTIGATION = "investigation"
    MEDICINE = "medicine"
    NATURE = "nature"
    PERCEPTION = "perception"
    PERFORMANCE = "performance"
    PERSUASION = "persuasion"
    RELIGION = "religion"
    SLEIGHT_OF_HAND = "sleight_of_hand"
    STEALTH = "stealth"
    SURVIVAL = "survival"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title().replace(" Of ", " of ")

    @property
    def ability(self) -> Ability:
        return next(ability for ability, skills in SKILLS_BY_ABILITY.items() if self in skills)


SKILLS_BY_ABILITY = {
    Ability.STR: (Skill.ATHLETICS,),
    Ability.DEX: (Skill.ACROBATICS, Skill.SLEIGHT_OF_HAND, Skill.STEALTH),
    Ability.INT: (Skill.ARCANA, Skill.HISTORY, Skill.INVESTIGATION, Skill.NATURE, Skill.RELIGION),
    Ability.WIS: (
        Skill.ANIMAL_HANDLING,
        Skill.INSIGHT,
        Skill.MEDICINE,
        Skill.PERCEPTION,
        Skill.SURVIVAL,
    ),
    Ability.CHA: (Skill.DECEPTION, Skill.INTIMIDATION, Skill.PERFORMANCE, Skill.PERSUASION),
}


class Training(StrEnum):
    NONE = "none"
    HALF = "half"
    PROFICIENT = "proficient"
    EXPERT = "expert"

    @classmethod
    def of(cls, proficient: bool) -> "Training":
        return cls.PROFICIENT if proficient else cls.NONE


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_bonus(level: int) -> int:
    return 2 + (level - 1) // 4


def training_bonus(training: Training, level: int) -> int:
    halves = {Training.NONE: 0, Training.HALF: 1, Training.PROFICIENT: 2, Training.EXPERT: 4}
    return proficiency_bonus(level) * halves[training] // 2


def roll_bonus(modifier: int, training: Training, level: int) -> int:
    return modifier + training_bonus(training, level)
