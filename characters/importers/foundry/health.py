"""An actor's HP maximum, exhaustion, death saves and conditions."""

from collections.abc import Iterator, Sequence

from characters.importers.fields import Field, tidy
from characters.importers.foundry.classes import Taken, advancements
from characters.importers.foundry.documents import each, peek, word, written
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.formulas import work_out
from characters.importers.foundry.keys import CONDITIONS, OLD_STATUSES
from characters.importers.notes import Notes, quoted
from rules.checks import MOST_EXHAUSTION
from rules.health import MOST_HP, average_face, hp_for_a_level

MOST_DEATH_SAVES = 3
HP_MAXIMUM = "the HP maximum"


def read_hp_max(hp: Field, classes: Sequence[Taken], effects: Effects) -> int:
    if hp["tempmax"].whole(-MOST_HP, MOST_HP, 0) or effects.on("attributes.hp.tempmax"):
        effects.notes.warn("A temporary change to the HP maximum was left out.")
    maximum = hp["max"].whole(0, MOST_HP, 0) or hp_from_levels(hp, classes, effects)
    return effects.apply("attributes.hp.max", maximum, HP_MAXIMUM)


def hp_from_levels(hp: Field, classes: Sequence[Taken], effects: Effects) -> int:
    con = effects.figures["@abilities.con.mod"]
    faces = [
        face
        for taken in classes
        for face in hp_faces(taken, effects.notes, first_class=taken is classes[0])
    ]
    each_level, overall = (hp_bonus(hp, key, effects) for key in ("level", "overall"))
    return sum(hp_for_a_level(face, con) + each_level for face in faces) + overall


def hp_faces(taken: Taken, notes: Notes, *, first_class: bool) -> Iterator[int]:
    rolls = next((step["value"] for step in advancements(taken.item, "HitPoints")), None)
    name, sides = taken.levels.name, taken.levels.sides
    for level in range(1, taken.levels.level + 1):
        roll = rolls[str(level)] if rolls else None
        if roll is None or roll.blank:
            notes.warn(f"Some levels of {quoted(name)} have no HP, so the average was used.")
            yield sides if first_class and level == 1 else average_face(sides)
        elif roll.value == "max":
            yield sides
        elif roll.value == "avg":
            yield average_face(sides)
        else:
            yield roll.whole(0, MOST_HP)


def hp_bonus(hp: Field, key: str, effects: Effects) -> int:
    formula = written(hp["bonuses"][key])
    bonus = work_out(formula, effects.figures)
    if bonus is None:
        shown = quoted(tidy(formula))
        effects.notes.warn(f"The HP bonus {shown} could not be worked out, and was left out.")
    return effects.apply(f"attributes.hp.bonuses.{key}", bonus or 0, HP_MAXIMUM)


def tally(field: Field, most: int) -> int:
    return max(0, min(most, field.whole(-MOST_HP, MOST_HP, 0)))


def read_exhaustion(system: Field, effects: Effects) -> int:
    """From 3.0 the level is on an effect, and the sheet's own figure only follows it."""
    fields = [peek(effect, "flags.dnd5e.exhaustionLevel") for effect in effects.active]
    level = max(
        tally(field, MOST_EXHAUSTION) for field in (system["attributes.exhaustion"], *fields)
    )
    return max(0, min(MOST_EXHAUSTION, effects.apply("attributes.exhaustion", level, "exhaustion")))


def read_death_saves(system: Field) -> tuple[int, int]:
    death = system["attributes.death"]
    return tally(death["success"], MOST_DEATH_SAVES), tally(death["failure"], MOST_DEATH_SAVES)


def read_conditions(system: Field, effects: Effects) -> list[str]:
    statuses = set()
    for effect in effects.active:
        for field in (*each(effect["statuses"]), peek(effect, "flags.core.statusId")):
            # One module writes "Convenient Effect: Poisoned".
            status = word(field).lower().rpartition(": ")[2]
            statuses.add(OLD_STATUSES.get(status, status))
    if "dead" in statuses:
        effects.notes.warn("The file marks the character as dead, which was left out.")
    immune = {word(entry) for entry in each(peek(system, "traits.ci.value"))}
    immune |= {change.value for change in effects.on("traits.ci.value")}
    return [name for name in CONDITIONS if name in statuses - immune]
