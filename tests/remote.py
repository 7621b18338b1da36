"""The cast again, playing against a real server over HTTP."""

import json
from contextlib import contextmanager
from functools import cache
from itertools import chain, repeat

from tests.cast import Person, Table

CSRF_SECRET = "a" * 32
# Starting Django takes a second, so accounts are made by the batch.
ENROL = """
import json, uuid
from django.db import transaction
from django.test import Client
from accounts.models import User
from campaigns.models import Token

with transaction.atomic():
    for _ in range(PEOPLE):
        user, client = User.objects.create_user(uuid.uuid4().hex), Client()
        token = Token.issue(user, "tests")
        client.force_login(user)
        print(json.dumps([token, str(user.tokens.get().id), client.session.session_key]))
"""


@cache
def fresh_accounts(server):
    batches = (server.shell(ENROL.replace("PEOPLE", size)) for size in chain(["6"], repeat("100")))
    return (json.loads(line) for batch in batches for line in batch.splitlines())


class RemotePerson(Person):
    def __init__(self, server):
        self.server = server
        self.token, self.token_id, session = next(fresh_accounts(server))
        self.bearer = {"Authorization": f"Bearer {self.token}"}
        self.cookies = {
            "Cookie": f"sessionid={session}; csrftoken={CSRF_SECRET}",
            "X-CSRFToken": CSRF_SECRET,
        }

    def send(self, method, path, values=None, headers=None):
        headers = self.bearer | (headers or {})
        return self.server.http.request(method, self.url(path), json=values, headers=headers)

    def send_file(self, path, file, values, headers=None):
        files, headers = {"file": (file.name, file.read())}, self.bearer | (headers or {})
        return self.server.http.post(self.url(path), data=values, files=files, headers=headers)

    def submit(self, address, **form):
        return self.server.http.post(address, data=form, headers=self.cookies)

    def roll(self):
        """Make an event that everyone sees, and return its id."""
        return self.post("roll", formula="d6")["event"]["id"]

    def stream(self, **headers):
        return opened(self.server, self.url("events/stream"), self.bearer, headers)

    def pings(self, **headers):
        return opened(self.server, self.page("events/stream"), self.cookies, headers)


class RemoteTable(Table):
    def __init__(self, server):
        self.dm, self.ann, self.bob = people = [RemotePerson(server) for _ in range(3)]
        self.id = self.dm.post("/campaigns", name="The Salt Marches")["id"]
        for person in people:
            person.campaign_id = self.id
        code = self.dm.post("invitations")["code"]
        for person in people:
            person.member_id = person.post(f"/invitations/{code}/accept")["member"]["id"]


@contextmanager
def opened(server, address, credentials, headers):
    headers = credentials | {name.replace("_", "-"): value for name, value in headers.items()}
    with server.http.stream("GET", address, headers=headers) as response:
        assert response.status_code == 200, response.read()
        assert response.headers["Content-Type"] == "text/event-stream"
        yield Stream(response)


class Stream:
    """Reads server-sent events as a browser does, keeping the last id that it was given."""

    HEARTBEATS_OF_PATIENCE = 2

    def __init__(self, response):
        self.lines, self.last_id = response.iter_lines(), None
        self.opening = self.frame()

    def frame(self):
        """Return the next frame's fields, or None if the server has ended the stream."""
        fields = {}
        for line in self.lines:
            if not line:
                self.last_id = fields.get("id", self.last_id)
                return fields
            name, _, value = line.partition(":")
            fields[name] = value.strip()
        return None

    def next(self):
        """Return the next event, or None if the server has ended the stream."""
        for _ in range(self.HEARTBEATS_OF_PATIENCE):
            if (fields := self.frame()) is None:
                return None
            if "data" in fields:
                return json.loads(fields["data"])
        raise AssertionError("The stream is open, and nothing comes.")

    def next_ids(self, how_many):
        return [self.next()["id"] for _ in range(how_many)]
