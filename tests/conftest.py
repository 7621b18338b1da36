import gc
import socket
import threading
from functools import partial
from unittest.mock import patch

import pytest

from accounts.services import rate_limits
from campaigns.engine import play
from campaigns.engine.problems import EXPECTED
from rules.dice import Dice

pytest.register_assert_rewrite("tests.cast", "tests.integration")

from tests.cast import Table  # noqa: E402
from tests.remote import RemoteTable  # noqa: E402
from tests.server import serving  # noqa: E402


def pytest_itemcollected(item):
    if "shared_server" in item.fixturenames:
        item.add_marker(pytest.mark.thorough)


def pytest_collection_finish():
    """As in a server, what is loaded by now lasts, and need not be looked through again."""
    gc.set_threshold(50_000)
    gc.freeze()


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def supply_table(db):
    return Table("supply")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("shared"), LEGWORK_WEBHOOK_HOSTS="127.0.0.1") as server:
        yield server


@pytest.fixture
def remote_table(shared_server):
    return RemoteTable(shared_server)


@pytest.fixture(scope="session", autouse=True)
def no_free_rerolls():
    """Fail any test in which an action refuses after the server has rolled."""
    real_perform, real_dice_for, latest = play.perform, play.dice_for, threading.local()

    def dice_for(*arguments):
        latest.dice = real_dice_for(*arguments)
        return latest.dice

    def perform(move, *arguments):
        latest.dice = Dice()
        try:
            return real_perform(move, *arguments)
        except EXPECTED as refusal:
            if any(not roll.typed for roll in latest.dice.rolls):
                raise AssertionError(f"{move.action.__name__} refused after rolling") from refusal
            raise

    with patch.multiple(play, perform=perform, dice_for=dice_for):
        yield


@pytest.fixture(scope="session", autouse=True)
def no_name_servers():
    """A fuzzer's made-up webhook must not be looked up."""
    numbers_only = partial(socket.getaddrinfo, flags=socket.AI_NUMERICHOST)
    with patch("campaigns.outbox.webhooks.guard.getaddrinfo", numbers_only):
        yield


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    rate_limits.windows.clear()
