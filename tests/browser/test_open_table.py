"""A club's week: signing up, two parties out at once, and home between jobs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import SPILLS
from tests.browser.room import LAPTOP, PHONE
from tests.browser.seats import LOST_REQUESTS
from tests.browser.test_fitting import on_each_screen

BRIEF = "The mill’s bell rings at night, from **under the pond**. The Guild wants it stopped."


@pytest.fixture
def club(table):
    table.house_rules(open_table=True)
    table.tam = table.bob.post("characters", name="Tam", kit="cleric", level=3)
    return table


def test_an_offer_is_typed_in_one_time_zone_and_read_in_another(room, club):
    club.dm.post("jobs", title="The Mill", leg_count=3, pay="90 gp", brief=BRIEF)
    dm = room.device("in Berlin", LAPTOP, "dark", timezone_id="Europe/Berlin", locale="en-GB")
    ann = room.device("in Tokyo", PHONE, "light", timezone_id="Asia/Tokyo", locale="en-GB")
    club.house_rules(open_table=False)
    dm.signed_in(club.dm), ann.signed_in(club.ann, club.sheet)
    club.house_rules(open_table=True)  # under pages that are open already
    expect(dm.control("Offer The Mill")).to_have_attribute("aria-haspopup", "dialog")
    bob = room.phone().signed_in(club.bob, f"characters/{club.tam['id']}")

    dm.opens("Offer The Mill")
    dm.fill("When", "2031-01-09T19:30")
    dm.fill("Seats", 1)
    dm.check("offering with a date")
    dm.play("Offer it")
    dm.sees("19:30", "#recent")
    ann.sees("10 Jan 2031, 03:30", "#tab")
    ann.play("Sign up: Wren, The Mill")
    bob.play("Join the waiting list: Tam, The Mill")
    bob.sees("1st in line", "#tab")
    ann.check("signed up"), bob.check("waiting"), dm.check("an offer that is full")
    with ann.page.expect_download() as download:
        ann.tap("Add to calendar")
    assert "DTSTART:20310109T183000Z" in download.value.path().read_text()
    ann.play("Drop out: Wren, The Mill")
    bob.sees("signed up", "#tab")

    dm.tap(re.compile("^The Mill"))
    dm.opens("Edit")
    expect(dm.front.get_by_label("When")).to_have_value("2031-01-09T19:30")
    dm.fill("Seats", 4)
    dm.play("Save")
    assert club.dm.all("jobs")[0]["starts_at"] == "2031-01-09T18:30:00Z"
    dm.check("an offer's page")
    dm.opens("Depart")
    expect(dm.front.get_by_label("Tam")).to_be_checked()
    expect(dm.front.get_by_label("Wren")).not_to_be_checked()
    dm.check("departing with those signed up")
    dm.play("Depart")
    bob.sees("Setting out", "#tab")


def test_one_partys_fight_leaves_the_others_pages_alone(room, club):
    mill = club.depart(club.wren).removeprefix("jobs/")
    barrow = club.dm.post("jobs", title="The Barrow", leg_count=2)["id"]
    club.dm.post(f"jobs/{barrow}/depart", party=[club.tam["id"]])
    club.dm.post("start-fight", job=barrow, foes=[{"name": "Rat"}])
    dm, ann = (
        room.laptop().signed_in(club.dm, f"?job={mill}"),
        room.phone().signed_in(club.ann, club.sheet),
    )
    dm.check("a table among several")
    dm.opens("Add foes")
    dm.fill("Search by name", "wolf")
    dm.tap("Add Wolf")
    dm.play("Start the fight")
    dm.play(re.compile("^Begin"))
    ann.sees("Wolf", "#turn")
    ann.is_("live")

    fetched = []
    ann.page.on("request", lambda request: fetched.append(request.url))
    club.dm.post("next-turn", job=barrow)
    club.bob.post(f"characters/{club.tam['id']}/damage", amount=7)
    club.ann.post(f"{club.sheet}/check", skill="stealth")
    dm.sees("Stealth", "#recent"), ann.sees("Stealth", "#recent")
    assert [each for each in fetched if "spares" not in each] == []
    for seat in (dm, ann):
        seat.never_sees("takes 7 damage")

    dm.play("End fight")
    dm.tap("The Barrow")
    dm.sees("Rat", "#order")


def test_loot_becomes_something_and_the_job_becomes_a_story(room, club):
    club.dm.post("clients", name="Old Marl", description="Keeps the ferry.", at_home=True)
    club.dm.post("home/stash", name="Wyvern hide")
    club.dm.patch(club.sheet, copper="40 gp")
    ann = room.phone().signed_in(club.ann, "home")
    ann.opens("Start a project")
    ann.check("ready-made projects")
    ann.tap("Choose what goes in: Cure a hide")
    ann.front.get_by_label("It uses up").select_option(label="Wyvern hide, in the stash")
    ann.check("a project that takes loot")
    ann.play("Start it")
    ann.sees("0 of 2 jobs sat out", "#home")
    ann.check("home, lived in")
    ann.opens("Start a project")
    ann.tap("One of your own…")
    ann.fill("Name", "Carve a whistle")
    ann.fill("Jobs to sit out", 0)
    ann.fill("An item", "Signal whistle")
    ann.check("a project of one's own")
    ann.play("Start it")
    ann.sees("gains Signal whistle", "#result")

    job = club.depart(club.wren, leg_count=1, pay="90 gp", brief=BRIEF)
    leg = f"encounters/{club.dm.get(job)['encounters'][0]['id']}"
    club.dm.patch(
        leg, result=7, prompt="A chain bars the ford.", foes=[{"name": "Bandit", "count": 3}]
    )
    club.dm.post(f"{job}/advance")
    club.dm.post(f"{leg}/reveal")
    club.dm.post("start-fight", encounter=leg.partition("/")[2])
    club.dm.post(f"{job}/finish", outcome="completed")
    ann.signed_in(club.ann, club.sheet).tap("Read the recap, and add your line")
    ann.opens("Add a line of story")
    ann.fill("What will you be telling", "We never speak of the eels.")
    ann.play("Add it")
    ann.sees("They fought Bandit ×3.", "#recap")
    ann.sees("We never speak of the eels.", "#recap .recap")
    ann.check("a recap")
    seat = room.device("resizable", LAPTOP, "dark")
    for page in ("chronicle", job, "home", "jobs"):
        seat.signed_in(club.ann, page).check(f"{page[:4]}, after a job")
        for screen in on_each_screen(seat.page):
            assert not seat.page.evaluate(SPILLS), screen
        seat.page.set_viewport_size(LAPTOP)


def test_the_shop_has_usual_goods_first_and_a_new_purchase_stays_where_it_was(room, table):
    table.dm.patch(table.sheet, copper="40 gp")
    ann = room.phone().signed_in(table.ann, table.sheet)
    ann.opens("Shop")
    expect(ann.front.locator(".ware:visible").first).to_contain_text("Arrows")
    expect(ann.control(re.compile("^Buy Greatsword"))).to_be_hidden()
    ann.check("the shop's shelves")
    for typed in (" CALT", "healers kit", "greatswords", "Healer’s"):
        ann.fill("Find a ware", typed)
        expect(ann.front.locator(".ware:visible b")).to_have_count(1)
    ann.fill("Find a ware", "daggers")
    stays_put(ann, "Dagger", "you have")
    ann.fill("Find a ware", "")
    ann.unfold("Things that run out")
    stays_put(ann, "Caltrops", "Full")


def stays_put(seat, ware, once_bought):
    row = seat.front.locator(".ware:visible", has_text=ware).first
    row.scroll_into_view_if_needed()
    before = row.bounding_box()["y"]
    seat.play(re.compile(f"^Buy {ware}"))
    expect(row).to_contain_text(once_bought)
    assert row.bounding_box()["y"] == before


def test_signing_up_and_starting_a_project_count_once_tapped_twice_or_offline(room, club):
    job = club.dm.post("jobs", title="The Mill", leg_count=3, brief=BRIEF, seats=4)["id"]
    club.dm.post(f"jobs/{job}/offer")
    ann = room.device("iPhone-wide", {"width": 390, "height": 844}, "dark")
    ann.signed_in(club.ann, club.sheet).forgive(LOST_REQUESTS)
    ann.control("Sign up: Wren, The Mill").dblclick(delay=100)  # Drop out takes its place
    ann.sees("signed up", "#tab")
    ann.check("signed up, at 390 px")
    ann.signed_in(club.ann, "home").opens("Start a project")
    ann.check("projects, at 390 px")
    ann.wifi.is_down()
    ann.control("Start: Work a trade").dblclick(delay=100)
    ann.has_waiting(1)
    ann.wifi.works()
    ann.sees("0 of 1 job sat out", "#home")
    ann.check("home, at 390 px")
    played = [each["action"] for each in club.ann.all("events")][-3:]
    assert played == ["offer-job", "sign-up", "start-project"]
