import pytest

from tests.fights.arena import Arena
from tests.seated import seated, supply_table, table  # noqa: F401


@pytest.fixture
def arena(table):  # noqa: F811
    return Arena(table)


@pytest.fixture
def fight(arena):
    """Wren's turn. The order is Wren 20, Thug 1 and Thug 2 at 12, and Bram 5."""
    return arena.begin({"name": "Thug", "count": 2, "initiative": 12})
