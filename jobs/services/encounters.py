"""Giving legs and complications their results, and keeping a job's scenes in line."""

from collections.abc import Sequence

from jobs.models import Encounter, Job
from jobs.services import drawing
from jobs.services.showing import retell
from rules import legs
from rules.dice import Dice
from rules.legs import Table
from rules.scenes import SceneKind
from rules.words import dotted, listed, sentences


def pick(encounters: Sequence[Encounter], results: Sequence[int], *, rolled: bool = False) -> None:
    """Set results, each with a scene. What a DM wrote before there was any result is kept."""
    wanting = [each for each in encounters if each.result or each.is_blank]
    for each, result in zip(encounters, results, strict=True):
        each.change(result=result, rolled=rolled)
    if wanting:
        drawing.fill(wanting)


def roll(encounters: Sequence[Encounter], dice: Dice) -> str:
    faces = [legs.roll_on(Table(each.table), dice, str(each).lower()) for each in encounters]
    pick(encounters, faces, rolled=True)
    return sentences(*map(describe, encounters))


def describe(encounter: Encounter) -> str:
    what = dotted(encounter.row and encounter.row.name, encounter.title)
    return f"{encounter}: {what or ('not yet rolled' if encounter.is_blank else 'your own')}."


def prepared_beyond(job: Job, leg_count: int) -> str:
    """Name the legs with any content that a job of this length would lose."""
    beyond = job.encounters.filter(table=SceneKind.LEG, number__gt=leg_count)
    return listed(f"leg {each.number} ({held})" for each in beyond if (held := contents(each)))


def contents(leg: Encounter) -> str:
    what = leg.row.name if leg.row else "" if leg.is_blank else "a scene"
    picture = "a picture" if leg.picture_id else ""
    return ", ".join(filter(None, [what, leg.notes and "your notes", picture]))


def fit_legs(job: Job) -> None:
    """Keep one encounter for each leg, adding and dropping at the far end."""
    existing = list(job.encounters.filter(table=SceneKind.LEG))
    for extra in existing[job.leg_count :]:
        extra.delete()
    for number in range(len(existing) + 1, job.leg_count + 1):
        job.encounters.create(table=SceneKind.LEG, number=number)
    retell(job)


def another(job: Job, table: SceneKind) -> Encounter:
    """Return a site's next scene or complication, unsaved."""
    last = max((each.number for each in job.encounters.filter(table=table)), default=0)
    encounter = Encounter(job=job, table=table, number=last + 1)
    encounter.refuse_without_room()
    return encounter


def renumber(encounters: Sequence[Encounter]) -> None:
    for number, each in enumerate(encounters, start=1):
        if each.number != number:
            each.change(number=number)
