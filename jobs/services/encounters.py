"""Filling legs and complications with results and prompts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from itertools import count
from typing import Any

from jobs.models import Encounter, Job
from jobs.models.job import Revealed
from rules import legs
from rules.dice import Dice
from rules.legs import Table
from rules.prompts import PROMPTS
from rules.words import listed


def prompts_for(encounter: Encounter, result: int) -> list[str]:
    own = encounter.job.campaign.prompts.filter(table=encounter.table, result=result)
    return [prompt.text for prompt in own] + list(PROMPTS[encounter.table][result])


def pick(encounter: Encounter, result: int, *, rolled: bool = False) -> None:
    """Set a result, with the prompt that this campaign has met least. No die chooses it."""
    alike = Encounter.objects.filter(
        job__campaign=encounter.job.campaign_id, table=encounter.table, result=result
    )
    met = Counter(alike.values_list("prompt", flat=True))
    prompt = min(prompts_for(encounter, result), key=lambda text: met[text])
    own = encounter.prompt if encounter.result is None else ""  # written before any result
    encounter.change(result=result, rolled=rolled, prompt=own or prompt)


def roll(encounter: Encounter, dice: Dice) -> str:
    pick(encounter, legs.roll_on(encounter.table, dice, str(encounter).lower()), rolled=True)
    return describe(encounter)


def describe(encounter: Encounter) -> str:
    return f"{encounter}: {encounter.row.name if encounter.row else 'not yet rolled'}."


def prepared_beyond(job: Job, leg_count: int) -> str:
    """Name the legs with any content that a job of this length would lose."""
    beyond = job.encounters.filter(table=Table.LEG, number__gt=leg_count)
    return listed(f"leg {each.number} ({held})" for each in beyond if (held := contents(each)))


def contents(leg: Encounter) -> str:
    what = leg.row.name if leg.row else leg.prompt and "a prompt"
    return ", ".join(filter(None, [what, leg.notes and "your notes"]))


def fit_legs(job: Job) -> None:
    """Keep one encounter for each leg, adding and dropping at the far end."""
    existing = list(job.encounters.filter(table=Table.LEG))
    for extra in existing[job.leg_count :]:
        extra.delete()
    for number in range(len(existing) + 1, job.leg_count + 1):
        job.encounters.create(table=Table.LEG, number=number)
    retell(job)


def story_of(encounters: Iterable[Encounter]) -> list[dict[str, Any]]:
    """Return the public part of those that are revealed."""
    complications = count(1)  # their own numbers would tell how many are still secret
    return [
        asdict(
            Revealed(
                each.table,
                each.number if each.is_leg else next(complications),
                each.result,
                each.prompt,
            )
        )
        for each in encounters
        if each.revealed and each.result
    ]


def retell(job: Job) -> bool:
    """Copy what is revealed to where players can load it. Say whether that changed anything."""
    story = story_of(job.encounters.filter(revealed=True))
    changed: bool = story != job.revealed
    if changed:
        job.change(revealed=story)
    return changed
