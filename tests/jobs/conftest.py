"""Ann plays Wren and Bob plays Tam. Each character or job is a path in the API."""

import pytest
from django.db import transaction

from tests.cast import Table
from tests.jobs.travel import character, plan, set_out


@pytest.fixture(scope="module")
def seated(django_db_setup, django_db_blocker):
    """Seat the cast once a file, in a transaction that each test's own is nested in."""
    with django_db_blocker.unblock(), transaction.atomic():
        table = Table()
        players = {"Wren": table.ann, "Tam": table.bob}
        yield table, *(character(players[name], name, level=4, hp_max=30) for name in players)
        transaction.set_rollback(True)


@pytest.fixture
def table(seated, db):
    return seated[0]


@pytest.fixture
def wren(seated, db):
    return seated[1]


@pytest.fixture
def tam(seated, db):
    return seated[2]


@pytest.fixture
def supply_table(db):
    return Table("supply", suffix="-supply")


@pytest.fixture
def job(table, wren, tam):
    """Three legs for 100 gp, on which both have just set out."""
    return set_out(table, wren, tam, pay="100 gp")


@pytest.fixture
def planned(table):
    return plan(table, pay="100 gp")
