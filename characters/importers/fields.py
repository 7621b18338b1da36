"""Typed reading of untrusted JSON, with refusals that name the field."""

import math
import re
from dataclasses import dataclass

from campaigns.limits import LONGEST_NAME
from rules.refusal import BadInput

LARGEST_FIGURE = 10**12
MOST_ENTRIES = 50_000
NUMERAL = re.compile(r"[+-]?[0-9]{1,20}(\.[0-9]{1,20})?")
# Controls, lone surrogates, and the invisible marks that hide or reorder text.
UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)
KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    bool: "true or false",
    int: "a number",
    float: "a number",
}


def tidy(text: str) -> str:
    spaced = " ".join(text.strip()[: 10 * LONGEST_NAME].split())
    return " ".join(UNPRINTABLE.sub("", spaced).split())[:LONGEST_NAME].rstrip()


def within(number: float, lowest: int, highest: int, subject: str) -> None:
    if not lowest <= number <= highest:
        raise BadInput(f"{subject} is out of range: it must be from {lowest:,} to {highest:,}.")


@dataclass
class Allowance:
    """One count for the whole file, since a cap on each list would multiply when they nest."""

    entries: int = MOST_ENTRIES

    def spend(self, entries: int) -> None:
        self.entries -= entries
        if self.entries < 0:
            raise BadInput("The file holds too many entries to be one character.")


@dataclass(frozen=True, slots=True)
class Field:
    """A value and where it was found. An absent field and a null one read alike."""

    value: object
    path: str
    allowance: Allowance

    def __getitem__(self, dotted_keys: str) -> "Field":
        field = self
        for key in dotted_keys.split("."):
            field = field.child(key, field.members().get(key))
        return field

    def child(self, key: str, value: object) -> "Field":
        return Field(value, f"{self.path}.{key}" if self.path else key, self.allowance)

    @property
    def blank(self) -> bool:
        return self.value is None or self.value == ""

    @property
    def is_object(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def subject(self) -> str:
        return f"The field “{self.path}”"

    def wrong_type(self, wanted: str) -> BadInput:
        if self.blank:
            return BadInput(f"{self.subject} is missing. It should be {wanted}.")
        found = KINDS.get(type(self.value), "something else")
        return BadInput(f"{self.subject} should be {wanted}, but it is {found}.")

    def members(self) -> dict[str, object]:
        if isinstance(self.value, dict):
            return self.value
        if self.value is None:
            return {}
        raise self.wrong_type("an object")

    def pairs(self) -> dict[str, "Field"]:
        members = self.members()
        self.allowance.spend(len(members))
        return {tidy(key): self.child(tidy(key), value) for key, value in members.items()}

    def entries(self) -> list["Field"]:
        if self.value is None:
            return []
        if not isinstance(self.value, list):
            raise self.wrong_type("a list")
        self.allowance.spend(len(self.value))
        return [
            Field(value, f"{self.path}[{index}]", self.allowance)
            for index, value in enumerate(self.value)
        ]

    def raw_text(self) -> str:
        if not isinstance(self.value, str | None):
            raise self.wrong_type("text")
        if "\0" in (self.value or ""):
            raise BadInput(f"{self.subject} holds a NUL character.")
        return self.value or ""

    def text(self) -> str:
        return tidy(self.raw_text())

    def texts(self, separator: str) -> list[str]:
        """Return the parts of a list that was typed as one text."""
        pieces = self.raw_text().split(separator, MOST_ENTRIES)
        self.allowance.spend(len(pieces))
        return [tidy(piece) for piece in pieces]

    def code(self) -> str:
        """Return an id or a formula, which files write as a number or as text."""
        if isinstance(self.value, bool):
            return str(self.value).lower()
        if isinstance(self.value, int | float):
            return f"{self.number(-LARGEST_FIGURE, LARGEST_FIGURE):.15g}"
        return self.text()

    def flag(self) -> bool:
        if self.value not in (None, True, False):
            raise self.wrong_type("true or false")
        return bool(self.value)

    def number(self, lowest: int, highest: int, default: float | None = None) -> float:
        value = default if self.blank else self.value
        # Older sheets saved what was typed into a box as text.
        if isinstance(value, str) and NUMERAL.fullmatch(value.strip()):
            value = float(value.strip())
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.wrong_type("a number")
        if isinstance(value, float) and math.isnan(value):
            raise BadInput(f"{self.subject} should be a number, but it is NaN.")
        within(value, lowest, highest, self.subject)
        return value

    def whole(self, lowest: int, highest: int, default: int | None = None) -> int:
        number = self.number(lowest, highest, default)
        if number != int(number):
            raise BadInput(f"{self.subject} should be a whole number.")
        return int(number)
