from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts.models import SignInLink, User
from tests.people.visitors import PASSWORD, Guest, make_token, path_of, signs_in, text_of, who_is_in


@pytest.fixture
def elsewhere(table):
    """The path of an invitation to another campaign."""
    other = table.outsider.post("/campaigns", name="Elsewhere")["id"]
    return path_of(table.outsider.post(f"/campaigns/{other}/invitations")["url"])


def link_for(table, guest):
    return path_of(table.dm.post(f"{guest.path}/sign-in-link")["url"])


def test_a_guest_joins_with_a_name_alone_and_stays_signed_in(table, guest):
    assert (guest.seat["name"], guest.seat["role"], guest.seat["guest"]) == ("Cy", "player", True)
    assert guest.arrival.url == table.dm.page()
    assert (
        guest.arrival.cookies[settings.SESSION_COOKIE_NAME]["max-age"]
        == timedelta(days=365).total_seconds()
    )
    assert guest.browser.get("/").url == table.dm.page()


@pytest.mark.parametrize("name", ["  ", "x" * 101, "a\0b"])
def test_a_name_that_will_not_do_makes_no_guest(invitation, visitor, name):
    page = visitor.post(path_of(invitation["url"]), {"name": name})
    assert (page.status_code, 'role="alert"' in text_of(page)) == (400, True)
    assert not User.objects.filter(is_guest=True).exists()


def test_a_guests_name_stays_text(table, invitation):
    Guest(table, invitation, "<b>李</b>")
    assert "&lt;b&gt;李&lt;/b&gt;" in table.dm.browser().get(table.dm.page("people")).text


def test_a_guest_cannot_start_a_campaign(guest):
    page = guest.browser.post("/", {"name": "Mine"})
    assert (page.status_code, "one campaign" in text_of(page)) == (403, True)


def test_a_guest_sets_a_password_on_another_tables_invitation_and_sits_at_both(guest, elsewhere):
    page = text_of(guest.browser.get(elsewhere))
    assert ('value="Cy"' in page, 'name="password"' in page, "guest-" in page) == (
        True,
        True,
        False,
    )
    form = {"name": "Cy", "username": "cyrus", "password": PASSWORD}
    assert "Elsewhere" in text_of(guest.browser.post(elsewhere, form, follow=True))
    assert "The Salt Marches" in text_of(guest.browser.get("/"))
    assert signs_in("cyrus")


@pytest.mark.parametrize("fault", [{"password": "x"}, {"username": "ann"}, {"name": " "}])
def test_a_slip_on_that_page_leaves_them_a_guest_of_one_table(guest, elsewhere, fault):
    form = {"name": "Cy", "username": "cyrus", "password": PASSWORD} | fault
    page = guest.browser.post(elsewhere, form)
    assert (page.status_code, 'name="password"' in text_of(page)) == (400, True)
    user = get_user(guest.browser)
    assert (user.is_guest, user.memberships.count()) == (True, 1)


def test_a_guest_with_no_table_just_joins_another_and_outlives_the_first(table, guest, elsewhere):
    table.dm.delete(guest.path)
    page = text_of(guest.browser.get(elsewhere))
    assert ('value="Cy"' in page, 'name="password"' in page) == (True, False)
    guest.browser.post(elsewhere, {"name": "Cy"})
    table.dm.delete("")
    assert "Elsewhere" in text_of(guest.browser.get("/", follow=True))


def test_a_guest_is_warned_before_signing_out(guest):
    assert '<a class="button" href="/accounts/logout/"' in text_of(guest.browser.get("/account"))
    assert "no password to sign in again" in text_of(guest.browser.get("/accounts/logout/"))
    assert who_is_in(guest.browser)


@pytest.mark.parametrize("name", ["Cy", " cY "])
def test_a_guest_who_scans_the_code_again_is_not_seated_twice(table, invitation, guest, name):
    page = Client().post(path_of(invitation["url"]), {"name": name})
    assert (page.status_code, "Cy is at this table already" in text_of(page)) == (409, True)
    assert "Paste a link from your DM" in text_of(page)
    assert [each["name"] for each in table.dm.all("members")].count("Cy") == 1


@pytest.mark.parametrize(
    "pasted", ["http://10.0.0.7:8000{}", " “https://legwork.example{}” ", "Here you are: <{}>."]
)
def test_a_pasted_link_opens_on_this_server(table, invitation, guest, pasted):
    for path in (link_for(table, guest), path_of(invitation["url"])):
        assert Client().get("/in", {"link": pasted.format(path)}).url == path


def test_pasting_anything_else_says_so_and_leads_nowhere(visitor):
    page = visitor.get("/in", {"link": "https://elsewhere.example/"})
    assert (page.status_code, "not an invitation" in text_of(page)) == (400, True)


