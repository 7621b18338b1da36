"""An actor's classes, and the figures that they and the scores give to formulas."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from characters.importers import parts
from characters.importers.fields import Field
from characters.importers.foundry import documents
from characters.importers.foundry.documents import each, identifier, of_type, peek, system_of, word
from characters.importers.foundry.formulas import work_out
from characters.importers.notes import Notes, quoted
from characters.importers.parts import ClassLevels
from rules.abilities import Ability, modifier, proficiency_bonus
from rules.classes import Casting, class_named
from rules.house import EDITIONS

FIRST_WITH_2024 = 4
# How a formula names each part of a row. A die's count was once `n`, and its sides `die`.
SCALE_KEYS = {
    "value": ("", ".value"),
    "number": (".number",),
    "n": (".number",),
    "faces": (".faces",),
    "die": (".faces",),
}


@dataclass(frozen=True)
class Taken:
    item: Field
    subclass: Field | None
    levels: ClassLevels


def read_classes(actor: Field, items: Sequence[Field], notes: Notes) -> list[Taken]:
    """Return them with the character's first class first."""
    first = system_of(actor)["details.originalClass"].text()
    subclasses = {word(system_of(e)["classIdentifier"]): e for e in of_type(items, "subclass")}
    return [
        read_class(item, subclasses.get(identifier(item)), notes)
        for item in sorted(of_type(items, "class"), key=lambda item: item["_id"].value != first)
    ]


def read_class(item: Field, subclass: Field | None, notes: Notes) -> Taken:
    system = system_of(item)
    if system["hd.denomination"].blank:
        die, spent = system["hitDice"], system["hitDiceUsed"]
    else:
        die, spent = system["hd.denomination"], system["hd.spent"]
    levels = parts.read_class(item["name"], system["levels"], die, spent, notes)
    name = class_named(documents.original_name(item)) or documents.name_of(item) or levels.name
    casting = read_casting(item, notes)
    if subclass and (its_own := read_casting(subclass, notes)) not in (None, Casting.NONE):
        casting = its_own
    # Foundry borrows the artificer's progression to round a 2024 paladin's or ranger's up.
    if casting is Casting.ARTIFICER and name in ("Paladin", "Ranger") and rules_of(item) == "2024":
        casting = Casting.HALF
    return Taken(item, subclass, replace(levels, name=name, casting=casting))


def read_casting(item: Field, notes: Notes) -> Casting | None:
    field = system_of(item)["spellcasting"]
    progression = word(field) or word(peek(field, "progression"))
    if progression in tuple(Casting):
        return Casting(progression)
    if progression:
        name = quoted(item["name"].text())
        notes.warn(f"The spellcasting of {name} is of an unknown kind, so check the slots.")
    return None


def rules_of(item: Field) -> str:
    rules = documents.written(peek(system_of(item), "source.rules"))
    return rules if rules in EDITIONS else ""


def read_edition(actor: Field, classes: Sequence[Taken]) -> str:
    version = documents.major_version(actor)
    by_age = "2014" if version is not None and version < FIRST_WITH_2024 else ""
    return next(filter(None, (rules_of(taken.item) for taken in classes)), by_age)


def advancements(item: Field, kind: str) -> list[Field]:
    return [step for step in each(system_of(item)["advancement"]) if step["type"].value == kind]


def level_figures(classes: Sequence[Taken], items: Sequence[Field]) -> dict[str, int]:
    level = sum(taken.levels.level for taken in classes)
    bonus = proficiency_bonus(level)
    figures = {"@details.level": level, "@prof": bonus, "@attributes.prof": bonus}
    figures["@attributes.hd.max"] = level
    for item in of_type(items, "race", "background", "feat"):
        figures.update(scale_values(item, level))
    for taken in classes:
        figures[f"@classes.{identifier(taken.item)}.levels"] = taken.levels.level
        figures.update(scale_values(taken.item, taken.levels.level))
        if taken.subclass:
            figures[f"@subclasses.{identifier(taken.subclass)}.levels"] = taken.levels.level
            figures.update(scale_values(taken.subclass, taken.levels.level))
    return figures


def scale_values(item: Field, level: int) -> Iterator[tuple[str, int]]:
    """Yield the columns of a class's table. A row holds until a later one changes it."""
    for step in advancements(item, "ScaleValue"):
        column = word(peek(step, "configuration.identifier")) or documents.slug(word(step["title"]))
        name = f"@scale.{identifier(item)}.{column}"
        scale = peek(step, "configuration.scale")
        rows = [scale[str(row)] for row in range(1, level + 1)] if scale.is_object else []
        for row in (row for row in rows if row.is_object):
            for key, endings in SCALE_KEYS.items():
                if (figure := work_out(documents.written(row[key]) or "?", {})) is not None:
                    yield from ((name + ending, figure) for ending in endings)


def score_figures(
    scores: Mapping[Ability, int], system: Field, figures: Mapping[str, int]
) -> dict[str, int]:
    found = {}
    for ability, score in scores.items():
        found[f"@abilities.{ability}.value"] = score
        found[f"@abilities.{ability}.mod"] = modifier(score)
        found[f"@abilities.{ability}.dc"] = 8 + figures["@prof"] + modifier(score)
    casts_with = f"@abilities.{word(system['attributes.spellcasting'])}.mod"
    if casts_with in found:
        found["@attributes.spellmod"] = found["@attributes.spell.mod"] = found[casts_with]
    return found
