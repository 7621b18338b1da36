from uuid import UUID

from django.db import connection, transaction

from campaigns.live.hub import hub

CHANNEL = "legwork"


def announce(campaign_id: UUID) -> None:
    """Once this transaction commits, have the campaign's streams look again, in every process."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign_id)])
    else:
        transaction.on_commit(lambda: hub.ring_from_a_thread(campaign_id))