def test_a_password_makes_a_full_account_that_keeps_its_seat(table, guest, elsewhere):
    guest.set_password("Cyrus")
    assert (who_is_in(guest.browser), signs_in("cyrus")) == ("Cyrus", True)
    assert table.dm.all("members")[-1] == guest.seat | {"guest": False}
    assert guest.browser.post(elsewhere, {"name": "Cy"}).status_code == 302


@pytest.mark.parametrize(
    ("chosen", "cause"), [({"username": "ANN"}, "already exists"), ({"password": "x"}, "too short")]
)
def test_a_taken_name_or_a_weak_password_leaves_them_a_guest(guest, chosen, cause):
    page = guest.set_password(**chosen)
    assert (page.status_code, cause in text_of(page)) == (400, True)
    assert get_user(guest.browser).is_guest


def test_the_page_for_a_first_password_asks_a_guest_for_a_username_too(guest):
    assert guest.browser.get("/accounts/password/change/", follow=True).wsgi_request.path == (
        "/accounts/keep"
    )


def test_a_full_account_cannot_take_a_new_password_that_way(table):
    table.ann.browser().post("/accounts/keep", {"username": "new", "password": "nine wet torches"})
    assert not signs_in("new")


def test_the_dms_link_lets_a_guest_back_in_once_and_a_preview_does_not_use_it(table, guest):
    link, phone = link_for(table, guest), Client()
    assert Client().get(link).status_code == 200
    username = who_is_in(guest.browser)
    phone.post(link)
    assert who_is_in(phone) == username
    again = Client().post(link)
    assert (again.status_code, "has been used" in text_of(again)) == (404, True)


def test_the_link_shuts_the_lost_phone_out(table, guest):
    token = make_token(guest.browser)
    Client().post(link_for(table, guest))
    guest.set_password()
    assert (who_is_in(guest.browser), signs_in("cy")) == ("", False)
    assert token.get("/api/v1/campaigns").status_code == 401


def test_a_link_names_both_people_before_it_swaps_them(table, invitation, guest):
    other = Guest(table, invitation, "Di")
    page = text_of(other.browser.get(link_for(table, guest)))
    assert "signs you in as <b>Cy</b>, at The Salt Marches" in page
    assert "signed in as <b>Di</b>, who will be signed out" in page


def test_a_link_that_can_be_used_again_asks_only_if_it_would_displace_someone(table):
    link = SignInLink.issue(table.ann.user, reusable=True)
    first, bobs = Client(), table.bob.browser()
    first.get(link)
    assert "signed in as <b>bob</b>" in text_of(bobs.get(link))
    assert who_is_in(bobs) == "bob"
    bobs.post(link)
    assert (who_is_in(first), who_is_in(bobs)) == ("ann", "ann")


def test_the_link_is_shown_on_the_dms_page_and_kept_out_of_the_log(table, guest):
    page = text_of(
        table.dm.browser().post(table.dm.page(f"do/let-guest-back-in/{guest.seat['id']}"))
    )
    code = page.partition("/in/")[2].partition('"')[0]
    assert Client().get(f"/in/{code}").status_code == 200
    assert code not in str(table.dm.all("events"))


@pytest.mark.parametrize("change", ["a week", "a newer link", "a password", "removal"])
def test_a_link_dies_with(table, guest, monkeypatch, change):
    link, later = link_for(table, guest), timezone.now() + timedelta(days=7, minutes=1)
    {
        "a week": lambda: monkeypatch.setattr(timezone, "now", lambda: later),
        "a newer link": lambda: link_for(table, guest),
        "a password": guest.set_password,
        "removal": lambda: table.dm.delete(guest.path),
    }[change]()
    assert Client().post(link).status_code == 404


def test_only_a_dm_makes_a_link_and_never_for_a_full_account(table, guest):
    table.ann.refused(403, f"POST {guest.path}/sign-in-link")
    route = f"POST members/{table.ann.member_id}/sign-in-link"
    assert "full account" in table.dm.refused(409, route, override=True)["message"]


def test_whoever_held_a_guests_link_has_no_way_into_the_full_account(table, guest, elsewhere):
    borrowed = Client()
    borrowed.post(link_for(table, guest))
    token = make_token(borrowed)
    guest.browser.post(link_for(table, guest))
    own_token = make_token(guest.browser)
    guest.set_password()
    guest.browser.post(elsewhere, {"name": "Cy"})
    assert (who_is_in(borrowed), token.get("/api/v1/campaigns").status_code) == ("", 401)
    reached = own_token.get("/api/v1/campaigns").json()["results"]
    assert [each["id"] for each in reached] == [table.id]
