"""The feature, trait or feat that a modifier, an action or a spell comes from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from characters.importers.fields import Field
from characters.importers.parts import ClassLevels

SOURCES = {"class": "Class feature", "race": "Species", "background": "Background", "feat": "Feat"}
CLASS_OPTION = "258900837"
LARGEST_LEVEL = 9999


@dataclass(frozen=True)
class Origin:
    source: str  # one of SOURCES, or "item"
    key: str
    name: str
    levels: int  # its own class's, if it comes from a class; otherwise the character's
    required_level: int = 1
    class_name: str = ""
    first_class: bool = True
    replaced: bool = False  # by an optional feature

    @property
    def in_force(self) -> bool:
        return self.required_level <= self.levels and not self.replaced


class Origins:
    def __init__(
        self, character: Field, entries: Sequence[Field], classes: Sequence[ClassLevels]
    ) -> None:
        self.character = character
        self.level = sum(taken.level for taken in classes)
        self.features: dict[tuple[str, str], Origin] = {}
        self.options: dict[tuple[str, str, str], Origin] = {}
        for origin in (*self.class_features(entries, classes), *self.traits_and_feats()):
            if origin.key:
                self.features.setdefault((origin.source, origin.key), origin)
        for source in SOURCES:
            for option in character["options"][source].entries():
                self.add_option(source, option)

    def class_features(
        self, entries: Sequence[Field], classes: Sequence[ClassLevels]
    ) -> Iterator[Origin]:
        swaps = self.character["optionalClassFeatures"].entries()
        replaced = {swap["affectedClassFeatureId"].code() for swap in swaps}
        for entry, taken in zip(entries, classes, strict=True):
            definitions = [feature["definition"] for feature in entry["classFeatures"].entries()]
            definitions += entry["definition.classFeatures"].entries()
            definitions += entry["subclassDefinition.classFeatures"].entries()
            for definition in definitions:
                yield replace(
                    self.defined("class", definition),
                    levels=taken.level,
                    class_name=taken.name,
                    first_class=entry is entries[0],
                    replaced=definition["id"].code() in replaced,
                )

    def traits_and_feats(self) -> Iterator[Origin]:
        for source, path in (("race", "race.racialTraits"), ("feat", "feats")):
            for entry in self.character[path].entries():
                yield self.defined(source, entry["definition"])

    def defined(self, source: str, definition: Field) -> Origin:
        # A feature that comes again at a later level is named "8: Ability Score Improvement".
        name = re.sub(r"^[0-9]+: ", "", definition["name"].text()) or SOURCES[source]
        required = definition["requiredLevel"].whole(0, LARGEST_LEVEL, 1)
        return Origin(source, definition["id"].code(), name, self.level, required)

    def add_option(self, source: str, option: Field) -> None:
        """An option, such as a fighting style, lasts as long as the feature that offers it."""
        definition, parent = option["definition"], self.of(source, option)
        kind, key = definition["entityTypeId"].code(), definition["id"].code()
        name = definition["name"].text() or parent.name
        chosen = replace(parent, key=f"{kind}:{key}", name=name, first_class=True)
        self.options[source, kind, key] = chosen

    def of(self, source: str, entry: Field) -> Origin:
        kind, key = entry["componentTypeId"].code(), entry["componentId"].code()
        found = self.options.get((source, kind, key))
        # Options are numbered apart from features, so the same id may be one of each.
        if not found and kind != CLASS_OPTION:
            found = self.features.get((source, key))
        return found or Origin(source, f"{kind}:{key}", SOURCES[source], self.level)

    def granted(self, section: str) -> Iterator[tuple[Field, Origin]]:
        """Return the entries of "modifiers", "actions" or "spells" that the character has."""
        for source in SOURCES:
            for entry in self.character[section][source].entries():
                origin = self.of(source, entry)
                if origin.in_force:
                    yield entry, origin
