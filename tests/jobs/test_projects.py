"""Projects at home. Wren works at them while Tam goes out."""

import pytest

from rules.catalogue import CATALOGUE
from rules.projects import READY_PROJECTS
from rules.words import match_key
from tests.jobs.travel import finish, id_of, set_out


def sit_out(table, tam):
    return finish(table, set_out(table, tam))


def held(table, wren):
    items = table.ann.get(wren)["items"]
    return {each["name"]: each["boxes"] or each["die"] or each["quantity"] for each in items}


def test_it_is_paid_for_at_once_and_yields_after_its_jobs_sat_out(table, wren, tam):
    table.ann.patch(wren, copper="12 gp")
    hide = table.dm.post("home/stash", name="Wyvern hide", quantity=2)["id"]
    started = table.ann.post(f"{wren}/projects", ready=" cure A hide", things=[{"item": hide}])
    assert (started["copper"], table.ann.get(f"items/{hide}")["quantity"]) == (200, 1)
    sit_out(table, tam)
    finish(table, set_out(table, wren))  # a job that she goes on is no time at home
    assert [each["jobs_done"] for each in table.bob.all("projects")] == [1]
    home = sit_out(table, tam)
    assert (held(table, wren), table.bob.all("projects")) == ({"Studded leather armour": 1}, [])
    card = table.ann.get(wren)["homecoming"]["changes"]
    assert {"what": "Cure a hide", "before": "1 of 2", "after": "done"} in card
    table.dm.undo(home)
    assert (held(table, wren), len(table.bob.all("projects"))) == ({}, 1)


@pytest.mark.parametrize(
    ("name", "had", "steps", "has"),
    [("Arrows", "d6", 1, "d8"), ("Arrows", None, 2, "d6"), ("Potion of healing", None, 1, "last")],
)
def test_a_resource_rises_by_steps_whatever_a_purchase_gives(table, wren, name, had, steps, has):
    if had:
        table.ann.post(f"{wren}/items", name=name, die=had)
    table.ann.post(f"{wren}/projects", name="Making", gives={"item": name, "quantity": steps})
    assert held(table, wren) == {name: has}


def test_with_supply_a_step_is_a_box(supply_table):
    ilo = f"characters/{supply_table.ann.post('characters', name='Ilo')['id']}"
    supply_table.ann.post(f"{ilo}/projects", name="Fletch", gives={"item": "Arrows", "quantity": 2})
    assert held(supply_table, ilo) == {"Arrows": 2}


def test_it_may_give_money_and_a_note(table, wren):
    table.ann.patch(wren, notes="Old news.")
    gives = {"copper": "3 gp", "note": "The reeve lies."}
    done = table.ann.post(f"{wren}/projects", name="Asking round", gives=gives)
    assert (done["copper"], done["notes"]) == (300, "Old news.\n\nThe reeve lies.")
    assert "reeve" not in done["event"]["summary"]  # the log is public, even with sheets closed


def test_a_collector_pays_the_full_price(table, wren, tam):
    gems = table.ann.post(f"{wren}/items", name="Gem", quantity=3)["id"]
    things = [{"item": gems, "quantity": 2}]
    table.ann.post(f"{wren}/projects", ready="Find a collector", things=things)
    sit_out(table, tam)
    assert (table.ann.get(wren)["copper"], held(table, wren)) == (2000, {"Gem": 1})


def test_a_yield_with_no_room_waits_and_is_never_lost(table, wren, tam):
    arrows = table.ann.post(f"{wren}/items", name="Arrows", die="d20")["id"]
    started = table.ann.post(f"{wren}/projects", name="Fletch", jobs=1, gives={"item": "Arrows"})
    collect = f"projects/{started['projects'][0]['id']}/finish"
    table.ann.refused(409, f"POST {collect}")
    assert "waits at home" in sit_out(table, tam)["event"]["summary"]
    assert "no room" in table.ann.refused(409, f"POST {collect}")["message"]
    table.ann.patch(f"items/{arrows}", die="d10")
    table.ann.post(collect)
    assert held(table, wren) == {"Arrows": "d12"}


def test_what_cannot_be_started_is_refused_and_costs_nothing(table, wren, tam):
    own, his = (table.dm.post(f"{each}/items", name="Tent")["id"] for each in (wren, tam))
    rations = table.dm.post("home/stash", name="Rations", die="d10")["id"]
    mine, note = {"name": "Mine", "things": [{"item": own}]}, {"gives": {"note": "Hm."}}
    for status, terms in (
        (400, {"ready": "Cure a hide"}),
        (400, {"ready": "Work a trade", "jobs": 0}),
        (400, mine),
        (400, {"ready": "Stock the larder", "things": [{"item": rations}]}),
        (400, mine | {"gives": {"item": "Mule"}}),
        (400, mine | note | {"things": [{"item": own}, {"item": own}]}),
        (403, mine | note | {"things": [{"item": his}]}),
        (409, mine | note | {"things": [{"item": own, "quantity": 2}]}),
        (409, mine | note | {"cost": 1}),
    ):
        table.ann.refused(status, f"POST {wren}/projects", **terms)
    table.ann.post(f"{wren}/projects", ready="Work a trade")
    table.ann.refused(409, f"POST {wren}/projects", ready="Work a trade")
    table.dm.post(f"{set_out(table, tam)}/join", character=id_of(wren))
    table.ann.refused(409, f"POST {wren}/projects", **mine, **note)
    assert held(table, wren) == {"Tent": 1}


def test_what_the_ready_made_ones_give_is_in_the_catalogue():
    items = {match_key(each.gives.item) for each in READY_PROJECTS if each.gives.item}
    assert items
    assert items <= CATALOGUE.keys()
