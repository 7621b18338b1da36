"""One character's try at improvising one kind of thing. The picker and the action share it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from characters.models import Character, Item, Try
from characters.services import checks
from rules import improvising
from rules.abilities import Skill
from rules.checks import Check
from rules.improvising import Build
from rules.wares import Group
from rules.words import match_key

MISSILES = set(map(match_key, ("arrows", "bolts", "bullets", "darts", "needles", "stones")))


def ammunition_of(character: Character) -> list[Item]:
    """Return the lowest first. A table's own, such as silver arrows, is known by its name."""
    held = [
        item
        for item in character.items.all()
        if item.ware.group is Group.AMMUNITION
        or (item.quantity is None and not item.improvised and is_missiles(item.name))
    ]
    return sorted(held, key=lambda item: item.uses.mean)


def is_missiles(name: str) -> bool:
    return not MISSILES.isdisjoint(match_key(name).split())


class Sought(StrEnum):
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    AMMUNITION = "ammunition"

    @property
    def wanted(self) -> str:
        return f"a {self}" if self in (Sought.WEAPON, Sought.SHIELD) else str(self)


LEGAL_BUILDS: dict[Sought, Callable[[], Sequence[Build]]] = {
    Sought.WEAPON: improvising.weapon_builds,
    Sought.ARMOUR: improvising.armour_builds,
    Sought.SHIELD: improvising.shield_builds,
    Sought.AMMUNITION: improvising.ammunition_builds,
}
SPENT = {
    Try.WEAPON: "There is one try a fight for a weapon or ammunition, and it is spent.",
    Try.SHIELD: "There is one try a fight for a shield, and it is spent.",
    Try.IMPROVISING: "Outside fights there is one try a leg, and it is spent.",
}


@dataclass(frozen=True)
class Attempt:
    character: Character
    sought: Sought

    @property
    def counts_as(self) -> Try:
        if not self.character.in_fight:
            return Try.IMPROVISING
        return Try.SHIELD if self.sought is Sought.SHIELD else Try.WEAPON

    @property
    def budget(self) -> int | None:
        """Return the total that is already on the sheet for this, if there is one."""
        budget: int | None = self.character.budgets.get(self.counts_as)
        return budget

    @property
    def is_open(self) -> bool:
        return self.character.house.improvise_mode == "open"

    @property
    def costs_a_point(self) -> bool:
        return improvising.costs_a_point(self.character.house)

    @property
    def sure_total(self) -> int | None:
        """Return what a point buys, where it takes the place of the check."""
        if improvising.takes_a_check(self.character.house):
            return None
        return improvising.point_budget(checks.Figures(self.character).skill(Skill.PERCEPTION))

    @property
    def out_of_place(self) -> list[str]:
        if self.sought is Sought.ARMOUR and self.character.in_fight:
            return ["There is no time to find body armour in a fight."]
        if self.sought is Sought.AMMUNITION and not self.character.in_fight:
            return ["Ammunition is improvised only in a fight."]
        return []

    @property
    def obstacles(self) -> list[str]:
        """Say what is in the way of a new try."""
        character, obstacles = self.character, self.out_of_place
        if self.counts_as in character.tries and (character.in_fight or character.on_job):
            obstacles.append(SPENT[self.counts_as])
        if self.costs_a_point and not character.retrieval_points:
            obstacles.append(f"That takes a Retrieval point, and {character} has none left.")
        return obstacles

    def dc(self, build: Build) -> int:
        return build.dc(in_fight=self.character.in_fight)

    def legal_builds(self) -> Sequence[Build]:
        return LEGAL_BUILDS[self.sought]()

    def builds(self) -> list[Build]:
        """Return the legal builds: with a budget on the sheet, exactly those that it covers."""
        budget = self.budget
        return [
            build for build in self.legal_builds() if budget is None or self.dc(build) <= budget
        ]

    def perception(self) -> Check:
        return checks.skill_check(self.character, Skill.PERCEPTION)

    def chance(self, build: Build, check: Check) -> Fraction:
        total = self.sure_total if self.budget is None else self.budget
        return check.chance(self.dc(build)) if total is None else Fraction(total >= self.dc(build))


def parts_of(build: Build) -> dict[str, Any]:
    """Return a build as the fields of its action."""
    parts = vars(build).items()
    return {name: sorted(part) if isinstance(part, frozenset) else part for name, part in parts}
