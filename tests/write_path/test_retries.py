import json

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.cast import real
from tests.importing.samples import actor
from tests.write_path.reading import id_in, latest, press

KEY = {"Idempotency-Key": "tap"}


def test_a_retry_gives_the_first_event_and_the_thing_as_it_now_stands(table, ilo):
    first = table.ann.send("POST", f"{ilo}/damage", {"amount": 7}, KEY).json()
    table.ann.post(f"{ilo}/heal", amount=2)
    again = table.ann.send("POST", f"{ilo}/damage", {"amount": 7}, KEY).json()
    assert (again["event"], again["hp"]) == (first["event"], 15)


def test_without_a_key_the_same_request_applies_twice(table, ilo):
    assert [table.ann.post(f"{ilo}/damage", amount=7)["hp"] for _ in range(2)] == [13, 6]


def test_a_key_cannot_be_used_for_another_sum_action_or_character(table, ilo, bram):
    first = table.dm.send("POST", f"{ilo}/damage", {"amount": 7}, KEY).json()
    for path, amount in ((f"{ilo}/damage", 8), (f"{ilo}/heal", 7), (f"{bram}/damage", 7)):
        response = table.dm.send("POST", path, {"amount": amount}, KEY)
        assert (response.status_code, response.json()["code"]) == (409, "key_reused")
    assert latest(table.dm) == first["event"]


def test_a_key_cannot_be_used_for_another_file_of_the_same_name_and_size(table):
    def upload(name):
        file = SimpleUploadedFile("sheet.json", json.dumps(actor() | {"name": name}).encode())
        return table.ann.client.post(
            table.ann.url("characters/import"), {"file": file}, headers=KEY
        )

    assert upload("Marta").status_code == 201
    assert upload("Greta").json()["code"] == "key_reused"


def test_the_order_of_the_fields_does_not_make_another_request(table, ilo):
    first = table.ann.send("PATCH", ilo, {"hp": 3, "xp": 10}, KEY)
    assert table.ann.send("PATCH", ilo, {"xp": 10, "hp": 3}, KEY).json() == first.json()


def test_two_people_may_happen_on_the_same_key(table, ilo):
    table.ann.send("POST", f"{ilo}/damage", {"amount": 7}, KEY)
    assert table.dm.send("POST", f"{ilo}/damage", {"amount": 7}, KEY).json()["hp"] == 6


def test_a_refusal_spends_no_key(table, arrows):
    statuses = [
        table.ann.send("POST", f"{arrows}/use", {"rolls": rolls}, KEY).status_code
        for rolls in ([], real((8, 9)), real((8, 2)))
    ]
    assert statuses == [409, 400, 200]
    assert table.ann.get(arrows)["die"] == "d6"


def test_a_retried_delete_succeeds_though_the_row_is_gone(table, arrows):
    first, again = (table.ann.send("DELETE", arrows, headers=KEY) for _ in range(2))
    assert (again.status_code, again.json()) == (200, first.json())
    table.ann.refused(404, f"DELETE {arrows}")


def test_a_late_retry_does_not_redo_what_was_undone(table, ilo):
    table.ann.undo(table.ann.send("POST", f"{ilo}/damage", {"amount": 7}, KEY).json())
    again = table.ann.send("POST", f"{ilo}/damage", {"amount": 7}, KEY).json()
    assert (again["hp"], again["event"]["undone"]) == (20, True)


def test_a_retry_tells_a_former_dm_no_secret(table):
    table.dm.patch(f"members/{table.bob.member_id}", role="dm")
    table.bob.send("POST", "roll", {"formula": "d20", "secret": True}, KEY)
    table.dm.patch(f"members/{table.bob.member_id}", role="player")
    assert (
        table.bob.send("POST", "roll", {"formula": "d20", "secret": True}, KEY).status_code == 403
    )


def test_a_double_tap_on_a_page_applies_once(table, ilo):
    taps = [press(table.ann, f"damage/{id_in(ilo)}", {"amount": "7"}, "tap") for _ in range(2)]
    assert [tap.status_code for tap in taps] == [200, 200]
    assert table.ann.get(ilo)["hp"] == 13


def test_a_page_may_retry_a_use_of_something_that_has_since_been_thrown_away(table, arrows):
    press(table.ann, f"use-item/{id_in(arrows)}", key="tap")
    table.ann.delete(arrows)
    assert press(table.ann, f"use-item/{id_in(arrows)}", key="tap").status_code == 200
