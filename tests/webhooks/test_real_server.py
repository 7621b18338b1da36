import pytest

from tests.remote import RemoteTable
from tests.server import serving
from tests.webhooks.listeners import HANG, listening

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_events_that_wait_or_are_on_their_way_outlast_a_restart(tmp_path, stop):
    with (
        serving(tmp_path, LEGWORK_WEBHOOK_HOSTS="127.0.0.1") as server,
        listening() as down,
        listening() as slow,
    ):
        table = RemoteTable(server)
        down.join(table).usual, slow.join(table).usual = 503, HANG
        rolled = [table.ann.roll()]
        for listener in (down, slow):
            listener.wait_until(lambda listener=listener: listener.requests)
        rolled += [table.ann.roll() for _ in range(5)]
        getattr(server.process, stop)()
        server.process.wait()
        down.usual = slow.usual = 204
        server.start()
        for listener in (down, slow):
            listener.wait_until(lambda listener=listener: len(listener.events) >= len(rolled))
            assert [each["id"] for each in listener.events] == rolled
        assert "Traceback" not in server.log.read_text()
