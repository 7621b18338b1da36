"""D&D Beyond characters, under the 2014 or the 2024 rules."""

import re
from collections.abc import Iterator

from characters.importers import parts
from characters.importers.dndbeyond.items import read_gear
from characters.importers.dndbeyond.modifiers import Modifiers, adjustments
from characters.importers.fields import Field, within
from characters.importers.notes import Notes, quoted
from characters.importers.parts import ClassLevels
from characters.importers.sheet import ReadSheet
from rules.abilities import (
    DEFAULT_SCORE,
    HIGHEST_SCORE,
    SKILLS_BY_ABILITY,
    Ability,
    Skill,
    Training,
    modifier,
)
from rules.advancement import MOST_XP
from rules.health import MOST_HP
from rules.words import signed

FORMAT = "D&D Beyond"
USUAL_SCORE_CAP = 20
ABILITY_IDS = {ability: str(number) for number, ability in enumerate(Ability, start=1)}
# Skills are numbered from 2, by ability and then by name.
SKILL_IDS = {
    skill: str(number)
    for number, skill in enumerate(
        (skill for ability in Ability for skill in sorted(SKILLS_BY_ABILITY.get(ability, ()))), 2
    )
}
TRAINING = {1: Training.NONE, 2: Training.HALF, 3: Training.PROFICIENT, 4: Training.EXPERT}
SKILL_TRAINING, SAVE_TRAINING = 26, 41
TOOL, WEAPON, WEAPON_GROUP = "2103445194", "1782728300", "660121713"
CUSTOM_SKILL, CUSTOM_TOOL = 1, 2


def recognises(field: Field) -> bool:
    keys = field.members().keys()
    return "baseHitPoints" in keys or {"stats", "classes"} <= keys


def read(character: Field) -> ReadSheet:
    notes = Notes()
    entries = character["classes"].entries()
    entries.sort(key=lambda entry: not entry["isStartingClass"].flag())
    classes = [read_class(entry, notes) for entry in entries]
    level = parts.total_level(classes)
    modifiers = Modifiers(character, entries, classes)
    scores = read_scores(character, modifiers, notes)
    hp_max = read_hp_max(character, level, modifier(scores[Ability.CON]), modifiers, notes)
    damage = character["removedHitPoints"].whole(-MOST_HP, MOST_HP, 0)
    background, features = read_background(character)
    purses = [item["currency"] for item in character["inventory"].entries()]
    note_unread_proficiencies(character, notes)
    return ReadSheet(
        format=FORMAT,
        name=parts.read_name(own_name(character), notes),
        class_name=parts.class_name(classes),
        level=level,
        xp=character["currentXp"].whole(0, MOST_XP, 0),
        background=background,
        scores=scores,
        hp=parts.fit_hp(hp_max - damage, hp_max, notes),
        hp_max=hp_max,
        temp_hp=character["temporaryHitPoints"].whole(0, MOST_HP, 0),
        hit_dice=parts.hit_dice(classes),
        skills=read_skills(character, modifiers),
        saves=read_saves(character, modifiers),
        tools=parts.distinct(map(parts.sentence_case, tool_names(character, modifiers)), notes),
        weapons=parts.distinct(map(parts.weapon_name, weapon_names(modifiers)), notes),
        copper=parts.read_copper(character["currencies"], purses, notes),
        forager=parts.is_forager(background, features, notes),
        items=parts.fit_items(read_gear(character, notes), notes),
        warnings=notes.warnings(),
    )


def own_name(character: Field) -> str:
    name = character["name"].text()
    # Until it is given a name, a character is called after its owner's account.
    return "" if re.fullmatch(r"\S+['’]s Character( \(?\d+\)?)?", name) else name


def read_class(entry: Field, notes: Notes) -> ClassLevels:
    name, die = entry["definition.name"], entry["definition.hitDice"]
    return parts.read_class(name, entry["level"], die, entry["hitDiceUsed"], notes)


def read_background(character: Field) -> tuple[str, list[str]]:
    """Return the background's name, and the names of features that could make a forager."""
    background = character["background"]
    named = source = background["definition"]
    if background["hasCustomBackground"].flag():
        named = background["customBackground"]
        source = named["featuresBackground"]
    feats = [feat["definition.name"].text() for feat in character["feats"].entries()]
    return named["name"].text(), [source["name"].text(), source["featureName"].text(), *feats]


def stats(field: Field, lowest: int) -> dict[str, int]:
    return {
        stat["id"].code(): stat["value"].whole(lowest, HIGHEST_SCORE)
        for stat in field.entries()
        if not stat["value"].blank
    }


