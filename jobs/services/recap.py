"""A job's story, by its scenes. It is made only of what the players have been told."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from uuid import UUID

from django.db.models import Q, QuerySet, prefetch_related_objects

from campaigns.models import Campaign, Event, Member
from campaigns.templatetags.markdown import without_markdown
from characters.models import Character
from jobs.models import Job
from rules.legs import Phase, Table
from rules.recap import Deed, DeedKind, quotation, told
from rules.words import as_text, dotted, listed, sentences

JOBS_AT_ONCE = 10
MOVES = ("advance", "interlude")  # each takes the party one stop further
# Events that have no `deeds` are told in their own sentences.
TOLD_IN_WORDS = ("use-item", "damage", "mark-dead", "revive", "end-fight", "hand-out")


def excerpt(markdown: str) -> str:
    return quotation(without_markdown(markdown))


@dataclass
class Chapter:
    heading: str
    texts: list[str] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    more: list[str] = field(default_factory=list)

    @property
    def happenings(self) -> str:
        return sentences(*self.more, *told(self.deeds))


class Recap:
    def __init__(self, job: Job, events: Sequence[Event]) -> None:
        self.job, self.events = job, events

    @property
    def opening(self) -> str:
        job = self.job
        party = listed(each["name"] for each in job.went)
        client = f", for {job.client}" if job.client else ""
        return party and f"{party} took the job{client}."

    @property
    def premise(self) -> str:
        return excerpt(self.job.brief)

    @cached_property
    def chapters(self) -> list[Chapter]:
        job, site = self.job, self.job.leg_count + 1
        headings = ["Setting out", *(f"Leg {leg}" for leg in range(1, site)), "At the site"]
        chapters = [Chapter(each) for each in (*headings, "Scavenging")]
        for seen in job.seen:
            chapter = chapters[min(seen.number, site) if seen.table == Table.LEG else site]
            chapter.texts += filter(None, [excerpt(seen.prompt)])
            if seen.result and seen.table == Table.LEG:
                chapter.heading = seen.heading
            elif seen.result:
                chapter.more.append(f"A complication: {seen.result_name}.")
        for leg in job.interludes:
            chapters[leg].more.append("They made camp, and rested.")
        stop = 0
        for event in self.events:
            here = chapters[min(stop, site + 1)]
            here.deeds += [Deed(DeedKind(e["kind"]), e["what"]) for e in event.deeds or ()]
            if event.deeds is None and event.action in TOLD_IN_WORDS:
                here.more.append(event.summary)
            stop += event.action in MOVES
        chapters[-1].more += self.finds()
        return [each for each in chapters if each.texts or each.happenings]

    def finds(self) -> Iterator[str]:
        found = defaultdict(list)
        for each in self.job.findings.all():
            if each.found:
                found[each.character_name].append(each.found)
        return (f"{name} found {listed(goods)}." for name, goods in found.items())

    @property
    def ending(self) -> str:
        job = self.job
        if job.phase is not Phase.ENDED:
            return f"{dotted('To be continued', job.whereabouts)}." if job.went else ""
        paid = "went unpaid" if job.unpaid else f"paid {job.pay_told}"
        return f"The job was {job.outcome}{f', and {paid}' if job.pay else ''}."

    @property
    def markdown(self) -> str:
        """Whatever users wrote follows a mark of ours, so it cannot begin a list or a heading."""
        blocks = [f"## {as_text(self.job)}", self.opening and f"*{as_text(self.opening)}*"]
        blocks.append(self.premise and f"> “{as_text(self.premise)}”")
        for chapter in self.chapters:
            heading = f"**{chapter.heading}.**"
            quoted = [f"> “{as_text(text)}”" for text in chapter.texts]
            if quoted:
                after = chapter.happenings and f"— {as_text(chapter.happenings)}"
                blocks += ["\n".join([heading, *quoted]), after]
            else:
                blocks.append(f"{heading} {as_text(chapter.happenings)}")
        blocks.append(as_text(self.ending))
        lines = self.job.story_lines.all()
        blocks += [f"**{as_text(each.teller)}:** “{as_text(each.text)}”" for each in lines]
        return "\n\n".join(filter(None, blocks)) + "\n"


def recaps_of(jobs: Sequence[Job]) -> list[Recap]:
    prefetch_related_objects(jobs, "client", "findings", "story_lines")
    has_deeds = Q(deeds__0__isnull=False) | Q(deeds__isnull=True, notable=True)
    told = Event.objects.filter(has_deeds | Q(action__in=MOVES), dm_only=False, undone_by="")
    events: dict[UUID | None, list[Event]] = defaultdict(list)
    theirs = told.filter(job_id__in=[job.id for job in jobs])
    for event in theirs.only("job_id", "action", "summary", "deeds"):
        events[event.job_id].append(event)
    return [Recap(job, events[job.id]) for job in jobs]


def recap_of(job: Job) -> Recap:
    return recaps_of([job])[0]


def each_recap(jobs: QuerySet[Job]) -> Iterator[Recap]:
    loaded = jobs.iterator(JOBS_AT_ONCE)
    while some := list(islice(loaded, JOBS_AT_ONCE)):
        yield from recaps_of(some)


def chronicle(campaign: Campaign) -> QuerySet[Job]:
    """Return the jobs that have ended, in the order that they did."""
    return campaign.jobs.filter(phase=Phase.ENDED).order_by("ended")


def tellers(member: Member, job: Job) -> list[Character]:
    """Return those who went whom this member plays, living or dead."""
    return list(Character.played_by(member).filter(id__in=job.went_ids))
