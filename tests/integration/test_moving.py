"""A campaign goes from a server on one database to a server on the other, as the manual says."""

import json
import re

import pytest

from tests.exporting import stories
from tests.integration.playing_on import finish_the_barrow, finish_the_mill
from tests.integration.visitors import Caller
from tests.remote import RemotePerson, RemoteTable
from tests.server import needs_postgres, serving

pytestmark = [pytest.mark.thorough, needs_postgres]

ID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")
VENDOR = "from django.db import connection; print(connection.vendor)"
CAMPAIGNS = {
    "dice": ("generous", stories.on_the_road, finish_the_mill),
    "supply": ("supply", stories.scavenging, finish_the_barrow),
}


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with (
        serving(tmp_path_factory.mktemp("sqlite"), DATABASE_URL="") as one,
        serving(tmp_path_factory.mktemp("postgres")) as other,
    ):
        yield {server.shell(VENDOR): server for server in (one, other)}


def in_play(dm):
    """Return what the API shows, less the ids and owners, which are each server's own."""
    paths = ["characters", "carriers", "clients", "jobs", "home", "ledger", "prompts"]
    text = json.dumps({path: dm.get(path) for path in paths})
    return json.loads(ID.sub("", re.sub(r'"owner": [^,]+,', "", text)))


def seat_a_player(dm):
    player = Caller(dm.server, RemotePerson(dm.server).token, dm.campaign_id)
    member = player.post(f"/invitations/{dm.post('invitations')['code']}/accept")["member"]
    for character in dm.all("characters"):
        dm.patch(f"characters/{character['id']}", owner=member["id"])
    return player


@pytest.mark.parametrize("campaign", CAMPAIGNS)
@pytest.mark.parametrize(("here", "there"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_a_moved_campaign_arrives_whole_and_plays_on(servers, here, there, campaign):
    preset, begin, finish = CAMPAIGNS[campaign]
    table = RemoteTable(servers[here])
    table.dm.patch("", preset=preset)
    begin(table)
    file = table.dm.get("export")

    dm = Caller(servers[there], RemotePerson(servers[there]).token).import_campaign(file)

    assert dm.get("export") == file
    assert in_play(dm) == in_play(table.dm)
    finish(dm, seat_a_player(dm))
