"""A long campaign moves in pieces, and is never seen half made or half deleted."""

import json
import tracemalloc
from datetime import timedelta
from unittest.mock import Mock

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.db import OperationalError
from django.db.models import F
from django.http import Http404

from campaigns.models import Campaign, Event, Invitation, Member, Row
from campaigns.services import downloads, membership, purging
from exports.services import reading, restoring
from exports.services.writing import campaign_as_file
from tests.exporting.files import as_upload, changed, import_campaign, kept, refusal_of
from tests.exporting.test_importing import FAULTS, ROAD, SITE, holds

# The parser of large files reads half a surrogate pair as "?", and takes NaN for no JSON.
NOT_JSON = ("clients.0.name: Surrogate", "use_rates.dice.torches: A valid number")
BARE = b'{"format": "legwork-campaign", "version": 1, "name": "Bare"'


class Killed(BaseException):
    """No handler of errors gets to tidy up after this."""


def die(*_):
    raise Killed


@pytest.fixture(autouse=True)
def every_file_is_large(monkeypatch):
    monkeypatch.setattr(reading, "LARGEST_READ_WHOLE", 0)
    monkeypatch.setattr(restoring, "LETTERS_A_TURN", 5000)
    monkeypatch.setattr(purging, "ROWS_A_TURN", 20)


def census():
    return {model: model.objects.count() for model in apps.get_models() if issubclass(model, Row)}


def sweep_after(hours):
    Campaign.objects.update(created=F("created") - timedelta(hours=hours))
    async_to_sync(purging.sweep)()


@pytest.mark.django_db(transaction=True)  # so that each turn's foreign keys are checked
@pytest.mark.parametrize("name", [ROAD, SITE])
def test_a_file_goes_in_and_out_and_away_a_row_at_a_time(table, name, monkeypatch):
    monkeypatch.setattr(restoring, "LETTERS_A_TURN", 0)
    monkeypatch.setattr(downloads, "LARGEST_IN_MEMORY", 100)
    before = census()
    dm = import_campaign(table.ann, kept(name))
    reply = dm.send("GET", "export")
    assert reply.streaming
    assert reply["Content-Disposition"].endswith('.json"')
    assert holds(json.loads(reply.getvalue()), kept(name))
    dm.delete("")
    assert census() == before


@pytest.mark.parametrize("cause", [cause for cause in FAULTS if cause not in NOT_JSON])
def test_a_large_file_is_checked_as_a_small_one_is(cause):
    name, changes = FAULTS[cause]
    document = kept(name)
    assert cause in refusal_of(changed(document | {"log": document["log"][:3]}, changes))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_large_file_saved_again_by_another_program_reads_the_same(encoding):
    text = '{\r\n"name": "Varèse 🎲", "version": 1.0, "format": "legwork-campaign"}\r\n'
    assert reading.read_campaign(as_upload(text.encode(encoding)))["name"] == "Varèse 🎲"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (BARE + b', "log": [{"at":', "cut off"),
        (BARE + b"} {}", "not JSON"),
        (b"  ", "not JSON"),
        (BARE + b', "x": ' + b"9" * 5000 + b"}", "not JSON"),
        (BARE + b', "x": "caf\xe9"}', "not UTF-8"),
        (BARE + b', "log": ' + b"[" * 60 + b"]" * 60 + b"}", "nested too deeply"),
        (BARE + b', "log": [[' + b"0," * 100 + b"0]]}", "too many values"),
        (BARE + b"".join(b', "%d": 0' % n for n in range(100)) + b"}", "too many values"),
        (BARE + b', "log": ["' + b"a" * 300_000 + b'"]}', "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_large_file_that_is_broken_or_has_a_vast_part_is_refused(content, cause, monkeypatch):
    monkeypatch.setattr(reading, "MOST_VALUES_IN_A_PART", 100)
    monkeypatch.setattr(reading, "LARGEST_PART", 200_000)
    assert cause in refusal_of(content)


def peak_of(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.thorough
def test_memory_does_not_follow_the_length_of_the_log(table, monkeypatch):
    monkeypatch.setattr(downloads, "LARGEST_IN_MEMORY", 100)
    line = {"at": "2030-01-01T00:00:00Z", "actor": "Ann", "action": "roll", "summary": "a" * 500}

    def peaks_with(events):
        log = [line | {"key": f"event-{number}"} for number in range(events)]
        file = as_upload(json.loads(BARE + b"}") | {"log": log})
        dm, reading_it = peak_of(lambda: restoring.import_campaign(table.ann.user, {"file": file}))
        path = f"/campaigns/{dm.campaign_id}/export"
        reply, writing_it = peak_of(lambda: table.ann.send("GET", path))
        assert len(json.loads(reply.getvalue())["log"]) == events
        return reading_it, writing_it

    peaks_with(500)  # which loads the code
    for short, long in zip(peaks_with(1000), peaks_with(5000), strict=True):
        assert long < short + 4000 * 500 / 4  # a quarter of the added text


def test_a_killed_import_leaves_nothing_to_see_and_is_swept_away(table, monkeypatch):
    before = census()
    monkeypatch.setattr(restoring, "known_as", die)
    with pytest.raises(Killed):
        restoring.import_campaign(table.ann.user, {"file": as_upload(kept(SITE))})
    left = Campaign.objects.exclude(id=table.id).get()
    assert [each["id"] for each in table.ann.all("/campaigns")] == [table.id]
    table.ann.refused(404, f"GET /campaigns/{left.id}")
    sweep_after(hours=1)
    assert left.events.exists()  # another worker might still be importing it
    sweep_after(hours=6)
    assert census() == before


def test_a_killed_deletion_has_shut_everyone_out_and_is_swept_away(table, monkeypatch):
    table.ann.post("characters", name="Wren", kit="ranger")
    invitation = Invitation.objects.get()
    monkeypatch.setattr("legwork.services.deleting.purge", die)
    with pytest.raises(Killed):
        table.dm.delete("")
    for person in (table.dm, table.ann):
        person.refused(404, "GET characters")
    table.outsider.refused(404, f"POST /invitations/{invitation.code}/accept")
    with pytest.raises(Http404):  # for one who found the invitation just before
        membership.join(invitation, table.outsider.user, {})
    sweep_after(hours=7)
    assert not any(census().values())


def test_a_campaign_with_members_is_never_purged(table):
    before = census()
    purging.purge(table.id)
    assert census() == before
    assert Event.objects.exists()


def test_a_deletion_that_cannot_clear_up_has_still_happened(table, monkeypatch):
    monkeypatch.setattr(purging, "a_short_turn", Mock(side_effect=OperationalError))
    assert table.dm.delete("") == {"id": table.id}


def test_an_export_that_waited_goes_by_the_seat_as_it_is_now(table):
    table.dm.post("jobs", title="HUSH", leg_count=2)
    dm = Member.objects.get(id=table.dm.member_id)
    Member.objects.update(role="player")
    assert "HUSH" not in "".join(downloads.json_pieces(campaign_as_file(dm)))
    Member.objects.all().delete()
    with pytest.raises(Http404):
        next(campaign_as_file(dm))
