"""Whoever a DM removes stays out, until the DM invites them again."""

from tests.people.visitors import path_of, text_of


def remove(table, person, **values):
    return table.dm.succeed("DELETE", f"members/{person.member_id}", values)


def test_only_an_invitation_made_after_a_removal_readmits(table, invitation):
    remove(table, table.ann)
    refusal = table.ann.refused(403, f"POST /invitations/{invitation['code']}/accept")
    assert "You were removed" in refusal["message"]
    browser, link = table.ann.browser(), path_of(invitation["url"])
    assert [browser.get(link).status_code, browser.post(link, {"name": "A"}).status_code] == [
        403
    ] * 2
    table.ann.refused(404, "GET ")

    table.ann.post(f"/invitations/{table.dm.post('invitations')['code']}/accept")
    assert table.ann.get("members/me")["id"] == table.ann.member_id


def test_only_someone_who_had_a_seat_is_told_that_it_is_gone(table):
    remove(table, table.ann)
    assert "no longer at this table" in text_of(table.ann.browser().get(table.ann.page("log")))
    assert "no such campaign" in text_of(table.outsider.browser().get(table.ann.page("log")))


def test_a_removed_guest_is_kept_out_too(table, invitation, guest):
    table.dm.delete(guest.path)
    assert guest.browser.post(path_of(invitation["url"]), {"name": "Cy"}).status_code == 403


def test_someone_who_left_may_come_back_by_any_open_invitation(table, invitation):
    table.ann.delete(f"members/{table.ann.member_id}")
    assert table.ann.post(f"/invitations/{invitation['code']}/accept")["id"] == table.id


def test_a_removal_leaves_the_invitations_unless_it_is_asked_to_replace_them(table):
    longest = table.dm.post("invitations", days=30)
    remove(table, table.bob)
    assert len(table.dm.all("invitations")) == 2

    remove(table, table.ann, replace_invitations=True)
    (new,) = table.dm.all("invitations")
    assert (new["code"] != longest["code"], new["expires"]) == (True, longest["expires"])
    table.outsider.refused(404, f"POST /invitations/{longest['code']}/accept")
    table.ann.post(f"/invitations/{new['code']}/accept")


def test_a_player_who_leaves_cannot_replace_them(table):
    before, own_seat = table.dm.all("invitations"), f"members/{table.ann.member_id}"
    assert table.ann.send("DELETE", own_seat, {"replace_invitations": True}).status_code == 403
    assert (table.dm.all("invitations"), table.ann.get("")["id"]) == (before, table.id)


def test_the_dialogs_offer_to_replace_them_and_say_whom_the_old_one_keeps_out(table):
    def dialog(name):
        return text_of(table.dm.browser().get(table.dm.page(f"dialogs/{name}")))

    assert "Replace the open invitations" in dialog(f"member/{table.ann.member_id}")
    remove(table, table.ann)
    assert "It will not let ann back in" in dialog("invite")
    newer = table.dm.post("invitations", days=2)
    assert (newer["url"] in dialog("invite"), "will not let" in dialog("invite")) == (True, False)
