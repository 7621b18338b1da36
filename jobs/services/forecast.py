"""Whose resources a job's forecast pools."""

from campaigns.models import Member
from characters.models import Character
from characters.services.forecast import Forecast, forecast_for
from jobs.models import Job


def forecast_of(member: Member, job: Job) -> Forecast:
    """Return the party's or, before it leaves, everyone's."""
    readable = Character.visible_to(member)
    party = readable if job.is_waiting else readable.filter(job_id=job.id)
    return forecast_for(member.campaign, party, job.stops_ahead)
