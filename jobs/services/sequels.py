"""Jobs that follow one another."""

from typing import Any

from django.db.models import Case, OuterRef, QuerySet, Subquery, When

from campaigns.models import Campaign
from jobs.models import Job, SecretNote
from rules.home import Outcome
from rules.legs import Phase
from rules.refusal import BadInput
from rules.words import listed


def with_what_led_to_them(jobs: QuerySet[Job], campaign: Campaign) -> QuerySet[Any]:
    """Give each secret plan that follows a completed job that job's title, as `led_to_by`."""
    earlier = campaign.jobs.filter(
        id=OuterRef("secret_note__follows_id"), outcome=Outcome.COMPLETED
    )
    return jobs.annotate(
        led_to_by=Case(When(phase=Phase.PLANNED, then=Subquery(earlier.values("title"))))
    )


def following(job: Job) -> QuerySet[Job]:
    return job.campaign.jobs.filter(secret_note__follows_id=job.id)


def reminder(job: Job) -> str:
    if job.outcome is not Outcome.COMPLETED:
        return ""
    titles = listed(following(job).filter(phase=Phase.PLANNED))
    return titles and f"To offer next: {titles}."


def follow(job: Job, earlier: Job | None) -> None:
    before = dict(job.campaign.secret_notes.values_list("job_id", "follows_id"))
    step = earlier.id if earlier else None
    while step and step != job.id:
        step = before.pop(step, None)
    if step:
        raise BadInput("A job cannot follow itself, or one that follows it.", field="follows")
    SecretNote.on(job).change(follows_id=earlier.id if earlier else None)
