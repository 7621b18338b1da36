"""Rate limits that every worker shares, counted in the database."""

import time

from django.db import connection
from rest_framework.exceptions import Throttled

from accounts.models import Tally

PERIODS = {"s": 1, "m": 60, "h": 3600, "d": 86400}

# One statement, so that two workers cannot both take the last request.
COUNT_ONE = """
    INSERT INTO accounts_tally (key, until, requests) VALUES (%s, %s, 1)
    ON CONFLICT (key) DO UPDATE SET until = excluded.until, requests = CASE
        WHEN accounts_tally.until = excluded.until THEN accounts_tally.requests + 1 ELSE 1 END
    RETURNING requests
"""


def count_request(key: str, rate: str) -> None:
    """Raise `Throttled` past a rate such as "600/min"."""
    allowed, period = rate.split("/")
    seconds, now = PERIODS[period.strip().lower()[0]], int(time.time())
    until = (now // seconds + 1) * seconds
    with connection.cursor() as cursor:
        cursor.execute(COUNT_ONE, [key[:100], until])
        (requests,) = cursor.fetchone()
    if requests == 1:
        Tally.objects.filter(until__lt=now).delete()
    if requests > int(allowed):
        raise Throttled(until - now, f"Too many requests: the limit is {rate}.")
