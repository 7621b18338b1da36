import json
from uuid import uuid4

import pytest
from django.test import Client

from campaigns.limits import LARGEST_REQUEST
from tests.cast import real


def error_in(response):
    """Every error is JSON, with a code and a sentence."""
    error = response.json()
    assert error["message"].strip().endswith((".", ")"))
    return response.status_code, error["code"]


def post_text(person, path, body, content_type="application/json"):
    return person.client.generic("POST", person.url(path), body, content_type)


@pytest.fixture
def arrows(table):
    ilo = table.ann.post("characters", name="Ilo")
    item = table.ann.post(f"characters/{ilo['id']}/items", name="Arrows", die="d8")
    return f"items/{item['id']}"


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({}, "name"),
        ({"name": "Ilo", "levle": 3}, "levle"),
        ({"name": "Ilo", "scores": {"luck": 3}}, "scores.luck"),
        ({"name": "Ilo", "level": 21}, "level"),
        ({"name": "x" * 101}, "name"),
        ({"name": "a\0b"}, "name"),
        ({"name": "\ud800"}, "name"),
        ({"name": "Ilo", "rolls": [{"sides": 8}]}, "rolls.0.face"),
    ],
)
def test_bad_input_is_400_names_its_field_and_changes_nothing(table, values, field):
    error = table.ann.refused(400, "POST characters", **values)
    assert (error["code"], list(error["fields"])) == ("invalid", [field])
    assert field in error["message"]
    assert table.ann.all("characters") == []


def test_an_unknown_field_is_refused_wherever_it_is_sent(table):
    for route in ("POST /campaigns", "PATCH ", "POST pass-day"):
        assert "hue" in table.dm.refused(400, route, hue="red")["fields"]
    for path in ("/campaigns", "/rules/odds", f"/campaigns/{table.id}", "members", "events"):
        assert "hue" in table.dm.refused(400, f"GET {path}?hue=red")["fields"]
    assert "body" in table.dm.refused(400, "POST pass-day?override=true")["message"]


def test_half_a_roll_is_refused_in_a_patch_too(table):
    assert "rolls.0" in table.dm.refused(400, "PATCH ", rolls=[{"sides": 8}])["message"]


def test_a_body_that_is_not_a_json_object_is_400(table):
    broken = ['{"name": "Ilo"', "{'name': 'Ilo'}", '{"level": NaN}', b"\xff\xfe", "[" * 100_000]
    for body in [*broken, "[]", "null", '"Ilo"', '{"name":' * 30 + "1" + "}" * 30]:
        reply = post_text(table.ann, "characters", body)
        assert (reply.status_code, reply.json()["code"]) == (400, "parse_error")


def test_an_action_without_fields_needs_no_body(table):
    assert table.dm.client.generic("POST", table.dm.url("pass-day")).json()["day"] == 1


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer lw_nothing", "Basic ZG06ZG0="])
def test_no_valid_token_is_401(db, authorization):
    reply = Client().get("/api/v1/campaigns", headers={"Authorization": authorization})
    assert error_in(reply) == (401, "not_authenticated")
    assert reply["WWW-Authenticate"] == "Bearer"


def test_what_is_not_yours_to_do_is_403(table, arrows):
    assert error_in(table.bob.send("POST", f"{arrows}/use")) == (403, "forbidden")
    assert error_in(table.ann.send("POST", "pass-day")) == (403, "forbidden")


def test_what_is_not_yours_to_see_looks_like_what_is_not_there(table):
    planned = table.dm.post("jobs", title="Mill")["id"]
    for person, hidden, absent in [
        (table.ann, f"jobs/{planned}", f"jobs/{uuid4()}"),
        (table.outsider, "", f"/campaigns/{uuid4()}"),
    ]:
        for method in ("GET", "PATCH"):
            reply = person.send(method, hidden)
            assert error_in(reply) == (404, "not_found")
            assert reply.json() == person.send(method, absent).json()


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_wrong_address_is_a_json_404_and_never_a_redirect(table, method):
    client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {table.dm.token}"})
    wrong = ["/api/v1/campaigns/", "/api/v1/campaigns/7", "/api/v1", "/api/v2/campaigns", "/api/"]
    for path in [*wrong, f"{table.dm.url('members')}/"]:
        assert error_in(client.generic(method, path)) == (404, "not_found")


def test_a_wrong_method_is_405_and_lists_the_right_ones(table):
    reply = table.dm.send("PUT", "characters")
    assert error_in(reply) == (405, "method_not_allowed")
    assert reply["Allow"].startswith("GET, POST")
    assert error_in(table.dm.send("GET", "pass-day")) == (405, "method_not_allowed")


def test_too_few_real_dice_name_the_next_and_too_many_are_400(table, arrows):
    error = table.ann.refused(409, f"POST {arrows}/use", rolls=[])
    assert (error["code"], error["sides"]) == ("roll_needed", 8)
    assert error["reason"] in error["message"]
    for rolls in (real((8, 2), (6, 2)), real((8, 9)), real((6, 2))):
        assert table.ann.refused(400, f"POST {arrows}/use", rolls=rolls)["code"] == "invalid"
    assert table.ann.get(arrows)["die"] == "d8"


def test_a_dm_can_override_a_limit_but_not_what_makes_no_sense(table, arrows):
    table.ann.patch(arrows, die="empty")
    assert table.dm.refused(409, f"POST {arrows}/use", override=True)["code"] == "refused"
    assert table.dm.refused(409, f"POST {arrows}/restock")["code"] == "limit"  # Ilo has no money
    table.ann.refused(403, f"POST {arrows}/restock", override=True)
    assert table.dm.post(f"{arrows}/restock", override=True)["event"]["overridden"] is True


def test_a_body_over_the_limit_is_413_and_names_the_limit(table):
    reply = post_text(table.ann, "characters", json.dumps({"name": "x" * LARGEST_REQUEST}))
    assert error_in(reply) == (413, "too_large")
    assert "1 MB" in reply.json()["message"]


def test_a_form_is_415_and_is_told_the_right_content_type(table):
    reply = post_text(table.ann, "characters", "name=Ilo", "application/x-www-form-urlencoded")
    assert error_in(reply) == (415, "unsupported_media_type")
    assert "application/json" in reply.json()["message"]


def test_too_many_requests_are_429_and_say_when_to_come_back(table, settings, monkeypatch):
    settings.API_RATE = "2/min"
    monkeypatch.setattr("accounts.services.rate_limits.time.time", lambda: 4_000_000_000 + 5)
    replies = [table.ann.send("GET", "") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert error_in(replies[-1]) == (429, "throttled")
    assert replies[-1]["Retry-After"] == "15"  # that moment is 45 seconds past a minute
    assert table.bob.send("GET", "").status_code == 200


def test_an_error_is_json_whatever_the_client_accepts(table):
    reply = table.outsider.send("GET", "events/stream", headers={"Accept": "text/event-stream"})
    assert error_in(reply) == (404, "not_found")
