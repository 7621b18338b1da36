"""Each file seats its tables once. Whatever a test does at them is rolled back after it."""

import pytest
from django.db import transaction

from tests.cast import Table


@pytest.fixture(scope="module")
def seated(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        yield {preset: Table(preset, suffix=f"-{preset}") for preset in ("generous", "supply")}
        transaction.set_rollback(True)


@pytest.fixture
def table(seated, db):
    return seated["generous"]


@pytest.fixture
def supply_table(seated, db):
    return seated["supply"]
