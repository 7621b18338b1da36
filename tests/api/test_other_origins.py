from django.test import Client

ELSEWHERE = {"Origin": "https://tabletop.example"}


def test_another_origin_may_send_a_token_and_our_own_headers(table):
    wanted = "authorization, content-type, idempotency-key, acting-member, last-event-id"
    asking = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": wanted}
    reply = Client().options(table.dm.url(""), headers=ELSEWHERE | asking)
    assert (reply.status_code, reply["Access-Control-Allow-Origin"]) == (200, "*")
    assert set(wanted.split(", ")) <= set(reply["Access-Control-Allow-Headers"].split(", "))
    assert {"PATCH", "DELETE"} <= set(reply["Access-Control-Allow-Methods"].split(", "))
    assert "Access-Control-Allow-Credentials" not in reply


def test_another_origin_can_read_replies_and_errors(table):
    for path in ("", "nowhere", "pass-day"):
        reply = table.ann.send("GET", path, headers=ELSEWHERE)
        assert reply["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in reply
        assert not reply.cookies


def test_a_cookie_is_no_way_into_the_api(table):
    browser = table.dm.browser()
    assert browser.get(table.dm.url("")).status_code == 401
    assert browser.post(table.dm.url("pass-day"), headers=ELSEWHERE).status_code == 401


def test_pages_are_closed_to_other_origins(table):
    reply = table.dm.browser().get(table.dm.page("events.csv"), headers=ELSEWHERE)
    assert reply.status_code == 200
    assert "Access-Control-Allow-Origin" not in reply
