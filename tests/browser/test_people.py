"""Open pages follow who is at the table, and in what role."""

import httpx
from playwright.sync_api import expect

STARTS_HIDDEN = """
    window.isHidden = true;
    Object.defineProperty(document, "hidden", {get: () => window.isHidden});
"""


def test_navigation_and_buttons_follow_a_promotion_a_rename_and_a_demotion(room, table):
    seat = f"members/{table.ann.member_id}"
    table.dm.post("jobs", title="The secret mill")
    ann = room.phone().signed_in(table.ann, "jobs")
    ann.forgive("40[34]")
    table.dm.patch(seat, role="dm")
    expect(ann.control("Make me a job")).to_be_visible()
    ann.sees("The secret mill")
    table.dm.patch("", name="The Fens", house_rules={"job_cycle": True})
    ann.sees("The Fens", ".top")

    ann.tap("Table")
    ann.opens("Hand out")
    table.dm.patch(seat, role="player")
    ann.sees("Wren", "h1")
    expect(ann.control("House rules")).to_have_count(0)
    ann.never_sees("secret mill")


def test_signing_out_in_one_tab_takes_the_table_off_another(room, table):
    dm = room.laptop().signed_in(table.dm, "rules")
    dm.forgive("401")
    other = dm.page.context.new_page()
    other.goto("/account")
    other.get_by_role("button", name="Sign out").click()
    other.close()
    dm.sees("Sign in", "h1")


def test_setting_a_password_in_one_tab_leaves_both_signed_in(room, table, shared_server):
    guest = room.phone()
    guest.forgive("401")
    guest.page.goto(f"/join/{table.dm.all('invitations')[0]['code']}")
    guest.fill("Your name", "Cy")
    guest.tap("Join")
    guest.is_("live")
    other = guest.page.context.new_page()
    other.goto("/accounts/keep")
    other.get_by_label("Username").fill("cy")
    other.get_by_label("Password").fill("a long enough phrase")

    def answer_once_the_stream_has_ended(route):
        sent, address = route.request, f"{shared_server.url}/accounts/keep"
        headers = {name: sent.header_value(name) for name in ("Cookie", "Content-Type")}
        with guest.page.expect_response(lambda reply: reply.status == 401):
            reply = httpx.post(address, headers=headers, content=sent.post_data, trust_env=False)
        guest.page.wait_for_timeout(300)
        cookies = "\n".join(reply.headers.get_list("Set-Cookie"))
        route.fulfill(status=302, headers={"Location": "/account", "Set-Cookie": cookies})

    other.route("**/accounts/keep", answer_once_the_stream_has_ended)
    other.get_by_role("button", name="Make it a full account").click()
    expect(other.locator("main")).to_contain_text("Signed in as cy")
    other.close()
    table.dm.patch("", name="The Fens")
    guest.sees("The Fens", ".top")


def test_a_guest_on_a_new_phone_pastes_their_link_and_the_old_phone_is_out(room, table):
    old, new = room.phone(), room.phone("light")
    invitation = f"/join/{table.dm.all('invitations')[0]['code']}"
    for phone in (old, new):
        phone.forgive("40[19]")
        phone.page.goto(invitation)
        phone.fill("Your name", "Cy")
        phone.tap("Join")
        phone.sees("Make a character" if phone is old else "Cy is at this table already")
    new.check("played-here-before")
    old.is_("live")

    guest = table.dm.all("members")[-1]["id"]
    new.fill("Paste a link", table.dm.post(f"members/{guest}/sign-in-link")["url"])
    new.tap("Open it")
    new.check("link-back-in")
    new.tap("Back to the table")
    new.sees("Make a character")
    old.sees("ask your DM for a link back in")
    old.check("signed-out")


def test_a_password_can_be_shown(room):
    phone = room.phone()
    phone.page.goto("/accounts/signup/")
    phone.tap("Show")
    expect(phone.page.get_by_label("Password")).to_have_attribute("type", "text")
    phone.tap("Hide")
    expect(phone.page.get_by_label("Password")).to_have_attribute("type", "password")


def test_the_choice_of_dice_outlives_the_browsers_storage(room, table):
    ann = room.phone().signed_in(table.ann)
    ann.page.evaluate("localStorage.dice = 'real'")  # where it used to be kept
    ann.accepted(ann.page.reload)
    ann.page.evaluate("localStorage.clear()")
    ann.page.reload()
    expect(ann.page.get_by_label("Dice", exact=True)).to_have_value("real")


def test_a_page_that_starts_hidden_holds_no_stream_until_it_is_looked_at(room, table):
    ann = room.phone().signed_in(table.ann)
    tab, asked = ann.page.context.new_page(), []
    tab.add_init_script(STARTS_HIDDEN)
    tab.on("request", lambda request: asked.append(request.url))
    tab.goto(ann.page.url, wait_until="networkidle")
    assert not [url for url in asked if "stream" in url]
    tab.evaluate("isHidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab.locator("#live")).to_have_text("live")
    tab.close()


def test_tabs_switch_in_place_and_back_goes_back(room, table):
    ann = room.phone().signed_in(table.ann)
    ann.page.evaluate("window.isTheSamePage = true")
    ann.tap("Gear")
    table.ann.post(f"{table.sheet}/items", name="Crowbar")
    ann.sees("Crowbar", "#tab")
    ann.turns_to("More")
    expect(ann.page.locator("#recent").get_by_text("Crowbar")).to_be_visible()
    ann.page.go_back()
    expect(ann.control("Gear")).to_have_attribute("aria-current", "page")
    ann.sees("Longbow", "#tab")
    assert ann.page.evaluate("window.isTheSamePage")
    assert ann.page.url.endswith("/gear")


def test_an_open_page_follows_a_members_new_name(room, remote_table):
    bob = room.phone().signed_in(remote_table.bob, "people")
    bob.is_("live")
    remote_table.dm.patch(f"members/{remote_table.ann.member_id}", name="Annika")
    bob.sees("Annika")
