"""D&D Beyond characters, under the 2014 or the 2024 rules."""

import re

from characters.importers import parts
from characters.importers.dndbeyond import health, proficiencies
from characters.importers.dndbeyond.armour import Defence
from characters.importers.dndbeyond.bonuses import feature_bonuses, fit_bonuses
from characters.importers.dndbeyond.classes import read_class, read_edition, read_slots
from characters.importers.dndbeyond.inventory import read_pieces
from characters.importers.dndbeyond.items import Owner, read_gear
from characters.importers.dndbeyond.modifiers import Modifiers
from characters.importers.dndbeyond.origins import Origins
from characters.importers.dndbeyond.overrides import Totals, typed_bonuses
from characters.importers.dndbeyond.scores import Figures, read_hp_max, read_scores
from characters.importers.dndbeyond.typed import Typed
from characters.importers.dndbeyond.uses import read_trackers
from characters.importers.fields import Field
from characters.importers.notes import Notes
from characters.importers.sheet import ReadSheet
from rules.abilities import Ability
from rules.advancement import MOST_XP
from rules.features import class_trackers
from rules.health import MOST_HP
from rules.martial_arts import MartialArts

FORMAT = "D&D Beyond"


def recognises(field: Field) -> bool:
    keys = field.members().keys()
    return "baseHitPoints" in keys or {"stats", "classes"} <= keys


def read(character: Field) -> ReadSheet:
    notes, typed = Notes(), Typed(character)
    entries = character["classes"].entries()
    entries.sort(key=lambda entry: not entry["isStartingClass"].flag())
    taken = [read_class(entry, notes) for entry in entries]
    level = parts.total_level(taken)
    classes, edition = parts.class_levels(taken), read_edition(entries)
    slots, other_slots = read_slots(character, entries, classes, edition or "2014", notes)

    origins = Origins(character, entries, taken)
    pieces = read_pieces(character, typed, level)
    modifiers = Modifiers(origins, (m for piece in pieces if piece.equipped for m in piece.working))
    attuned = sum(piece.row["isAttuned"].flag() for piece in pieces)
    figures = Figures(read_scores(character, modifiers, notes), level, attuned)
    hp_max = read_hp_max(character, level, figures.modifier(Ability.CON), modifiers, notes)
    damage = character["removedHitPoints"].whole(-MOST_HP, MOST_HP, 0)
    hp = parts.fit_hp(hp_max - damage, hp_max, notes)

    skills = proficiencies.read_skills(typed, modifiers)
    saves = proficiencies.read_saves(typed, modifiers)
    tools = map(parts.sentence_case, proficiencies.tool_names(character, modifiers))
    weapons = parts.distinct(map(parts.weapon_name, proficiencies.weapon_names(modifiers)), notes)
    proficiencies.note_unread_proficiencies(character, notes)

    bonuses = list(feature_bonuses(modifiers, figures, classes, skills, notes))
    armoured = any(piece.is_armour and piece.equipped for piece in pieces)
    martial_arts = None if armoured else MartialArts.of(classes, edition or "2014")
    owner = Owner(figures, classes, weapons, modifiers, bonuses, typed, martial_arts)
    items = parts.fit_items(read_gear(character, pieces, owner, notes), notes)
    defence = Defence(pieces, classes, modifiers, figures, typed, notes)
    totals = Totals(figures, skills, saves, bonuses, items)
    bonuses = [*defence.bonuses, *bonuses, *typed_bonuses(typed, totals)]
    pools = class_trackers(classes, figures.by_name, edition or "2014")

    background, features = read_background(character)
    purses = [piece.row["currency"] for piece in pieces]
    return ReadSheet(
        format=FORMAT,
        name=parts.read_name(own_name(character), notes),
        class_name=parts.class_name(taken),
        level=level,
        xp=character["currentXp"].whole(0, MOST_XP, 0),
        background=background,
        scores=figures.scores,
        hp=hp,
        hp_max=hp_max,
        temp_hp=character["temporaryHitPoints"].whole(0, MOST_HP, 0),
        hit_dice=parts.hit_dice(taken),
        skills=skills,
        saves=saves,
        tools=parts.distinct(tools, notes),
        weapons=weapons,
        copper=parts.read_copper(character["currencies"], purses, notes),
        forager=parts.is_forager(background, features, notes),
        items=items,
        classes=classes,
        edition=edition,
        slots=slots,
        trackers=other_slots + read_trackers(origins, pieces, pools, figures, notes),
        exhaustion=health.read_exhaustion(character),
        death_saves=health.read_death_saves(character, hp),
        conditions=health.read_conditions(character, notes),
        ac_formulas=defence.formulas,
        bonuses=fit_bonuses(bonuses, notes),
        ac=defence.typed_ac,
        warnings=notes.warnings(),
    )


def own_name(character: Field) -> str:
    name = character["name"].text()
    # Until it is given a name, a character is called after its owner's account.
    return "" if re.fullmatch(r"\S+['’]s Character( \(?\d+\)?)?", name) else name


def read_background(character: Field) -> tuple[str, list[str]]:
    """Return the background's name, and the names of features that could make a forager."""
    background = character["background"]
    named = source = background["definition"]
    if background["hasCustomBackground"].flag():
        named = background["customBackground"]
        source = named["featuresBackground"]
    feats = [feat["definition.name"].text() for feat in character["feats"].entries()]
    return named["name"].text(), [source["name"].text(), source["featureName"].text(), *feats]
