import re
from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts.models import User
from tests.people.visitors import PASSWORD, Guest, path_of, sign_up, signs_in, text_of, who_is_in

YEAR = timedelta(days=365)
WITH_MAIL = {"LEGWORK_EMAIL_URL": "memorymail://", "LEGWORK_URL": "http://testserver"}


def test_signing_up_takes_a_name_and_a_password_and_leads_to_a_first_campaign(visitor, mailoutbox):
    assert "email" not in text_of(visitor.get("/accounts/signup/")).lower()
    assert sign_up(visitor, "Mara").url == "/"
    campaign = visitor.post("/", {"name": " The  Salt Marches ", "preset": "harsh"}).url
    assert f'href="{campaign}"><b>The Salt Marches</b>' in text_of(visitor.get("/"))
    assert (who_is_in(visitor), mailoutbox) == ("Mara", [])


def test_a_campaign_with_no_name_is_refused_in_the_page(visitor):
    sign_up(visitor, "Mara")
    page = visitor.post("/", {"name": "  ", "preset": "harsh"})
    assert (page.status_code, "required" in text_of(page)) == (400, True)


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [
        ("MARA", PASSWORD, "already exists"),
        ("two words", PASSWORD, "valid username"),
        ("Ode", "short", "too short"),
        ("Ode", "password123", "too common"),
    ],
)
def test_a_sign_up_that_will_not_do_says_why(visitor, username, password, cause):
    User.objects.create_user("Mara")
    assert cause in text_of(sign_up(visitor, username, password))
    assert User.objects.count() == 1


def test_a_name_signs_in_however_a_phone_capitalises_it(visitor):
    sign_up(visitor, "Mara")
    assert signs_in(" mara ")
    assert not signs_in("Mara", PASSWORD.upper())


def test_a_wrong_password_is_told_and_guessing_is_cut_short(visitor):
    User.objects.create_user("mara", password=PASSWORD)
    guess = {"login": "mara", "password": "wrong"}
    pages = [text_of(visitor.post("/accounts/login/", guess)) for _ in range(6)]
    assert "not correct" in pages[0]
    assert "Too many failed" in pages[-1]


def test_signing_in_leads_back_to_the_page_that_was_asked_for(table, visitor):
    table.ann.user.set_password(PASSWORD)
    table.ann.user.save()
    form = visitor.get(table.ann.page("people")).url
    back = visitor.post(form, {"login": "ann", "password": PASSWORD})
    assert back.url == table.ann.page("people")


def test_signing_out_takes_a_tap_and_not_a_link(visitor):
    sign_up(visitor, "Mara")
    visitor.get("/accounts/logout/")
    assert who_is_in(visitor)
    visitor.post("/accounts/logout/")
    assert not who_is_in(visitor)


def test_changing_a_password_takes_the_old_one_and_signs_other_devices_out(visitor):
    sign_up(visitor, "Mara")
    other = Client()
    other.force_login(User.objects.get())
    new = {"password1": "ten dry torches", "password2": "ten dry torches"}
    refused = visitor.post("/accounts/password/change/", {"oldpassword": "wrong", **new})
    assert "current password" in text_of(refused)
    changed = visitor.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    assert changed.url == "/account"
    assert (signs_in("Mara", "ten dry torches"), signs_in("Mara")) == (True, False)
    assert (who_is_in(visitor), who_is_in(other)) == ("Mara", "")


def test_without_mail_there_is_no_reset_and_no_link_to_one(visitor):
    assert visitor.get("/accounts/password/reset/").status_code == 404
    assert "/password/reset/" not in text_of(visitor.get("/accounts/login/"))


def test_with_mail_a_password_is_reset_by_a_link_that_works_once(visitor, configure, mailoutbox):
    configure(**WITH_MAIL)
    sign_up(Client(), "Mara", email="mara@example.com")
    assert "/password/reset/" in text_of(visitor.get("/accounts/login/"))
    visitor.post("/accounts/password/reset/", {"email": "Mara@Example.com"})
    (link,) = re.findall(r"http://testserver/\S+/reset/key/\S+", mailoutbox[-1].body)
    assert "Legwork" in mailoutbox[-1].subject
    new = {"password1": "ten dry torches", "password2": "ten dry torches"}
    visitor.post(visitor.get(path_of(link)).url, new)
    assert (signs_in("Mara", "ten dry torches"), signs_in("Mara")) == (True, False)
    assert "Bad Token" in text_of(Client().get(path_of(link), follow=True))


def test_with_mail_an_address_is_optional_and_a_stranger_is_sent_nothing(
    visitor, configure, mailoutbox
):
    configure(**WITH_MAIL)
    sign_up(visitor, "Mara", email="")
    assert "/accounts/email/" in text_of(visitor.get("/account"))
    assert Client().post("/accounts/password/reset/", {"email": "x@example.com"}).status_code == 302
    assert (who_is_in(visitor), mailoutbox) == ("Mara", [])


def test_a_mail_server_that_is_down_does_not_stop_a_sign_up(
    visitor, configure, monkeypatch, caplog
):
    def refuse(*_):
        raise ConnectionRefusedError

    configure(**WITH_MAIL)
    monkeypatch.setattr("django.core.mail.backends.locmem.EmailBackend.send_messages", refuse)
    sign_up(visitor, "Mara", email="mara@example.com")
    assert who_is_in(visitor) == "Mara"
    assert "Mail could not be sent." in caplog.text


def test_closed_sign_up_makes_no_account_and_still_lets_the_invited_in(
    table, invitation, visitor, configure
):
    configure(LEGWORK_OPEN_SIGNUP="false")
    assert "/accounts/signup/" not in text_of(visitor.get("/"))
    assert "Sign-up is closed" in text_of(sign_up(visitor, "Mara"))
    assert not User.objects.filter(username="Mara").exists()
    assert who_is_in(Guest(table, invitation, "Cy").browser)


def test_a_sign_in_lasts_a_year_and_is_renewed_by_the_first_use_of_a_day(visitor, monkeypatch):
    sign_up(visitor, "Mara")
    visitor.get("/")
    start = timezone.now()

    def visit_after(days):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(days=days))
        return visitor.get("/account")

    assert visit_after(364).cookies[settings.SESSION_COOKIE_NAME]["max-age"] == YEAR.total_seconds()
    assert Session.objects.get().expire_date == start + timedelta(days=364) + YEAR
    assert settings.SESSION_COOKIE_NAME not in visit_after(364).cookies
    assert visit_after(700).status_code == 200
    assert visit_after(700 + 366).url.startswith("/accounts/login/")
