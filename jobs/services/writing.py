"""A DM's changes to a scene."""

from collections import Counter
from typing import Any

from characters.models.catalogue import Catalogue
from characters.services.loot import Loot
from jobs.fields import whole_check
from jobs.models import Encounter
from jobs.services import drawing, encounters
from jobs.services.weighing import Scales
from rules.making.throttle import Step, throttled
from rules.refusal import BadInput
from rules.scenes import USUAL_VIGOUR, Foes, Goods, Scene, SceneKind
from rules.turns import MOST_COMBATANTS
from rules.words import match_key

EITHER = ("skill", "saving_throw")


def write(encounter: Encounter, parts: dict[str, Any]) -> None:
    campaign = encounter.job.campaign
    if "foes" in parts:
        parts["foes"] = known_foes(parts["foes"], Scales(campaign))
        if parts["foes"] != encounter.foes:
            parts["vigour"] = USUAL_VIGOUR
    if "check" in parts:
        parts["trial"] = check_after(encounter.trial or {}, parts.pop("check"))
    if "copper" in parts:
        parts["copper"] = parts["copper"] or 0
    if parts.get("loot"):
        refuse_odd_loot(parts["loot"], Catalogue(campaign))
    encounter.change(**parts)
    if not encounter.prompt:
        encounter.take_back_the_text()


def known_foes(asked: list[dict[str, Any]], scales: Scales) -> list[dict[str, Any]]:
    """Return them under the bestiary's own names, a line to each kind."""
    counts: Counter[str] = Counter()
    for at, each in enumerate(asked):
        counts[scales.monster(each["name"], f"foes.{at}.name").name] += each["count"]
    if counts.total() > MOST_COMBATANTS:
        raise BadInput(f"The limit is {MOST_COMBATANTS} combatants in a fight.", field="foes")
    return [Foes(name, count).as_values() for name, count in counts.items() if count]


def check_after(check: dict[str, Any], changes: dict[str, Any] | None) -> dict[str, Any] | None:
    """Naming a skill puts a save aside, and the other way round."""
    if changes is None:
        return None
    aside = dict.fromkeys(EITHER) if any(map(changes.get, EITHER)) else {}
    merged = whole_check(check | aside | changes, within="check.")
    if not (merged or check) and any(changes.values()):
        raise BadInput("Give the check a skill or a save.", field="check.skill")
    return merged


def refuse_odd_loot(lines: list[dict[str, Any]], catalogue: Catalogue) -> None:
    for at, line in enumerate(lines):
        try:
            Loot.of(Goods.from_values(line)).check(catalogue)
        except BadInput as fault:
            raise BadInput(str(fault), field=f"loot.{at}.item") from None


def change_result(encounter: Encounter, result: int, *, has_own_text: bool) -> None:
    """The stock's foes and loot would not agree with a DM's own text."""
    if not has_own_text:
        encounters.pick([encounter], [result])
        return
    if encounter.drawn:
        encounter.become(Scene(title="", prompt=""))
    encounter.change(result=result, rolled=False)


def move(encounter: Encounter, number: int) -> None:
    if not encounter.is_of_the_site:
        raise BadInput("Only a scene of the site can be moved.", field="number")
    scenes = [
        each for each in encounter.job.encounters.filter(table=SceneKind.SITE) if each != encounter
    ]
    scenes.insert(number - 1, encounter)
    encounters.renumber(scenes)


def throttle(encounter: Encounter, step: Step, scales: Scales) -> None:
    """While its foes are all of the stock's, any others that the text allows may take a place."""
    present, entry = scales.line_up(encounter), drawing.entry_of(encounter)
    parts = entry.foes if entry else []
    allowed = {match_key(name) for part in parts for name in part.of}
    own = {monster.key: monster for monster, _ in present.roles}
    foes, vigour = throttled(
        present,
        encounter.vigour,
        parts if own.keys() <= allowed else [],
        scales.bestiary.monsters | own,
        scales.party_for(encounter.job),
        step,
    )
    encounter.change(foes=[each.as_values() for each in foes], vigour=vigour)
