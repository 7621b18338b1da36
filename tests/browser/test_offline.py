"""Bad wifi: every tap waits its turn, in plain sight, and lands once."""

import pytest
from playwright.sync_api import expect

from tests.browser.seats import LOST_REQUESTS


@pytest.fixture
def ann(room, table):
    table.ann.post(f"{table.sheet}/trackers", name="Slots", maximum=3)
    table.start = len(table.dm.all("events"))
    ann = room.phone().signed_in(table.ann)
    ann.forgive(LOST_REQUESTS)
    return ann


def since_the_start(table, field="action"):
    return [event[field] for event in table.dm.all("events")[table.start :]]


def takes_damage(seat, amount):
    seat.opens("Take damage")
    seat.fill("How much", amount)
    seat.tap("Damage")


def test_an_offline_sheet_plays_on_and_all_of_it_lands_in_order(ann, table):
    ann.wifi.is_down()
    ann.is_("offline")
    table.dm.post(f"{table.sheet}/damage", amount=3)
    for control in ["Spend one: Slots"] * 2 + ["Use: Arrows"] * 3:
        ann.tap(control)
    expect(ann.control("Use: Arrows")).to_have_attribute("data-waiting", "3")
    ann.tap("Gear")
    ann.sees("Longbow", "#tab")
    takes_damage(ann, 7)
    ann.opens("Heal")
    ann.fill("How much", 2)
    ann.tap("Heal")
    ann.has_waiting(7)
    ann.unfold("7 taps waiting")
    ann.sees("Damage 7 · Wren", "#waiting")
    ann.check("offline")
    ann.unfold("7 taps waiting")
    ann.turns_to("More")
    ann.tap("Roster")
    ann.sees("There is no connection", ".refusal")

    ann.wifi.works()
    ann.sees("17 / 25 HP", "#vitals")
    expect(ann.page.locator("#waiting")).to_be_hidden()
    mine = ["count-tracker"] * 2 + ["use-item"] * 3 + ["damage", "heal"]
    assert since_the_start(table) == ["damage", *mine]


def test_a_refusal_steps_aside_and_stays_until_it_is_read(ann, table):
    ann.forgive("409")
    ann.wifi.is_down()
    for control in ("Spend one: Slots", "Gain one: Slots", "Gain one: Slots", "Use: Torches"):
        ann.tap(control)
    ann.wifi.works()
    ann.settles()
    assert since_the_start(table) == ["count-tracker", "count-tracker", "use-item"]
    ann.play("Use: Torches")
    ann.page.reload()
    ann.sees("Gain one: Slots", "#waiting .refused")
    ann.sees("full already", "#waiting .refusal")
    ann.check("refused-while-waiting")
    ann.tap("OK")
    expect(ann.page.locator("#waiting")).to_be_hidden()


def test_real_dice_made_offline_get_a_pad_each_in_turn(ann, table):
    ann.use_dice("real")
    ann.wifi.is_down()
    ann.tap("Use: Arrows")
    ann.tap("Use: Torches")
    ann.wifi.works()
    ann.sees("Arrows", "#pad[open]")
    ann.page.reload()
    ann.enter_face(2)
    ann.sees("Torches", "#pad[open]")
    ann.enter_face(5)
    assert [rolls[0]["face"] for rolls in since_the_start(table, "rolls")] == [2, 5]


def test_an_unanswered_pad_holds_up_only_its_own_characters_taps(room, table):
    tam = f"characters/{table.bob.post('characters', name='Tam', hp_max=9)['id']}"
    dm = room.laptop().signed_in(table.dm, table.sheet)
    dm.forgive(LOST_REQUESTS)
    dm.use_dice("real")
    dm.wifi.loses_taps()
    dm.tap("Use: Arrows")
    takes_damage(dm, 5)
    dm.page.goto(table.dm.page(tam))
    takes_damage(dm, 2)
    dm.wifi.works()
    dm.sees("7 / 9 HP", "#vitals")
    assert table.dm.get(table.sheet)["hp"] == 25
    dm.enter_face(6)
    assert table.dm.get(table.sheet)["hp"] == 20


def test_closing_the_pad_cancels_its_tap_and_no_other(ann, table):
    ann.use_dice("real")
    ann.play("Use: Arrows")
    ann.tap("Cancel this roll")
    ann.play("Spend one: Slots")
    assert since_the_start(table) == ["count-tracker"]


def test_waiting_taps_outlive_a_reload_and_a_closed_tab(ann, table):
    ann.wifi.loses_taps()
    ann.tap("Use: Arrows")
    ann.page.reload()
    ann.tap("Spend one: Slots")
    ann.has_waiting(2)
    assert since_the_start(table) == []
    ann.closes_the_tab_and_opens(table.ann.page("log"))
    ann.settles()
    assert since_the_start(table) == ["use-item", "count-tracker"]


