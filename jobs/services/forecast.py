"""Who is going on a job, and so whose resources its forecast pools."""

from collections.abc import Collection
from uuid import UUID

from campaigns.models import Member
from characters.models import Character
from characters.services.forecast import Forecast, forecast_for
from jobs.models import Job


def forecast_of(member: Member, job: Job, ticked: Collection[UUID] | None = None) -> Forecast:
    """Return the party's. Before it leaves, that is those ticked, signed up, or else everyone."""
    party = Character.visible_to(member)
    if not job.is_waiting:
        party = party.filter(job_id=job.id)
    elif ticked is not None:
        party = party.filter(id__in=ticked)
    elif member.campaign.is_open:
        party = party.filter(id__in=[each.id for each in job.seating.seated])
    return forecast_for(member.campaign, party, job.stops_ahead)
