"""A page follows the table without getting in its reader's way."""

import re

from playwright.sync_api import expect


def test_moving_on_keeps_typed_text_focus_scroll_and_an_open_dialog(room, table):
    job = table.depart(table.wren)
    table.dm.post(f"{table.sheet}/effects", name="Blessed", ends="leg")
    ann = room.phone().signed_in(table.ann, f"{table.sheet}/checks")
    ann.pick("Advantage")
    ann.fill("Any dice", "2d6")
    ann.page.keyboard.press("ArrowLeft")
    formula = ann.page.get_by_label("Any dice")
    ann.sees("Blessed", "#vitals")
    ann.check("checks")

    table.dm.patch(table.sheet, scores={"dex": 20})  # so that the form's own part changes
    table.dm.post(f"{job}/advance")
    ann.sees("DEX 20", "#tab")
    expect(ann.page.locator("#vitals")).not_to_contain_text("Blessed")
    expect(formula).to_be_in_viewport()
    ann.page.keyboard.type("1")
    expect(formula).to_have_value("2d16")
    expect(ann.page.get_by_label("Advantage", exact=True).first).to_be_checked()

    ann.turns_to("More")
    ann.opens("Notes")
    ann.fill("can read these", "The miller")
    table.dm.post(f"{job}/advance")
    ann.sees("eg 2", "#recent")
    ann.page.keyboard.type(" lied")
    ann.play("Save")
    assert table.ann.get(table.sheet)["notes"] == "The miller lied"


def test_a_removed_members_page_stops(room, table):
    bob = room.phone().signed_in(table.bob, "log")
    table.dm.delete(f"members/{table.bob.member_id}")
    table.dm.post("characters", name="Latecomer")

    bob.sees("No way through", "h1")
    bob.never_sees("Latecomer")
    expect(bob.page.locator("#live")).to_have_count(0)
    bob.check("no-way-through")
    bob.forgive("404")


def test_deleting_what_a_page_shows_leads_onward_and_not_to_a_dead_end(room, table):
    job = table.dm.post("jobs", title="The Drowned Mill", leg_count=3)
    dm = room.laptop().signed_in(table.dm, f"jobs/{job['id']}")
    dm.forgive("404")
    dm.opens("Edit")

    # As on a slow link, the next page has not come (a 204) when a refresh finds the job gone.
    dm.page.route("**/jobs", lambda route: route.fulfill(status=204))
    with dm.page.expect_request("**/jobs"):
        dm.tap("Delete the job")
    expect(dm.page.locator("#dialog")).to_be_hidden()
    with dm.page.expect_response(lambda reply: reply.status == 404):
        table.dm.roll()
    dm.is_("offline")
    dm.sees("The Drowned Mill", "h1")


def test_another_players_lines_arrive_in_order_and_push_the_oldest_out(room, table):
    tam = f"characters/{table.bob.post('characters', name='Tam', hp_max=90)['id']}"
    ann = room.phone().signed_in(table.ann)
    ann.is_("live")
    for amount in range(1, 8):
        table.bob.post(f"{tam}/damage", amount=amount)
        ann.sees(f"takes {amount} damage", "#recent")
    newest_first = [f"takes {amount} damage" for amount in range(7, 1, -1)]
    expect(ann.page.locator("#recent li")).to_contain_text(newest_first)
    expect(ann.page.locator("#recent li")).to_have_count(6)


def test_a_player_whose_character_dies_brings_another_in_at_the_present_leg(room, table):
    job = table.depart(table.wren)
    table.dm.post(f"{job}/advance")
    ann = room.phone().signed_in(table.ann)
    table.dm.post(f"{table.sheet}/mark-dead")
    ann.tap("Bring another")
    ann.opens("Make a character")
    ann.fill("Name", "Corvin")
    ann.play("Make it")
    ann.play("Join the party")
    ann.sees("One short rest to take")
    assert len(table.dm.get(job)["party"]) == 2


def refetches(seat):
    asked = []
    seat.page.on("request", lambda request: asked.extend(re.findall(r"parts=(.*)", request.url)))
    return asked


def test_a_page_whose_stream_opens_on_no_news_fetches_only_its_spares(room, table):
    ann = room.phone().signed_in(table.ann)
    expect(ann.page.locator("#spares template").first).to_be_attached()
    asked = refetches(ann)
    ann.page.reload()
    ann.is_("live")
    table.bob.post("roll", formula="d1 + 776")  # its line comes by the stream, after all else
    ann.sees("777", "#recent")
    assert asked in (["spares"], ["spares", "recent"])


def test_only_the_spares_are_fetched_without_hurry(room, table):
    ann = room.phone().signed_in(table.ann)
    expect(ann.page.locator("#spares template").first).to_be_attached()
    with ann.page.expect_request("**/*parts=spares") as spares:
        ann.page.reload()
    with ann.page.expect_request("**/*parts=name*") as news:
        table.dm.post(f"{table.sheet}/effects", name="Blessed", ends="leg")
    assert [each.value.headers.get("priority") for each in (spares, news)] == ["u=7", None]


def test_what_happens_before_the_stream_opens_is_not_missed(room, table):
    ann = room.phone().signed_in(table.ann)
    held = []
    ann.page.route("**/events/stream*", lambda route: held.append(route))
    with ann.page.expect_request("**/events/stream*"):
        ann.page.reload()
    table.dm.post(f"{table.sheet}/effects", name="Blessed", ends="leg")
    ann.sees("connecting", "#live")
    held.pop().continue_()
    ann.sees("Blessed", "#vitals")


def test_an_offer_that_is_withdrawn_under_its_reader_leads_to_their_sheet(room, remote_table):
    remote_table.ann.post("characters", name="Wren")
    job = f"jobs/{remote_table.dm.post('jobs', title='The Mill', leg_count=2)['id']}"
    remote_table.dm.post(f"{job}/offer")
    ann = room.phone().signed_in(remote_table.ann, job)
    ann.forgive("404")
    ann.is_("live")
    remote_table.dm.post(f"{job}/withdraw")
    ann.sees("Wren", "h1")
    ann.sees("no longer on offer")
