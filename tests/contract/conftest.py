from random import Random
from types import SimpleNamespace

import pytest

from tests.contract.world import rolled_back, two_worlds


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    """Built once, in a transaction within which each test has a savepoint."""
    with django_db_blocker.unblock(), rolled_back(), pytest.MonkeyPatch.context() as patch:
        patch.setattr("rules.dice.secrets", SimpleNamespace(randbelow=Random(1).randrange))
        yield two_worlds()
