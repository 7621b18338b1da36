"""The stock's entries, as a writer gives them: with no figure that depends on level."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.abilities import Ability, Skill
from rules.conditions import Condition
from rules.scenes import Site, Terrain


class Goal(StrEnum):
    FETCH = "fetch"
    RESCUE = "rescue"
    SLAY = "slay"
    STOP = "stop"


class Hardness(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Purse(StrEnum):
    SMALL = "small"
    FAIR = "fair"
    RICH = "rich"


@dataclass(frozen=True)
class StockCheck:
    dc: Hardness
    cost: str
    skill: Skill | None = None
    save: Ability | None = None
    who: str = "all"
    damage: str = ""
    half: bool = False
    condition: Condition | None = None
    resource: str = ""
    success_resource: str = ""

    @property
    def hurts(self) -> bool:
        return bool(self.damage or self.condition or self.resource)


@dataclass(frozen=True)
class Part:
    """A place in a fight, which some of one kind of monster fill."""

    least: int
    most: int
    of: list[str]


@dataclass(frozen=True)
class StockLoot:
    coin: Purse | None = None
    goods: dict[str, int] = field(default_factory=dict)
    treasure: str = ""
    curios: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True, eq=False)
class Entry:
    title: str
    text: str
    notes: str
    result: int | None = None
    terrains: list[Terrain] = field(default_factory=lambda: list(Terrain))
    sites: list[Site] = field(default_factory=lambda: list(Site))
    goals: list[Goal] = field(default_factory=lambda: list(Goal))
    check: StockCheck | None = None
    foes: list[Part] = field(default_factory=list)
    loot: StockLoot | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Plot(Entry):
    titles: list[str]
    client: str
    goal: Goal
    brief: str
    truth: str


@dataclass(frozen=True)
class SiteStock:
    plot: list[Plot]
    approach: list[Entry]
    room: list[Entry]


@dataclass(frozen=True)
class StockFind:
    text: str
    item: str = ""
    found: int = 1
    gp: int = 0


@dataclass(frozen=True)
class StockClient:
    name: str
    about: str
