"""Every kind of control, tapped twice at one place on the screen, whatever comes to be there."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.seats import LOST_REQUESTS

DRIFT_PX = 5  # a thumb never lands twice on the same pixel


class Thumb:
    def __init__(self, seat, gap_ms):
        self.seat, self.gap = seat, gap_ms / 1000

    def double_taps(self, control):
        """Each touch carries its time, as a real one does, so a busy machine changes nothing."""
        self.seat.pause()
        control.evaluate("control => control.scrollIntoView({block: 'center'})")
        box = control.bounding_box()
        x, y, began = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, time.time()
        self.touch(x, y, began)
        self.seat.page.wait_for_timeout(max(0, began + self.gap - time.time()) * 1000)
        self.touch(x + DRIFT_PX, y + DRIFT_PX, began + self.gap)

    def touch(self, x, y, at):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            self.seat.wifi.devtools.send("Input.dispatchTouchEvent", touch)


class Walk:
    def __init__(self, seat, table, gap_ms):
        self.seat, self.table, self.thumb = seat, table, Thumb(seat, gap_ms)

    def double_tap(self, control):
        """Return the events that it makes."""
        before = len(self.table.dm.all("events"))
        self.thumb.double_taps(self.seat.control(control) if isinstance(control, str) else control)
        self.seat.pause()
        self.seat.settles()
        return self.table.dm.all("events")[before:]

    def submit(self, button):
        with self.seat.page.expect_navigation():
            self.thumb.double_taps(self.seat.control(button))

    def one(self, control, action, words=""):
        events = self.double_tap(control)
        assert [event["action"] for event in events] == [action]
        assert words in events[0]["summary"]
        return events[0]


def on_the_sheet(walk, ann):
    walk.one("Use: Arrows", "use-item", "Arrows")

    assert walk.double_tap("Take damage") == []
    ann.fill("How much", 7)
    walk.one("Damage", "damage", "7 damage")
    expect(ann.page.locator("dialog[open]")).to_have_count(0)

    spent = walk.double_tap("Spend one: Ki")
    assert [event["summary"] for event in spent] == ["Wren’s Ki: 4 of 5.", "Wren’s Ki: 3 of 5."]


def on_the_pad(walk, ann):
    ann.use_dice("real")
    assert walk.double_tap("Use: Torches") == []
    assert walk.one("3", "use-item", "Torches")["rolls"][0]["face"] == 3

    ann.tap("Checks")
    ann.fill("Any dice", "2d6")
    ann.play("Roll")
    assert walk.double_tap("4") == []
    ann.sees("So far: d6 → 4", "#pad")
    assert walk.one("1", "roll")["total"] == 5
    ann.use_dice("app")


def in_lists(walk, ann, table):
    ann.tap("Gear")
    ann.opens("Shop")
    walk.one(ann.page.locator("#ware-arrow button"), "buy", "Arrows")
    ann.close()

    first, last = (table.ann.post("roll", formula="d6")["event"]["id"] for _ in range(2))
    ann.turns_to("More")
    assert walk.one(ann.page.locator(f"#event-{last} > button"), "undo")["undoes"] == last
    assert not table.ann.get(f"events/{first}")["undone"]


def on_a_box(walk, ann, table):
    table.house_rules(inventory="supply")
    torches = next(
        each for each in table.ann.get(table.sheet)["items"] if each["name"] == "Torches"
    )
    for item in table.ann.get(table.sheet)["items"]:
        if item["boxes"]:
            table.dm.patch(f"items/{item['id']}", boxes=1)
    ann.tap("Resources")
    walk.one("Buy up to box 2: Torches", "restock-item", "Torches")
    assert table.ann.get(f"items/{torches['id']}")["boxes"] == 2


def in_plain_forms(walk, ann, table):
    ann.page.goto("/")
    ann.fill("Name", "Fens")
    walk.submit("Start it")
    ann.sees("Nobody is here yet")
    assert [each["name"] for each in table.ann.all("/campaigns")] == ["The Salt Marches", "Fens"]

    ann.page.context.clear_cookies()
    ann.page.goto(f"/join/{table.dm.all('invitations')[0]['code']}")
    ann.fill("Your name", "Cy")
    walk.submit("Join")
    ann.sees("Make a character")
    expect(ann.page.locator("dialog[open]")).to_have_count(0)
    assert [each["name"] for each in table.dm.all("members")[3:]] == ["Cy"]


@pytest.mark.parametrize(("gap_ms", "latency_ms"), [(120, 0), (300, 0), (450, 0), (300, 400)])
def test_a_double_tap_on_any_kind_of_control_lands_once(room, table, gap_ms, latency_ms):
    table.dm.patch(table.sheet, copper="200 gp")
    table.ann.post(f"{table.sheet}/trackers", name="Ki", maximum=5)
    ann = room.touchscreen().signed_in(table.ann)
    ann.wifi.is_slow(latency_ms)
    walk = Walk(ann, table, gap_ms)
    on_the_sheet(walk, ann)
    on_the_pad(walk, ann)
    in_lists(walk, ann, table)
    on_a_box(walk, ann, table)
    in_plain_forms(walk, ann, table)


def test_a_counter_at_the_foot_of_the_screen_counts_every_tap(room, table):
    """The result comes up just beneath it, with its Undo."""
    table.ann.post(f"{table.sheet}/trackers", name="Ki", maximum=9)
    ann = room.touchscreen().signed_in(table.ann)
    minus = ann.control("Spend one: Ki")
    minus.evaluate("each => scrollBy(0, each.getBoundingClientRect().top - (innerHeight - 165))")
    box = minus.bounding_box()
    for _ in range(5):
        ann.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        ann.page.wait_for_timeout(400)
    ann.sees("4/9", "#trackers")

    ann.click(ann.page.locator("#trackers").get_by_text("4/9"))
    ann.fill("How many", 3)
    ann.play("Spend")
    ann.sees("1/9", "#trackers")


def test_an_impatient_second_tap_on_a_slow_dialog_is_not_a_second_blow(room, table):
    ann = room.phone().signed_in(table.ann)
    ann.opens("Take damage")
    ann.fill("How much", 7)
    held = []
    ann.page.route("**/do/**", lambda route: held.append(route))
    ann.tap("Damage")
    ann.tap("Damage")
    ann.has_waiting(1)
    held[0].continue_()
    ann.settles()
    assert table.ann.get(table.sheet)["hp"] == 18


def test_joining_with_a_lost_reply_and_a_reload_makes_one_guest(room, table):
    cy = room.phone()
    cy.forgive(LOST_REQUESTS)
    cy.page.goto(f"/join/{table.dm.all('invitations')[0]['code']}")
    cookies = cy.page.context.cookies()
    cy.fill("Your name", "Cy")
    cy.wifi.loses_replies("*/join/*")
    cy.tap("Join")
    cy.page.wait_for_function("() => location.protocol === 'chrome-error:'")
    cy.page.context.clear_cookies()  # those that came with the lost reply
    cy.page.context.add_cookies(cookies)
    cy.wifi.works()
    cy.page.reload()
    cy.sees("Make a character")
    assert [each["name"] for each in table.dm.all("members")[3:]] == ["Cy"]


def test_a_double_tap_deletes_one_prize(room, remote_table):
    job = f"jobs/{remote_table.dm.post('jobs', title='The Mill', leg_count=2)['id']}"
    for dc in (20, 15, 10):
        remote_table.dm.post(f"{job}/prizes", check="arcana", dc=dc, item="Pearl")
    dm = room.touchscreen().signed_in(remote_table.dm, job)
    dm.opens("What there is to find")
    Walk(dm, remote_table, 300).one(dm.front.get_by_text("Delete").first, "delete-prize")
    assert [each["dc"] for each in remote_table.dm.get(job)["prizes"]] == [15, 10]
