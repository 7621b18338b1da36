"""Preparing a job, and playing its scenes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import SPILLS
from tests.browser.seats import LOST_REQUESTS
from tests.browser.test_fitting import on_each_screen
from tests.cast import real
from tests.pictures import picture

FORD = {
    "result": 7,
    "prompt": "A **chain** bars the ford.",
    "notes": "They are deserters.\n\n" * 200,
    "foes": [{"name": "Bandit", "count": 2}],
    "check": {"skill": "insight", "dc": 30, "damage": "3"},
    "copper": "12 gp",
    "loot": [{"item": "Jade frog"}],
}
IS_DRAWN = "image => image.complete && image.naturalWidth > 0"


@pytest.fixture
def job(table):
    """Wren is at the ford, on the only leg."""
    job = table.depart(table.wren, leg_count=1, site="tomb")
    table.dm.patch(f"encounters/{table.dm.get(job)['encounters'][0]['id']}", **FORD)
    table.dm.post(f"{job}/advance")
    return job


def test_each_part_of_a_scene_is_one_tap_and_the_party_stays_in_sight(room, table, job):
    dm, ann = room.laptop().signed_in(table.dm), room.phone().signed_in(table.ann, table.sheet)
    expect(dm.control(re.compile("HP: Wren"))).to_be_in_viewport()
    expect(dm.control("Hand out the loot")).to_be_in_viewport()
    dm.check("a scene")
    dm.opens("Edit leg 1")
    file = {"name": "ford.png", "mimeType": "image/png", "buffer": picture()}
    dm.accepted(lambda: dm.page.get_by_label("A picture").set_input_files(file))
    dm.check("editing a scene")
    dm.close()
    ann.never_sees("bars the ford")

    dm.play("Reveal the text")
    dm.play("Show the picture")
    shown = ann.page.locator(".on-show img").element_handle()
    ann.page.wait_for_function(IS_DRAWN, arg=shown)
    ann.sees("A chain bars the ford.", ".on-show")
    for secret in ("Unfortunate", "deserters"):
        ann.never_sees(secret)

    dm.play("Ask everyone")
    ann.play(re.compile("^Roll Insight"))
    dm.play("Start the fight")
    dm.sees("Bandit 2", "#order")
    dm.play("End fight")
    dm.play("Hand out the loot")
    wren = table.dm.get(table.sheet)
    assert (wren["hp_max"] - wren["hp"], wren["copper"] - table.wren["copper"]) == (3, 1200)


def test_a_job_is_made_in_two_taps_changed_saved_and_imported(room, table):
    dm = room.laptop().signed_in(table.dm, "jobs")
    dm.opens("Make me a job")
    dm.check("making a job")
    dm.play("Make it")
    dm.check("a made job")
    (made,) = table.dm.all("jobs")
    dm.play("Reroll: leg 1")
    dm.unfold("Leg 2")
    dm.opens("Edit leg 2")
    dm.fill("Your notes", "Use the *ogre*.")
    dm.play("Save")
    dm.sees("Use the ogre.", ".scenes")
    before, after = made["encounters"], table.dm.get(f"jobs/{made['id']}")["encounters"]
    assert after[0]["title"] != before[0]["title"]
    assert after[1] | {"notes": ""} == before[1]

    with dm.page.expect_download() as download:
        dm.tap("Save as a file")
    dm.tap("Jobs")
    dm.opens("Import a job")
    dm.page.get_by_label("Job file").set_input_files(download.value.path())
    dm.play("Import")
    first, second = ([e["prompt"] for e in each["encounters"]] for each in table.dm.all("jobs"))
    assert first == second


def test_the_dms_tab_and_writing_stay_while_the_table_plays_on(room, table, job):
    scenes = [table.dm.post(f"{job}/scenes", title=e, prompt=e)["id"] for e in ("A", "B", "C")]
    dm = room.laptop().signed_in(table.dm)
    dm.play("To the site")
    dm.pick("Scene 3 · C")
    table.dm.post(f"encounters/{scenes[1]}/reveal")
    dm.sees("revealed", f"#encounter-{scenes[1]}")
    dm.opens("Edit scene 3")
    dm.fill("Your notes", "Half a thought")
    dm.pause()
    dm.page.mouse.click(5, 5)
    expect(dm.control("Save")).to_be_visible()


@pytest.mark.parametrize("taps", [["Give them all"], ["Come home", "Come home"]])
def test_finds_are_swapped_dropped_and_given_together(room, table, job, taps):
    for _ in range(2):
        table.dm.post(f"{job}/advance")
    dm = room.laptop().signed_in(table.dm)

    def search(*faces):
        rolls = real(*((20, face) for face in faces))
        table.ann.post(f"{table.sheet}/scavenge", checks={"perception": len(faces)}, rolls=rolls)

    search(19, 15)
    choices = dm.page.locator("#suggestions select")
    choices.first.select_option("drop")
    choices.last.select_option(index=3)
    swapped = choices.last.locator("option:checked").inner_text().partition(": ")[2]
    search(12)  # which must not put the DM's choices back
    dm.sees("3 finds waiting")
    dm.check("finds waiting")
    for opener in taps[:-1]:
        dm.opens(opener)
    dm.play(taps[-1])
    stories = [each["story"] for each in table.dm.all(f"{job}/findings")]
    assert (stories[:2], bool(stories[2])) == (["", swapped], True)
    room.phone().signed_in(table.ann, job).sees(swapped)


def test_loot_that_is_tapped_twice_offline_is_handed_out_once(room, table, job):
    dm = room.laptop().signed_in(table.dm)
    dm.forgive(f"{LOST_REQUESTS}|409")
    dm.wifi.is_down()
    for _ in range(2):
        dm.tap("Hand out the loot")
    dm.wifi.works()
    dm.sees("handed out")
    dm.settles()
    assert table.dm.get(table.sheet)["copper"] - table.wren["copper"] == 1200


def test_scenes_fit_every_screen(room, table, job):
    made = table.dm.post("jobs/generate", level=12, leg_count=12)
    seat = room.device("resizable", {"width": 1280, "height": 800}, "dark")
    for path in ("", job, f"jobs/{made['id']}"):
        seat.signed_in(table.dm, path)
        for screen in on_each_screen(seat.page):
            assert not seat.page.evaluate(SPILLS), screen
    seat.signed_in(table.dm).opens("Edit leg 1")
    for screen in on_each_screen(seat.page):
        assert not seat.page.evaluate(SPILLS), screen
