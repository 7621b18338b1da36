"""Foundry VTT actors of the dnd5e system, 2.x to 5.x. Versions are told apart by shape."""

import re
from collections.abc import Iterator, Sequence

from characters.importers import parts
from characters.importers.fields import Field
from characters.importers.foundry.effects import Effects, work_out
from characters.importers.foundry.items import CONTAINERS, of_type, read_gear
from characters.importers.foundry.keys import SKILLS, TOOLS, WEAPONS
from characters.importers.notes import Notes, quoted
from characters.importers.parts import ClassLevels
from characters.importers.sheet import ReadSheet
from rules.abilities import HIGHEST_SCORE, Ability, Skill, Training, modifier, proficiency_bonus
from rules.advancement import MOST_XP
from rules.health import MOST_HP, average_face, hp_for_a_level
from rules.refusal import BadInput

FORMAT = "Foundry VTT"
TRAINING = {0.5: Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERT}


def recognises(field: Field) -> bool:
    keys = field.members().keys()
    return "type" in keys and ("system" in keys or {"data", "items"} <= keys)


def read(actor: Field) -> ReadSheet:
    check_kind(actor)
    notes, system, items = Notes(), actor["system"], actor["items"].entries()
    first_class = system["details.originalClass"].text()
    class_items = of_type(items, "class")
    class_items.sort(key=lambda item: item["_id"].value != first_class)
    classes = [read_class(item, notes) for item in class_items]
    level = parts.total_level(classes)
    scores = {key: system[f"abilities.{key}.value"].whole(1, HIGHEST_SCORE) for key in Ability}
    effects = Effects(actor, items, formula_figures(class_items, classes, scores), notes)
    for ability in Ability:
        for change in effects.on(f"abilities.{ability}.value"):
            effects.leave_out(change, ability.label)
    hp = system["attributes.hp"]
    hp_max = read_hp_max(hp, class_items, classes, modifier(scores[Ability.CON]), effects, notes)
    background = read_background(system, items)
    features = list(feature_names(items))
    purses = [item["system.currency"] for item in of_type(items, *CONTAINERS)]
    return ReadSheet(
        format=FORMAT,
        name=parts.read_name(actor["name"].text(), notes),
        class_name=parts.class_name(classes),
        level=level,
        xp=system["details.xp.value"].whole(0, MOST_XP, 0),
        background=background,
        scores=scores,
        hp=parts.fit_hp(hp["value"].whole(-MOST_HP, MOST_HP, min(hp_max, MOST_HP)), hp_max, notes),
        hp_max=hp_max,
        temp_hp=hp["temp"].whole(0, MOST_HP, 0),
        hit_dice=parts.hit_dice(classes),
        skills=read_skills(actor, features, effects, notes),
        saves=read_saves(actor, effects),
        tools=parts.distinct(tool_names(system, items, effects), notes),
        weapons=parts.distinct(weapon_names(system, effects), notes),
        copper=parts.read_copper(system["currency"], purses, notes),
        forager=parts.is_forager(background, features, notes),
        items=parts.fit_items(read_gear(items, notes), notes),
        warnings=notes.warnings(),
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
    if "system" not in actor.members():
        raise BadInput("The file is from before dnd5e 2.0. Export it again from a newer Foundry.")


def read_class(item: Field, notes: Notes) -> ClassLevels:
    system = item["system"]
    if system["hd.denomination"].blank:
        die, spent = system["hitDice"], system["hitDiceUsed"]
    else:
        die, spent = system["hd.denomination"], system["hd.spent"]
    return parts.read_class(item["name"], system["levels"], die, spent, notes)


def formula_figures(
    class_items: Sequence[Field], classes: Sequence[ClassLevels], scores: dict[Ability, int]
) -> dict[str, int]:
    level = parts.total_level(classes)
    bonus = proficiency_bonus(level)
    figures = {"@details.level": level, "@prof": bonus, "@attributes.prof": bonus}
    for ability, score in scores.items():
        figures[f"@abilities.{ability}.mod"] = modifier(score)
    for item, taken in zip(class_items, classes, strict=True):
        identifier = item["system.identifier"].text() or taken.name.lower().replace(" ", "-")
        figures[f"@classes.{identifier}.levels"] = taken.level
    return figures


def read_hp_max(
    hp: Field,
    class_items: Sequence[Field],
    classes: Sequence[ClassLevels],
    con: int,
    effects: Effects,
    notes: Notes,
) -> int:
    for change in effects.on("attributes.hp.max"):
        effects.leave_out(change, "the HP maximum")
    if hp["tempmax"].whole(-MOST_HP, MOST_HP, 0) or effects.on("attributes.hp.tempmax"):
        notes.warn("A temporary change to the HP maximum was left out.")
    if typed := hp["max"].whole(0, MOST_HP, 0):
        return typed
    faces = [
        face
        for item, taken in zip(class_items, classes, strict=True)
        for face in hp_faces(item, taken, notes, first_class=item is class_items[0])
    ]
    each_level, overall = (hp_bonus(hp, key, effects, notes) for key in ("level", "overall"))
    return sum(hp_for_a_level(face, con) + each_level for face in faces) + overall


def hp_faces(item: Field, taken: ClassLevels, notes: Notes, *, first_class: bool) -> Iterator[int]:
    advancement = item["system.advancement"]
    steps = advancement.pairs().values() if advancement.is_object else advancement.entries()
    rolls = next((step["value"] for step in steps if step["type"].value == "HitPoints"), None)
    for level in range(1, taken.level + 1):
        roll = rolls[str(level)] if rolls else None
        if roll is None or roll.blank:
            notes.warn(f"Some levels of {quoted(taken.name)} have no HP, so the average was used.")
            yield taken.sides if first_class and level == 1 else average_face(taken.sides)
        elif roll.value == "max":
            yield taken.sides
        elif roll.value == "avg":
            yield average_face(taken.sides)
        else:
            yield roll.whole(0, MOST_HP)


def hp_bonus(hp: Field, key: str, effects: Effects, notes: Notes) -> int:
    formula = hp["bonuses"][key].code()
    bonus = work_out(formula, effects.figures)
    if bonus is None:
        notes.warn(f"The HP bonus {quoted(formula)} could not be worked out, and was left out.")
    return effects.apply(f"attributes.hp.bonuses.{key}", bonus or 0, "the HP maximum")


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
        description = item["system.description.value"].value
        if isinstance(description, str) and (
            heading := re.search(r"Feature: ([\w ]{1,40})", description)
        ):
            yield heading[1]


def has_trait(actor: Field, trait: str, effects: Effects) -> bool:
    key = f"flags.dnd5e.{trait}"
    return bool(actor[key].value) or any(
        change.value not in ("", "0", "false") for change in effects.on(key)
    )


def read_skills(
    actor: Field, features: Sequence[str], effects: Effects, notes: Notes
) -> dict[Skill, Training]:
    dabbles = has_trait(actor, "jackOfAllTrades", effects) or any(
        name.lower() == "jack of all trades" for name in features
    )
    skills = {}
    for key, skill in SKILLS.items():
        field = actor[f"system.skills.{key}.value"]
        saved = field.number(0, 2, 0)
        if saved and saved not in TRAINING:
            raise BadInput(f"{field.subject} is out of range: it must be 0, 0.5, 1 or 2.")
        changed = effects.apply(f"skills.{key}.value", int(saved), skill.label)
        if rank := max(saved, min(changed, 2), 0.5 if dabbles else 0):
            skills[skill] = TRAINING[rank]
    for key, field in actor["system.skills"].pairs().items():
        if key not in SKILLS and field.is_object and field["value"].value:
            notes.warn(f"The custom skill {quoted(key)} was left out.")
    return skills


def read_saves(actor: Field, effects: Effects) -> list[Ability]:
    if has_trait(actor, "diamondSoul", effects):
        return list(Ability)
    saves = []
    for ability in Ability:
        key = f"abilities.{ability}.proficient"
        saved = actor["system"][key].value is True or actor["system"][key].number(0, 2, 0)
        if effects.apply(key, int(saved), f"{ability.label} saves") > 0:
            saves.append(ability)
    return saves


def trait_names(system: Field, trait: str, effects: Effects) -> Iterator[str]:
    key = f"traits.{trait}"
    yield from (entry.text() for entry in system[f"{key}.value"].entries())
    yield from (change.value for change in effects.on(f"{key}.value") if change.value.isalpha())
    yield from system[f"{key}.custom"].texts(";")


def tool_names(system: Field, items: Sequence[Field], effects: Effects) -> list[str]:
    tools = system["tools"].pairs()
    names = [key for key, tool in tools.items() if tool["value"].number(0, 2, 0) >= 1]
    for key in effects.changes:
        if (tool := re.fullmatch(r"tools\.(\w+)\.value", key)) and effects.apply(key, 0, "tools"):
            names.append(tool[1])
    names += trait_names(system, "toolProf", effects)
    for item in of_type(items, "tool"):
        if item["system.proficient"].value in (1, 2):
            names.append(item["name"].text().rpartition(": ")[2])
    return sorted(TOOLS.get(name) or parts.sentence_case(name) for name in names)


def weapon_names(system: Field, effects: Effects) -> list[str]:
    names = trait_names(system, "weaponProf", effects)
    return [WEAPONS.get(name) or parts.weapon_name(name) for name in names]
