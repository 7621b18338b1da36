"""A refusal appears where the tap was, with the way out."""

from playwright.sync_api import expect


def test_a_refusal_shows_where_the_tap_was_and_only_a_dm_may_do_it_anyway(room, table):
    table.house_rules(inventory="supply")
    table.depart(table.wren)
    box, its_row = "Buy up to box 3: Torches", ".item:has-text('Torches')"
    ann = room.phone().signed_in(table.ann)
    expect(ann.refused(box, its_row)).to_contain_text("home")
    expect(ann.control("Do it anyway")).to_have_count(0)
    ann.check("refusal")

    dm = room.laptop().signed_in(table.dm, table.sheet)
    dm.refused(box, its_row)
    dm.play("Do it anyway")
    expect(dm.page.locator(".refusal")).to_have_count(0)
    expect(ann.control("Rub out box 3: Torches")).to_be_visible()


def test_doing_it_anyway_from_a_dialog_still_asks_for_the_real_die(room, table):
    table.depart(table.wren)
    table.dm.post(f"{table.sheet}/damage", amount=10)
    dm = room.laptop().signed_in(table.dm)
    dm.use_dice("real")
    dm.page.get_by_label("Hit Dice: Wren").click()
    dm.refused("Spend a d10", "#dialog li")
    dm.roll("Do it anyway", 4)
    dm.sees("20 / 25 HP", "#dialog")


def test_a_stale_edit_of_notes_is_a_conflict_that_keeps_what_was_typed(room, table):
    ann = room.phone().signed_in(table.ann, f"{table.sheet}/more")
    ann.opens("Notes")
    ann.fill("can read these", "Owes the miller\nand the ferryman")
    table.dm.patch(table.sheet, notes="Afraid of water")
    ann.sees("Afraid of water", "#tab")

    expect(ann.refused("Save", "#dialog")).to_contain_text("Afraid of water")
    expect(ann.page.locator("#dialog textarea")).to_have_value("Owes the miller\nand the ferryman")
    assert table.ann.get(table.sheet)["notes"] == "Afraid of water"
    ann.check("conflict")

    ann.fill("can read these", "Owes the miller\nAfraid of water")
    ann.play("Replace it with mine")
    expect(ann.page.locator("#dialog")).to_be_hidden()
    assert table.ann.get(table.sheet)["notes"] == "Owes the miller\nAfraid of water"


def test_a_dm_undoes_several_events_together_after_a_preview(room, table):
    first, second = (
        table.ann.post(f"{table.sheet}/damage", amount=amount)["event"] for amount in (3, 4)
    )
    dm = room.laptop().signed_in(table.dm)
    line = f"#event-{first['id']}"
    dm.page.locator(line).get_by_role("button", name="Undo").click()
    dm.sees(second["summary"].rstrip("."), f"{line} .refusal")

    dm.opens("Undo them together…")
    expect(dm.page.locator("#dialog li")).to_have_text([second["summary"], first["summary"]])
    assert table.dm.get(table.sheet)["hp"] == 18
    dm.check("undo-together")
    dm.play("Undo 2 events")
    expect(dm.page.locator("#recent .undone")).to_have_count(2)
    expect(dm.control("25 / 25 HP: Wren")).to_be_visible()
    expect(dm.page.locator(".refusal")).to_have_count(0)
    dm.forgive("409")