def test_two_tabs_share_one_queue(ann, table):
    other = ann.page.context.new_page()
    other.goto(ann.page.url)
    expect(other.locator("#live")).to_have_text("live")
    ann.wifi.is_down()
    ann.tap("Spend one: Slots")
    other.get_by_label("Gain one: Slots").click()
    ann.tap("Use: Arrows")
    expect(other.locator("#waiting summary")).to_have_text("3 taps waiting")
    ann.wifi.works()
    ann.settles()
    other.close()
    assert since_the_start(table) == ["count-tracker", "count-tracker", "use-item"]


def test_a_waiting_tap_can_be_cancelled(ann, table):
    ann.wifi.is_down()
    for control in ("Use: Arrows", "Use: Torches", "Spend one: Slots"):
        ann.tap(control)
    ann.unfold("3 taps waiting")
    for label in ("Use: Arrows", "Spend one: Slots"):
        ann.click(ann.page.locator("#waiting li", has_text=label).get_by_role("button"))
        assert not ann.page.locator("#waiting li:not(.dismissed)", has_text=label).count()
    ann.has_waiting(1)
    ann.wifi.works()
    ann.settles()
    (summary,) = since_the_start(table, "summary")
    assert "Torches" in summary


def test_a_tap_whose_reply_was_lost_lands_once_and_cancelling_it_says_so(ann, table):
    ann.forgive("409")
    ann.wifi.loses_replies()
    takes_damage(ann, 7)
    ann.unfold("1 tap waiting")
    assert since_the_start(table) == ["damage"]
    ann.tap("Cancel")
    ann.wifi.works()
    ann.sees("had already gone through: Wren takes 7 damage", "#waiting")
    ann.accepted(lambda: ann.click(ann.page.locator("#waiting").get_by_text("Undo")))
    assert since_the_start(table) == ["damage", "undo"]


def test_a_tap_waits_for_its_own_member_whoever_signs_in_meanwhile(ann, table):
    ann.forgive("401")
    ann.wifi.loses_taps()
    ann.tap("Use: Arrows")
    ann.has_waiting(1)
    dm = ann.signed_in(table.dm, table.sheet)
    dm.wifi.works()
    dm.tap("Spend one: Slots")
    dm.sees("2 of 3", "#result")
    assert since_the_start(table) == ["count-tracker"]
    ann.signed_in(table.ann).settles()
    assert since_the_start(table, "actor")[1]["id"] == table.ann.member_id


def test_a_dms_own_waiting_taps_follow_the_leg_but_not_someone_elses(room, table):
    job = table.depart(table.wren)
    dm = room.laptop().signed_in(table.dm)
    dm.forgive(f"{LOST_REQUESTS}|409")
    dm.wifi.is_down()
    dm.tap("Next leg")
    dm.tap("Start fight")
    dm.page.wait_for_timeout(1000)  # a tap tells its age in whole seconds
    dm.wifi.works()
    dm.sees("Leg 1 of 3 · in a fight", "#road header")

    dm.wifi.is_down()
    dm.tap("End fight")
    dm.page.wait_for_timeout(1000)
    table.dm.post(f"{job}/advance")
    table.dm.post("start-fight")
    dm.wifi.works()
    dm.sees("The party moved on while this waited", "#waiting")
    assert table.dm.get("")["fighting"]


def test_a_next_leg_whose_reply_was_lost_does_not_excuse_the_taps_behind_it(room, table):
    job = table.depart(table.wren)
    dm = room.laptop().signed_in(table.dm)
    dm.forgive(f"{LOST_REQUESTS}|409")
    dm.wifi.loses_replies()
    dm.tap("Next leg")
    dm.sees("Leg 1 of 3", "#road header")
    dm.click(dm.page.locator("#start-fight"))  # whose words depend on the leg's foes
    dm.has_waiting(2)
    dm.page.wait_for_timeout(1500)  # a tap tells its age in whole seconds
    table.dm.post(f"{job}/advance")
    dm.wifi.works()
    dm.sees("The party moved on while this waited", "#waiting")
    assert not table.dm.get("")["fighting"]


@pytest.mark.parametrize("status", [429, 500, 507])
def test_taps_wait_out_a_servers_trouble_and_say_what_it_is(ann, table, status):
    ann.forgive(str(status))
    trouble = {"status": status, "content_type": "text/plain", "body": "The disk is <full>."}
    ann.page.route("**/do/**", lambda request: request.fulfill(**trouble))
    ann.tap("Use: Arrows")
    ann.tap("Spend one: Slots")
    ann.has_waiting(2)
    ann.sees("The disk is <full>.", "#waiting summary")
    ann.check("server-in-trouble")
    ann.page.unroute_all()
    ann.settles()
    assert since_the_start(table) == ["use-item", "count-tracker"]


def test_writing_that_is_refused_after_its_dialog_has_closed_is_not_lost(ann, table):
    ann.forgive("409")
    ann.turns_to("More")
    ann.opens("Notes")
    ann.fill("can read these", "Owes the miller")
    ann.wifi.is_down()
    ann.tap("Save")
    ann.has_waiting(1)
    table.dm.patch(table.sheet, notes="Afraid of water")
    ann.wifi.works()
    ann.sees("Owes the miller", "#waiting .refused")
    ann.play("Replace it with mine")
    assert table.ann.get(table.sheet)["notes"] == "Owes the miller"
