"""Playing with no pointer at all."""

from playwright.sync_api import expect

MOST_TABS = 60
FOCUSED = """() => {
    const focused = document.activeElement;
    return focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent.trim();
}"""


def tab_to(seat, name, key="Tab"):
    for _ in range(MOST_TABS):
        if seat.page.evaluate(FOCUSED) == name:
            expect(seat.page.locator(":focus")).to_have_css("outline-style", "solid")
            return
        seat.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {name}.")


def enter(seat):
    seat.accepted(lambda: seat.page.keyboard.press("Enter"))


def test_a_player_can_play_by_keyboard_alone(room, table):
    ann = room.phone().signed_in(table.ann)
    keyboard = ann.page.keyboard
    tab_to(ann, "Dice")
    ann.accepted(lambda: keyboard.press("r"))  # Real dice

    tab_to(ann, "Take damage")
    keyboard.press("Enter")
    expect(ann.page.get_by_label("How much")).to_be_focused()
    keyboard.type("7")
    enter(ann)
    ann.sees("18 / 25 HP")  # 10 + 6 + 6, and 1 a level for CON
    expect(ann.control("Take damage")).to_be_focused()

    tab_to(ann, "Use: Arrows")
    enter(ann)
    tab_to(ann, "2")
    enter(ann)
    ann.sees("Arrows drop from d12 to d10", "#result[role=status]")
    ann.sees("Arrows drop", "#recent")
    expect(ann.control("Use: Arrows")).to_be_focused()

    tab_to(ann, "Undo")
    enter(ann)
    ann.sees("Arrows drop", "#recent .undone")

    tab_to(ann, "Improvise", "Shift+Tab")
    keyboard.press("Space")
    expect(ann.page.locator("#dialog-title")).to_be_focused()
    keyboard.press("Escape")
    expect(ann.control("Improvise")).to_be_focused()


def test_a_dm_moves_on_leg_after_leg_with_one_key(room, table):
    table.depart(table.wren)
    dm = room.laptop().signed_in(table.dm)
    tab_to(dm, "Next leg")
    for leg in (1, 2):
        dm.pause()
        enter(dm)
        dm.sees(f"Leg {leg} of 3", "#road header")
