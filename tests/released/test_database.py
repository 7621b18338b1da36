"""Today's `serve`, on a database that a release wrote. No test spoils another's part of it."""

import re

import pytest

from tests.integration.playing_on import finish_the_barrow, finish_the_mill
from tests.integration.visitors import Caller, Visitor, running, text_of
from tests.released.answers import answer, losses
from tests.released.databases import VENDOR, load
from tests.released.releases import RELEASES, kept, kept_text
from tests.server import Server, scratch_database

# Results that a release had wrong: in the interlude, its pacing left wounds out; and a switch of
# inventory moved a whole row onto a carrier that held part of it, with no warning.
CORRECTED = re.compile(
    r"/pacing\.body\.burnt was 1, and is 2$"
    r"|supply\.dm\.switch-inventory\.body\.warnings had 0 entries, and has 1$"
)


class Upgraded:
    def __init__(self, server, release):
        self.server, self.held = server, kept(release, f"{VENDOR}-held")
        self.links, self.then = self.held["links"], kept(release, f"{VENDOR}-answers")
        # Read now, before any test has played.
        self.now = {name: self.read_again(name) for name in self.then}

    def read_again(self, campaign):
        callers = {"dm": self.dm(campaign), "guest": self.guest(campaign)}
        return {
            who: {path: answer(callers[who], path) for path in paths}
            for who, paths in self.then[campaign].items()
        }

    def dm(self, campaign="dice"):
        return Caller(self.server, self.held["dm"]["token"], self.held["campaigns"][campaign]["id"])

    def guest(self, campaign="dice"):
        held = self.held["campaigns"][campaign]
        return Caller(self.server, held["guest_token"], held["id"])

    def browser(self, who):
        return Visitor(self.server, self.held["cookies"][who])

    def last_event(self):
        event = self.dm().all("events")[-1]
        return event["action"], event["actor"]["name"]


@pytest.fixture(scope="module", params=RELEASES)
def upgraded(request, tmp_path_factory):
    release, folder = request.param, tmp_path_factory.mktemp("upgraded")
    (folder / "secret_key").write_text(kept(release, f"{VENDOR}-held")["secret_key"])
    with scratch_database() as database_url:
        load(kept_text(release, f"{VENDOR}.sql"), folder, database_url)
        with running(Server(folder, DATABASE_URL=database_url)) as server:
            yield Upgraded(server, release)


def test_all_that_the_release_read_is_read_with_the_same_values(upgraded):
    changed = losses(upgraded.then, upgraded.now)
    assert [each for each in changed if not CORRECTED.search(each)] == []


@pytest.mark.parametrize("campaign", ["dice", "supply"])
def test_the_releases_export_imports_whole(upgraded, campaign):
    file = upgraded.then[campaign]["dm"]["export"]["body"]
    assert list(losses(file, upgraded.dm().import_campaign(file).get("export"))) == []


def test_a_guests_old_cookies_open_their_sheet_and_they_stay_signed_in(upgraded):
    ann = upgraded.browser("guest")
    assert "Wren Ashdown" in text_of(ann.open(upgraded.links["sheet"]))
    # From here on, her browser sends whatever cookies today's server has set.
    assert ann.open(upgraded.links["campaign"]).url.path == upgraded.links["sheet"]
    assert Caller(upgraded.server, ann.make_token()).all("/campaigns")[0]["name"] == (
        "The Salt Marches"
    )


def test_a_page_left_open_through_the_upgrade_can_post_an_action(upgraded):
    cookies = upgraded.held["cookies"]["guest"]
    (csrf_secret,) = [value for name, value in cookies.items() if "csrf" in name]
    address, form = upgraded.guest().page("do/roll"), {"formula": "d6"}
    assert upgraded.browser("guest").http.post(address, data=form).status_code == 403

    headers = {"X-CSRFToken": csrf_secret, "HX-Request": "true"}
    response = upgraded.browser("guest").http.post(address, data=form, headers=headers)
    assert response.status_code == 200
    assert upgraded.last_event() == ("roll", "Ann")


def test_the_dm_is_still_signed_in(upgraded):
    assert "The Mill" in text_of(upgraded.browser("dm").open(upgraded.links["campaign"]))


def test_the_dms_password_signs_them_in(upgraded):
    visitor, dm = Visitor(upgraded.server), upgraded.held["dm"]
    assert not visitor.is_signed_in()
    visitor.sign_in(dm["username"], dm["password"])
    assert "The Mill" in text_of(visitor.open(upgraded.links["campaign"]))


def test_an_open_invitation_seats_a_newcomer(upgraded):
    visitor = Visitor(upgraded.server)
    visitor.submit(upgraded.links["invitation"], name="Dee")
    assert "The Salt Marches" in text_of(visitor.open(upgraded.links["campaign"]))
    assert upgraded.last_event() == ("join", "Dee")


def test_an_unused_sign_in_link_works_once(upgraded):
    bob, link = Visitor(upgraded.server), upgraded.links["sign_in"]
    bob.submit(link)
    assert "李" in text_of(bob.open(upgraded.links["campaign"]))
    assert Visitor(upgraded.server).http.get(link).status_code == 404


def test_whoever_was_shut_out_stays_out(upgraded):
    server, removed = upgraded.server, upgraded.held["removed"]
    assert Visitor(server).http.get(upgraded.links["revoked_invitation"]).status_code == 404
    assert Visitor(server, removed["cookies"]).http.get(upgraded.links["sheet"]).status_code == 404
    Caller(server, removed["token"], upgraded.dm().campaign_id).refused(404, "GET characters")


def test_an_invitation_from_before_a_removal_does_not_undo_it(upgraded):
    removed = Visitor(upgraded.server, upgraded.held["removed"]["cookies"])
    assert removed.http.get(upgraded.links["invitation"]).status_code == 403


def test_a_retry_from_before_the_upgrade_is_not_played_twice(upgraded):
    retry, log = upgraded.held["retry"], upgraded.dm().all("events")
    assert upgraded.guest().send("POST", **retry["request"]).json()["event"]["id"] == retry["event"]
    assert upgraded.dm().all("events") == log


def test_an_event_from_before_the_upgrade_is_undone_or_refused_but_never_half(upgraded):
    dm, undoable = upgraded.dm(), upgraded.held["undoable"]
    undo = dm.send("POST", f"events/{undoable['event']}/undo")
    what_it_made = dm.send("GET", undoable["made"])
    assert (undo.status_code, what_it_made.status_code) in [(200, 404), (409, 200)]


def test_a_fight_with_resource_dice_plays_on_to_homecoming(upgraded):
    finish_the_mill(upgraded.dm("dice"), upgraded.guest("dice"))


def test_a_fight_with_supply_plays_on_to_homecoming(upgraded):
    finish_the_barrow(upgraded.dm("supply"), upgraded.guest("supply"))