def read_scores(character: Field, modifiers: Modifiers, notes: Notes) -> dict[Ability, int]:
    rolled = stats(character["stats"], 1)
    extras = stats(character["bonusStats"], -HIGHEST_SCORE)
    overrides = stats(character["overrideStats"], 0)
    # Under the 2024 rules the background raises the scores, and an older race then does not.
    granted = character["background.definition.grantedFeats"].entries()
    ignored = "race" if any("Ability Score" in feat["name"].text() for feat in granted) else ""
    scores = {}
    for ability, key in ABILITY_IDS.items():
        if key not in rolled and not overrides.get(key):
            notes.warn(f"The file has no {ability.label} score, so {DEFAULT_SCORE} is a guess.")
        base, subtype = rolled.get(key, DEFAULT_SCORE), f"{ability.label.lower()}-score"
        bonuses = [bonus for bonus in modifiers.find("bonus", subtype) if bonus.source != ignored]
        cap = max(base, score_cap(ability, modifiers))
        score = min(base + sum(bonus.amount for bonus in bonuses), cap) + extras.get(key, 0)
        floors = [floor.amount for floor in modifiers.find("set", subtype)]
        scores[ability] = overrides.get(key) or max([score, *floors])
        within(scores[ability], 1, HIGHEST_SCORE, f"The character's {ability.label}")
    return scores


def score_cap(ability: Ability, modifiers: Modifiers) -> int:
    cap = USUAL_SCORE_CAP + sum(
        bonus.amount
        for bonus in modifiers.find("bonus", "ability-score-maximum")
        if bonus.field["statId"].code() in ("", ABILITY_IDS[ability])
    )
    # Some features give their higher maximum only in words.
    for bonus in modifiers.find("bonus", f"{ability.label.lower()}-score"):
        words = bonus.field["restriction"].text().lower()
        if stated := re.search(r"maximum (?:of|is now) ([0-9]{2})", words):
            cap = max(cap, int(stated[1]))
    return min(cap, HIGHEST_SCORE)


def read_hp_max(character: Field, level: int, con: int, modifiers: Modifiers, notes: Notes) -> int:
    extra = character["bonusHitPoints"].whole(-MOST_HP, MOST_HP, 0)
    if extra:
        notes.warn(f"The HP maximum includes a modifier of {signed(extra)}, which may not last.")
    if typed := character["overrideHitPoints"].whole(0, MOST_HP, 0):
        return typed + extra
    from_dice = max(level, character["baseHitPoints"].whole(0, MOST_HP) + con * level)
    by_level = sum(
        bonus.amount * bonus.levels for bonus in modifiers.find("bonus", "hit-points-per-level")
    )
    # Healing is saved under the same name, with dice or a condition, or on an item.
    flat = sum(
        bonus.amount
        for bonus in modifiers.find("bonus", "hit-points")
        if bonus.source != "item" and bonus.field["dice"].blank and bonus.field["restriction"].blank
    )
    return from_dice + by_level + flat + extra


def read_skills(character: Field, modifiers: Modifiers) -> dict[Skill, Training]:
    typed = adjustments(character, SKILL_TRAINING)
    skills = {
        skill: TRAINING[typed[key].whole(1, 4)] if key in typed else training(skill, modifiers)
        for skill, key in sorted(SKILL_IDS.items())
    }
    return {skill: rank for skill, rank in skills.items() if rank is not Training.NONE}


def training(skill: Skill, modifiers: Modifiers) -> Training:
    slug = skill.replace("_", "-")
    if modifiers.find("expertise", slug):
        return Training.EXPERT
    if modifiers.find("proficiency", slug):
        return Training.PROFICIENT
    halved = any(
        modifiers.find(kind, subtype)
        for kind in ("half-proficiency", "half-proficiency-round-up")
        for subtype in (slug, "ability-checks", f"{skill.ability.label.lower()}-ability-checks")
    )
    return Training.HALF if halved else Training.NONE


def read_saves(character: Field, modifiers: Modifiers) -> list[Ability]:
    typed = adjustments(character, SAVE_TRAINING)
    saves = []
    for ability, key in ABILITY_IDS.items():
        subtypes = ("saving-throws", f"{ability.label.lower()}-saving-throws")
        proficient = any(modifiers.find("proficiency", subtype) for subtype in subtypes)
        if key in typed:
            proficient = TRAINING[typed[key].whole(1, 4)] in (Training.PROFICIENT, Training.EXPERT)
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
        if custom["type"].value == CUSTOM_TOOL and custom["proficiencyLevel"].value not in (1, 2):
            yield custom["name"].text()


def weapon_names(modifiers: Modifiers) -> Iterator[str]:
    for field in modifiers.proficiencies():
        group = field["subType"].value in ("simple-weapons", "martial-weapons")
        if group or field["entityTypeId"].code() in (WEAPON, WEAPON_GROUP):
            yield proficiency_name(field)


def note_unread_proficiencies(character: Field, notes: Notes) -> None:
    for custom in character["customProficiencies"].entries():
        if custom["type"].value == CUSTOM_SKILL:
            notes.warn(f"The custom skill {quoted(custom['name'].text())} was left out.")
    for entry in character["characterValues"].entries():
        if entry["valueTypeId"].code() in (TOOL, WEAPON) and entry["value"].value in (3, 4):
            notes.warn("Tool or weapon proficiencies added by hand were left out: none is named.")
