"""The skills, saves, tools and weapons that a D&D Beyond character is trained in."""

from collections.abc import Iterator

from characters.importers.dndbeyond.modifiers import Modifiers
from characters.importers.dndbeyond.scores import ABILITY_IDS
from characters.importers.dndbeyond.typed import Box, Typed
from characters.importers.fields import Field
from characters.importers.notes import Notes, quoted
from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill, Training

# Skills are numbered from 2, by ability and then by name.
SKILL_IDS = {
    skill: str(number)
    for number, skill in enumerate(
        (skill for ability in Ability for skill in sorted(SKILLS_BY_ABILITY.get(ability, ()))), 2
    )
}
TRAINING = {1: Training.NONE, 2: Training.HALF, 3: Training.PROFICIENT, 4: Training.EXPERT}
HALF, HALF_ROUNDED_UP = "half-proficiency", "half-proficiency-round-up"
TOOL, WEAPON, WEAPON_GROUP = "2103445194", "1782728300", "660121713"
CUSTOM_SKILL, CUSTOM_TOOL = "1", "2"


def typed_training(field: Field) -> Training | None:
    return None if field.blank else TRAINING[field.whole(1, 4)]


def read_skills(typed: Typed, modifiers: Modifiers) -> dict[Skill, Training]:
    skills = {
        skill: typed_training(typed.find(Box.SKILL_TRAINING, key)) or training(skill, modifiers)
        for skill, key in sorted(SKILL_IDS.items())
    }
    return {skill: rank for skill, rank in skills.items() if rank is not Training.NONE}


def training(skill: Skill, modifiers: Modifiers) -> Training:
    slug = skill.replace("_", "-")
    if modifiers.find("expertise", slug):
        return Training.EXPERT
    if modifiers.find("proficiency", slug):
        return Training.PROFICIENT
    halved = any(modifiers.find(kind, *covering(skill)) for kind in (HALF, HALF_ROUNDED_UP))
    return Training.HALF if halved else Training.NONE


def covering(skill: Skill) -> tuple[str, ...]:
    """Return the subtypes of the modifiers that bear on a skill."""
    own_ability = f"{skill.ability.label.lower()}-ability-checks"
    return skill.replace("_", "-"), own_ability, "ability-checks"


def read_saves(typed: Typed, modifiers: Modifiers) -> list[Ability]:
    saves = []
    for ability, key in ABILITY_IDS.items():
        subtypes = ("saving-throws", f"{ability.label.lower()}-saving-throws")
        proficient = any(modifiers.find("proficiency", subtype) for subtype in subtypes)
        if rank := typed_training(typed.find(Box.SAVE_TRAINING, key)):
            proficient = rank in (Training.PROFICIENT, Training.EXPERT)
        if proficient:
            saves.append(ability)
    return saves


def proficiency_name(field: Field) -> str:
    return field["friendlySubtypeName"].text() or field["subType"].text().replace("-", " ")


def tool_names(character: Field, modifiers: Modifiers) -> Iterator[str]:
    for field in modifiers.proficiencies():
        if field["entityTypeId"].code() == TOOL:
            yield proficiency_name(field)
    for custom in character["customProficiencies"].entries():
        if custom["type"].code() == CUSTOM_TOOL and custom["proficiencyLevel"].code() not in (
            "1",
            "2",
        ):
            yield custom["name"].text()


def weapon_names(modifiers: Modifiers) -> Iterator[str]:
    for field in modifiers.proficiencies():
        group = field["subType"].value in ("simple-weapons", "martial-weapons")
        if group or field["entityTypeId"].code() in (WEAPON, WEAPON_GROUP):
            yield proficiency_name(field)


def note_unread_proficiencies(character: Field, notes: Notes) -> None:
    for custom in character["customProficiencies"].entries():
        if custom["type"].code() == CUSTOM_SKILL:
            notes.warn(f"The custom skill {quoted(custom['name'].text())} was left out.")
    for entry in character["characterValues"].entries():
        if entry["valueTypeId"].code() in (TOOL, WEAPON) and entry["value"].code() in ("3", "4"):
            notes.warn("Tool or weapon proficiencies added by hand were left out: none is named.")
