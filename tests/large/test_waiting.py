"""An export and a writer never wait for each other."""

import json
import resource

import pytest

from tests.faults.locks import locked_from_outside
from tests.remote import RemoteTable
from tests.server import serving

WRITE_IN_MID_EXPORT = """
from concurrent.futures import ThreadPoolExecutor
from accounts.services.database import snapshot
from campaigns.models import Party

home = Party.objects.filter(campaign="ID")
with snapshot(), ThreadPoolExecutor() as other:
    before = home.get().day
    other.submit(home.update, day=7).result()
    during = home.get().day
print([before, during, home.get().day])
"""


def test_a_campaign_exports_while_its_lock_is_held(shared_server, remote_table):
    with locked_from_outside(shared_server, remote_table.id):
        assert remote_table.ann.get("export")["name"] == "The Salt Marches"


@pytest.mark.thorough
def test_a_snapshot_neither_stops_nor_sees_a_later_write(shared_server, remote_table):
    days = shared_server.shell(WRITE_IN_MID_EXPORT.replace("ID", remote_table.id))
    assert json.loads(days) == [0, 0, 7]


@pytest.mark.thorough
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can set the limit.")
def test_a_download_that_fills_the_disk_leaves_no_connection_in_the_past(tmp_path):
    line = {"at": "2030-01-01T00:00:00Z", "actor": "Ann", "action": "roll", "summary": "a" * 4000}
    file = {"format": "legwork-campaign", "version": 1, "name": "Long", "log": [line] * 2500}
    with serving(tmp_path) as server:
        table, pid = RemoteTable(server), server.process.pid
        upload = {"files": {"file": json.dumps(file).encode()}, "headers": table.dm.bearer}
        long = server.http.post("/api/v1/campaigns/import", **upload).json()["id"]
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1_000_000, usual[1]))
        table.dm.refused(507, f"GET /campaigns/{long}/events.csv")
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        server.shell("from campaigns.models import Party; Party.objects.update(day=7)")
        assert [table.ann.get("")["day"] for _ in range(5)] == [7] * 5
