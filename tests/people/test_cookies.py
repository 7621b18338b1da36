"""A browser keeps cookies by host, so two programs on one host see each other's."""

from django.test import Client

import legwork.settings
from tests.people.conftest import run_again
from tests.people.visitors import sign_up, text_of


def test_each_installation_has_names_of_its_own(monkeypatch):
    def names(key):
        monkeypatch.setenv("LEGWORK_SECRET_KEY", key)
        found = run_again(legwork.settings)
        return {found["SESSION_COOKIE_NAME"], found["CSRF_COOKIE_NAME"]}

    assert names("a" * 50) == names("a" * 50)
    assert names("a" * 50).isdisjoint(names("b" * 50) | {"sessionid", "csrftoken"})


def test_another_programs_cookies_are_never_touched(visitor, settings):
    theirs = {"sessionid": "s" * 32, "csrftoken": "c" * 32, "messages": "m"}
    visitor.cookies.load(theirs)
    visitor.get("/")
    sign_up(visitor, "mira")
    assert "Signed in as <b>mira" in text_of(visitor.get("/account"))
    visitor.post("/accounts/logout/")
    assert {name: visitor.cookies[name].value for name in theirs} == theirs
    assert all(
        name.startswith(settings.COOKIE_PREFIX) for name in set(visitor.cookies) - set(theirs)
    )


def test_a_sign_in_under_the_usual_name_is_taken_over_and_then_outlives_it(table, settings):
    browser = table.ann.browser()
    browser.get("/account")  # so that today's renewal is not what sets the cookie
    browser.cookies["sessionid"] = browser.cookies.pop(settings.SESSION_COOKIE_NAME).value
    cookie = browser.get("/account").cookies[settings.SESSION_COOKIE_NAME]
    assert (cookie["httponly"], cookie["max-age"]) == (True, 365 * 24 * 3600)
    browser.cookies["sessionid"] = "another program's"
    assert "Signed in as <b>ann" in text_of(browser.get("/account"))


def test_another_tabs_late_request_leaves_the_cookie_of_a_new_password_alone(guest, settings):
    other_tab = Client()
    other_tab.cookies.load({name: each.value for name, each in guest.browser.cookies.items()})
    guest.set_password()
    late = other_tab.get("/account")
    assert (late.status_code, settings.SESSION_COOKIE_NAME in late.cookies) == (302, False)
