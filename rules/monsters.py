"""A monster's figures."""

import json
from dataclasses import MISSING, asdict, dataclass, field, fields, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from rules.abilities import DEFAULT_SCORE, Ability, Skill, modifier
from rules.harm import Defences
from rules.words import match_key

OR = " or "  # between the ways in which one action may deal its damage
LEGENDARY_RESISTANCE = "Legendary Resistance"
USUAL_LEGENDARY_USES = 3
MOST_ACTIONS, MOST_MODIFIER, HIGHEST_PASSIVE = 20, 50, 60
FRACTIONS = {0.125: "⅛", 0.25: "¼", 0.5: "½"}
XP_BY_CR: dict[float, int] = dict(
    zip(
        (0, *FRACTIONS, *range(1, 31)),
        (
            *(10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200),
            *(8400, 10000, 11500, 13000, 15000, 18000, 20000, 22000, 25000, 33000, 41000),
            *(50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000),
        ),
        strict=True,
    )
)


class Timing(StrEnum):
    ACTION = "action"
    BONUS = "bonus"
    REACTION = "reaction"
    LEGENDARY = "legendary"
    TRAIT = "trait"  # with uses to count, such as Legendary Resistance


@dataclass(frozen=True)
class Deed:
    """One of a monster's actions. It may roll to hit, force a save, do both, or do neither."""

    name: str
    kind: Timing = Timing.ACTION
    to_hit: int | None = None
    damage: str = ""  # of a hit or, with no roll to hit, of a failed save
    saving_throw: Ability | None = None
    dc: int | None = None
    half: bool = False
    save_damage: str = ""  # of a failed save that follows a hit
    recharge: int | None = None  # the lowest face of a d6 that brings it back
    per_day: int | None = None
    cost: int = 1  # in legendary actions
    shares: str = ""  # actions with the same word here are spent together
    note: str = ""

    @property
    def ways(self) -> list[str]:
        return self.damage.split(OR)

    @property
    def uses_key(self) -> str:
        return self.shares or self.name

    @property
    def most_uses(self) -> int | None:
        return 1 if self.recharge else self.per_day

    @property
    def needs_a_target(self) -> bool:
        return self.to_hit is not None or bool(self.saving_throw or self.damage)


@dataclass(frozen=True)
class Monster:
    name: str
    ac: int
    hp: int
    hit_dice: str = ""
    size: str = ""
    type: str = ""
    speed: str = ""
    cr: float | None = None
    xp: int = 0
    initiative: int = 0
    passive_perception: int = 10
    scores: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)  # those that differ from the modifier
    resistances: list[str] = field(default_factory=list)
    immunities: list[str] = field(default_factory=list)
    vulnerabilities: list[str] = field(default_factory=list)
    condition_immunities: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    multiattack: str = ""
    legendary_uses: int = 0
    actions: list[Deed] = field(default_factory=list)

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return match_key(self.name)

    @property
    def challenge(self) -> str:
        return "" if self.cr is None else f"CR {FRACTIONS.get(self.cr, int(self.cr))}"

    @property
    def defences(self) -> Defences:
        return Defences(self.resistances, self.immunities, self.vulnerabilities)

    def score(self, ability: Ability) -> int:
        return self.scores.get(ability, DEFAULT_SCORE)

    def modifier(self, ability: Ability) -> int:
        return modifier(self.score(ability))

    def save(self, ability: Ability) -> int:
        return self.saves.get(ability, self.modifier(ability))

    def skill(self, skill: Skill) -> int:
        """Perception is the one skill that its figures give away."""
        if skill is Skill.PERCEPTION:
            return self.passive_perception - 10
        return self.modifier(skill.ability)

    def has(self, trait: str) -> bool:
        return match_key(trait) in map(match_key, self.traits)

    def has_action(self, name: str) -> bool:
        return any(each.name == name for each in self.actions)

    def as_values(self) -> dict[str, Any]:
        """Leave out whatever is as usual."""
        actions = {"actions": [unusual(each) for each in self.actions]} if self.actions else {}
        return unusual(self) | actions

    def as_text(self) -> str:
        return json.dumps(self.as_values(), ensure_ascii=False, sort_keys=True)

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "Monster":
        return replace(cls(**values), actions=list(map(deed_from, values.get("actions", ()))))


def unusual(record: Any) -> dict[str, Any]:
    """Return those of a dataclass's values that are not its defaults."""
    usual = {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(record)
    }
    return {name: value for name, value in asdict(record).items() if value != usual[name]}


def deed_from(values: dict[str, Any]) -> Deed:
    save, kind = values.get("saving_throw"), Timing(values.get("kind", Timing.ACTION))
    return replace(Deed(**values), kind=kind, saving_throw=Ability(save) if save else None)


@lru_cache(maxsize=256)  # a fight's foes are mostly the same few monsters
def monster_in(text: str) -> Monster:
    return Monster.from_values(json.loads(text))


def revised(monster: Monster, changes: dict[str, Any]) -> Monster:
    """Scores are merged. XP, initiative and passive Perception follow, unless they are given."""
    scores = monster.scores | changes.get("scores", {})
    new = Monster.from_values(monster.as_values() | changes | {"scores": scores})
    dex, wis = (new.modifier(each) - monster.modifier(each) for each in (Ability.DEX, Ability.WIS))
    following: dict[str, Any] = {
        "initiative": max(-MOST_MODIFIER, min(MOST_MODIFIER, monster.initiative + dex)),
        "passive_perception": max(0, min(HIGHEST_PASSIVE, monster.passive_perception + wis)),
    }
    if new.cr is not None and new.cr != monster.cr:
        following["xp"] = XP_BY_CR[new.cr]
    if not new.legendary_uses and any(each.kind is Timing.LEGENDARY for each in new.actions):
        following["legendary_uses"] = USUAL_LEGENDARY_USES
    return replace(new, **{name: e for name, e in following.items() if name not in changes})
