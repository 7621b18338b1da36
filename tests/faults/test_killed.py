import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.cast import real
from tests.fights.arena import Arena
from tests.remote import RemoteTable
from tests.server import serving

pytestmark = pytest.mark.thorough

CLIENTS, REQUESTS, KILLED_AFTER, PURSE = 8, 36, 15, 1000


def test_a_killed_server_loses_no_acknowledged_action_halves_none_and_a_resend_applies_once(
    tmp_path,
):
    with serving(tmp_path) as server:
        dm = RemoteTable(server).dm
        giver = dm.post("characters", name="Wren", copper=PURSE)["id"]
        taker = dm.post("characters", name="Oake", copper=0)["id"]
        acknowledged, counting = {}, threading.Lock()

        def give(key):
            """A gift writes two purses, two ledger lines and an event."""
            path, gift = f"characters/{giver}/give-money", {"copper": 1, "to": taker}
            reply = dm.send("POST", path, gift, {"Idempotency-Key": str(key)})
            assert reply.status_code == 200, reply.text
            return reply.json()["event"]["id"]

        def give_until_killed(key):
            with suppress(httpx.TransportError):
                event = give(key)
                with counting:
                    acknowledged[key] = event
                    if len(acknowledged) == KILLED_AFTER:
                        server.process.kill()

        def gifts_in_the_log():
            gifts = [event["id"] for event in dm.all("events?action=give-money")]
            purses = [dm.get(f"characters/{each}")["copper"] for each in (giver, taker)]
            assert purses == [PURSE - len(gifts), len(gifts)]
            lines = [line["copper"] for line in dm.all("ledger") if line["kind"] == "transfer"]
            assert sorted(lines) == [-1] * len(gifts) + [1] * len(gifts)
            return gifts

        with ThreadPoolExecutor(CLIENTS) as pool:
            list(pool.map(give_until_killed, range(REQUESTS)))
        assert KILLED_AFTER <= len(acknowledged) < REQUESTS
        server.process.wait()
        server.start()

        assert set(acknowledged.values()) <= set(gifts_in_the_log())
        resent = {key: give(key) for key in range(REQUESTS)}
        assert acknowledged.items() <= resent.items()
        assert sorted(gifts_in_the_log()) == sorted(set(resent.values()))
        assert len(set(resent.values())) == REQUESTS


def test_a_fight_plays_on_after_its_server_is_killed(tmp_path):
    with serving(tmp_path) as server:
        table = RemoteTable(server)
        arena = Arena(table).begin({"name": "Thug", "initiative": 12})
        arena.shoot("Thug", 20)
        before = table.dm.get("fight")
        server.process.kill()
        server.process.wait()
        server.start()

        assert table.dm.get("fight") == before
        table.ann.post(f"{arena.bow}/hit", target=arena.id("Thug"), rolls=real((8, 1), (8, 1)))
        table.ann.post("next-turn", rolls=real((8, 1)))
        assert (arena["Thug"]["hp"], arena.die(arena.arrows)) == (27, "d6")
