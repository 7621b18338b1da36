"""A check or save that someone is asked for, and what failure and success bring."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from rules.abilities import Ability, Skill
from rules.conditions import Condition
from rules.harm import Harm, halved
from rules.refusal import BadInput
from rules.words import listed, sentences


@dataclass(frozen=True)
class Trial:
    skill: Skill | None = None
    saving_throw: Ability | None = None
    ability: Ability | None = None  # alone, or in place of a skill's own
    dc: int | None = None
    secret_dc: bool = False

    def __post_init__(self) -> None:
        if bool(self.saving_throw) == bool(self.skill or self.ability):
            raise BadInput("Name one skill, saving throw or ability.")

    def __str__(self) -> str:
        """Say what anyone may know of it."""
        dc = f", DC {self.public_dc}" if self.public_dc else ""
        return f"{'an' if self.name[0] in 'AI' else 'a'} {self.name}{dc}"

    @property
    def name(self) -> str:
        if self.saving_throw:
            return f"{self.saving_throw.label} save"
        return f"{(self.skill or self.goes_by).label} check"

    @property
    def goes_by(self) -> Ability:
        own = self.saving_throw or self.ability
        return own or (self.skill.ability if self.skill else Ability.INT)

    @property
    def public_dc(self) -> int | None:
        return None if self.secret_dc else self.dc


@dataclass(frozen=True)
class Consequence:
    damage: Sequence[Harm] = ()
    condition: Condition | None = None
    resource: str = ""

    def __str__(self) -> str:
        parts = [
            f"{listed(self.damage)} damage" if self.damage else "",
            self.condition.label if self.condition else "",
            f"a roll of {self.resource}" if self.resource else "",
        ]
        return listed(filter(None, parts))


@dataclass(frozen=True)
class Stakes:
    damage: Sequence[Harm] = ()  # rolled once, for everyone
    half: bool = False
    condition: Condition | None = None
    resource: str = ""
    success_condition: Condition | None = None
    success_resource: str = ""
    rounds: int | None = None  # that a condition lasts
    spell: dict[str, Any] | None = None  # if it is one: what it leaves on those who fail

    def __str__(self) -> str:
        outcomes = {"Failure": self.of(success=False), "Success": self.of(success=True)}
        return sentences(*(f"{name}: {each}." for name, each in outcomes.items() if str(each)))

    def of(self, *, success: bool) -> Consequence:
        if not success:
            return Consequence(self.damage, self.condition, self.resource)
        damage = halved(self.damage) if self.half else ()
        return Consequence(damage, self.success_condition, self.success_resource)

    def as_values(self) -> dict[str, Any]:
        values = asdict(self) | {"damage": [each._asdict() for each in self.damage]}
        return {name: value for name, value in values.items() if value}

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "Stakes":
        named = (name for name in ("condition", "success_condition") if values.get(name))
        conditions: dict[str, Any] = {name: Condition(values[name]) for name in named}
        damage = [Harm(**each) for each in values.get("damage", ())]
        return replace(cls(**values), damage=damage, **conditions)
