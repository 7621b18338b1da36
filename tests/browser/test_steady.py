"""Nothing moves under a finger."""

from playwright.sync_api import expect

TOPS = "rows => rows.map(row => Math.round(row.getBoundingClientRect().top))"


def tops(seat, rows):
    return seat.page.locator(rows).evaluate_all(TOPS)


def test_a_row_that_is_pressed_stays_put_while_another_player_acts(room, table):
    meant = table.ann.post("roll", formula="d6")["event"]["id"]
    dm = room.laptop().signed_in(table.dm)
    dm.page.locator(f"#event-{meant} button").hover()
    dm.page.mouse.down()
    with dm.page.expect_response("**parts=**"):
        table.bob.post("characters", name="Tam")
    dm.is_("live")
    dm.never_sees("Tam")
    dm.accepted(dm.page.mouse.up)
    assert table.dm.all("events")[-1]["undoes"] == meant
    dm.sees("Tam", "#recent")


def test_a_list_keeps_still_under_a_mouse_and_catches_up_when_it_leaves(room, table):
    meant = table.ann.post("roll", formula="d6")["event"]["id"]
    dm = room.laptop().signed_in(table.dm)
    dm.page.clock.install()
    dm.page.clock.pause_at(dm.page.evaluate("Date.now() + 1000") / 1000)
    before = tops(dm, "#recent li")
    dm.page.locator(f"#event-{meant} button").hover()
    table.ann.post(f"{table.sheet}/damage", amount=3)
    dm.sees("22 / 25", "#party")
    assert tops(dm, "#recent li") == before
    assert "3 damage" not in dm.page.locator("#recent").inner_text()
    dm.page.mouse.move(5, 5)
    dm.sees("3 damage", "#recent")
    room.replace(dm)  # a clock cannot be taken out again


def test_a_use_at_home_offers_restocking_without_moving_a_row(room, table):
    ann = room.phone().signed_in(table.ann)
    ann.use_dice("real")
    before = tops(ann, "#resources li")
    ann.roll("Use: Torches", 1)
    ann.sees("Restock my usual kit")
    assert tops(ann, "#resources li") == before


def test_a_ware_that_is_bought_to_the_full_keeps_its_row(room, table):
    table.dm.patch(table.sheet, copper="20 gp")
    ann = room.phone().signed_in(table.ann)
    ann.opens("Shop")
    before = tops(ann, "#dialog .ware")
    ann.play("Buy Arrows for 1 gp")
    expect(ann.control("Full: Arrows")).to_be_disabled()
    assert tops(ann, "#dialog .ware") == before
    ann.check("shop-full")


def test_outfit_keeps_still_as_the_basket_fills_and_enter_only_searches(room, table):
    table.house_rules(inventory="supply")
    table.dm.patch(table.sheet, copper="3 gp")
    log = table.dm.all("events")
    ann = room.phone().signed_in(table.ann, f"{table.sheet}/outfit")
    gaps = []
    for name in ("Longbow", "Longbow", "Longbow", "Torches", "Oil", "Bedroll"):
        with ann.page.expect_response("**parts=limits**"):
            ann.tap(f"More: {name}")
        expect(ann.page.locator(".htmx-request")).to_have_count(0)
        gaps.append(ann.page.locator("#limits").bounding_box()["height"])
        ann.check("outfit")
    ann.page.reload()
    assert set(gaps) == {ann.page.locator("#limits").bounding_box()["height"]}

    ann.tap("Fewer: Longbow")
    ann.sees("Confirm")
    ann.unfold("More gear")
    ann.fill("Find gear", "dagger")
    ann.page.keyboard.press("Enter")
    ann.settles()
    assert table.dm.all("events") == log
    ann.play("Confirm")
    assert table.dm.all("events")[-1]["action"] == "outfit"
