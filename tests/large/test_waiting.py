"""An export and a writer never wait for each other."""

import json

import pytest

from tests.faults.locks import locked_from_outside

WRITE_IN_MID_EXPORT = """
from concurrent.futures import ThreadPoolExecutor
from accounts.services.database import snapshot
from campaigns.models import Campaign

campaign = Campaign.objects.filter(id="ID")
with snapshot(), ThreadPoolExecutor() as other:
    before = campaign.get().day
    other.submit(campaign.update, day=7).result()
    during = campaign.get().day
print([before, during, campaign.get().day])
"""


def test_a_campaign_exports_while_its_lock_is_held(shared_server, remote_table):
    with locked_from_outside(shared_server, remote_table.id):
        assert remote_table.ann.get("export")["name"] == "The Salt Marches"


@pytest.mark.thorough
def test_a_snapshot_neither_stops_nor_sees_a_later_write(shared_server, remote_table):
    days = shared_server.shell(WRITE_IN_MID_EXPORT.replace("ID", remote_table.id))
    assert json.loads(days) == [0, 0, 7]
