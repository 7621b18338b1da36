from campaigns.models import Event
from campaigns.models.event import CHANGES_SCHEMA
from tests.cast import real
from tests.write_path.reading import id_in, latest, undo_of


def test_an_undone_event_stays_in_the_log_with_its_rolls(table, arrows):
    used = table.ann.post(f"{arrows}/use", rolls=real((8, 2)))
    undone = table.ann.undo(used)
    assert table.ann.get(arrows)["die"] == "d8"
    assert table.bob.get(f"events/{used['event']['id']}") == used["event"] | {"undone": True}
    assert undone["event"]["undoes"] == used["event"]["id"]


def test_a_later_write_of_the_same_value_is_in_the_way_until_it_is_undone(table, ilo):
    hurt = table.ann.post(f"{ilo}/damage", amount=7)
    healed = table.ann.post(f"{ilo}/heal", amount=2)
    error = table.ann.refused(409, f"POST {undo_of(hurt)}")
    assert error["code"] == "in_the_way"
    assert healed["event"]["summary"] in error["message"]
    table.ann.undo(healed)
    table.ann.undo(hurt)
    assert table.ann.get(ilo)["hp"] == 20


def test_another_sheet_a_plain_check_and_notes_are_not_in_the_way(table, ilo, bram):
    hurt = table.ann.post(f"{ilo}/damage", amount=7)
    table.bob.post(f"{bram}/damage", amount=3)
    table.ann.post(f"{ilo}/check", skill="stealth")
    table.ann.patch(ilo, notes="Owes Bram a drink.")
    table.ann.undo(hurt)
    sheet = table.ann.get(ilo)
    assert (sheet["hp"], sheet["notes"]) == (20, "Owes Bram a drink.")
    assert table.bob.get(bram)["hp"] == 17


def test_a_gift_that_was_used_cannot_be_taken_back(table, bram, arrows):
    given = table.ann.post(f"{arrows}/give", character=id_in(bram))
    table.bob.post(f"{arrows}/use", rolls=real((8, 8)))
    assert table.ann.refused(409, f"POST {undo_of(given)}")["code"] == "in_the_way"


def test_a_character_is_not_unmade_from_under_their_notes(table):
    made = table.ann.post("characters", name="Wren")
    table.ann.patch(f"characters/{made['id']}", notes="A long history.")
    assert table.ann.refused(409, f"POST {undo_of(made)}")["code"] == "in_the_way"


def test_a_dm_undoes_together_all_that_the_preview_lists(table, ilo, bram, arrows):
    dropped = table.ann.post(f"{arrows}/use", rolls=real((8, 1)))
    table.ann.post(f"{ilo}/damage", amount=7)
    given = table.ann.post(f"{arrows}/give", character=id_in(bram))
    used = table.bob.post(f"{arrows}/use", rolls=real((6, 1)))
    preview = [event["id"] for event in table.dm.all(undo_of(dropped))]
    assert preview == [used["event"]["id"], given["event"]["id"]]
    table.dm.post(undo_of(dropped), through=preview[0])
    sheet = table.ann.get(ilo)
    assert (sheet["hp"], [item["die"] for item in sheet["items"]]) == (13, ["d8"])
    undone = [event["action"] for event in table.ann.all("events") if event["undone"]]
    assert undone == ["use-item", "give-item", "use-item"]


def test_an_event_of_the_first_release_is_blocked_by_any_later_one_on_its_sheet(table, ilo, bram):
    hurt = table.ann.post(f"{ilo}/damage", amount=7)
    Event.objects.filter(id=hurt["event"]["id"]).update(changed=None)
    table.bob.post(f"{bram}/damage", amount=3)
    gained = table.ann.post(f"{ilo}/gain-money", copper=1)
    assert table.dm.all(undo_of(hurt)) == [gained["event"]]
    table.ann.undo(gained)
    table.ann.undo(hurt)
    assert table.ann.get(ilo)["hp"] == 20


def test_a_preview_that_has_gone_stale_undoes_nothing(table, ilo):
    first, seen, _ = (table.ann.post(f"{ilo}/damage", amount=1) for _ in range(3))
    table.dm.refused(409, f"POST {undo_of(first)}", through=seen["event"]["id"])
    assert table.ann.get(ilo)["hp"] == 17


