"""A form shows what is stored, and sends what differs from it."""

from playwright.sync_api import expect


def test_a_value_can_be_typed_back_after_the_dialog_has_changed_it(room, table):
    table.house_rules(job_cycle=False)
    table.dm.post(f"{table.sheet}/damage", amount=20)
    table.ann.post(f"{table.sheet}/rest", length="short")
    ann = room.phone().signed_in(table.ann)
    ann.page.get_by_text("3 of 3 Hit Dice").click()
    ann.play("Spend a d10")
    ann.sees("2 of 3", "#dialog")
    ann.unfold("Set by hand")
    ann.fill("Left", 3)
    ann.play("Save")
    assert table.ann.get(table.sheet)["hit_dice"][0]["left"] == 3


def test_undoing_a_house_rule_puts_its_old_value_back_on_the_page(room, table):
    dm = room.laptop().signed_in(table.dm, "house-rules")
    restock = dm.page.locator("#restock")
    dm.accepted(lambda: restock.select_option("step"))
    expect(restock.locator("[selected]")).to_have_attribute("value", "step")
    dm.play("Undo")
    expect(restock).to_have_value("full")
