"""An open table. Ann plays Wren and Pip, and Bob plays Tam. Each is a path in the API."""

import pytest
from django.db import transaction

from tests.cast import Table
from tests.jobs.travel import character, set_out


@pytest.fixture(scope="module")
def club(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        table = Table()
        table.house_rules(open_table=True)
        players = {"wren": table.ann, "tam": table.bob, "pip": table.ann}
        sheet = {"level": 4, "hp": 20, "hp_max": 30, "copper": 1000}
        for name, player in players.items():
            setattr(table, name, character(player, name.capitalize(), **sheet))
        yield table
        transaction.set_rollback(True)


@pytest.fixture
def table(club, db):
    return club


@pytest.fixture
def mill(table):
    return set_out(table, table.wren, title="The Mill", pay="10 gp")


@pytest.fixture
def barrow(table, mill):
    return set_out(table, table.tam, title="The Barrow")
