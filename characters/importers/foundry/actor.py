"""Foundry VTT actors of the dnd5e system, up to 5.x."""

import re
from collections.abc import Iterator, Sequence

from characters.importers import parts
from characters.importers.fields import Field
from characters.importers.foundry import bonuses, health, proficiencies
from characters.importers.foundry.armour_class import read_defence
from characters.importers.foundry.classes import (
    level_figures,
    read_classes,
    read_edition,
    score_figures,
)
from characters.importers.foundry.documents import CONTAINERS, of_type, system_of
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.enchantments import enchanted
from characters.importers.foundry.items import read_gear
from characters.importers.foundry.trackers import read_slots, read_trackers
from characters.importers.notes import Notes, quoted
from characters.importers.sheet import ReadSheet
from rules.abilities import HIGHEST_SCORE, Ability
from rules.advancement import MOST_XP
from rules.classes import ClassLevel, level_in
from rules.features import class_trackers
from rules.health import MOST_HP
from rules.refusal import BadInput

FORMAT = "Foundry VTT"
JACK_OF_ALL_TRADES_AT = 2


def recognises(field: Field) -> bool:
    keys = field.members().keys()
    return "type" in keys and ("system" in keys or {"data", "items"} <= keys)


def read(actor: Field) -> ReadSheet:
    check_kind(actor)
    notes, system = Notes(), system_of(actor)
    items = [enchanted(item, notes) for item in actor["items"].entries()]
    taken = read_classes(actor, items, notes)
    levels = [each.levels for each in taken]
    level, classes = parts.total_level(levels), parts.class_levels(levels)
    edition = read_edition(actor, taken)
    effects = Effects(actor, items, level_figures(taken, items), notes)
    scores = read_scores(system, effects)
    hp = system["attributes.hp"]
    hp_max = health.read_hp_max(hp, taken, effects)
    background, features = read_background(system, items), list(feature_names(items))
    dabbles = dabbles_unlike_a_bard(classes, features, effects)
    skills = proficiencies.read_skills(system, effects, dabbles=dabbles)
    gear = parts.fit_items(read_gear(items, effects), notes)
    defence = read_defence(system, items, gear, classes, scores, effects)
    standing = [
        *defence.bonuses,
        *bonuses.special_traits(effects, skills, edition, dabbles=dabbles),
        *bonuses.roll_bonuses(system, effects),
    ]
    due = class_trackers(classes, {e.value: scores[e] for e in Ability}, edition or "2014")
    purses = [system_of(item)["currency"] for item in of_type(items, *CONTAINERS)]
    return ReadSheet(
        format=FORMAT,
        name=parts.read_name(actor["name"].text(), notes),
        class_name=parts.class_name(levels),
        level=level,
        xp=system["details.xp.value"].whole(0, MOST_XP, 0),
        background=background,
        scores=scores,
        hp=parts.fit_hp(hp["value"].whole(-MOST_HP, MOST_HP, min(hp_max, MOST_HP)), hp_max, notes),
        hp_max=hp_max,
        temp_hp=hp["temp"].whole(0, MOST_HP, 0),
        hit_dice=parts.hit_dice(levels),
        skills=skills,
        saves=proficiencies.read_saves(system, effects),
        tools=parts.distinct(proficiencies.tool_names(system, items, effects), notes),
        weapons=parts.distinct(proficiencies.weapon_names(system, items, effects), notes),
        copper=parts.read_copper(system["currency"], purses, notes),
        forager=parts.is_forager(background, features, notes),
        items=defence.gear,
        classes=classes,
        edition=edition,
        slots=list(read_slots(system, due, effects)),
        trackers=read_trackers(system, items, due, effects),
        exhaustion=health.read_exhaustion(system, effects),
        death_saves=health.read_death_saves(system),
        conditions=health.read_conditions(system, effects),
        ac_formulas=defence.formulas,
        bonuses=bonuses.fit_bonuses(standing, notes),
        ac=defence.flat,
        warnings=notes.warnings(),  # last, since reading the rest adds to them
    )


def check_kind(actor: Field) -> None:
    kind = actor["type"].text()
    game = actor["_stats.systemId"].text() or actor["flags.exportSource.system"].text()
    if game not in ("", "dnd5e"):
        raise BadInput(f"The file is for Foundry's {quoted(game)} system, not for dnd5e.")
    if kind == "npc":
        raise BadInput("The file holds a monster or another NPC, not a player character.")
    if kind != "character":
        raise BadInput(f"The file holds a Foundry {quoted(kind)}, not a player character.")


def read_scores(system: Field, effects: Effects) -> dict[Ability, int]:
    """Return them after effects, and give them to the formulas that are read later."""
    scores = {key: system[f"abilities.{key}.value"].whole(1, HIGHEST_SCORE) for key in Ability}
    effects.figures |= score_figures(scores, system, effects.figures)
    for ability in Ability:
        score = effects.apply(f"abilities.{ability}.value", scores[ability], ability.label)
        scores[ability] = max(1, min(HIGHEST_SCORE, score))
        if score != scores[ability]:
            effects.notes.warn(
                f"Effects make {ability.label} {score:,}, so it is {scores[ability]}."
            )
    effects.figures |= score_figures(scores, system, effects.figures)
    return scores


def dabbles_unlike_a_bard(
    classes: Sequence[ClassLevel], features: Sequence[str], effects: Effects
) -> bool:
    """Say whether there is a Jack of All Trades that the classes do not bring."""
    named = any(name.lower() == "jack of all trades" for name in features)
    is_bard = level_in(classes, "Bard") >= JACK_OF_ALL_TRADES_AT
    return (named or effects.has_flag("jackOfAllTrades")) and not is_bard


def read_background(system: Field, items: Sequence[Field]) -> str:
    for item in of_type(items, "background"):
        return item["name"].text()
    written = system["details.background"].text()
    # Newer files keep an item's id here, and it outlives the item.
    return "" if re.fullmatch(r"[A-Za-z0-9]{16}", written) and not written.istitle() else written


def feature_names(items: Sequence[Field]) -> Iterator[str]:
    for item in of_type(items, "feat"):
        yield item["name"].text()
    # A background's feature is often no more than a heading in its description.
    for item in of_type(items, "background"):
        description = system_of(item)["description.value"].value
        if isinstance(description, str) and (
            heading := re.search(r"Feature: ([\w ]{1,40})", description)
        ):
            yield heading[1]
