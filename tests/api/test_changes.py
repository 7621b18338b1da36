"""An event's `changes`. The contract tests hold them against every action."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.engine.changes import ROOM, SHEETS
from campaigns.models import Event
from tests.cast import real
from tests.remote import RemoteTable


def told(event, *fields):
    """Return the changes to these fields, or to all, without their ids."""
    wanted = (each for each in event["changes"] if not fields or each["field"] in fields)
    return [(each["type"], each["field"], each["from"], each["to"]) for each in wanted]


def read_by(person, reply):
    return person.get(f"events/{reply['event']['id']}")


def arrows_of(person, **amount):
    sheet = person.post("characters", name="Ilo", hp_max=10)
    return person.post(f"characters/{sheet['id']}/items", name="Arrows", **amount)


def test_a_die_that_drops_is_told_in_the_reply_the_list_and_its_undo(table):
    arrows = arrows_of(table.ann, die="d8")
    used = table.ann.post(f"items/{arrows['id']}/use", rolls=real((8, 2)))
    dropped = {"type": "item", "id": arrows["id"], "field": "die", "from": "d8", "to": "d6"}
    assert (used["event"]["changes"], used["event"]["changes_cut"]) == ([dropped], False)
    assert table.bob.all("events")[-1]["changes"] == [dropped]
    undone = table.dm.undo(used)
    assert told(undone["event"]) == [("item", "die", "d6", "d8")]
    assert undone["changes"] == [dropped]


def test_a_die_that_holds_changes_nothing(table):
    arrows = arrows_of(table.ann, die="d8")
    assert told(table.ann.post(f"items/{arrows['id']}/use", rolls=real((8, 3)))["event"]) == []


def test_with_supply_the_last_box_leaves_the_die_empty(supply_table):
    arrows = arrows_of(supply_table.ann, boxes=1)
    used = supply_table.ann.post(f"items/{arrows['id']}/use", rolls=real((4, 1)))
    expected = [("item", "boxes", 1, 0), ("item", "die", "d4", "empty")]
    assert told(used["event"], "boxes", "die") == expected


def test_what_is_made_or_deleted_changes_from_or_to_null_with_its_id_first(table):
    arrows = arrows_of(table.ann, die="d8", notes="Struck out later.")
    deleted = table.ann.delete(f"items/{arrows['id']}")["event"]
    assert told(arrows["event"])[0] == ("item", "id", None, arrows["id"])
    assert told(deleted) == [(kind, name, to, None) for kind, name, _, to in told(arrows["event"])]
    assert "Struck" not in str(table.dm.all("events"))


def test_an_event_from_before_lists_nothing(table):
    arrows_of(table.ann, die="d8")
    Event.objects.update(differences=None)
    assert {(str(each["changes"]), each["changes_cut"]) for each in table.dm.all("events")} == {
        ("[]", False)
    }


def test_closing_the_sheets_closes_their_past_and_a_new_player_takes_it_over(table):
    arrows = arrows_of(table.ann, die="d8")

    def readers():
        people = {"dm": table.dm, "ann": table.ann, "bob": table.bob}
        return [name for name, person in people.items() if read_by(person, arrows)["changes"]]

    assert readers() == ["dm", "ann", "bob"]
    table.house_rules(open_sheets=False)
    assert readers() == ["dm", "ann"]
    table.dm.patch(f"characters/{arrows['character']}", owner=table.bob.member_id)
    assert readers() == ["dm", "bob"]
    table.dm.post(f"characters/{arrows['character']}/mark-dead")
    assert readers() == ["dm", "ann", "bob"]


def test_a_closed_sheets_deletion_is_told_to_its_player_alone(table):
    table.house_rules(open_sheets=False)
    arrows = arrows_of(table.ann, die="d8")
    sheet = arrows["character"]
    deleted = table.dm.delete(f"characters/{sheet}")
    assert told(read_by(table.ann, deleted), "id") == [("character", "id", sheet, None)]
    assert told(read_by(table.bob, deleted), "id") == [
        ("item", "id", None, arrows["id"])
    ]  # stashed


def test_a_gift_between_closed_sheets_leaves_one_and_arrives_on_the_other(table):
    table.house_rules(open_sheets=False)
    arrows, bram = arrows_of(table.ann, die="d8"), table.bob.post("characters", name="Bram")["id"]
    given = table.ann.post(f"items/{arrows['id']}/give", character=bram)
    ilo = arrows["character"]
    moves = [told(read_by(each, given), "character") for each in (table.ann, table.bob, table.dm)]
    assert [move[2:] for (move,) in moves] == [(ilo, None), (None, bram), (ilo, bram)]


def test_a_job_that_is_offered_has_no_past_for_a_player(table):
    job = table.dm.post("jobs", title="The Mill", seats=2)
    offered = table.dm.post(f"jobs/{job['id']}/offer", seats=5)
    expected = [("job", "phase", None, "offered"), ("job", "seats", None, 5)]
    assert told(read_by(table.ann, offered), "phase", "seats") == expected
    assert told(offered["event"]) == [
        ("job", "phase", "planned", "offered"),
        ("job", "seats", 2, 5),
    ]


def test_a_player_is_told_a_foes_state_and_only_a_dm_its_hp(table):
    fight = table.dm.post("start-fight", foes=[{"name": "Brute", "ac": 12, "hp": 10}])
    foe = f"combatants/{table.dm.get('fight')['combatants'][0]['id']}"
    assert told(read_by(table.ann, fight), "hp", "hp_max", "ac") == []
    hurt = table.dm.post(f"{foe}/damage", amount=5)
    public = [("combatant", "damage", 0, 5), ("combatant", "state", "unhurt", "bloodied")]
    assert told(read_by(table.ann, hurt)) == public
    assert told(hurt["event"]) == [*public, ("combatant", "hp", 10, 5)]
    healed = table.dm.patch(foe, hp=7)
    assert told(read_by(table.ann, healed)) == [("combatant", "state", "bloodied", "hurt")]


def test_hidden_foes_neither_show_nor_cut_a_players_list_and_one_revealed_is_new(table):
    foes = [
        {"name": "Wolf", "count": 50, "hidden": True},
        {"name": "Thug", "count": 40, "hidden": True},
    ]
    started = table.dm.post("start-fight", foes=foes)
    seen = read_by(table.ann, started)
    assert (len(started["event"]["changes"]), started["event"]["changes_cut"]) == (200, True)
    assert ("combatant" in str(seen["changes"]), seen["changes_cut"]) == (False, False)
    last = table.dm.get("fight")["combatants"][-1]
    revealed = table.dm.post("reveal-foes", targets=[last["id"]])
    name = last["name"].partition(" #")[0]
    assert told(read_by(table.ann, revealed), "name") == [("combatant", "name", None, name)]


def test_a_spell_on_a_foe_is_told_to_end_with_its_casters_concentration(table):
    vey = table.ann.post("characters", name="Vey", hp_max=5)["id"]
    table.dm.post("start-fight", foes=[{"name": "Wolf"}])
    (wolf,) = (each["id"] for each in table.dm.get("fight")["combatants"] if each["foe"])
    table.ann.post(f"characters/{vey}/cast", name="Hex", concentration=True, targets=[wolf])
    felled = table.ann.post(f"characters/{vey}/damage", amount=5)["event"]
    held = {"name": "Hex", "condition": None, "until": None}
    assert told(felled, "effects") == [("combatant", "effects", [held], [])]
    assert told(felled, "life") == [("character", "life", "up", "dying")]


@pytest.mark.parametrize(("characters", "is_cut"), [(2, False), (3, True)])
def test_a_list_is_cut_only_past_the_limit(table, monkeypatch, characters, is_cut):
    for module in ("services.changes", "serializers"):
        monkeypatch.setattr(f"campaigns.{module}.MOST_CHANGES", 2)
    ids = [table.dm.post("characters", name=f"No. {n}")["id"] for n in range(characters)]
    event = table.dm.post("hand-out", characters=ids, xp=30)["event"]
    assert (len(event["changes"]), event["changes_cut"]) == (2, is_cut)


def test_a_list_of_events_costs_no_query_for_each(table):
    table.house_rules(open_sheets=False)

    def queries():
        arrows_of(table.ann, die="d8")
        with CaptureQueriesContext(connection) as made:
            assert table.ann.all("events")[-1]["changes"]
        return len(made)

    assert queries() == queries()


def test_each_stream_is_told_what_its_reader_may_see(shared_server):
    table = RemoteTable(shared_server)
    table.house_rules(open_sheets=False)
    arrows = arrows_of(table.ann, die="d8")
    with table.ann.stream() as anns, table.bob.stream() as bobs, table.dm.stream() as dms:
        table.ann.post(f"items/{arrows['id']}/use", rolls=real((8, 1)))
        dropped = [("item", "die", "d8", "d6")]
        assert [told(each.next()) for each in (anns, bobs, dms)] == [dropped, [], dropped]


def test_an_offer_that_is_undone_takes_back_what_it_showed(table):
    job = table.dm.post("jobs", title="The Mill", new_client="The Lich")
    offered = table.dm.post(f"jobs/{job['id']}/offer")
    assert ("client", "name", None, "The Lich") in told(read_by(table.ann, offered))
    undone = table.dm.undo(offered)
    gone = [("job", "id", job["id"], None), ("client", "id", job["client"]["id"], None)]
    assert told(read_by(table.ann, undone)) == gone
    assert "Lich" not in str(table.ann.all("events"))


def test_with_sheets_closed_everyone_is_still_told_who_is_down(table):
    table.house_rules(open_sheets=False)
    vey = table.ann.post("characters", name="Vey", hp_max=5)["id"]
    table.dm.post("start-fight", foes=[{"name": "Wolf"}])
    felled = table.ann.post(f"characters/{vey}/damage", amount=5)
    assert told(read_by(table.bob, felled)) == [("combatant", "state", "unhurt", "down")]


def test_a_seat_that_a_death_frees_is_told(table):
    table.house_rules(open_table=True)
    job = f"jobs/{table.dm.post('jobs', title='The Mill', seats=1)['id']}"
    table.dm.post(f"{job}/offer")
    first, second = (table.dm.post("characters", name=name)["id"] for name in ("Ilo", "Bram"))
    for each in (first, second):
        table.dm.post(f"{job}/sign-up", character=each)
    died = table.dm.post(f"characters/{first}/mark-dead")["event"]
    assert told(died, "signed_up") == [("job", "signed_up", [first], [second])]


def test_rows_on_sheets_crowd_out_nothing_public_and_cut_only_their_readers(table, monkeypatch):
    monkeypatch.setitem(ROOM, SHEETS, 1)
    table.house_rules(open_sheets=False)
    sheet = f"characters/{table.ann.post('characters', name='Ilo', copper=500)['id']}"
    table.ann.post(f"{sheet}/trackers", name="Luck", maximum=3)
    deleted = table.dm.delete(sheet)
    anns, bobs = read_by(table.ann, deleted), read_by(table.bob, deleted)
    assert ("home", "copper", 0, 500) in told(bobs)
    assert (anns["changes_cut"], bobs["changes_cut"]) == (True, False)
