import re

import pytest
from playwright.sync_api import expect

from tests.browser.seats import LOST_REQUESTS
from tests.cast import real
from tests.people.visitors import path_of
from tests.pictures import set_picture

FULL_HD = {"width": 1920, "height": 1080}
CUT_OFF = """[...document.querySelectorAll("h1, :is(.track, .order, #company) > li, #rolls > li")]
    .filter(each => !each.matches("#rolls > li + li"))
    .filter(each => {
        const box = each.getBoundingClientRect();
        const room = each.closest("#scene, #rolls, main").getBoundingClientRect();
        return box.bottom > room.bottom + 1 || box.right > room.right + 1;
    }).map(each => each.textContent)"""


@pytest.fixture
def tv(room):
    return room.device("television", FULL_HD, "dark")


def test_a_dm_opens_a_screen_by_its_code_and_it_follows_through_an_outage_until_revoked(
    room, table, tv
):
    table.depart(table.wren)
    dm = room.laptop().signed_in(table.dm)
    dm.opens("Table screen")
    dm.pause()
    dm.accepted(dm.control("Make a code and a link").dblclick)
    code = dm.page.locator(".short-code").inner_text()
    dm.check("a screen's code")
    assert len(table.dm.all("screens")) == 1

    tv.forgive(f"{LOST_REQUESTS}|404")
    tv.page.goto("/tv")
    tv.fill("Code", code.lower())
    tv.check("typing a code")
    tv.tap("Show the table")
    tv.sees("The Drowned Mill", "h1")
    table.ann.post("roll", formula="d20", rolls=real((20, 17)))
    tv.sees("17", "#rolls .number")
    tv.check("the table screen")

    tv.wifi.is_down()
    table.ann.post(f"{table.sheet}/damage", amount=7)
    expect(tv.page.locator("#lost")).to_be_visible()
    tv.wifi.works()
    tv.sees("18 HP", "#company")
    expect(tv.page.locator("#lost")).to_be_hidden()

    dm.play("Revoke Screen 1")
    tv.sees("has been revoked")
    tv.never_sees("Wren")


def test_a_dm_turns_a_screen_to_another_party(room, table, tv):
    table.house_rules(open_table=True)
    table.bob.post("characters", name="Tam")
    table.depart(table.wren)
    dm = room.phone().signed_in(table.dm)
    dm.opens("More")
    dm.opens("Table screen")
    dm.play("Make a code and a link")
    tv.page.goto(dm.control("Open it here").get_attribute("href"))
    tv.sees("Wren", "#company")
    dm.accepted(lambda: dm.front.get_by_label("It follows").select_option("Home"))
    dm.check("a screen at an open table")
    tv.sees("Tam", "#company")


def test_a_picture_that_was_lost_on_its_way_is_fetched_again(table, tv):
    job = table.depart(table.wren)
    table.dm.post(f"{job}/advance")
    leg = f"encounters/{table.dm.get(job)['encounters'][0]['id']}"
    set_picture(table.dm, leg)
    table.dm.post(f"{leg}/show-picture")
    tv.forgive(LOST_REQUESTS)
    tv.page.route("**/pictures/*", lambda route: route.abort(), times=1)
    tv.page.goto(path_of(table.dm.post("screens")["url"]))
    table.ann.roll()
    tv.page.wait_for_function("() => document.images[0]?.naturalWidth")


@pytest.mark.parametrize("characters", [4, 7, 20])
def test_nothing_is_cut_off_however_crowded_the_table(table, tv, characters):
    for number in range(characters - 1):
        table.dm.post("characters", name=f"Brother {number}".ljust(number * 5, "m"), kit="cleric")
    table.dm.post(f"{table.depart(*table.dm.all('characters'), leg_count=12)}/advance")
    table.dm.post("start-fight", foes=[{"name": "Goblin", "count": 20}])
    table.dm.post("next-turn")
    table.ann.post(f"{table.sheet}/damage", amount=25)
    tv.page.goto(path_of(table.dm.post("screens")["url"]))
    tv.sees(re.compile(r"and \d+ more"), "#scene")
    for width, height in ((1024, 768), (768, 1024), (1280, 720), FULL_HD.values()):
        tv.page.set_viewport_size({"width": width, "height": height})
        tv.check("a crowded table screen")
        assert tv.page.evaluate(CUT_OFF) == [], (width, height)
