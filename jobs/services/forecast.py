"""Whose resources a job's forecast pools."""

from campaigns.models import Member
from characters.models import Character
from characters.services.forecast import Prospect, party_prospects
from jobs.models import Job


def prospects_for(member: Member, job: Job) -> list[Prospect]:
    """Return the party's or, before it leaves, everyone's."""
    readable = Character.visible_to(member).prefetch_related("items")
    party = readable if job.is_waiting else readable.filter(job_id=job.id)
    return party_prospects(member.campaign, party, job.stops_ahead)
