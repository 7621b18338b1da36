"""A plain form is carried out once, though it is sent twice or its reply is lost."""

import re
from copy import deepcopy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.middleware import receipts
from accounts.models import Receipt, User
from tests.people.visitors import PASSWORD, path_of, text_of, who_is_in


def keys_on(browser, path):
    return dict(
        re.findall(r'name="(form_key|csrfmiddlewaretoken)" value="(.+?)"', browser.get(path).text)
    )


def send_twice(browser, path, values=dict):
    """The first reply is lost, with its cookies. Return the page that the second leads to."""
    browser.handler.enforce_csrf_checks = True
    keys = keys_on(browser, path)
    cookies = deepcopy(browser.cookies)
    assert browser.post(path, keys | values()).status_code in (200, 302)
    browser.cookies = cookies
    page = browser.post(path, keys | values(), follow=True)
    assert page.status_code == 200
    return text_of(page)


def campaigns_of(person):
    return [each["name"] for each in person.all("/campaigns")]


def test_every_plain_form_carries_a_key(settings):
    pages = {
        path.name: path.read_text() for path in (settings.ASSETS / "templates").rglob("*.html")
    }
    forms = [
        (name, form)
        for name, text in pages.items()
        for form in re.findall(r'method="post".*?</form>', text, re.DOTALL)
    ]
    assert len(forms) > 10
    keyless = [name for name, form in forms if not re.search("form_keys|form_fields", form)]
    assert keyless == ["logout.html"]


def test_joining_makes_one_guest_who_is_signed_in(table, invitation, visitor):
    page = send_twice(visitor, path_of(invitation["url"]), lambda: {"name": "Cy"})
    assert "Make a character" in page
    assert who_is_in(visitor) == User.objects.get(is_guest=True).username


def test_a_link_back_in_is_not_burnt(table, guest, visitor):
    username = who_is_in(guest.browser)
    send_twice(visitor, path_of(table.dm.post(f"{guest.path}/sign-in-link")["url"]))
    assert who_is_in(visitor) == username


def test_signing_up_makes_one_account(visitor):
    send_twice(visitor, "/accounts/signup/", lambda: {"username": "mira", "password1": PASSWORD})
    assert who_is_in(visitor) == "mira"


def test_setting_a_password_leaves_the_guest_signed_in(guest):
    send_twice(guest.browser, "/accounts/keep", lambda: {"username": "cy", "password": PASSWORD})
    assert who_is_in(guest.browser) == "cy"


def test_setting_a_password_again_after_signing_out_signs_nobody_in(guest):
    form = keys_on(guest.browser, "/accounts/keep") | {"username": "cy", "password": PASSWORD}
    guest.browser.post("/accounts/keep", form)
    guest.browser.post("/accounts/logout/")
    guest.browser.post("/accounts/keep", form)
    assert who_is_in(guest.browser) == ""


def test_starting_a_campaign_makes_one(table):
    assert "Fens" in send_twice(table.outsider.browser(), "/", lambda: {"name": "Fens"})
    assert campaigns_of(table.outsider) == ["Fens"]


def test_importing_makes_one(table):
    file = table.dm.send("GET", "export").content
    browser = table.outsider.browser()
    send_twice(browser, "/campaigns/import", lambda: {"file": SimpleUploadedFile("c.json", file)})
    assert campaigns_of(table.outsider) == ["The Salt Marches"]


def test_deleting_a_campaign_leads_home_and_not_to_an_error(table):
    assert "Your campaigns" in send_twice(table.dm.browser(), table.dm.page("delete"))
    assert campaigns_of(table.dm) == []


def test_a_reload_makes_no_second_token_and_does_not_show_the_first_again(table):
    page = send_twice(table.ann.browser(), "/account", lambda: {"name": "My bot"})
    assert ("That token is made already" in page, "lw_" in page) == (True, False)
    assert table.ann.user.tokens.filter(name="My bot").count() == 1


def test_a_form_that_is_filled_in_afresh_or_was_refused_is_a_new_request(table):
    browser = table.outsider.browser()
    keys = keys_on(browser, "/")
    sent = [browser.post("/", keys | {"name": name}) for name in (" ", " ", "Fens", "Moors")]
    assert [each.status_code for each in sent] == [400, 400, 302, 302]
    assert campaigns_of(table.outsider) == ["Fens", "Moors"]


@pytest.mark.parametrize("who", ["another browser", "after signing out", "a replaced phone"])
def test_a_repeat_signs_nobody_else_in(table, invitation, visitor, who):
    path = path_of(invitation["url"])
    form = keys_on(visitor, path) | {"name": "Cy"}
    cookies = deepcopy(visitor.cookies)
    visitor.post(path, form)
    if who == "another browser":
        visitor = Client()
        visitor.get(path)
    elif who == "after signing out":
        visitor.post("/accounts/logout/")
    else:
        guest = table.dm.all("members")[-1]["id"]
        Client().post(path_of(table.dm.post(f"members/{guest}/sign-in-link")["url"]))
        visitor.cookies = cookies
    visitor.post(path, form)
    assert (who_is_in(visitor), len(table.dm.all("members"))) == ("", 4)


def test_a_repeat_of_a_form_that_never_finished_is_not_carried_out(table, monkeypatch):
    browser = table.outsider.browser()
    form = keys_on(browser, "/") | {"name": "Fens"}
    browser.post("/", form)
    Receipt.objects.update(led_to="")  # as if the server had died before noting it
    monkeypatch.setattr(receipts, "SECONDS_TO_WAIT", 0.1)
    page = browser.post("/", form)
    assert (page.status_code, "sent already" in text_of(page)) == (409, True)
    assert campaigns_of(table.outsider) == ["Fens"]
