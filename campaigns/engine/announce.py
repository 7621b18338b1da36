from uuid import UUID

from django.db import connection, transaction
from django.dispatch import Signal

CHANNEL = "legwork"

announced = Signal()  # with `campaign_id`, where the database has no way to tell of a commit


def announce(campaign_id: UUID) -> None:
    """Once this transaction commits, have the campaign's streams look again, in every process."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign_id)])
    else:
        transaction.on_commit(lambda: announced.send(None, campaign_id=campaign_id))