def test_a_player_cannot_undo_several_together(table, ilo):
    first, second = (table.ann.post(f"{ilo}/damage", amount=1) for _ in range(2))
    table.ann.refused(409, f"POST {undo_of(first)}", through=second["event"]["id"])


def test_a_player_undoes_only_their_own_events_and_a_dm_anyones(table, ilo):
    table.ann.refused(403, f"POST {undo_of(table.dm.post(f'{ilo}/damage', amount=1))}")
    own = table.ann.post(f"{ilo}/damage", amount=7)
    table.bob.refused(403, f"POST {undo_of(own)}")
    table.dm.undo(own)
    assert table.ann.get(ilo)["hp"] == 19


def test_where_rolls_stand_a_player_undoes_only_what_rolled_no_dice(table, ilo, arrows):
    table.house_rules(players_undo_rolls=False)
    table.ann.undo(table.ann.post(f"{ilo}/damage", amount=7))
    used = table.ann.post(f"{arrows}/use", rolls=real((8, 1)))
    assert "roll stands" in table.ann.refused(409, f"POST {undo_of(used)}")["message"]
    table.dm.undo(used)
    assert table.ann.get(arrows)["die"] == "d8"


def test_an_event_is_undone_once_and_an_undo_never(table, ilo):
    hurt = table.ann.post(f"{ilo}/damage", amount=7)
    undone = table.ann.undo(hurt)
    assert "already" in table.dm.refused(409, f"POST {undo_of(hurt)}")["message"]
    assert "cannot be undone" in table.dm.refused(409, f"POST {undo_of(undone)}")["message"]
    assert latest(table.dm) == undone["event"]


def test_joining_cannot_be_undone(table):
    joined = table.dm.all("events?action=join")[0]
    assert (
        "cannot be undone" in table.dm.refused(409, f"POST events/{joined['id']}/undo")["message"]
    )


def test_an_event_from_an_older_schema_cannot_be_undone_alone_or_with_others(table, ilo):
    first, old, last = (table.ann.post(f"{ilo}/damage", amount=1) for _ in range(3))
    Event.objects.filter(id=old["event"]["id"]).update(changes_schema=CHANGES_SCHEMA - 1)
    for target in (old, first):
        error = table.dm.refused(409, f"POST {undo_of(target)}", through=last["event"]["id"])
        assert "cannot be undone" in error["message"]
    assert table.ann.get(ilo)["hp"] == 17


def test_there_is_a_limit_to_how_many_are_undone_together(table, ilo, monkeypatch):
    monkeypatch.setattr("campaigns.actions.undo.MOST_UNDONE_TOGETHER", 1)
    first, second, last = (table.ann.post(f"{ilo}/damage", amount=1) for _ in range(3))
    table.dm.refused(409, f"POST {undo_of(first)}", through=last["event"]["id"])
    assert table.dm.post(undo_of(second), through=last["event"]["id"])["undone"]


def test_room_that_was_freed_on_a_carrier_and_taken_since_blocks_an_undo(table):
    table.house_rules(capacity=True)
    ilo, bram = (who.post("characters", name="A")["id"] for who in (table.ann, table.bob))
    hireling = table.ann.post(f"characters/{ilo}/carriers", kind="hireling")["id"]
    a_full_load = {"name": "Ore", "quantity": 5, "traits": {"weight": 1}}
    hers = table.ann.post(f"characters/{ilo}/items", **a_full_load)["id"]
    his = table.bob.post(f"characters/{bram}/items", **a_full_load)["id"]
    table.bob.post(f"items/{his}/load", carrier=hireling)
    stashed = table.bob.post(f"items/{his}/stash")["event"]["id"]
    table.ann.post(f"items/{hers}/load", carrier=hireling)
    assert table.bob.refused(409, f"POST events/{stashed}/undo")["code"] == "in_the_way"


def test_a_former_owner_cannot_undo_their_edit_of_the_notes(table):
    ilo = f"characters/{table.ann.post('characters', name='Ilo')['id']}"
    edit = table.ann.patch(ilo, notes="Owes the ferryman.")["event"]["id"]
    table.dm.patch(ilo, owner=table.bob.member_id)
    table.ann.refused(409, f"POST events/{edit}/undo")
    assert table.bob.get(ilo)["notes"] == "Owes the ferryman."
