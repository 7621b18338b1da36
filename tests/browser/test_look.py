"""The dock, the quiet log, emblems, motion and a newcomer's cards."""

import pytest
from playwright.sync_api import expect

from tests.cast import real

IN_REACH = """[...document.querySelectorAll(":is(main, .top, #dialog-content) :is(button, a)")]
    .filter(each => {
        const {x, y, width, height} = each.getBoundingClientRect();
        return each.contains(document.elementFromPoint(x + width / 2, y + height - 2));
    }).map(each => each.ariaLabel ?? each.textContent)"""


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_a_result_covers_no_control_however_long_it_is(room, table, device):
    table.ann.patch(table.sheet, name="Wren of the Long and Winding Road " * 2)
    table.ann.post(f"{table.sheet}/trackers", name="Ki", maximum=9)
    ann = getattr(room, device)().signed_in(table.ann, f"{table.sheet}/checks")
    before = ann.page.evaluate(IN_REACH)
    ann.play("Strength check, +1")
    expect(ann.page.locator("#result.shown")).to_be_in_viewport(ratio=1)
    assert set(ann.page.evaluate(IN_REACH)) >= set(before) - {"Undo"}
    ann.check("a long result")


def test_a_tap_on_a_result_that_was_cut_shows_it_whole(room, table):
    table.ann.patch(
        table.sheet, name="Wren of the Long and Winding Road " * 2 + "by the Sea and Back Again"
    )
    ann = room.phone().signed_in(table.ann)
    ann.play("Use: Arrows")
    words, is_cut = ann.page.locator("#result .grow"), "e => e.scrollHeight > e.clientHeight + 1"
    assert words.evaluate(is_cut)
    ann.click(words)
    assert not words.evaluate(is_cut)


def test_the_dock_shows_the_table_s_latest_line_while_there_is_no_result(room, table):
    ann = room.phone().signed_in(table.ann)
    table.bob.post("roll", formula="d20", rolls=real((20, 17)))
    ann.sees("17", "#latest")


def test_a_run_of_small_taps_reads_as_one_line_and_each_can_still_be_undone(room, table):
    ki = table.ann.post(f"{table.sheet}/trackers", name="Ki", maximum=9)
    dm = room.laptop().signed_in(table.dm)
    for _ in range(4):
        last = table.ann.post(f"trackers/{ki['id']}/count", by=-1)["event"]["id"]
    lines = dm.page.locator("#recent li[data-run]").filter(visible=True)
    expect(dm.page.locator(f"#event-{last} .run")).to_have_attribute("data-more", "3")
    expect(lines).to_have_count(1)
    dm.click(dm.page.locator(f"#event-{last} .run"))
    expect(lines).to_have_count(4)
    expect(lines.get_by_role("button", name="Undo")).to_have_count(4)


def test_only_the_latest_line_shows_undo_until_another_is_tapped(room, table):
    first, last = (table.ann.post("roll", formula="d6")["event"]["id"] for _ in range(2))
    ann = room.touchscreen().signed_in(table.ann, "log")
    earlier = ann.page.locator(f"#event-{first} > button")
    expect(ann.page.locator(f"#event-{last} > button")).to_have_css("opacity", "1")
    expect(earlier).to_have_css("opacity", "0")
    box = earlier.bounding_box()
    ann.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(earlier).to_have_css("opacity", "1")
    ann.settles()
    assert not table.ann.get(f"events/{first}")["undone"]
    ann.pause()
    ann.accepted(earlier.tap)
    assert table.ann.get(f"events/{first}")["undone"]


def test_a_player_chooses_an_emblem_and_the_dm_sees_it(room, table):
    ann, dm = room.phone("light").signed_in(table.ann), room.laptop().signed_in(table.dm)
    ann.opens("Change the emblem")
    ann.pick("Moon")
    ann.pick("Teal")
    ann.check("emblems")
    ann.play("Save")
    expect(dm.page.locator(".party .emblem.teal [href$='#moon']")).to_have_count(1)


@pytest.mark.parametrize(("setting", "moves"), [("no-preference", 1), ("reduce", 0)])
def test_a_die_drops_into_place_unless_motion_is_turned_down(room, table, setting, moves):
    ann = room.device("moving", {"width": 360, "height": 760}, "dark").signed_in(table.ann)
    ann.page.emulate_media(reduced_motion=setting)
    ann.page.evaluate("window.moves = 0; Element.prototype.animate = () => window.moves++; null")
    arrows = next(e for e in table.ann.get(table.sheet)["items"] if e["name"] == "Arrows")
    table.ann.post(f"items/{arrows['id']}/use", rolls=real((12, 1)))
    expect(ann.page.locator(f"#item-{arrows['id']} .die.d10")).to_be_visible()
    assert ann.page.evaluate("moves") == moves


def test_a_newcomer_has_three_cards_a_practice_roll_and_the_next_step_on_one_screen(room, table):
    bob = room.phone().signed_in(table.bob)
    for each in (bob.control("Use"), bob.control("Make a character")):
        expect(each).to_be_in_viewport(ratio=1)
    assert "Make a character" in bob.page.evaluate(IN_REACH)
    bob.tap("Use")
    bob.sees("You rolled", "#practice")
    table.dm.post("characters", name="Tam")
    bob.sees("Tam", "#roster")
    bob.sees("You rolled", "#practice")
    bob.check("the first cards")
