"""Who may see a row at one moment, as its `visible_to` would say."""

from typing import Any
from uuid import UUID

from campaigns.engine.changes import Moment
from campaigns.models.event import DMS, EVERYONE
from characters.models import Character
from fights.models import Combatant
from jobs.models import Client, Job
from rules.legs import Phase
from rules.turns import Side


def readers_of(character_id: UUID | None, at: Moment) -> str:
    """A deleted sheet cannot be asked about later, so it goes by what it last was."""
    if character_id is None:
        return EVERYONE
    is_deleted = character_id in at.journal.rows and not at.journal.stored[character_id]
    last_seen = at.row(Character, character_id) if is_deleted else None
    if last_seen is None:
        return str(character_id)
    return EVERYONE if last_seen.dead else str(last_seen.owner_id or character_id)


def the_sheet(character: Character, at: Moment) -> str:
    return readers_of(character.id, at)


def its_sheet(row: Any, at: Moment) -> str:
    return readers_of(row.character_id, at)


def once_offered(job: Job, at: Moment) -> str:
    return DMS if job.is_secret else EVERYONE


def once_met(client: Client, at: Moment) -> str:
    written = [key for key in at.journal.written if isinstance(at.journal.rows[key], Job)]
    jobs = filter(None, (at.row(Job, key) for key in written))
    if client.at_home or any(job.client_id == client.id and not job.is_secret for job in jobs):
        return EVERYONE
    others = Job.objects.filter(client=client.id).exclude(id__in=written)
    return EVERYONE if others.exclude(phase=Phase.PLANNED).exists() else DMS


def unless_hidden(combatant: Combatant, at: Moment) -> str:
    return DMS if combatant.hidden else EVERYONE


def if_an_ally(combatant: Combatant, at: Moment) -> str:
    return unless_hidden(combatant, at) if combatant.side is Side.ALLY else DMS
