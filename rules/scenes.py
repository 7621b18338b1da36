"""What a scene holds, once it is ready to run."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from rules.abilities import Ability, Skill
from rules.advancement import MOST_XP
from rules.asks import Stakes, Trial
from rules.conditions import Condition
from rules.harm import Harm
from rules.health import MOST_HP
from rules.money import format_money
from rules.monsters import Monster, unusual
from rules.resources import ResourceDie
from rules.words import listed, sentences

MOST_SITE_SCENES = 30
USUAL_VIGOUR, LEAST_VIGOUR, MOST_VIGOUR = 100, 20, 400  # foes' HP and XP, in percent


class SceneKind(StrEnum):
    """In the order of a job's list. All but the site's are rolled on the table of that name."""

    LEG = "leg"
    SITE = "site"
    COMPLICATION = "complication"


class Terrain(StrEnum):
    FOREST = "forest"
    MARSH = "marsh"
    HILLS = "hills"
    DESERT = "desert"
    COAST = "coast"
    SNOW = "snow"
    UNDERGROUND = "underground"
    CITY = "city"


class Site(StrEnum):
    RUIN = "ruin"
    TOMB = "tomb"
    LAIR = "lair"
    STRONGHOLD = "stronghold"
    SETTLEMENT = "settlement"
    BATTLEFIELD = "battlefield"
    TEMPLE = "temple"


@dataclass(frozen=True)
class Foes:
    name: str
    count: int = 1

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.name} ×{self.count}"

    def as_values(self) -> dict[str, Any]:
        return asdict(self)


def with_vigour(figure: int, vigour: int) -> int:
    return figure * vigour // USUAL_VIGOUR


def vigorous(monster: Monster, vigour: int) -> Monster:
    if vigour == USUAL_VIGOUR:
        return monster
    hp = max(1, min(MOST_HP, with_vigour(monster.hp, vigour)))
    return replace(monster, hp=hp, hit_dice="", xp=min(MOST_XP, with_vigour(monster.xp, vigour)))


@dataclass(frozen=True)
class SceneCheck:
    dc: int
    skill: Skill | None = None
    saving_throw: Ability | None = None
    one_rolls: bool = False  # for the whole party
    cost: str = ""
    damage: str = ""
    half: bool = False
    condition: Condition | None = None
    resource: str = ""
    success_resource: str = ""

    def __str__(self) -> str:
        return f"{self.trial.name}, DC {self.dc}"

    @property
    def trial(self) -> Trial:
        return Trial(self.skill, self.saving_throw, dc=self.dc, secret_dc=True)

    def stakes(self, rolled: Sequence[Harm]) -> Stakes:
        return Stakes(
            rolled, self.half, self.condition, self.resource, success_resource=self.success_resource
        )

    @property
    def stakes_told(self) -> str:
        condition = self.condition.label if self.condition else ""
        failure = brought(self.damage, condition, resource=self.resource)
        success = brought(
            "half" if self.damage and self.half else "", resource=self.success_resource
        )
        return sentences(
            f"Failure: {failure}." if failure else self.cost and "Failure:",
            self.cost,
            success and f"Success: {success}.",
        )

    def as_values(self) -> dict[str, Any]:
        return unusual(self)

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "SceneCheck":
        enums = {"skill": Skill, "saving_throw": Ability, "condition": Condition}
        named: dict[str, Any] = {k: enum(values[k]) for k, enum in enums.items() if values.get(k)}
        return replace(cls(**values), **named)


def brought(*harms: str, resource: str) -> str:
    return listed(filter(None, [*harms, resource and f"a roll of {resource}"]))


@dataclass(frozen=True)
class Goods:
    """One line of loot: so many of an item, or what its die rises to."""

    item: str
    found: int | None = 1
    die: ResourceDie | None = None
    price: int = 0  # in copper, of what the catalogue lacks

    def __str__(self) -> str:
        count = f" ×{self.found:,}" if self.found and self.found > 1 else ""
        aside = self.die.label if self.die else self.price and format_money(self.price)
        return f"{self.item}{count} ({aside})" if aside else f"{self.item}{count}"

    def as_values(self) -> dict[str, Any]:
        return unusual(self)

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "Goods":
        die = values.get("die")
        return replace(cls(**values), die=ResourceDie(die), found=None) if die else cls(**values)


def haul_told(copper: int, goods: Sequence[Goods]) -> str:
    return listed(filter(None, [format_money(copper) if copper else "", *map(str, goods)]))


@dataclass(frozen=True)
class Scene:
    title: str
    prompt: str
    guide: str = ""  # how to run it
    foes: Sequence[Foes] = ()
    check: SceneCheck | None = None
    copper: int = 0
    loot: Sequence[Goods] = ()
