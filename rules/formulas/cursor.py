"""A place in what was typed."""

import re

from rules.formulas.labels import folded
from rules.refusal import BadInput


class Cursor:
    """Patterns see the text folded to lower case. Labels and messages take it as it was typed."""

    def __init__(self, typed: str) -> None:
        self.typed = " ".join(typed.split())
        self.plain = folded(self.typed)
        self.position = 0

    @property
    def rest(self) -> str:
        return self.typed[self.position :].strip()

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(f" ?(?:{pattern})", re.ASCII).match(self.plain, self.position)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.position = found.end()
        return found

    def as_typed(self, found: re.Match[str], group: int = 0) -> str:
        return self.typed[found.start(group) : found.end(group)].strip()

    def not_a_roll(self, cause: str) -> BadInput:
        return BadInput(f"“{self.typed}” is not a roll: {cause}.")
