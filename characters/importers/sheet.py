"""What a character file says, whichever program wrote it."""

from dataclasses import dataclass, field

from rules.abilities import Ability, Skill, Training
from rules.armour_class import BaseFormula
from rules.bonuses import Bonus
from rules.classes import ClassLevel
from rules.health import HitDicePool
from rules.trackers import Refresh


@dataclass(frozen=True)
class ReadItem:
    """The quantity is in pieces. The price is in copper for one piece, or 0 if unknown."""

    name: str
    quantity: int
    worn: bool = False
    price: int = 0
    bundle: int = 1  # pieces to a package, such as 20 caltrops to a bag
    base: str = ""  # what kind of thing the file says it is: "Longsword", "Backpack"
    # Fields of a `Ware`, as JSON. Where the catalogue knows the name or the base, its figures
    # stand in for those left out.
    traits: dict[str, object] = field(default_factory=dict)
    homebrew: dict[str, object] = field(default_factory=dict)  # more, for where it knows neither


@dataclass(frozen=True)
class ReadTracker:
    """A feature's uses or an item's charges. Without a maximum, only a class can bring it."""

    name: str
    maximum: int | None
    spent: int = 0
    refresh: Refresh = Refresh.LONG_REST
    refresh_by: int | None = None


@dataclass(frozen=True)
class ReadSlots:
    """The classes give the maximum, unless the file sets another. Pact slots have no level."""

    level: int | None
    spent: int | None = None
    left: int | None = None  # for a file that counts these instead
    maximum: int | None = None


@dataclass(frozen=True)
class ReadSheet:
    format: str
    name: str
    class_name: str
    level: int
    xp: int
    background: str
    scores: dict[Ability, int]
    hp: int
    hp_max: int
    temp_hp: int
    hit_dice: list[HitDicePool]
    skills: dict[Skill, Training]
    saves: list[Ability]
    tools: list[str]
    weapons: list[str]
    copper: int
    forager: bool
    items: list[ReadItem]
    warnings: list[str]
    classes: list[ClassLevel] = field(default_factory=list)
    edition: str = ""  # "2014" or "2024", where the file says
    slots: list[ReadSlots] = field(default_factory=list)
    trackers: list[ReadTracker] = field(default_factory=list)
    exhaustion: int = 0
    death_saves: tuple[int, int] = (0, 0)  # successes and failures
    conditions: list[str] = field(default_factory=list)  # the SRD's names, in lower case
    ac_formulas: list[BaseFormula] = field(default_factory=list)  # but for Unarmoured Defence
    bonuses: list[Bonus] = field(default_factory=list)  # but for those that are an item's traits
    ac: int | None = None  # the whole of it, where the file sets one that nothing adds to
