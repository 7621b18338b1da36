"""People who reach a real server from outside: by its pages, or with a token."""

import html
import re
from contextlib import contextmanager
from html.parser import HTMLParser

import httpx

from tests.exporting.files import upload
from tests.remote import RemotePerson
from tests.server import SECONDS_OF_PATIENCE


@contextmanager
def running(server):
    server.start()
    try:
        yield server
    finally:
        server.stop()


class Forms(HTMLParser):
    """The forms of a page: where each posts, its fields' names, and its hidden values."""

    def __init__(self, text):
        super().__init__()
        self.found, self.form = [], None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.form = {"action": attrs.get("action") or "", "names": set(), "hidden": {}}
            self.found.append(self.form)
        elif self.form and "name" in attrs:
            self.form["names"].add(attrs["name"])
            if attrs.get("type") == "hidden":
                self.form["hidden"][attrs["name"]] = attrs.get("value") or ""

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None


def forms_asking_for(page, *names):
    return [form for form in Forms(page.text).found if form["names"] >= set(names)]


def text_of(page):
    return html.unescape(page.text)


class Visitor:
    """A browser without scripts: it keeps cookies, follows redirects and fills in forms."""

    def __init__(self, server, cookies=None):
        self.http = httpx.Client(
            base_url=server.url,
            follow_redirects=True,
            limits=httpx.Limits(max_keepalive_connections=0),  # so there is nothing to close
            timeout=SECONDS_OF_PATIENCE,
            trust_env=False,
            verify=False,
        )
        for name, value in (cookies or {}).items():
            self.http.cookies.set(name, value, domain=self.http.base_url.host)

    def open(self, address):
        page = self.http.get(address)
        assert page.status_code == 200, f"{address}: {page.status_code}"
        return page

    def submit(self, address, **values):
        """Open a page, and send its one form that has these fields."""
        page = self.open(address)
        (form,) = forms_asking_for(page, *values)
        return self.http.post(page.url.join(form["action"]), data=form["hidden"] | values)

    def sign_up(self, username, password, **more):
        self.submit("/accounts/signup/", username=username, password1=password, **more)

    def sign_in(self, username, password):
        self.submit("/accounts/login/", login=username, password=password)

    def is_signed_in(self):
        return self.open("/account").url.path == "/account"

    def make_token(self):
        return re.search(r"lw_[\w-]{40,}", self.submit("/account", name="My bot").text)[0]


class Caller(RemotePerson):
    """Someone who plays through the API, with a token that they hold already."""

    def __init__(self, server, token, campaign_id=None):
        self.server, self.token, self.campaign_id = server, token, campaign_id
        self.bearer = {"Authorization": f"Bearer {token}"}

    def import_campaign(self, document):
        """Return the same person, as the DM of the new campaign."""
        return Caller(self.server, self.token, upload(self, "/campaigns/import", document)["id"])

    def find(self, path, name):
        """Return the one row of a list that has this name or title."""
        (row,) = [row for row in self.all(path) if name == row.get("name", row.get("title"))]
        return row
