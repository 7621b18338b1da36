from unittest.mock import ANY
from uuid import uuid4

from campaigns.models import Event
from tests.cast import real
from tests.write_path.reading import id_in, latest, undo_of


def ids(events):
    return [event["id"] for event in events]


def offer(table):
    job = f"jobs/{table.dm.post('jobs', title='The Mill', leg_count=2)['id']}"
    return job, table.dm.post(f"{job}/offer")


def test_after_skips_what_only_a_dm_may_see_and_leaves_no_gap(table):
    first = table.ann.post("roll", formula="d6")["event"]["id"]
    secret = table.dm.post("roll", formula="d6", secret=True)["event"]["id"]
    assert table.ann.get(f"events?after={first}") == {"next": None, "results": []}
    last = table.bob.post("roll", formula="d6")["event"]["id"]
    table.dm.post("roll", formula="d6", secret=True)
    page = table.ann.get(f"events?after={first}&limit=1")
    assert (ids(page["results"]), page["next"]) == ([last], None)
    assert ids(table.dm.get(f"events?after={first}&limit=2")["results"]) == [secret, last]


def test_to_a_player_a_dm_only_event_is_like_one_that_never_was(table):
    secret = table.dm.post("roll", formula="d6", secret=True)["event"]["id"]
    for route in ("GET events/{}", "GET events?after={}", "POST events/{}/undo"):
        errors = [table.ann.refused(404, route.format(each)) for each in (secret, uuid4())]
        assert errors[0] == errors[1]


def test_a_public_event_keeps_its_secret_sentence_and_rolls_for_the_dm(table, ilo):
    job = table.depart({"id": id_in(ilo)})
    told = table.dm.post(f"{job}/advance", rolls=real((10, 1)))["event"]
    assert "Critical Misfortune" in told["secret"]
    assert [roll["secret"] for roll in told["rolls"]] == [True]
    assert [each["type"] for each in told["changes"]] == ["job", "encounter"]
    assert latest(table.ann) == told | {"secret": "", "rolls": [], "changes": told["changes"][:1]}
    assert "d10" not in table.ann.send("GET", "events.csv").text


def test_a_player_is_never_blocked_by_a_dm_only_event_which_outlasts_their_undo(table, ilo):
    job = table.depart({"id": id_in(ilo)})
    called = table.ann.post(f"{job}/interlude")
    table.dm.post(f"{job}/complications", result=4)
    assert table.ann.all(undo_of(called)) == []
    table.ann.undo(called)
    as_it_stands = table.dm.get(job)
    assert (as_it_stands["interlude_leg"], as_it_stands["encounters"][-1]["result"]) == (None, 4)


def test_undoing_together_tells_the_players_of_the_public_events_alone(table):
    job, _ = offer(table)
    withdrawn = table.dm.post(f"{job}/withdraw")
    hidden = table.dm.patch(job, brief="It is a trap.")["event"]
    told = table.dm.post(undo_of(withdrawn), through=hidden["id"])["event"]
    assert told["summary"] == f"Undone: {withdrawn['event']['summary']}"
    assert "1 secret event" in told["secret"]
    assert latest(table.ann) == told | {"secret": "", "changes": ANY}
    assert "trap" not in str(latest(table.ann))


def test_undoing_a_plan_with_its_offer_never_names_the_plan(table):
    _, offered = offer(table)
    [planned] = table.dm.all("events?action=plan-job")
    table.dm.post(f"events/{planned['id']}/undo", through=offered["event"]["id"])
    assert latest(table.ann)["undoes"] == offered["event"]["id"]


def test_a_secret_undo_cannot_bring_back_a_draft_of_a_brief_that_is_now_public(table):
    job = f"jobs/{table.dm.post('jobs', title='The Mill', brief='It is a trap.')['id']}"
    reworded = table.dm.patch(job, brief="An easy errand.")
    table.dm.post(f"{job}/offer")
    assert table.dm.refused(409, f"POST {undo_of(reworded)}")["code"] == "in_the_way"


def test_a_secret_undo_cannot_rename_a_client_whom_the_players_know(table):
    client = table.dm.post("clients", name="The Lich")["id"]
    job = table.dm.post("jobs", title="The Mill", client=client)["id"]
    renamed = table.dm.patch(f"clients/{client}", name="A kindly widow")
    table.dm.post(f"jobs/{job}/offer")
    assert table.dm.refused(409, f"POST {undo_of(renamed)}")["code"] == "in_the_way"


def test_the_first_of_five_thousand_events_is_reached_page_by_page_and_undone(table, ilo):
    first = table.ann.post(f"{ilo}/damage", amount=7)
    Event.objects.bulk_create(
        Event(campaign_id=table.id, action="roll", dm_only=bool(n % 5)) for n in range(4999)
    )
    page = table.ann.get("events?order=newest&limit=999")
    assert ids(table.ann.client.get(page["next"]).json()["results"])[1] == first["event"]["id"]
    table.dm.undo(first)
    assert table.ann.get(ilo)["hp"] == 20


def test_a_closed_sheet_is_not_read_through_a_carrier_or_a_refusal(supply_table):
    ann, bob = supply_table.ann, supply_table.bob
    supply_table.house_rules(open_sheets=False)
    ilo = ann.post("characters", name="Ilo", scores={"int": 3})["id"]
    crown = ann.post(f"characters/{ilo}/items", name="Stolen crown")["id"]
    hireling = ann.post(f"characters/{ilo}/carriers", kind="hireling")["id"]
    ann.post(f"items/{crown}/load", carrier=hireling)
    for person, sees in ((ann, True), (bob, False)):
        assert bool(person.get(f"carriers/{hireling}")["items"]) is sees
        assert ("Stolen crown" in person.browser().get(person.page("home")).text) is sees
    bram = bob.post("characters", name="Bram")["id"]
    arrows = bob.post(f"characters/{bram}/items", name="Arrows", boxes=5)["id"]
    assert "3" not in bob.refused(409, f"POST items/{arrows}/give", character=ilo)["message"]
