"""A job's story, from its public events."""

from campaigns.models import Event
from jobs.models import Job
from rules.words import as_text, counted, dotted, listed

MOST_LINES = 100


def highlights(job: Job) -> list[str]:
    """Return the latest things worth retelling, oldest first. No secret is ever among them."""
    events = Event.objects.filter(
        job_id=job.id, campaign=job.campaign_id, dm_only=False, undone_by="", notable=True
    )
    return list(events.reverse().values_list("summary", flat=True)[:MOST_LINES])[::-1]


def markdown(job: Job, lines: list[str]) -> str:
    terms = [counted(job.leg_count, "leg"), job.pay_told, job.whereabouts]
    terms = [f"For {job.client}", *terms] if job.client else terms
    party = listed(each["name"] for each in job.went)
    blocks = [
        f"## {as_text(job)}",
        as_text(dotted(*terms)),
        party and f"**Party:** {as_text(party)}",
        "\n".join(f"- {as_text(line)}" for line in lines),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"
