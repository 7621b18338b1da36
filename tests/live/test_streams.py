from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from uuid import uuid4

import pytest

from campaigns.live.news import EVENTS_AT_ONCE
from tests.integration.visitors import Visitor
from tests.remote import RemotePerson, RemoteTable, Stream

either_kind = pytest.mark.parametrize("follow", [RemotePerson.stream, RemotePerson.pings])


def test_a_page_is_told_the_event_whom_it_changed_and_its_line_of_the_log(remote_table):
    wren = remote_table.ann.post("characters", name="Wren", hp_max=20)
    with remote_table.bob.pings() as pings:
        hurt = remote_table.ann.post(f"characters/{wren['id']}/damage", amount=3)
        ping = pings.next()
    line = ping.pop("line")
    assert ping == {"id": hurt["event"]["id"], "changed": [wren["id"]], "wide": False}
    assert line.startswith(f'<li id="event-{ping["id"]}"')
    assert "<b>Wren</b> takes 3 damage" in line


def test_a_die_that_holds_changes_nobody_and_one_that_drops_changes_its_owner(remote_table):
    ann = remote_table.ann
    wren = ann.post("characters", name="Wren")["id"]
    arrows = ann.post(f"characters/{wren}/items", name="Arrows", die="d8")["id"]
    with remote_table.bob.pings() as pings:
        for face, changed in ((3, []), (2, [wren])):
            ann.post(f"items/{arrows}/use", rolls=[{"sides": 8, "face": face}])
            assert pings.next()["changed"] == changed


def test_a_line_is_drawn_for_whoever_it_is_sent_to(remote_table):
    wren = remote_table.ann.post("characters", name="<i>Wren", hp_max=20)
    with remote_table.ann.pings() as anns, remote_table.bob.pings() as bobs:
        remote_table.ann.post(f"characters/{wren['id']}/damage", amount=3)
        own, others = anns.next()["line"], bobs.next()["line"]
    assert ("Undo" in own, "Undo" in others) == (True, False)
    assert "&lt;i&gt;Wren" in others


def test_a_token_is_sent_each_event_as_the_log_shows_it(remote_table):
    with remote_table.bob.stream() as stream:
        rolled = remote_table.ann.roll()
        assert stream.next() == remote_table.bob.get(f"events/{rolled}")
        assert stream.last_id == rolled


@either_kind
def test_a_stream_that_reconnects_misses_nothing_and_repeats_nothing(remote_table, follow):
    ann, bob = remote_table.ann, remote_table.bob
    with follow(bob) as first:
        seen = ann.roll()
        assert first.next_ids(1) == [seen]
    missed = [ann.roll(), ann.roll()]
    with follow(bob, last_event_id=first.last_id) as second:
        later = ann.roll()
        assert second.next_ids(3) == [*missed, later]


def test_a_stream_that_drops_before_its_first_event_misses_nothing(shared_server):
    dm = RemotePerson(shared_server)
    dm.campaign_id = dm.post("/campaigns", name="An empty log")["id"]
    for _ in ("with no log", "with a log"):
        with dm.stream() as dropped:
            pass
        missed = dm.roll()
        with dm.stream(last_event_id=dropped.last_id) as stream:
            assert stream.next_ids(1) == [missed]


def test_a_busy_table_reaches_a_stream_in_the_order_of_the_log(remote_table):
    bob = remote_table.bob
    with bob.stream() as stream, ThreadPoolExecutor(4) as pool:
        start = stream.last_id
        rolls = [pool.submit(bob.roll) for _ in range(20)]
        followed = stream.next_ids(len(rolls))
    assert followed == [event["id"] for event in bob.all(f"events?after={start}")]


def test_a_long_absence_is_made_up_in_full(remote_table, shared_server):
    bob, missed = remote_table.bob, 2 * EVENTS_AT_ONCE + 1
    start = bob.roll()
    shared_server.shell(
        "from campaigns.models import Event\n"
        f"Event.objects.bulk_create([Event(campaign_id='{remote_table.id}')"
        f" for _ in range({missed})])"
    )
    with bob.stream(last_event_id=start) as stream:
        assert stream.next_ids(missed) == [each["id"] for each in bob.all(f"events?after={start}")]


@either_kind
def test_a_player_hears_nothing_of_what_only_the_dm_may_see(remote_table, follow):
    dm, ann = remote_table.dm, remote_table.ann
    with follow(dm) as dms, follow(ann) as anns:
        secret = dm.post("jobs", title="The Drowned Mill")["event"]
        assert secret["dm_only"]
        with follow(ann) as reopened:
            assert reopened.opening == anns.opening
        public = dm.roll()
        assert dms.next_ids(2) == [secret["id"], public]
        assert anns.frame()["id"] == public


def test_a_secret_event_is_no_more_a_place_to_resume_from_than_a_made_up_one(remote_table):
    secret = remote_table.dm.post("jobs", title="The Drowned Mill")["event"]["id"]
    hidden, unknown, garbled = (
        remote_table.ann.send("GET", "events/stream", headers={"Last-Event-ID": last_seen})
        for last_seen in (secret, str(uuid4()), "17")
    )
    assert (hidden.status_code, unknown.status_code, garbled.status_code) == (404, 404, 400)
    assert hidden.json() == unknown.json()


