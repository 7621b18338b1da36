"""The play that a release's database holds. It goes through the pages and the API alone."""

from urllib.parse import urlsplit

from tests.cast import Table, real
from tests.exporting import stories
from tests.integration.visitors import Caller, Visitor

USERNAME, PASSWORD = "mira", "nine wet torches"


def path_of(url):
    return urlsplit(url).path


class Guest(Caller):
    """Someone who joined by the invitation's page."""

    def __init__(self, dm, invitation, name):
        self.visitor = Visitor(dm.server)
        self.visitor.submit(invitation, name=name)
        super().__init__(dm.server, self.visitor.make_token(), dm.campaign_id)
        self.member_id = self.get("members/me")["id"]


class GuestTable(Table):
    def __init__(self, server, token, name, preset):
        self.dm = Caller(server, token)
        self.id = self.dm.campaign_id = self.dm.post("/campaigns", name=name, preset=preset)["id"]
        self.invitation = path_of(self.dm.post("invitations")["url"])
        self.ann, self.bob = self.seat("Ann"), self.seat("Bob")

    def seat(self, name):
        return Guest(self.dm, self.invitation, name)

    def held(self):
        return {"id": self.id, "guest_token": self.ann.token}


def play(server):
    """Leave two campaigns in mid-fight. Return what their people hold, by the tests' names."""
    mira = Visitor(server)
    mira.sign_up(USERNAME, PASSWORD)
    token = mira.make_token()
    dice = GuestTable(server, token, "The Salt Marches", "generous")
    supply = GuestTable(server, token, "The Barrow Downs", "supply")
    stories.on_the_road(dice)
    stories.scavenging(supply)
    return {
        "dm": {"username": USERNAME, "password": PASSWORD, "token": token},
        "cookies": {"dm": dict(mira.http.cookies), "guest": dict(dice.ann.visitor.http.cookies)},
        "campaigns": {"dice": dice.held(), "supply": supply.held()},
        **come_and_go(dice),
        **leave_events(dice),
    }


def come_and_go(table):
    dm, removed = table.dm, table.seat("Cy")
    dm.delete(f"members/{removed.member_id}")
    revoked = dm.post("invitations")
    dm.delete(f"invitations/{revoked['id']}")
    wren = dm.find("characters", "Wren Ashdown")
    return {
        "removed": {"token": removed.token, "cookies": dict(removed.visitor.http.cookies)},
        "links": {
            "campaign": dm.page(),
            "sheet": dm.page(f"characters/{wren['id']}"),
            "invitation": table.invitation,
            "revoked_invitation": path_of(revoked["url"]),
            "sign_in": path_of(dm.post(f"members/{table.bob.member_id}/sign-in-link")["url"]),
        },
    }


def leave_events(table):
    """Leave one that has a retry key, and one that nothing stands in the way of undoing."""
    wren, li = (table.dm.find("characters", name) for name in ("Wren Ashdown", "李"))
    retry = {
        "path": f"characters/{wren['id']}/check",
        "values": {"skill": "stealth", "rolls": real((20, 11))},
        "headers": {"Idempotency-Key": "tap-1"},
    }
    event = table.ann.send("POST", **retry).json()["event"]
    gain = table.bob.post(f"characters/{li['id']}/trackers", name="Grit", maximum=2)
    return {
        "retry": {"request": retry, "event": event["id"]},
        "undoable": {"event": gain["event"]["id"], "made": f"trackers/{gain['id']}"},
    }
