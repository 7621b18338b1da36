"""Copying to the job, where players can load it, what they have been shown of its scenes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from campaigns.models.journal import depends_on
from jobs.models import Encounter, Job
from jobs.models.seen import Revealed, Shown
from rules.legs import Phase


def numbered(encounters: Iterable[Encounter]) -> Iterator[tuple[int, Encounter]]:
    """At the site, their own numbers would tell how many are still secret."""
    counts: Counter[str] = Counter()
    for each in encounters:
        counts[each.table] += 1
        yield each.number if each.is_leg else counts[each.table], each


def public_parts(job: Job, encounters: Sequence[Encounter]) -> dict[str, list[dict[str, Any]]]:
    """Return the job's `revealed` and `shown`."""
    is_over = job.phase is Phase.ENDED
    named = (e for e in encounters if e.revealed and e.result and (is_over or not e.text_only))
    shown = (e for e in encounters if e.picture_shown or (e.revealed and e.text_only))
    in_turn = sorted(numbered(shown), key=lambda pair: pair[1].recency)
    return {
        "revealed": [
            asdict(Revealed(each.table, number, each.result or 0, each.prompt))
            for number, each in numbered(named)
        ],
        "shown": [asdict(as_shown(each, number)) for number, each in in_turn],
    }


def as_shown(encounter: Encounter, number: int) -> Shown:
    picture = str(encounter.picture_id) if encounter.picture_shown else None
    return Shown(encounter.table, number, encounter.prompt if encounter.revealed else "", picture)


def retell(job: Job) -> bool:
    """Say whether that changed anything."""
    parts = public_parts(job, list(job.encounters.all())).items()
    changes = {name: part for name, part in parts if part != getattr(job, name)}
    if changes:
        depends_on(job, "revealed", "shown")  # a homecoming names what an earlier event showed
        job.change(**changes)
    return bool(changes)


def bring_forward(encounter: Encounter, **changes: Any) -> None:
    """Make it the scene that the table is on."""
    others = (each.recency for each in encounter.job.encounters.all() if each != encounter)
    encounter.change(recency=max(others, default=0) + 1, **changes)
    retell(encounter.job)


def present_scene(encounters: Iterable[Encounter]) -> Encounter | None:
    """Of those where the party is, return the last to be played, or else the first."""
    here = (each for each in encounters if each.is_here and not each.is_skipped)
    return max(here, key=lambda each: each.recency, default=None)