def test_a_table_hears_nothing_of_another(remote_table, shared_server):
    with remote_table.dm.stream() as stream:
        RemoteTable(shared_server).dm.roll()
        ours = remote_table.dm.roll()
        assert stream.next_ids(1) == [ours]


def test_more_streams_than_database_connections_all_hear_and_play_goes_on(remote_table):
    with ExitStack() as stack:
        streams = [stack.enter_context(remote_table.bob.pings()) for _ in range(30)]
        rolled = remote_table.ann.roll()
        assert [stream.next()["id"] for stream in streams] == [rolled] * 30


@either_kind
def test_a_removed_members_stream_ends_and_the_others_go_on(remote_table, follow):
    with follow(remote_table.ann) as anns, follow(remote_table.bob) as bobs:
        removal = remote_table.dm.delete(f"members/{remote_table.ann.member_id}")
        assert anns.next() is None
        assert bobs.next_ids(1) == [removal["event"]["id"]]
    remote_table.ann.refused(404, "GET events/stream")


def test_a_revoked_tokens_stream_ends_with_no_event_to_wake_it(remote_table):
    ann = remote_table.ann
    with ann.stream() as stream, ann.pings() as pings:
        assert ann.submit(f"/account/tokens/{ann.token_id}/revoke").status_code == 302
        assert stream.next() is None
        rolled = remote_table.bob.roll()
        assert pings.next_ids(1) == [rolled]
    ann.refused(401, "GET events/stream")


def test_signing_out_ends_that_browsers_stream_and_no_other(remote_table):
    ann = remote_table.ann
    with ann.pings() as pings, ann.stream() as stream, remote_table.bob.pings() as bobs:
        assert ann.submit("/accounts/logout/").status_code == 302
        assert pings.next() is None
        rolled = remote_table.dm.roll()
        assert stream.next_ids(1) == bobs.next_ids(1) == [rolled]


def test_a_new_password_ends_the_streams_of_the_old_sign_ins(remote_table):
    ann, form = remote_table.ann, dict.fromkeys(["password1", "password2"], "nine wet torches")
    with ann.pings() as pings:
        assert ann.submit("/accounts/password/set/", **form).status_code == 302
        assert pings.next() is None


def test_a_password_set_on_the_command_line_lets_nothing_more_through(remote_table, shared_server):
    with remote_table.dm.pings() as pings:
        shared_server.shell(
            "from accounts.models import User\n"
            f"user = User.objects.get(memberships='{remote_table.dm.member_id}')\n"
            "user.set_password('nine wet torches'); user.save()"
        )
        remote_table.ann.roll()
        assert pings.next() is None


def test_a_guests_new_phone_ends_the_old_ones_stream(remote_table, shared_server):
    old_phone, new_phone = Visitor(shared_server), Visitor(shared_server)
    old_phone.submit(f"/join/{remote_table.dm.post('invitations')['code']}", name="Cy")
    guest = remote_table.dm.all("members")[-1]
    link = remote_table.dm.post(f"members/{guest['id']}/sign-in-link")["url"]
    with old_phone.http.stream("GET", remote_table.dm.page("events/stream")) as response:
        pings = Stream(response)
        new_phone.submit(link)
        assert pings.next() is None


@pytest.mark.thorough
def test_a_users_streams_are_limited_by_name_and_nobody_elses_are(remote_table):
    ann = remote_table.ann
    with ExitStack() as stack:
        streams = [stack.enter_context(ann.stream()) for _ in range(100)]
        rolled = ann.roll()
        assert all(stream.next_ids(1) == [rolled] for stream in streams)
        assert "limit is 100 open streams" in ann.refused(429, "GET events/stream")["message"]
        stack.enter_context(remote_table.bob.stream())


def test_a_demoted_dm_hears_no_more_secrets_and_follows_as_nobody_else(remote_table):
    dm, ann = remote_table.dm, remote_table.ann
    dm.patch(f"members/{ann.member_id}", role="dm")
    with ann.stream() as own, ann.stream(acting_member=dm.member_id) as borrowed:
        demotion = dm.patch(f"members/{ann.member_id}", role="player")["event"]["id"]
        dm.post("jobs", title="The Drowned Mill")
        public = dm.roll()
        assert own.next_ids(2) == [demotion, public]
        assert borrowed.next() is None


def test_deleting_a_campaign_ends_its_streams(remote_table):
    with remote_table.dm.stream() as stream, remote_table.ann.pings() as pings:
        remote_table.dm.delete("")
        assert (stream.next(), pings.next()) == (None, None)


def test_deleting_an_account_ends_its_streams_and_tells_the_table(remote_table):
    ann = remote_table.ann
    with ann.stream() as stream, ann.pings() as pings, remote_table.dm.stream() as dms:
        assert ann.submit("/account/delete").status_code == 302
        assert (stream.next(), pings.next()) == (None, None)
        assert dms.next()["summary"].endswith("leaves the table.")
