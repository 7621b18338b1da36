"""What a table opens on when it comes back after days away."""

import html
import re
from datetime import timedelta

import pytest
from django.db.models import F

from campaigns.models import Event
from tests.jobs.travel import finish, legs_of, plan, travel


def days_pass(table, days):
    Event.objects.filter(campaign=table.id).update(at=F("at") - timedelta(days=days))


def card(person, path=""):
    """Return the card's HTML, or nothing if the page has none."""
    page = person.browser().get(person.page(path), follow=True).text
    found = re.search(r'id="last-time".*?</section>', page, re.DOTALL)
    return html.unescape(found[0]) if found else ""


def last_time(person):
    return [each["action"] for each in person.all("last-time")]


def roll(person, times=1, **values):
    for _ in range(times):
        person.post("roll", formula="d6", **values)


@pytest.mark.parametrize(("days", "told"), [(0, False), (1.9, False), (2, True), (400, True)])
def test_it_takes_two_days_away(table, wren, job, days, told):
    days_pass(table, days)
    assert last_time(table.ann) == ["depart"] * told
    assert ("set out" in card(table.ann, wren), "set out" in card(table.dm)) == (told, told)


def test_it_tells_the_last_evenings_highlights_in_order_and_nothing_undone(table, tam, job):
    days_pass(table, 7)
    roll(table.ann, times=8)
    table.ann.post(f"{job}/interlude")
    table.dm.undo(table.dm.post(f"{tam}/mark-dead"))
    travel(table, job, stops=3)
    finish(table, job)
    roll(table.ann, times=8)
    days_pass(table, 7)
    assert last_time(table.ann) == ["interlude", "finish"]


def test_an_evening_with_no_highlights_is_told_by_its_last_eight_lines(table, wren):
    roll(table.ann, times=9)
    table.ann.post(f"{wren}/damage", amount=1)
    days_pass(table, 7)
    assert last_time(table.ann) == ["roll"] * 7 + ["damage"]


def test_the_dm_is_told_the_same_with_the_secrets(table, wren, job):
    table.dm.patch(legs_of(table, job)[0], result=1, prompt="MARKER")
    travel(table, job)
    days_pass(table, 7)
    assert (last_time(table.dm), last_time(table.ann)) == (["depart", "advance"], ["depart"])
    assert "Misfortune" in card(table.dm)
    seen = card(table.ann, wren) + str(table.ann.all("last-time"))
    assert not [secret for secret in ("Misfortune", "MARKER") if secret in seen]


@pytest.mark.parametrize("days_before", [0, 1, 3])
def test_the_dms_preparation_is_not_an_evening(table, job, days_before):
    days_pass(table, 7)
    for number in range(12):
        table.dm.patch(legs_of(table, job)[0], prompt=f"Idea {number}")
    days_pass(table, days_before)
    assert last_time(table.dm) == ["depart"]
    assert "set out" in card(table.dm)


@pytest.mark.parametrize("days_before", [1, 3])
def test_a_stray_tap_in_mid_week_is_not_an_evening(table, wren, job, days_before):
    days_pass(table, 4)
    roll(table.bob)
    days_pass(table, days_before)
    assert "set out" in card(table.ann, wren)


def test_the_card_goes_once_this_evening_fills_the_sheets_log(table, wren, job):
    days_pass(table, 7)
    roll(table.ann, times=5)
    assert card(table.ann, wren)
    roll(table.ann)
    assert not card(table.ann, wren)


@pytest.mark.parametrize("days_before", [0, 3])
def test_levels_shopping_and_an_offer_in_mid_week_are_not_an_evening(table, wren, job, days_before):
    finish(table, job)
    days_pass(table, 4)
    table.dm.post("hand-out", characters=[wren.removeprefix("characters/")], levels=4)
    for _ in range(4):
        table.ann.post(f"{wren}/level-up")
        table.ann.post(f"{wren}/buy", name="Dagger")
        table.dm.post(f"{plan(table)}/offer")
    days_pass(table, days_before)
    assert last_time(table.ann) == ["depart", "finish"]
    assert all("Home again" in each for each in (card(table.ann, wren), card(table.dm)))
