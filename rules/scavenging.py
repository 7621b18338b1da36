"""Scavenging after the job site."""

from collections.abc import Sequence

from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill, proficiency_bonus
from rules.words import match_key

OPEN_BY_DEFAULT = (Skill.SURVIVAL, Skill.INVESTIGATION, Skill.PERCEPTION)
TOOL_FINDS = "materials for that craft, narrow but rich"
SKILL_FINDS = {
    Skill.SURVIVAL: "food, and handy things of little value",
    Skill.INVESTIGATION: "hidden valuables, useful or not",
    Skill.PERCEPTION: "whatever catches the eye",
    Skill.MEDICINE: "remedies, and what the bodies reveal",
    Skill.ARCANA: "anything magical",
    Skill.HISTORY: "relics that a scholar or dealer would want",
    Skill.NATURE: "herbs, hides and other harvests",
    Skill.RELIGION: "sacred things, some with power",
    Skill.ANIMAL_HANDLING: "beasts to lead away",
    Skill.INSIGHT: "letters, journals and keepsakes",
    **dict.fromkeys(
        SKILLS_BY_ABILITY[Ability.STR] + SKILLS_BY_ABILITY[Ability.DEX],
        "now and then, a prize that is hard to get at",
    ),
    **dict.fromkeys(SKILLS_BY_ABILITY[Ability.CHA], "a favour, if strangers are about"),
}


def action_budget(legs_present: int, level: int) -> int:
    """Return one action a leg, one for the site, and the proficiency bonus."""
    return legs_present + 1 + proficiency_bonus(level)


def spread(actions: int, bonuses: Sequence[int]) -> list[int]:
    """Share actions evenly among checks. The best bonuses take what is left over."""
    each, left_over = divmod(actions, len(bonuses) or 1)
    best = sorted(range(len(bonuses)), key=lambda at: -bonuses[at])[:left_over]
    return [each + 1 if at in best else each for at in range(len(bonuses))]


def skill_named(name: str) -> Skill | None:
    """Return the skill that a check names. Any other name is a tool's."""
    return next((skill for skill in Skill if match_key(skill) == match_key(name)), None)


def check_label(name: str) -> str:
    skill = skill_named(name)
    return skill.label if skill else name


def finds_of(name: str) -> str:
    skill = skill_named(name)
    return SKILL_FINDS[skill] if skill else TOOL_FINDS
