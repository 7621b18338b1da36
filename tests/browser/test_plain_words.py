"""What is typed wrongly is told beside its field, and what a page shows is what a tap does."""

from playwright.sync_api import expect


def test_a_fault_names_its_label_keeps_the_rest_and_goes_when_mended(room, table):
    ann = room.phone().signed_in(table.ann)
    ann.forgive("400")
    ann.click(ann.page.locator(".hp > .bare"))
    ann.unfold("Set by hand")
    spare = ann.page.locator("#dialog .fields").last
    spare.get_by_label("Die").select_option("6")
    spare.get_by_label("In all").fill("1")
    ann.tap("Save")
    expect(ann.page.locator("#dialog .fields + .refusal")).to_have_text("Left: Fill this in.")
    expect(spare.get_by_label("Left")).to_have_attribute("aria-invalid", "true")
    expect(spare.get_by_label("In all")).to_have_value("1")
    ann.check("fault")
    spare.get_by_label("Left").fill("1")
    expect(ann.page.locator(".refusal, [aria-invalid]")).to_have_count(0)
    ann.play("Save")
    assert table.ann.get(table.sheet)["level"] == 4


def test_a_house_rule_out_of_range_is_refused_and_shows_what_is_stored(room, table):
    table.house_rules(points_cost_gold=True)
    dm = room.laptop().signed_in(table.dm, "house-rules")
    dm.forgive("400")
    interest = dm.page.locator("#debt_interest_percent")
    interest.fill("250")
    interest.press("Tab")
    dm.sees("The most is 100.", "#rule-debt_interest_percent")
    expect(interest).to_have_value("0")

    dm.page.locator("#presets [value=supply]").check()
    dm.opens("See what would change")
    dm.sees("Iron rations", "#dialog")
    assert table.dm.get("")["house_rules"]["inventory"] == "dice"
    dm.play("Switch")
    dm.sees("This table plays by Supply.", "#presets")


def test_outfits_total_follows_a_row_that_changes_beneath_it(room, table):
    table.house_rules(inventory="supply")
    table.dm.patch(table.sheet, scores={"int": 20}, copper="10 gp")
    arrows = next(f"items/{each['id']}" for each in table.wren["items"] if each["name"] == "Arrows")
    table.dm.patch(arrows, boxes=3)
    ann = room.phone().signed_in(table.ann, f"{table.sheet}/outfit")
    ann.page.get_by_role("spinbutton", name="Arrows").fill("4")
    ann.sees("1 gp of 10 gp", "#limits")
    table.dm.patch(arrows, boxes=1)
    ann.sees("3 gp of 10 gp", "#limits")
    ann.unfold("More gear")
    ann.fill("Find gear", "zzz")
    expect(ann.page.get_by_text("Nothing has those words.")).to_be_visible()
    ann.play("Confirm")
    assert (table.ann.get(arrows)["boxes"], table.ann.get(table.sheet)["copper"]) == (4, 700)


def test_saving_a_flashback_list_keeps_the_rest_of_edit_home(room, table):
    table.dm.patch("", preset="supply")
    dm = room.laptop().signed_in(table.dm, "home")
    dm.opens("Edit home")
    dm.fill("Name", "The Lantern")
    dm.unfold("Flashback items: bard")
    dm.fill("Objects: another", "A spare string")
    dm.accepted(lambda: dm.click(dm.page.locator("#dialog details[open] button")))
    expect(dm.front.get_by_label("Objects 4").filter(visible=True)).to_have_value("A spare string")
    dm.play("Save")
    assert table.dm.get("home")["name"] == "The Lantern"


def test_the_jobs_page_follows_a_restock(room, table):
    table.dm.post(f"{table.depart(table.wren, pay='10 gp')}/finish", outcome="completed")
    dm = room.laptop().signed_in(table.dm, "jobs")
    table.ann.post(f"{table.sheet}/buy", name="Arrows")
    dm.sees("+9 gp", "#board")


def test_the_price_of_a_box_cannot_be_cleared(room, table):
    table.house_rules(inventory="supply")
    dm = room.laptop().signed_in(table.dm, "catalogue")
    dm.click(dm.page.locator("li", has_text="Arrows").get_by_role("button").first)
    dm.fill("Price of a box", "")
    dm.tap("Save")
    expect(dm.page.locator("#dialog [name=box_price]:invalid")).to_be_focused()
    dm.fill("Price of a box", "2 gp")
    dm.play("Save")
    dm.sees("2 gp a box")


def test_a_long_dialog_stays_where_it_was_ticked(room, table):
    for number in range(30):
        table.dm.post("characters", name=f"Hired hand {number}")
    job = table.dm.post("jobs", title="A crowd", leg_count=3)
    dm = room.phone().signed_in(table.dm, f"jobs/{job['id']}")
    dm.opens("Depart")
    dm.pause()
    with dm.page.expect_response(lambda reply: "party=" in reply.url):
        dm.front.get_by_label("Hired hand 0").uncheck()
    dm.settles()
    expect(dm.page.locator("#dialog").get_by_text("Hired hand 0")).to_be_in_viewport()
