from types import SimpleNamespace

import pytest

from tests.cast import Table
from tests.contract.world import rolled_back


@pytest.fixture(scope="module")
def seated(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        table = Table(suffix="-write-path")
        ilo = table.ann.post("characters", name="Ilo", level=3, hp_max=20, copper=1000)["id"]
        bram = table.bob.post("characters", name="Bram", hp_max=20)["id"]
        arrows = table.ann.post(f"characters/{ilo}/items", name="Arrows", die="d8")["id"]
        yield SimpleNamespace(table=table, ilo=ilo, bram=bram, arrows=arrows)


@pytest.fixture
def table(seated, db):
    """One table serves a whole file, and each test has a savepoint."""
    return seated.table


@pytest.fixture
def ilo(seated):
    """The path of Ann's character, who has 20 HP and 10 gp."""
    return f"characters/{seated.ilo}"


@pytest.fixture
def bram(seated):
    """The path of Bob's character, who has 20 HP."""
    return f"characters/{seated.bram}"


@pytest.fixture
def arrows(seated):
    """The path of Ilo's arrows, at d8."""
    return f"items/{seated.arrows}"
