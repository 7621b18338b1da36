"""The improvising picker: one part of a build at a time, each narrowed by those before it."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, QueryDict

from campaigns.fields import Choice
from campaigns.models import Event, Member
from campaigns.pages.base import Context
from characters.models import Character
from characters.services.improvising import Attempt, Sought, ammunition_of
from rules.abilities import Skill
from rules.improvising import PROPERTY_COST, Build

LABELS = {
    "damage": "Damage",
    "properties": f"Properties, at {PROPERTY_COST} each",
    "armour": "Kind",
    "ac": "AC",
    "durability": "Durability",
    "die": "How much",
}
EXAMPLES = {Sought.WEAPON: "Table leg", Sought.ARMOUR: "Saddle leather", Sought.SHIELD: "Pot lid"}


@dataclass(frozen=True)
class Step:
    name: str
    label: str
    options: dict[str, str]
    chosen: Any
    several: bool


def narrow(builds: list[Build], asked: QueryDict, *, greedy: bool) -> tuple[list[Step], Build]:
    """Every option leads to one of the builds. With `greedy`, the last part starts at its best."""
    steps = []
    names = [name for name in LABELS if hasattr(builds[0], name)]
    for name in names:
        values = list(dict.fromkeys(getattr(build, name) for build in builds))
        if name == "properties":
            ticked = frozenset(asked.getlist(name))
            chosen = max((each for each in values if each <= ticked), key=len)
            offered = sorted(
                {part for each in values for part in each if chosen | {part} in values}
            )
        else:
            usual = values[-1] if greedy and name == names[-1] else values[0]
            chosen, offered = (
                next((each for each in values if str(each) == asked.get(name)), usual),
                values,
            )
        options = {str(each): "one hit" if each == "last" else str(each) for each in offered}
        steps.append(Step(name, LABELS[name], options, chosen, several=name == "properties"))
        builds = [build for build in builds if getattr(build, name) == chosen]
    return steps, builds[0]


def looked_for(member: Member, character: Character) -> Sought:
    """Return what a total that is still on the sheet was rolled for."""
    attempts = [Attempt(character, each) for each in Sought]
    kinds = {
        f"improvise-{each.sought}": each.sought
        for each in attempts
        if each.budget is not None and not each.out_of_place
    }
    if not kinds:
        return Sought.WEAPON
    rolls = Event.visible_to(member).filter(action__in=kinds, characters__has_key=str(character.id))
    latest = rolls.filter(undone_by="").last()
    return kinds[latest.action] if latest else next(iter(kinds.values()))


def picker(request: HttpRequest, member: Member, character: Character) -> Context:
    sought = Choice(Sought).run_validation(request.GET.get("kind") or looked_for(member, character))
    attempt = Attempt(character, sought)
    check, builds = attempt.perception(), attempt.builds()
    ammunition = [item.name for item in ammunition_of(character)]
    context = {
        "attempt": attempt,
        "action": f"improvise-{sought}",
        "kinds": [each for each in Sought if not Attempt(character, each).out_of_place],
        "example": EXAMPLES.get(sought),
        "check": check,
        "instead": list(Skill),
        "ammunition": list(dict.fromkeys([*ammunition, "Arrows", "Bolts"])),
    }
    if builds and (attempt.budget is not None or not attempt.is_open):
        steps, build = narrow(builds, request.GET, greedy=attempt.budget is not None)
        return context | {
            "steps": steps,
            "dc": attempt.dc(build),
            "chance": attempt.chance(build, check),
        }
    cheapest = min(attempt.legal_builds(), key=attempt.dc)
    return context | {"least": attempt.dc(cheapest), "chance": attempt.chance(cheapest, check)}
