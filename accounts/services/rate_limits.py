"""Rate limits. Postgres counts for all its workers.

SQLite has one worker, which counts in memory, so that a read never waits for a writer.
"""

import threading
import time
from collections import Counter, defaultdict

from django.db import connection
from django.db.models import F
from rest_framework.exceptions import Throttled

from accounts.models import Tally

PERIODS = {"s": 1, "m": 60, "h": 3600, "d": 86400}

# One statement, so that two workers cannot both take the last request. Past the limit it changes
# no row, which is how we know.
COUNT_ONE = """
    INSERT INTO accounts_tally (key, until, requests) VALUES (%s, %s, 1)
    ON CONFLICT (key) DO UPDATE SET until = excluded.until, requests = CASE
        WHEN accounts_tally.until = excluded.until THEN accounts_tally.requests + 1 ELSE 1 END
    WHERE accounts_tally.until <> excluded.until OR accounts_tally.requests < %s
"""

windows: defaultdict[int, Counter[str]] = defaultdict(Counter)  # by when each ends
windows_lock = threading.Lock()


def count_request(key: str, rate: str) -> None:
    """Raise `Throttled` past a rate such as "600/min"."""
    number, period = rate.split("/")
    key, allowed = key[:100], int(number)
    seconds, now = PERIODS[period.strip().lower()[0]], int(time.time())
    until = (now // seconds + 1) * seconds
    count = count_in_memory if connection.vendor == "sqlite" else count_in_the_database
    if not (allowed and count(key, now, until, allowed)):
        raise Throttled(until - now, f"Too many requests: the limit is {rate}.")


def count_in_memory(key: str, now: int, until: int, allowed: int) -> bool:
    with windows_lock:
        for ended in [end for end in windows if end <= now]:
            del windows[ended]
        windows[until][key] += 1
        return windows[until][key] <= allowed


def count_in_the_database(key: str, now: int, until: int, allowed: int) -> bool:
    with_room = Tally.objects.filter(key=key, until=until, requests__lt=allowed)
    if with_room.update(requests=F("requests") + 1):
        return True
    with connection.cursor() as cursor:
        cursor.execute(COUNT_ONE, [key, until, allowed])
        if not cursor.rowcount:
            return False
    Tally.objects.filter(until__lt=now).delete()  # once for each key's new window
    return True
