import os
import subprocess
import sys
import threading

import pytest

from tests.cast import real
from tests.server import ROOT, SECONDS_OF_PATIENCE

BOT = ROOT / "examples/chat_bot.py"


@pytest.fixture
def chat(remote_table):
    """Return a function that types some lines, and returns the next one that the bot says."""
    dm = remote_table.dm
    environment = os.environ | {"LEGWORK_TOKEN": dm.token, "no_proxy": "*"}
    command = [sys.executable, BOT, dm.server.url + dm.url("")]
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, env=environment, text=True, **pipes) as bot:
        patience = threading.Timer(SECONDS_OF_PATIENCE, bot.kill)
        patience.start()

        def chat(*lines):
            print(*lines, sep="\n", file=bot.stdin, flush=True)
            return bot.stdout.readline().strip()

        yield chat
        patience.cancel()
    assert bot.returncode == 0


def test_the_example_is_under_a_hundred_lines():
    assert len(BOT.read_text().splitlines()) < 100


def test_the_bot_acts_for_each_player_and_says_who_runs_dry(remote_table, chat):
    table, items = remote_table, {}
    for person, account, name in [(table.ann, "ann", "Ilo"), (table.bob, "Zoà", "Bram")]:
        table.dm.patch(f"members/{person.member_id}", external_id=account)
        sheet = person.post("characters", name=name)["id"]
        items[name] = person.post(f"characters/{sheet}/items", name="Torches", die="last")["id"]

    assert "2d6" in chat("Zoà: Roll 2d6")
    assert "Ilo has run dry: no more Torches!" in {chat("ann: use torch"), chat()}
    assert chat("ann: use rope") == "ann has no rope."
    table.bob.post(f"characters/{sheet}/items", name="Torc")
    assert chat("Zoà: use tor") == "Which: Torc or Torches?"
    assert "Acting-Member" in chat("cyd: roll d6")
    actors = [(each["actor"]["id"], bool(each["actor"]["via"])) for each in table.dm.all("events")]
    assert actors[-3:-1] == [(table.bob.member_id, True), (table.ann.member_id, True)]

    table.dm.post("roll", formula="d6", rolls=real((6, 1)), secret=True)
    table.bob.post(f"items/{items['Bram']}/use")  # from his sheet, and not through the bot
    assert chat() == "Bram has run dry: no more Torches!"
