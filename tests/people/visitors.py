"""People in a browser."""

import html
import re
from urllib.parse import urlsplit

from django.contrib.auth import get_user
from django.test import Client

PASSWORD = "nine wet torches"


def text_of(response):
    return html.unescape(response.content.decode())


def seen(person, path=""):
    return text_of(person.browser().get(person.page(path), follow=True))


def who_is_in(browser):
    """Return the username that a browser is signed in as, or a blank."""
    return get_user(browser).username


def sign_up(browser, username, password=PASSWORD, **more):
    return browser.post("/accounts/signup/", {"username": username, "password1": password, **more})


def signs_in(username, password=PASSWORD):
    browser = Client()
    browser.post("/accounts/login/", {"login": username, "password": password})
    return bool(who_is_in(browser))


def path_of(url):
    return urlsplit(url).path


def make_token(browser, **form):
    """Make a token on the account page, and return a client that sends it."""
    page = browser.post("/account", {"name": "My bot", "campaign": "", **form})
    (token,) = re.findall(r'"(lw_[\w-]+)"', text_of(page))
    return Client(headers={"Authorization": f"Bearer {token}"})


class Guest:
    def __init__(self, table, invitation, name):
        self.browser = Client()
        self.arrival = self.browser.post(path_of(invitation["url"]), {"name": name})
        self.seat = table.dm.all("members")[-1]
        self.path = f"members/{self.seat['id']}"

    def set_password(self, username="cy", password=PASSWORD):
        return self.browser.post("/accounts/keep", {"username": username, "password": password})
