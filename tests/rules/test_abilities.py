import pytest

from rules.abilities import Ability, Skill, Training, modifier, proficiency_bonus, training_bonus


@pytest.mark.parametrize(
    ("score", "expected"), [(1, -5), (6, -2), (8, -1), (9, -1), (10, 0), (11, 0), (16, 3), (30, 10)]
)
def test_a_modifier_rounds_down(score, expected):
    assert modifier(score) == expected


def test_proficiency_rises_at_levels_5_9_13_and_17():
    bonuses = [proficiency_bonus(level) for level in range(1, 21)]
    assert bonuses == [2] * 4 + [3] * 4 + [4] * 4 + [5] * 4 + [6] * 4


@pytest.mark.parametrize(
    ("training", "bonus"),
    [(Training.NONE, 0), (Training.HALF, 1), (Training.PROFICIENT, 3), (Training.EXPERT, 6)],
)
def test_training_adds_none_half_all_or_twice_the_proficiency_bonus(training, bonus):
    assert training_bonus(training, level=5) == bonus


def test_the_eighteen_skills_belong_to_their_abilities():
    assert {
        ability.label: ", ".join(skill.label for skill in Skill if skill.ability is ability)
        for ability in Ability
    } == {
        "Strength": "Athletics",
        "Dexterity": "Acrobatics, Sleight of Hand, Stealth",
        "Constitution": "",
        "Intelligence": "Arcana, History, Investigation, Nature, Religion",
        "Wisdom": "Animal Handling, Insight, Medicine, Perception, Survival",
        "Charisma": "Deception, Intimidation, Performance, Persuasion",
    }
