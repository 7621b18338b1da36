"""What a character file says, whichever program wrote it."""

from dataclasses import dataclass

from rules.abilities import Ability, Skill, Training
from rules.health import HitDicePool


@dataclass(frozen=True)
class ReadItem:
    """The quantity is in pieces. The price is in copper for one piece, or 0 if unknown."""

    name: str
    quantity: int
    worn: bool = False
    price: int = 0
    bundle: int = 1  # pieces to a package, such as 20 caltrops to a bag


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
