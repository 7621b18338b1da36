"""People at a table, who play through the API as a script would."""

import json

from django.test import Client

from accounts.models import User
from campaigns.models import Token


def real(*rolls):
    """Return typed dice from (sides, face) pairs."""
    return [{"sides": sides, "face": face} for sides, face in rolls]


class Person:
    """Paths are relative to the campaign, unless they start with a slash."""

    def __init__(self, username):
        self.user = User.objects.create_user(username)
        self.token = Token.issue(self.user, "tests")
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"})
        self.campaign_id = self.member_id = None

    def url(self, path):
        if path.startswith("/"):
            return f"/api/v1{path}"
        return f"/api/v1/campaigns/{self.campaign_id}/{path}".rstrip("/")

    def send(self, method, path, values=None, headers=None):
        body = "" if values is None else json.dumps(values)
        return self.client.generic(
            method, self.url(path), body, "application/json", headers=headers
        )

    def send_file(self, path, file, values, headers=None):
        return self.client.post(self.url(path), values | {"file": file}, headers=headers)

    def succeed(self, method, path, values=None):
        response = self.send(method, path, values)
        assert response.status_code in (200, 201), response.content.decode()
        return response.json()

    def get(self, path):
        return self.succeed("GET", path)

    def all(self, path):
        return self.get(f"{path}{'&' if '?' in path else '?'}limit=1000")["results"]

    def post(self, path, /, **values):
        return self.succeed("POST", path, values)

    def patch(self, path, /, **values):
        return self.succeed("PATCH", path, values)

    def delete(self, path):
        return self.succeed("DELETE", path)

    def refused(self, status, route, /, **values):
        """Send "METHOD path", expect this status, and return the error."""
        method, _, path = route.partition(" ")
        response = self.send(method, path, values if method in ("POST", "PATCH") else None)
        assert response.status_code == status, response.content.decode()
        return response.json()

    def undo(self, reply):
        return self.post(f"events/{reply['event']['id']}/undo")

    def browser(self):
        """Return a client that is signed in by cookie, for the pages."""
        client = Client()
        client.force_login(self.user)
        return client

    def page(self, path=""):
        return f"/c/{self.campaign_id}/{path}"


class Table:
    """A DM and two players in one campaign, and an outsider who knows its id."""

    def __init__(self, preset="generous", suffix=""):
        names = ("dm", "ann", "bob", "outsider")
        self.dm, self.ann, self.bob, self.outsider = (Person(name + suffix) for name in names)
        self.id = self.dm.post("/campaigns", name="The Salt Marches", preset=preset)["id"]
        for person in (self.dm, self.ann, self.bob, self.outsider):
            person.campaign_id = self.id
        code = self.dm.post("invitations")["code"]
        for person in (self.dm, self.ann, self.bob):
            person.member_id = person.post(f"/invitations/{code}/accept")["member"]["id"]

    def house_rules(self, **changes):
        return self.dm.patch("", house_rules=changes)

    def depart(self, *party, leg_count=3, **terms):
        """Plan a job and set out with these characters. Return the job's path."""
        job = self.dm.post("jobs", title="The Drowned Mill", leg_count=leg_count, **terms)
        self.dm.post(f"jobs/{job['id']}/depart", party=[each["id"] for each in party])
        return f"jobs/{job['id']}"
