"""D&D Beyond saves every bonus and proficiency as a modifier. This finds the ones that count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from characters.importers.fields import Field
from characters.importers.parts import ClassLevels

LARGEST_BONUS = 9999


@dataclass(frozen=True)
class Modifier:
    field: Field
    source: str
    levels: int  # its own class's, if it comes from a class; otherwise the character's

    @property
    def amount(self) -> int:
        value = self.field["fixedValue"] if self.field["value"].blank else self.field["value"]
        return value.whole(-LARGEST_BONUS, LARGEST_BONUS, 0)


@dataclass(frozen=True)
class Feature:
    class_level: int
    required_level: int
    first_class: bool


class Modifiers:
    def __init__(
        self, character: Field, entries: Sequence[Field], classes: Sequence[ClassLevels]
    ) -> None:
        self.by_kind: defaultdict[tuple[str, str], list[Modifier]] = defaultdict(list)
        for modifier in in_force(character, entries, classes):
            kind = modifier.field["type"].text(), modifier.field["subType"].text()
            self.by_kind[kind].append(modifier)

    def find(self, kind: str, subtype: str) -> list[Modifier]:
        return self.by_kind.get((kind, subtype), [])

    def proficiencies(self) -> Iterator[Field]:
        for (kind, subtype), modifiers in self.by_kind.items():
            # A choice not yet made is saved as "choose-a-gaming-set" and the like.
            if kind in ("proficiency", "expertise") and not subtype.startswith("choose-"):
                yield from (modifier.field for modifier in modifiers)


def in_force(
    character: Field, entries: Sequence[Field], classes: Sequence[ClassLevels]
) -> Iterator[Modifier]:
    level = sum(taken.level for taken in classes)
    features = class_features(entries, classes)
    replaced = {
        swap["affectedClassFeatureId"].code()
        for swap in character["optionalClassFeatures"].entries()
    } - {""}
    for field in character["modifiers.class"].entries():
        component = field["componentId"].code()
        feature = features.get(component, Feature(level, 1, first_class=True))
        if component not in replaced and is_granted(field, feature):
            yield Modifier(field, "class", feature.class_level)
    for source in ("race", "background", "feat"):
        for field in character["modifiers"][source].entries():
            yield Modifier(field, source, level)
    # `modifiers.item` repeats these, whether or not the item is in use.
    for item in filter(in_use, character["inventory"].entries()):
        for field in item["definition.grantedModifiers"].entries():
            yield Modifier(field, "item", level)


def class_features(entries: Sequence[Field], classes: Sequence[ClassLevels]) -> dict[str, Feature]:
    features: dict[str, Feature] = {}
    for entry, taken in zip(entries, classes, strict=True):
        definitions = [feature["definition"] for feature in entry["classFeatures"].entries()]
        definitions += entry["definition.classFeatures"].entries()
        definitions += entry["subclassDefinition.classFeatures"].entries()
        for definition in definitions:
            required = definition["requiredLevel"].whole(0, LARGEST_BONUS, 1)
            feature = Feature(taken.level, required, first_class=entry is entries[0])
            features.setdefault(definition["id"].code(), feature)
    features.pop("", None)
    return features


def is_granted(field: Field, feature: Feature) -> bool:
    if feature.required_level > feature.class_level:
        return False
    # A later class lists all its starting proficiencies, saves too, but grants only some.
    starting = field["type"].value == "proficiency" and feature.required_level <= 1
    return feature.first_class or not starting or field["availableToMulticlass"].value is not False


def in_use(item: Field) -> bool:
    definition = item["definition"]
    if definition["isConsumable"].flag():
        return False
    if definition["canAttune"].flag():
        held = item["equipped"].flag() or definition["canEquip"].value is False
        return held and item["isAttuned"].flag()
    return item["equipped"].flag()


def adjustments(character: Field, type_id: int) -> dict[str, Field]:
    """Return what the player typed over one kind of value, by the id of the thing changed."""
    return {
        entry["valueId"].code(): entry["value"]
        for entry in character["characterValues"].entries()
        if entry["typeId"].value in (type_id, str(type_id)) and not entry["value"].blank
    }
