import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.exceptions import Throttled

from accounts.models import Tally
from accounts.services.rate_limits import count_request, windows
from tests.server import ON_POSTGRES


@pytest.fixture
def let_through(db, monkeypatch):
    def let_through(rate, *, at, key="ann"):
        monkeypatch.setattr("accounts.services.rate_limits.time.time", lambda: at)
        for count in range(10):
            try:
                count_request(key, rate)
            except Throttled:
                return count
        return None

    return let_through


@pytest.mark.parametrize("allowed", [0, 1, 3])
def test_each_minute_lets_exactly_its_allowance_through(let_through, allowed):
    counts = [let_through(f"{allowed}/min", at=second) for second in (0, 59, 60)]
    assert counts == [allowed, 0, allowed]


def test_old_tallies_are_swept_away(let_through):
    let_through("1/min", at=0)
    let_through("1/min", at=61, key="bob")
    in_memory = [key for window in windows.values() for key in window]
    assert [tally.key for tally in Tally.objects.all()] + in_memory == ["bob"]


def test_counting_on_sqlite_writes_nothing(let_through):
    with CaptureQueriesContext(connection) as queries:
        assert let_through("2/min", at=0) == 2
    assert bool(queries) == ON_POSTGRES


def test_joining_and_the_api_need_no_returning_on_sqlite(table, monkeypatch):
    # SQLite lacks it before 3.35.
    monkeypatch.setattr(connection.features, "can_return_columns_from_insert", ON_POSTGRES)
    code = table.dm.post("invitations")["code"]
    with CaptureQueriesContext(connection) as queries:
        table.outsider.post(f"/invitations/{code}/accept")
        sent = [each["sql"] for each in queries]
    assert sent
    assert any("RETURNING" in sql for sql in sent) == ON_POSTGRES
