"""Clearing away a campaign that has no members, and that nobody can therefore see.

Deleting a campaign takes its members first, and importing one seats its DM last.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import Error as DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from accounts.services.database import in_database
from campaigns.engine.locking import a_short_turn
from campaigns.models import Campaign

ROWS_A_TURN = 500
LONGER_THAN_ANY_IMPORT = timedelta(hours=6)
SECONDS_BETWEEN_SWEEPS = 3600


def purge(campaign_id: UUID) -> None:
    with suppress(DatabaseError):  # it is out of sight already, and the sweep will finish
        for _ in turns_of_purging(campaign_id):
            pass


def turns_of_purging(campaign_id: UUID) -> Iterator[bool]:
    for rows in children_first(Campaign.objects.filter(id=campaign_id, members=None)):
        while keys := list(rows.order_by().values_list("pk", flat=True)[:ROWS_A_TURN]):
            with a_short_turn(campaign_id):
                rows.model._base_manager.filter(pk__in=keys).delete()
            yield True


def children_first(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    for link in rows.model._meta.related_objects:
        children = link.related_model._base_manager.filter(**{f"{link.field.name}__in": rows})
        yield from children_first(children)
    yield rows


def abandoned() -> list[UUID]:
    old = Campaign.objects.filter(created__lt=timezone.now() - LONGER_THAN_ANY_IMPORT)
    return list(old.filter(members=None).values_list("id", flat=True))


async def sweep() -> None:
    """Finish what a killed import or deletion left, a turn at a time so that it can be stopped."""
    for campaign_id in await in_database(abandoned):
        take_a_turn = partial(next, turns_of_purging(campaign_id), False)
        while await in_database(take_a_turn):
            pass


async def keep_sweeping() -> None:
    while True:
        with suppress(DatabaseError):
            await sweep()
        await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)
