from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from campaigns.models import Member
from tests.people.visitors import path_of, text_of


def accept(person, code, status=404):
    return person.refused(status, f"POST /invitations/{code}/accept")["message"]


def test_an_invitation_is_a_link_with_a_qr_code_that_only_a_dm_has(table):
    (invitation,) = table.dm.all("invitations")
    dialog = text_of(table.dm.browser().get(table.dm.page("dialogs/invite")))
    assert "<svg" in dialog
    assert invitation["url"] in dialog
    assert table.ann.browser().get(table.ann.page("dialogs/invite")).status_code == 403
    table.ann.refused(403, "POST invitations")
    table.ann.refused(403, "GET invitations")
    assert invitation["code"][:8] not in text_of(table.ann.browser().get(table.ann.page("people")))


def test_an_outsider_finds_nothing_until_they_accept_and_then_is_a_player(table, invitation):
    browser = table.outsider.browser()
    table.outsider.refused(404, "GET ")
    assert browser.get(table.dm.page("people")).status_code == 404
    assert "Join The Salt Marches" in text_of(browser.get(path_of(invitation["url"])))
    assert browser.post(path_of(invitation["url"]), {"name": "Ode"}).url == table.dm.page()
    seat = table.outsider.get("members/me")
    assert (seat["name"], seat["role"], seat["guest"]) == ("Ode", "player", False)
    assert table.ann.all("events")[-1]["summary"] == "Ode joins the table."


def test_someone_already_seated_stays_as_they_are(table, invitation):
    log = table.dm.all("events")
    seat = table.dm.post(f"/invitations/{invitation['code']}/accept", name="Other")["member"]
    assert (seat["name"], seat["role"]) == ("dm", "dm")
    assert table.dm.browser().get(path_of(invitation["url"])).url == table.dm.page()
    assert table.dm.all("events") == log


def test_a_code_is_read_in_either_case(table, invitation):
    table.outsider.post(f"/invitations/{invitation['code'].upper()}/accept")
    assert table.outsider.get("")["id"] == table.id


@pytest.mark.parametrize("cause", ["no such invitation", "was revoked", "has expired"])
def test_an_invitation_that_is_no_good_says_why(table, invitation, visitor, monkeypatch, cause):
    code = invitation["code"] + ("x" if cause == "no such invitation" else "")
    if cause == "was revoked":
        table.dm.delete(f"invitations/{invitation['id']}")
    if cause == "has expired":
        later = timezone.now() + timedelta(days=7, minutes=1)
        monkeypatch.setattr(timezone, "now", lambda: later)
    assert cause in accept(table.outsider, code)
    for page in (visitor.get(f"/join/{code}"), visitor.post(f"/join/{code}", {"name": "Cy"})):
        assert (page.status_code, cause in text_of(page)) == (404, True)
    assert code not in [each["code"] for each in table.dm.all("invitations")]
    assert len(table.dm.all("members")) == 3


def test_the_dm_chooses_how_long_an_invitation_lasts(table, monkeypatch):
    table.dm.refused(400, "POST invitations", days=0)
    code = table.dm.post("invitations", days=30)["code"]
    later = timezone.now() + timedelta(days=29)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert table.outsider.post(f"/invitations/{code}/accept")["id"] == table.id


def test_revoking_on_the_page_keeps_those_who_joined_and_cannot_be_undone(table):
    (used,) = table.dm.all("invitations")
    revoke = table.dm.page(f"do/revoke-invitation/{used['id']}")
    assert table.ann.browser().post(revoke).status_code == 404
    assert table.dm.browser().post(revoke).status_code == 200
    table.dm.refused(409, f"POST events/{table.dm.all('events')[-1]['id']}/undo")
    assert "revoked" in accept(table.outsider, used["code"])
    assert len(table.ann.all("members")) == 3


def test_the_fifty_first_member_is_refused_until_a_seat_is_free(table, invitation, visitor):
    Member.objects.bulk_create(Member(campaign_id=table.id, name=str(n)) for n in range(47))
    assert "limit is 50 members" in accept(table.outsider, invitation["code"], 409)
    page = visitor.post(path_of(invitation["url"]), {"name": "Cy"})
    assert (page.status_code, "limit is 50 members" in text_of(page)) == (409, True)
    assert not User.objects.filter(is_guest=True).exists()
    table.dm.delete(f"members/{table.bob.member_id}")
    table.outsider.post(f"/invitations/{invitation['code']}/accept")


def test_trying_code_after_code_is_slowed(visitor, settings):
    settings.JOIN_RATE = "2/day"
    assert [visitor.get("/join/abc").status_code for _ in range(3)] == [404, 404, 429]
