"""Being sent home in mid-job, and then brought back, or taken on another."""

import pytest

from tests.characters.playing import Sheet, said
from tests.jobs.travel import id_of, plan, set_out, tracker, travel


@pytest.fixture
def wren(table):
    return Sheet(table.ann, "characters", id_of(table.wren))


def move(table, *steps):
    """Return the last reply."""
    return [table.dm.post(step, character=id_of(table.wren)) for step in steps][-1]


def test_the_site_refreshes_once(table, mill):
    count = tracker(table.ann, table.wren, "Luck", "leg", 9, refresh_by=1)
    travel(table, mill, 4)
    move(table, f"{mill}/leave", f"{mill}/join")
    assert table.ann.get(count)["value"] == 4


def test_the_interlude_has_one_camp_action(table, mill, wren):
    table.house_rules(camp_actions=True)
    name = table.dm.get("home")["camp_actions"][0]
    table.ann.post(f"{mill}/interlude")
    wren.do("camp-action", name=name)
    move(table, f"{mill}/leave", f"{mill}/join")
    assert "already" in wren.refuses("camp-action", name=name)


def test_one_who_worked_through_the_interlude_gets_no_rest(table, wren):
    table.house_rules(inventory="supply")
    wren.edit(background="Fletcher")
    arrows = wren.add("Arrows", boxes=1)
    job = set_out(table, table.wren)
    wren.do("work-through-rest", item=arrows.id)
    table.ann.post(f"{job}/interlude")
    move(table, f"{job}/leave", f"{job}/join")
    assert not wren["resting"]


@pytest.mark.parametrize("where", ["the same leg", "the next leg", "another job"])
def test_a_legs_tries_are_spent_only_for_that_leg(table, mill, barrow, wren, where):
    table.house_rules(improvise_mode="declared")
    wren.edit(tools=["Carpenter's tools"])
    arrows = wren.add("Arrows", die="d4")
    tries = {f"{arrows.path}/retrieve": {}, f"{wren.path}/improvise-shield": {"durability": "d4"}}
    travel(table, mill)
    for path, values in tries.items():
        table.ann.post(path, bonus=-20, **values)
    move(table, f"{mill}/leave")
    travel(table, mill, 1 if where == "the next leg" else 0)
    move(table, f"{barrow if where == 'another job' else mill}/join")
    answers = [table.ann.send("POST", path, values).status_code for path, values in tries.items()]
    assert answers == ([409, 409] if where == "the same leg" else [200, 200])


def test_a_check_at_home_has_none_of_the_sites_twists(table, mill, wren):
    travel(table, mill, 4)
    move(table, f"{mill}/leave")
    assert not wren.by(table.dm).do("check", skill="stealth", dc=10)["event"]["secret"]


@pytest.mark.parametrize("then", ["comes back", "joins another", "sets out"])
def test_a_flashback_item_is_for_its_own_job(table, wren, then):
    table.house_rules(inventory="supply", flashback=True)
    wren.do("prepare-flashback")
    job, barrow = set_out(table, table.wren), set_out(table, table.tam)
    wren.do("declare-flashback", name="Smoke bomb")
    move(table, f"{job}/leave")
    if then == "sets out":
        reply = table.dm.post(f"{plan(table)}/depart", party=[wren.id])
    else:
        reply = move(table, f"{job if then == 'comes back' else barrow}/join")
    is_kept = then == "comes back"
    assert ("Smoke bomb" in wren.holdings(), wren["flashback"]) == (is_kept, is_kept)
    assert ("Left behind, unused" in said(reply)) != is_kept
