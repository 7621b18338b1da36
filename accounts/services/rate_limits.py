"""Rate limits that every worker shares, counted in the database."""

import time

from django.db import connection
from django.db.models import F
from rest_framework.exceptions import Throttled

from accounts.models import Tally

PERIODS = {"s": 1, "m": 60, "h": 3600, "d": 86400}

# One statement, so that two workers cannot both take the last request. Past the limit it changes
# no row, which is how we know: RETURNING needs a later SQLite than Django does.
COUNT_ONE = """
    INSERT INTO accounts_tally (key, until, requests) VALUES (%s, %s, 1)
    ON CONFLICT (key) DO UPDATE SET until = excluded.until, requests = CASE
        WHEN accounts_tally.until = excluded.until THEN accounts_tally.requests + 1 ELSE 1 END
    WHERE accounts_tally.until <> excluded.until OR accounts_tally.requests < %s
"""


def count_request(key: str, rate: str) -> None:
    """Raise `Throttled` past a rate such as "600/min"."""
    number, period = rate.split("/")
    key, allowed = key[:100], int(number)
    seconds, now = PERIODS[period.strip().lower()[0]], int(time.time())
    until = (now // seconds + 1) * seconds
    with_room = Tally.objects.filter(key=key, until=until, requests__lt=allowed)
    if with_room.update(requests=F("requests") + 1):
        return
    with connection.cursor() as cursor:
        cursor.execute(COUNT_ONE, [key, until, allowed])
        if not (cursor.rowcount and allowed):
            raise Throttled(until - now, f"Too many requests: the limit is {rate}.")
    Tally.objects.filter(until__lt=now).delete()  # once for each key's new window
