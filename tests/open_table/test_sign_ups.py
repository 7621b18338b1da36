"""Offers with a date, seats and levels, and who goes."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db.models import F
from icalendar import Calendar

from campaigns.models import Event
from campaigns.outbox.discord.messages import lines_of
from tests.characters.playing import come_home, sheet
from tests.jobs.travel import character, id_of, offer, plan, set_out

THURSDAY = "2031-01-09T19:30:00+01:00"


def sign_up(person, job, who, **more):
    return person.post(f"{job}/sign-up", character=id_of(who), **more)


def seating(reply):
    return [[f"characters/{each}" for each in reply[name]] for name in ("signed_up", "waiting")]


def page(person, path):
    return person.browser().get(person.page(path), follow=True).text


def test_past_the_seats_they_wait_and_move_up_in_order(table):
    job, odo = offer(table, seats=1), character(table.dm, "Odo")
    sign_up(table.ann, job, table.wren)
    sign_up(table.dm, job, odo)
    last = sign_up(table.bob, job, table.tam)
    assert seating(last) == [[table.wren], [odo, table.tam]]
    assert last["event"]["summary"] == "Tam is 2nd in line for The Drowned Mill."
    dropped = table.ann.post(f"{job}/drop-out", character=id_of(table.wren))
    assert seating(dropped) == [[odo], [table.tam]]
    assert "Odo moves up" in dropped["event"]["summary"]
    assert seating(table.ann.undo(dropped) and table.ann.get(job)) == seating(last)
    assert seating(table.dm.patch(job, seats=None)) == [[table.wren, odo, table.tam], []]


def test_the_dead_and_the_deleted_give_up_their_seats(table):
    job, odo = offer(table, seats=1), character(table.dm, "Odo")
    for each in (odo, table.wren, table.tam):
        sign_up(table.dm, job, each)
    table.dm.delete(odo)
    table.dm.post(f"{table.wren}/mark-dead")
    assert seating(table.bob.get(job)) == [[table.tam], []]


def test_a_player_signs_up_one_character_once_and_an_undo_cannot_make_it_two(table):
    job = offer(table)
    sign_up(table.ann, job, table.wren)
    for who, reason in ((table.wren, "already"), (table.pip, "one character")):
        refusal = table.ann.refused(409, f"POST {job}/sign-up", character=id_of(who))
        assert reason in refusal["message"]
    dropped = table.ann.post(f"{job}/drop-out", character=id_of(table.wren))
    sign_up(table.ann, job, table.pip)
    table.ann.refused(409, f"POST events/{dropped['event']['id']}/undo")


@pytest.mark.parametrize(("lowest", "highest"), [(5, None), (None, 3), (1, 3)])
def test_a_level_outside_the_range_needs_the_dm(table, lowest, highest):
    job = offer(table, min_level=lowest, max_level=highest)
    assert (
        table.ann.refused(409, f"POST {job}/sign-up", character=id_of(table.wren))["code"]
        == "limit"
    )
    assert sign_up(table.dm, job, table.wren, override=True)["signed_up"]


@pytest.mark.parametrize(
    "terms",
    [
        {"seats": 0},
        {"min_level": 6},
        {"starts_at": "2031-01-09T19:30"},
        {"starts_at": "Thursday"},
        {"starts_at": "9999-12-31T23:59-23:00"},
    ],
)
def test_terms_that_make_no_sense_are_refused_by_name(table, terms):
    job = offer(table, max_level=5)
    assert table.dm.refused(400, f"PATCH {job}", **terms)["fields"].keys() == terms.keys()


def test_only_an_open_tables_offer_takes_sign_ups(table):
    wren = {"character": id_of(table.wren)}
    table.ann.refused(404, f"POST {plan(table)}/sign-up", **wren)
    table.ann.refused(409, f"POST {set_out(table, table.tam)}/sign-up", **wren)
    job = offer(table)
    table.house_rules(open_table=False)
    assert "Open table" in table.ann.refused(409, f"POST {job}/sign-up", **wren)["message"]


def test_withdrawing_an_offer_clears_its_sign_ups(table):
    job = offer(table)
    sign_up(table.ann, job, table.wren)
    assert table.dm.post(f"{job}/withdraw")["signed_up"] == []


def test_those_with_seats_depart_and_haggle_and_have_the_forecast(table):
    job = offer(table, seats=1, pay="10 gp")
    assert "party" in table.dm.refused(400, f"POST {job}/depart")["fields"]
    for person, who in ((table.ann, table.wren), (table.bob, table.tam)):
        person.post(f"{who}/items", name="Torches")
        sign_up(person, job, who)
    (torches,) = table.bob.all(f"{job}/forecast")
    assert [each["character"] for each in torches["characters"]] == [id_of(table.wren)]
    table.bob.refused(409, f"POST {job}/haggle", character=id_of(table.tam))
    table.ann.refused(409, f"POST {job}/haggle", character=id_of(table.pip))
    table.ann.post(f"{job}/haggle", character=id_of(table.wren))
    assert table.dm.post(f"{job}/depart")["party"] == [id_of(table.wren)]


def test_without_sign_ups_the_forecast_is_for_those_ticked(table):
    table.house_rules(open_table=False)
    job = offer(table)
    table.ann.post(f"{table.wren}/items", name="Chalk")
    table.ann.post(f"{table.pip}/items", name="Caltrops")
    assert ["Chalk" in page(table.dm, job), "Caltrops" in page(table.dm, job)] == [True, False]
    assert "Caltrops" in page(table.dm, f"{job}?party={id_of(table.pip)}")
    asked = table.dm.all(f"{job}/forecast?party={id_of(table.pip)},{id_of(table.tam)}")
    assert [each["name"] for each in asked] == ["Caltrops"]


def test_the_calendar_entry_has_the_moment_and_keeps_the_title_as_text(table):
    title = "Eels; mud, and\\more"
    job = offer(table, title=title, starts_at=THURSDAY, brief="Bring\nEND:VEVENT", dm_notes="hush")
    response = table.ann.send("GET", f"{job}/calendar.ics")
    (entry,) = Calendar.from_ical(response.content).walk("VEVENT")
    assert entry.decoded("dtstart") == datetime(2031, 1, 9, 18, 30, tzinfo=UTC)
    assert (entry["summary"], "hush" in response.text) == (f"{title} (The Salt Marches)", False)
    table.ann.refused(409, f"GET {offer(table)}/calendar.ics")


def test_discord_hears_of_an_offer_in_each_readers_zone_and_of_its_filling(table):
    job = plan(table, starts_at=THURSDAY, seats=1)
    replies = table.dm.post(f"{job}/offer"), sign_up(table.ann, job, table.wren)
    (offered,), (filled,) = (lines_of(Event.objects.get(id=e["event"]["id"])) for e in replies)
    assert f"<t:{int(datetime.fromisoformat(THURSDAY).timestamp())}:F>, 1 seat" in offered
    assert "The Drowned Mill is full: Wren." in filled


def test_a_player_at_home_sees_the_offers_and_their_premise_whoever_is_away(table, barrow):
    offer(table, title="Thursday", brief="The **bell** rings at night.", starts_at=THURSDAY)
    sheet = page(table.ann, table.pip)
    assert "The bell rings at night." in sheet
    assert '<time datetime="2031-01-09T18:30:00+00:00">' in sheet
    assert "Join the party" not in sheet


@pytest.mark.thorough
def test_levels_an_offer_and_sign_ups_in_mid_week_are_not_an_evening(table):
    table.house_rules(open_table=True, advancement="linear")
    ilo = sheet(table.ann)
    come_home(table, table.depart(ilo))
    Event.objects.update(at=F("at") - timedelta(days=4))
    ilo.do("level-up")
    job = f"jobs/{table.dm.post('jobs', title='Next', leg_count=2)['id']}"
    table.dm.post(f"{job}/offer")
    table.ann.post(f"{job}/sign-up", character=ilo.id)
    Event.objects.update(at=F("at") - timedelta(days=3))
    for shown in (page(table.ann, ilo.path), page(table.dm, "")):
        assert "Home again" in shown.partition('id="last-time"')[2].partition("</section>")[0]
