"""Links, short codes and revoking."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import Http404
from django.test import Client
from django.utils import timezone

from campaigns.engine.play import Move, play
from campaigns.models import Screen
from characters.actions.checks import Roll
from tests.people.visitors import text_of
from tests.screens.television import Television, type_in


@pytest.mark.parametrize(
    "typed", [str, str.lower, lambda code: f" {code[:3]} {code[3:]}\n", "-".join, '"{}"'.format]
)
def test_a_code_leads_to_the_screen_however_it_is_typed(table, typed):
    tv = Television(table)
    assert type_in(typed(tv.made["code"])).url == tv.address


def test_a_code_works_once_and_the_link_goes_on_working(table):
    tv = Television(table)
    type_in(tv.made["code"])
    again = type_in(tv.made["code"])
    assert (again.status_code, "wrong, used" in text_of(again)) == (400, True)
    assert table.dm.all("screens")[0]["code"] is None
    assert "The Salt Marches" in tv.words()


@pytest.mark.parametrize("typed", ["", " - ", "\0"])
def test_a_blank_is_not_the_code_of_a_screen_that_has_spent_its_own(table, typed):
    type_in(Television(table).made["code"])
    assert type_in(typed).status_code == 400


@pytest.mark.parametrize(("seconds", "status"), [(590, 302), (601, 400)])
def test_a_code_lasts_ten_minutes(table, monkeypatch, seconds, status):
    tv, later = Television(table), timezone.now() + timedelta(seconds=seconds)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert type_in(tv.made["code"]).status_code == status


def test_a_new_code_takes_the_place_of_the_old(table):
    tv = Television(table)
    renewed = table.dm.post(f"{tv.path}/code")
    assert type_in(tv.made["code"]).status_code == 400
    assert type_in(renewed["code"]).url == tv.address


def test_a_double_tap_on_the_code_s_button_leads_to_the_screen_twice(table):
    tv, browser = Television(table), Client()
    hidden = re.findall(r'type="hidden" name="(\w+)" value="(.+?)"', browser.get("/tv").text)
    form = dict(hidden) | {"code": tv.made["code"]}
    assert [browser.post("/tv", form).url for _ in range(2)] == [tv.address] * 2


def test_an_address_has_ten_tries_a_minute_and_the_right_code_is_not_spent_by_the_next(
    table, monkeypatch
):
    monkeypatch.setattr("accounts.services.rate_limits.time.time", lambda: 2e9)
    code = Television(table).made["code"]
    assert {type_in("AAAAA").status_code for _ in range(10)} == {400}
    refused = type_in(code)
    assert (refused.status_code, "too many tries" in text_of(refused)) == (429, True)
    assert type_in(code, REMOTE_ADDR="192.0.2.9").status_code == 302


def test_many_addresses_together_have_a_limit_too(table, monkeypatch):
    monkeypatch.setattr("accounts.services.rate_limits.time.time", lambda: 2e9)
    monkeypatch.setattr("campaigns.pages.screens.TRIES_IN_ALL", "2/min")
    statuses = [type_in("AAAAA", REMOTE_ADDR=f"192.0.2.{n}").status_code for n in range(3)]
    assert statuses == [400, 400, 429]


def test_a_revoked_screen_loses_its_link_its_stream_and_its_code(table):
    tv = Television(table)
    table.dm.delete(tv.path)
    for address in (tv.address, f"{tv.address}/stream"):
        gone = Client().get(address)
        assert (gone.status_code, "has been revoked" in text_of(gone)) == (404, True)
    assert type_in(tv.made["code"]).status_code == 400


def test_a_campaign_has_twenty_screens_each_with_a_name_of_its_own(table):
    made = [table.dm.post("screens") for _ in range(20)]
    assert "20 screens" in table.dm.refused(409, "POST screens")["message"]
    table.dm.delete(f"screens/{made[2]['id']}")
    assert table.dm.post("screens")["name"] == made[2]["name"] == "Screen 3"


def test_a_screen_cannot_act_or_read_the_api(table):
    tv, browser = Television(table), Client()
    browser.get(tv.address)
    screen = Screen.objects.get(id=tv.made["id"])
    assert browser.post(tv.address).status_code == 405
    tap = browser.post(table.dm.page("do/roll"), {"formula": "d6"}, headers={"HX-Request": "true"})
    assert tap.status_code == 401
    bearer = {"Authorization": f"Bearer {screen.key}"}
    assert browser.get(table.dm.url(""), headers=bearer).status_code == 401
    for user in (AnonymousUser(), screen, table.dm.user):
        with pytest.raises(Http404):
            play(Move(Roll, user, screen.campaign_id, {}, {"formula": "d6"}, acting_for=screen.id))


def test_a_screen_s_link_is_in_no_export_or_log_and_is_never_cached(table):
    tv = Television(table)
    for path in ("export", "events", "events.csv"):
        sent = table.dm.send("GET", path).getvalue().decode()
        assert tv.address.removeprefix("/tv/") not in sent
        assert tv.made["code"] not in sent
    assert "no-store" in Client().get(tv.address)["Cache-Control"]


def test_a_deleted_campaign_takes_its_screens_with_it(table):
    tv = Television(table)
    assert table.dm.send("DELETE", "").status_code < 300
    assert Client().get(tv.address).status_code == 404
