"""What players have seen of a job's scenes, as the job holds it."""

from dataclasses import dataclass

from rules import legs
from rules.legs import Table, TableRow
from rules.words import dotted


@dataclass(frozen=True)
class Revealed:
    table: str
    number: int
    result: int
    prompt: str

    @property
    def row(self) -> TableRow:
        return legs.TABLES[Table(self.table)][self.result]


@dataclass(frozen=True)
class Shown:
    """What players have seen of a scene: its text, its picture or both, and perhaps its result."""

    table: str
    number: int
    prompt: str
    picture: str | None = None
    result: int | None = None

    @property
    def result_name(self) -> str:
        return legs.TABLES[Table(self.table)][self.result].name if self.result else ""

    @property
    def heading(self) -> str:
        place = f"Leg {self.number}" if self.table == Table.LEG else "At the site"
        return dotted(place, self.result_name)

    @property
    def identity(self) -> tuple[str, object]:
        """At the site, the two lists number their scenes apart."""
        return self.table, self.number if self.table == Table.LEG else self.prompt
