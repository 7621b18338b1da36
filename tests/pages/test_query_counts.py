"""Each page's queries are pinned, and do not grow with what the campaign holds."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Character, Item
from characters.models.item import RUNS_OUT
from characters.services.crowds import with_supplies_and_worn
from tests.cast import Table
from tests.fights.arena import Arena

# With resource dice, and with Supply. Each has the session, the user, the seat and the campaign.
PINNED = {
    ("ann", "characters/{wren}"): (11, 11),
    ("ann", "characters/{wren}?parts=recent"): (7, 7),
    ("ann", "characters/{wren}?parts=spares"): (15, 16),
    ("ann", "characters/{wren}/gear"): (11, 11),
    ("ann", "characters/{wren}/checks"): (10, 11),
    ("ann", "characters/{wren}/job"): (11, 11),
    ("ann", "characters/{wren}/more"): (10, 10),
    ("ann", "characters/{wren}/print"): (11, 12),
    ("ann", "characters/{wren}/outfit"): (10, 14),
    ("ann", "dialogs/item/{arrows}"): (15, 14),
    ("ann", "dialogs/shop/{wren}"): (8, 8),
    ("ann", "characters"): (6, 6),
    ("ann", "home"): (18, 18),
    ("ann", "ledger"): (8, 8),
    ("ann", "rules"): (5, 6),
    ("dm", ""): (16, 16),
    ("dm", "?parts=party"): (14, 14),
    ("dm", "jobs"): (10, 10),
    ("dm", "jobs/{job}"): (17, 17),
    ("dm", "jobs/{job}/print"): (14, 14),
    ("dm", "dialogs/finish/{job}"): (8, 8),
    ("dm", "home"): (18, 18),
    ("dm", "catalogue"): (5, 5),
    ("dm", "log"): (5, 5),
    ("dm", "people"): (6, 6),
    ("dm", "house-rules"): (4, 4),
}


def live_a_little(table, kit):
    """Add a character, and one of each thing that a page lists. Return the character."""
    character = table.dm.post("characters", name=kit, kit=kit, copper=90000)
    sheet = f"characters/{character['id']}"
    table.dm.post(f"{sheet}/trackers", name="Luck", maximum=3)
    table.dm.post(f"{sheet}/effects", name="Cursed", ends="dm")
    table.dm.post("home/stash", name=f"{kit}’s heirloom")
    client = table.dm.post("clients", name=f"{kit}’s patron")
    table.dm.post(
        f"{table.depart(character, client=client['id'], pay=100)}/finish", outcome="completed"
    )
    table.dm.post("jobs", title="Another day", leg_count=2, client=client["id"])
    return character


def settled_in(person):
    browser = person.browser()
    browser.get("/account")  # the first request of a day renews the sign-in
    return browser


def counts(table, ids):
    found, browsers = {}, {"ann": settled_in(table.ann), "dm": settled_in(table.dm)}
    for who, page in PINNED:
        with CaptureQueriesContext(connection) as queries:
            assert browsers[who].get(table.dm.page(page.format(**ids))).status_code == 200
        found[who, page] = len(queries)
    return found


@pytest.mark.parametrize(
    ("column", "preset"), [(0, "generous"), pytest.param(1, "supply", marks=pytest.mark.thorough)]
)
def test_a_page_makes_the_same_few_queries_however_full_the_campaign(db, column, preset):
    table = Table(preset)
    pinned = {page: each[column] for page, each in PINNED.items()}
    wren = table.ann.post("characters", name="Wren", kit="ranger")
    arrows = next(item for item in wren["items"] if item["name"] == "Arrows")
    ids = {"wren": wren["id"], "arrows": arrows["id"]}
    party = [wren]
    for kits in (["fighter"], ["wizard", "rogue"]):
        party += [live_a_little(table, kit) for kit in kits]
        job = table.depart(*party)
        leg = f"encounters/{table.dm.get(job)['encounters'][0]['id']}"
        table.dm.patch(leg, result=7, foes=[{"name": "Wolf", "count": len(party)}])
        table.dm.post(f"{job}/advance")
        assert counts(table, ids | {"job": job.removeprefix("jobs/")}) == pinned
        table.dm.post(f"{job}/finish", outcome="completed")


def test_use_makes_few_queries_and_loads_no_other_item(table, django_assert_max_num_queries):
    wren = table.ann.post("characters", name="Wren", kit="ranger")
    arrows = table.ann.post(f"characters/{wren['id']}/items", name="Bolts", die="d20")["id"]
    table.depart(wren)
    browser = settled_in(table.ann)
    headers = {"HX-Request": "true", "HX-Trigger": f"use-item-{arrows}", "Idempotency-Key": "1"}
    # At most ten, and the two for the savepoint of a test's transaction.
    with django_assert_max_num_queries(12):
        row = browser.post(table.ann.page(f"do/use-item/{arrows}"), headers=headers).text
    assert f'id="item-{arrows}"' in row


def test_the_items_that_run_out_can_be_told_in_sql(table):
    for kit in ("ranger", "cleric", "rogue"):
        sheet = f"characters/{table.dm.post('characters', name=kit, kit=kit)['id']}"
    table.dm.post(f"{sheet}/items", name="Potion of healing", quantity=2)
    table.dm.post(f"{sheet}/items", name="Caltrops", quantity=2)
    table.dm.post("catalogue", name="Troll’s tooth", heals="1d4")
    table.dm.post(f"{sheet}/items", name="Troll’s tooth")
    expected = {item for item in Item.objects.all() if item.runs_out}
    assert set(Item.objects.filter(RUNS_OUT)) == expected
    held = with_supplies_and_worn(Character.objects.all()).held.values()
    assert set().union(*held) == expected | set(Item.objects.filter(equipped=True))
    assert {"Troll’s tooth", "Caltrops"} < {item.name for item in expected}
    assert len(expected) < Item.objects.count()


def test_a_fight_makes_the_same_few_queries_however_many_are_in_it(table):
    arena = Arena(table).begin({"name": "Goblin", "initiative": 10})
    dm, ann = settled_in(table.dm), settled_in(table.ann)
    requests = (
        lambda: dm.get(table.dm.page()),
        lambda: ann.get(table.ann.page(arena.wren)),
        lambda: dm.post(
            table.dm.page("do/next-turn"), {"to": wren}, headers={"HX-Request": "true"}
        ),
        lambda: table.dm.send("GET", "fight"),
    )
    wren, found = arena.id("Wren"), []
    for name in ("Tam", "Oake"):
        for request in requests:
            with CaptureQueriesContext(connection) as queries:
                assert request().status_code == 200
            found.append(len(queries))
        newcomer = table.dm.post("characters", name=name, kit="cleric")
        table.dm.post(f"characters/{newcomer['id']}/initiative")
        table.dm.post("combatants", foes=[{"name": "Wolf", "count": 9}])
    # Next turn has two for a test's savepoint. Postgres also announces it, and counts API calls.
    more = int(connection.vendor == "postgresql")
    assert found == [13, 15, 16 + more, 11 + more] * 2
