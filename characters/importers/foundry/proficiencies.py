"""An actor's skills, saves, tools and weapons."""

import re
from collections.abc import Iterator, Sequence

from campaigns.limits import MOST_ITEMS
from characters.importers import parts
from characters.importers.fields import Field, tidy
from characters.importers.foundry.documents import is_gear, name_of, of_type, subtype, system_of
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.keys import SKILLS, TOOLS, WEAPONS
from characters.importers.foundry.kinds import base_of
from characters.importers.notes import quoted
from rules.abilities import Ability, Skill, Training
from rules.catalogue import find_ware
from rules.refusal import BadInput
from rules.words import match_key

TRAINING = {0.5: Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERT}


def read_skills(system: Field, effects: Effects, *, dabbles: bool) -> dict[Skill, Training]:
    skills = {}
    for key, skill in SKILLS.items():
        field = system[f"skills.{key}.value"]
        saved = field.number(0, 2, 0)
        if saved and saved not in TRAINING:
            raise BadInput(f"{field.subject} is out of range: it must be 0, 0.5, 1 or 2.")
        changed = effects.apply(f"skills.{key}.value", int(saved), skill.label)
        halved = any(change.value == "0.5" for change in effects.on(f"skills.{key}.value"))
        if rank := max(saved, min(changed, 2), 0.5 if dabbles or halved else 0):
            skills[skill] = TRAINING[rank]
    for key, field in system["skills"].pairs().items():
        if key not in SKILLS and field.is_object and field["value"].value:
            effects.notes.warn(f"The custom skill {quoted(key)} was left out.")
    return skills


def read_saves(system: Field, effects: Effects) -> list[Ability]:
    if effects.has_flag("diamondSoul"):
        return list(Ability)
    saves = []
    for ability in Ability:
        key = f"abilities.{ability}.proficient"
        saved = system[key].value is True or system[key].number(0, 2, 0)
        if effects.apply(key, int(saved), f"{ability.label} saves") > 0:
            saves.append(ability)
    return saves


def trait_names(system: Field, trait: str, effects: Effects) -> Iterator[str]:
    key = f"traits.{trait}"
    yield from (entry.text() for entry in system[f"{key}.value"].entries())
    yield from (tidy(each.value) for each in effects.on(f"{key}.value") if each.value.isalpha())
    yield from system[f"{key}.custom"].texts(";")


def tool_names(system: Field, items: Sequence[Field], effects: Effects) -> list[str]:
    tools = system["tools"].pairs()
    names = [key for key, tool in tools.items() if tool["value"].number(0, 2, 0) >= 1]
    for key in effects.changes:
        if (tool := re.fullmatch(r"tools\.(\w+)\.value", key)) and effects.apply(key, 0, "tools"):
            names.append(tool[1])
    names += trait_names(system, "toolProf", effects)
    for item in of_type(items, "tool"):
        if system_of(item)["proficient"].code() in ("true", "1", "2"):
            names.append(name_of(item).rpartition(": ")[2])
    return sorted(TOOLS.get(name) or parts.sentence_case(name) for name in names)


def weapon_names(system: Field, items: Sequence[Field], effects: Effects) -> list[str]:
    keys = trait_names(system, "weaponProf", effects)
    names = [WEAPONS.get(key) or parts.weapon_name(key) for key in keys]
    groups = {"simple", "martial"} & set(names)
    # A weapon may be ticked as proficient by itself, as a pact weapon is.
    for item in filter(is_gear, of_type(items, "weapon")[:MOST_ITEMS]):
        name = base_of(item) or name_of(item)
        ticked = system_of(item)["proficient"].code()
        if match_key(name) in parts.NATURAL_WEAPONS:
            continue
        ware = find_ware(name)
        martial = ware.martial if ware else subtype(item).startswith("martial")
        in_a_group = ("martial" if martial else "simple") in groups
        if ticked in ("true", "1") and not in_a_group:
            names.append(ware.name if ware else name)
        if ticked in ("false", "0") and (in_a_group or name in names):
            effects.notes.warn(
                f"{quoted(name_of(item))} is marked as untrained, but here it is not."
            )
    return names
