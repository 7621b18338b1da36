"""Fifty clients at once leave exactly the state that the log tells."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cast import real
from tests.faults.locks import locked_from_outside
from tests.remote import RemoteTable
from tests.server import ON_POSTGRES

pytestmark = pytest.mark.thorough

CROWD = 50
SECONDS_LOCKED = 5


def all_at_once(send):
    """Return how many requests got each status."""
    gate = threading.Barrier(CROWD)

    def client(number):
        gate.wait()
        return send(number).status_code

    with ThreadPoolExecutor(CROWD) as pool:
        return Counter(pool.map(client, range(CROWD)))


def test_a_crowd_on_one_die_takes_it_down_the_ladder_a_step_at_a_time(remote_table):
    ann = remote_table.ann
    wren = ann.post("characters", name="Wren")["id"]
    torches = ann.post(f"characters/{wren}/items", name="Torches", die="d8")["id"]

    statuses = all_at_once(lambda _: ann.send("POST", f"items/{torches}/use"))

    uses, ladder = ann.all("events?action=use-item"), [8, 6, 4, "last", "empty"]
    for use in uses:
        if ladder[0] == "last":
            assert use["rolls"] == []
            ladder.pop(0)
            continue
        (roll,) = use["rolls"]
        assert roll["sides"] == ladder[0]
        if roll["face"] <= 2:
            ladder.pop(0)
    left = f"d{ladder[0]}" if isinstance(ladder[0], int) else ladder[0]
    assert ann.get(f"items/{torches}")["die"] == left
    assert statuses == Counter({200: len(uses), 409: CROWD - len(uses)})
    assert left == "empty" or len(uses) == CROWD


def test_a_crowd_holding_one_failed_d8_drops_the_die_once(remote_table):
    ann = remote_table.ann
    wren = ann.post("characters", name="Wren")["id"]
    torches = ann.post(f"characters/{wren}/items", name="Torches", die="d8")["id"]
    statuses = all_at_once(
        lambda _: ann.send("POST", f"items/{torches}/use", {"rolls": real((8, 1))})
    )
    assert statuses[200] == len(ann.all("events?action=use-item")) == 1
    assert max(statuses) < 500
    assert ann.get(f"items/{torches}")["die"] == "d6"


def test_a_crowd_on_one_purse_spends_what_is_there_and_no_more(remote_table):
    ann = remote_table.ann
    wren = f"characters/{ann.post('characters', name='Wren', copper=100)['id']}"
    statuses = all_at_once(lambda _: ann.send("POST", f"{wren}/spend-money", {"copper": 3}))
    assert statuses == {200: 33, 409: 17}
    assert len(ann.all("events?action=spend-money")) == 33
    assert ann.get(wren)["copper"] == sum(line["copper"] for line in ann.all("ledger")) == 1


def test_a_crowd_on_one_stash_item_leaves_it_with_the_one_whom_the_log_names(remote_table):
    bell = remote_table.dm.post("home/stash", name="Silver bell")["id"]
    players = {"Wren": remote_table.ann, "Oake": remote_table.bob}
    ids = {name: player.post("characters", name=name)["id"] for name, player in players.items()}

    def take(number):
        name = list(players)[number % 2]
        return players[name].send("POST", f"items/{bell}/give", {"character": ids[name]})

    statuses = all_at_once(take)

    assert statuses[200] == 1
    assert max(statuses) < 500
    (taking,) = remote_table.dm.all("events?action=give-item")
    sheets = remote_table.dm.all("characters")
    (holder,) = [s["name"] for s in sheets for item in s["items"] if item["name"] == "Silver bell"]
    assert taking["summary"].startswith(f"{holder} takes")
    assert remote_table.dm.get("home")["stash"] == []


def test_actions_queued_on_a_locked_campaign_all_land_and_another_table_plays_on(
    remote_table, shared_server
):
    ann, elsewhere = remote_table.ann, RemoteTable(shared_server).dm
    with ThreadPoolExecutor(CROWD) as pool:
        with locked_from_outside(shared_server, remote_table.id):
            queued = [pool.submit(ann.roll) for _ in range(CROWD)]
            time.sleep(SECONDS_LOCKED)
            # SQLite has one writer for every table, so there the others can only read.
            if ON_POSTGRES:
                elsewhere.roll()
            assert elsewhere.all("characters") == []
            with elsewhere.pings():
                assert not any(roll.done() for roll in queued)
        rolled = [roll.result() for roll in queued]
    assert sorted(event["id"] for event in ann.all("events?action=roll")) == sorted(rolled)
