"""D&D Beyond saves every bonus and proficiency as a modifier. This finds the ones that count."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from characters.importers.dndbeyond.origins import Origin, Origins
from characters.importers.fields import Field

LARGEST_BONUS = 9999


@dataclass(frozen=True)
class Modifier:
    field: Field
    origin: Origin
    trait: str = ""  # the figure of its item that holds it, if one can

    @property
    def kind(self) -> str:
        return self.field["type"].text()

    @property
    def subtype(self) -> str:
        return self.field["subType"].text()

    @property
    def amount(self) -> int:
        value = self.field["fixedValue"] if self.field["value"].blank else self.field["value"]
        return value.whole(-LARGEST_BONUS, LARGEST_BONUS, 0)

    @property
    def has_dice(self) -> bool:
        # Older files call it "die".
        return any(any(self.field[key].members().values()) for key in ("dice", "die"))

    @property
    def restricted(self) -> bool:
        return bool(self.field["restriction"].text())


class Modifiers:
    def __init__(self, origins: Origins, from_items: Iterable[Modifier]) -> None:
        features = (Modifier(*granted) for granted in origins.granted("modifiers"))
        self.all = [*filter(is_granted, features), *from_items]
        self.by_kind: defaultdict[tuple[str, str], list[Modifier]] = defaultdict(list)
        for modifier in self.all:
            self.by_kind[modifier.kind, modifier.subtype].append(modifier)

    def find(self, kind: str, *subtypes: str) -> list[Modifier]:
        return [each for subtype in subtypes for each in self.by_kind.get((kind, subtype), [])]

    def proficiencies(self) -> Iterator[Field]:
        for (kind, subtype), modifiers in self.by_kind.items():
            # A choice not yet made is saved as "choose-a-gaming-set" and the like.
            if kind in ("proficiency", "expertise") and not subtype.startswith("choose-"):
                yield from (modifier.field for modifier in modifiers)


def is_granted(modifier: Modifier) -> bool:
    """A later class lists all its starting proficiencies, saves too, but grants only some."""
    origin = modifier.origin
    starting = modifier.kind == "proficiency" and origin.required_level <= 1
    withheld = modifier.field["availableToMulticlass"].value is False
    return origin.first_class or not (starting and withheld)
