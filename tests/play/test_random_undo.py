"""An undo that is permitted leaves the table as if that event had never been played."""

import re
from itertools import chain

import pytest
from django.db import transaction

from campaigns.models.journal import values_of
from tests.cast import Table
from tests.contract.world import rolled_back
from tests.play.evening import Evening

PRESETS = ("generous", "harsh", "supply")
GAMES = [(preset, seed, 100) for seed, preset in enumerate(PRESETS, start=10)]
ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# Times, and the card that tells of a homecoming as it was then.
STORY = {"created", "ended", "home_since", "homecoming"}


@pytest.mark.thorough
@pytest.mark.parametrize(("preset", "seed", "rounds"), GAMES)
def test_an_undo_is_the_same_as_never_having_played_it(db, preset, seed, rounds):
    evening = Evening(Table(preset), seed)
    assert sum(undo_and_replay(evening) for _ in range(rounds)) >= rounds // 4


def undo_and_replay(evening):
    """Play four events, undo the first, and play the rest without it. Say if that was possible."""
    old_ids = {str(row.id) for row in rows_of(evening)}
    before, evening.history = transaction.savepoint(), []
    while len(evening.history) < 4:
        evening.play()
    first, *later = evening.history
    if not old_ids.issuperset(ID.findall(str([each.request for each in later]))):
        return False  # a row that they made would have another id
    with rolled_back():
        if evening.dm.send("POST", f"events/{first.id}/undo", {}).status_code != 200:
            return False
        undone = state(evening)
    transaction.savepoint_rollback(before)
    story = "\n".join(each.summary for each in evening.history)
    for each in later:
        replayed = evening.dm.send(*each.request)
        if replayed.status_code >= 400 and "'sides': 20" in str(each.request):
            evening.look()
            return False  # a check does not rely on the load, which may give it a second d20
        assert replayed.status_code < 300, f"{story}\n{replayed.text}"
    assert state(evening) == undone, story
    return True


def rows_of(evening):
    evening.look()
    rows = evening.sheets, evening.items, evening.carriers, evening.trackers
    return [
        evening.campaign,
        evening.home,
        *evening.campaign.parties,
        *evening.campaign.jobs.all(),
        *chain(*rows),
    ]


def state(evening):
    """Leave out ids, since a new row has another each time."""
    return {
        ID.sub("ID", f"{row._meta.model_name} {getattr(row, 'whose', row)}: {name} = {value}")
        for row in rows_of(evening)
        for name, value in values_of(row).items()
        if name not in STORY
    }
