"""Joining, leaving, dying and reviving, in every phase, on a first job and on a second."""

import pytest

from characters.actions.trackers import EditTracker
from characters.models import Character
from jobs.actions.homecoming import Finish
from jobs.actions.party import JoinParty, LeaveParty, MarkDead, Revive
from jobs.actions.road import Advance, Interlude
from tests.contract.world import rolled_back
from tests.jobs.travel import arrange, id_of, set_out, tracker, travel

# A job of two legs. For each stop: the legs behind it, its own, and whether it refreshes or rests.
STOPS = {
    "setting out": (0, 0, False, False),
    "a leg": (0, 1, True, False),
    "the interlude": (1, 1, True, True),
    "the site": (2, 0, True, False),
    "scavenging": (2, 0, False, False),
}
# What happens before the party reaches the stop, and what happens there.
EVENTS = {
    "stays": ([], []),
    "joins late": (["stays home"], ["joins"]),
    "is sent home": ([], ["leaves"]),
    "is sent home and back": ([], ["leaves", "joins"]),
    "comes back": (["leaves"], ["joins", "leaves", "joins"]),
    "dies": ([], ["dies"]),
    "dies and is revived": ([], ["dies", "revives"]),
    "is revived": (["dies"], ["revives", "dies", "revives"]),
    "is revived at home and returns": (["dies", "leaves"], ["revives", "joins"]),
}


def happen(table, job, sheet, what):
    if what in ("joins", "leaves"):
        arrange(table.dm, JoinParty if what == "joins" else LeaveParty, job, character=id_of(sheet))
    elif what != "stays home":
        arrange(table.dm, MarkDead if what == "dies" else Revive, sheet)


@pytest.mark.parametrize("second_job", [False, True])
@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.thorough
def test_a_character_gets_what_a_stop_gives_exactly_once(table, wren, tam, stop, second_job):
    if second_job:
        first = set_out(table, wren, tam, leg_count=2)
        travel(table, first)
        arrange(table.dm, Interlude, first)
        travel(table, first)
        arrange(table.dm, Finish, first, outcome="failed")
    counters = [
        tracker(table.dm, tam, each, each, 99, refresh_by=1) for each in ("leg", "short_rest")
    ]
    found, expected = {}, {}
    for event, (before, there) in EVENTS.items():
        with rolled_back():
            found[event] = play(table, wren, tam, counters, stop, before, there)
        expected[event] = by_the_rules(stop, before, there)
    assert found == expected


def play(table, wren, tam, counters, stop, before, there):
    job = set_out(table, wren, *([] if "stays home" in before else [tam]), leg_count=2)
    moves = [Advance, Interlude, Advance, Advance][: list(STOPS).index(stop)]
    for move in moves[:-1]:
        arrange(table.dm, move, job)
    for what in before:
        happen(table, job, tam, what)
    for counter in counters:
        arrange(table.dm, EditTracker, counter, value=0)
    for move in moves[-1:]:
        arrange(table.dm, move, job)
    for what in there:
        happen(table, job, tam, what)
    sheet = Character.objects.get(id=id_of(tam))
    refreshes, rests = (each.value for each in sheet.trackers.all())
    return refreshes, rests, sheet.resting, len(sheet.legs_present), sheet.scavenging_actions


def by_the_rules(stop, before, there):
    behind, own, refreshes, rests = STOPS[stop]
    is_there = there[-1:] not in (["leaves"], ["dies"])
    legs = own + (0 if "stays home" in before else behind)
    actions = legs + 1 + 2 if stop == "scavenging" and is_there else 0
    return refreshes, rests, rests and is_there, legs, actions


def test_one_who_worked_through_the_interlude_gets_no_rest_by_coming_back(supply_table):
    ilo = (
        f"characters/{supply_table.dm.post('characters', name='Ilo', background='Fletcher')['id']}"
    )
    arrows = supply_table.dm.post(f"{ilo}/items", name="Arrows", boxes=1)["id"]
    job = set_out(supply_table, ilo)
    supply_table.dm.post(f"{ilo}/work-through-rest", item=arrows)
    supply_table.dm.post(f"{job}/interlude")
    for what in ("leaves", "joins", "dies", "revives"):
        happen(supply_table, job, ilo, what)
    assert not supply_table.dm.get(ilo)["resting"]


def test_the_dm_is_not_asked_about_effects_on_the_dead(table, tam, job):
    table.dm.post(f"{tam}/effects", name="Cursed", ends="dm")
    assert "Do these still hold?" in table.dm.browser().get(table.dm.page()).text
    table.dm.post(f"{tam}/mark-dead")
    assert "Do these still hold?" not in table.dm.browser().get(table.dm.page()).text
    assert "Cursed" not in table.dm.post(f"{job}/advance")["event"]["secret"]
