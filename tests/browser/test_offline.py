"""Bad wifi, and impatient thumbs: every tap applies once."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough

LOST_REQUESTS = "net::ERR_|^htmx:(afterRequest|sendError)"
# The second tap lands just after the reply has redrawn the row.
TAP_AGAIN_AFTER_THE_REPLY = """({id}) => document.addEventListener(
    "played", () => setTimeout(() => document.getElementById(id).click()), {once: true}
)"""


def uses(table):
    return [event for event in table.dm.all("events") if event["action"] == "use-item"]


def test_an_offline_page_says_so_keeps_what_was_typed_and_catches_up(room, table):
    ann = room.phone().signed_in(table.ann)
    ann.opens("Take damage")
    ann.fill("How much", 7)

    ann.page.context.set_offline(True)
    ann.sees("offline", "#live")
    table.dm.post(f"{table.sheet}/damage", amount=3)
    ann.tap("Damage")
    ann.sees("Not sent yet", "#dialog")
    expect(ann.page.get_by_label("How much")).to_have_value("7")
    ann.check("offline")
    ann.sees("25 / 25 HP", "#vitals")

    ann.page.context.set_offline(False)
    ann.is_("live")
    ann.sees("15 / 25 HP", "#vitals")
    expect(ann.page.locator("#dialog")).to_be_hidden()
    ann.never_sees("Not sent yet")
    ann.forgive(LOST_REQUESTS)


def test_a_tap_whose_reply_was_lost_applies_once(room, table):
    ann = room.phone().signed_in(table.ann)
    network = ann.page.context.new_cdp_session(ann.page)
    network.on(
        "Fetch.requestPaused",
        lambda reply: network.send(
            "Fetch.failRequest", {"requestId": reply["requestId"], "errorReason": "ConnectionReset"}
        ),
    )
    network.send(
        "Fetch.enable", {"patterns": [{"urlPattern": "*/do/*", "requestStage": "Response"}]}
    )
    try:
        ann.tap("Use: Arrows")
        ann.sees("Not sent yet", ".item:has-text('Arrows')")
        ann.is_("offline")
        assert len(uses(table)) == 1
        ann.tap("Use: Arrows")
    finally:
        network.detach()

    ann.sees("Wren’s Arrows", "#result.shown")
    ann.never_sees("Not sent yet")
    ann.is_("live")
    ann.pause()
    assert len(uses(table)) == 1
    ann.forgive(LOST_REQUESTS)


def test_a_double_tap_rolls_once_though_the_reply_comes_between(room, table):
    ann = room.phone().signed_in(table.ann)
    ann.control("Use: Arrows").evaluate(TAP_AGAIN_AFTER_THE_REPLY)
    ann.play("Use: Arrows")
    ann.pause()
    assert len(uses(table)) == 1

    ann.play("Use: Arrows")
    assert len(uses(table)) == 2
