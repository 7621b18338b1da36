"""An offer as an entry in a calendar."""

from datetime import datetime

from django.db.models import Count, Max
from icalendar import Calendar, Event

from campaigns.templatetags.markdown import without_markdown
from jobs.models import Job
from rules.sign_ups import TIME_IN_A_CALENDAR


def entry_for(job: Job, starts_at: datetime, url: str) -> str:
    """Its id is the job's, so that adding it again moves the entry when the date has changed."""
    public = job.campaign.events.filter(job_id=job.id, dm_only=False)
    history = public.aggregate(latest=Max("at"), changes=Count("*"))
    entry, calendar = Event(), Calendar()
    entry.add("uid", f"{job.id}@legwork")
    entry.add("dtstamp", history["latest"] or job.created)
    entry.add("sequence", history["changes"])
    entry.add("dtstart", starts_at)
    entry.add("dtend", starts_at + TIME_IN_A_CALENDAR)
    entry.add("summary", f"{job} ({job.campaign.name})")
    entry.add("description", without_markdown(job.brief))
    entry.add("url", url)
    calendar.add("prodid", "-//Legwork//EN")
    calendar.add("version", "2.0")
    calendar.add_component(entry)
    written: bytes = calendar.to_ical()
    return written.decode()
