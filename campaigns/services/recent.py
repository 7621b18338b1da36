"""The latest lines of the log, and what happened last time if the table is back from days away."""

from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.models import Event, Member

DAYS_AWAY = timedelta(days=2)
AN_EVENING = timedelta(hours=12)
LINES_LAST_TIME = 8
EVENTS_LOOKED_BACK = 300
# What only an evening at the table does. Shopping, levels and preparation go on all week.
PLAY = (
    *("depart", "advance", "interlude", "finish", "scavenge", "scavenge-ritual", "camp-action"),
    *("start-fight", "end-fight", "pass-day", "rest", "rest-party", "spend-hit-dice", "forage"),
    *("use-item", "count-tracker", "damage", "heal", "mark-dead", "attack", "hit", "check", "roll"),
    *("next-turn", "foe-acts", "affect", "damage-combatant", "cast", "answer"),
)


class Recent:
    """At an open table it is one party's: a job's own events or, at home, all but other parties'.

    Given `last_job_id`, "last time" at home is that job's.
    """

    def __init__(self, member: Member, lines: int, last_job_id: UUID | None = None) -> None:
        self.member, self.lines, self.last_job_id = member, lines, last_job_id
        self.party = member.chosen_party

    @property
    def job_id(self) -> UUID | None:
        return self.party.job_id if self.party else None

    @property
    def away(self) -> list[UUID | None]:
        """Return the jobs that a page at home passes over."""
        is_home = self.party and not self.job_id
        return [each.job_id for each in self.member.campaign.parties_out] if is_home else []

    @property
    def theirs(self) -> QuerySet[Event]:
        events = Event.visible_to(self.member).reverse()
        return (
            events.filter(job_id=self.job_id)
            if self.job_id
            else events.exclude(job_id__in=self.away)
        )

    @property
    def newest_first(self) -> QuerySet[Event]:
        if self.party and not self.job_id:
            return self.theirs.filter(Q(job_id=None) | Q(job_id=self.last_job_id))
        return self.theirs

    @cached_property
    def events(self) -> list[Event]:
        if self.away:
            return list(self.theirs[: self.lines])
        return Event.latest_seen_by(self.member, self.lines, self.job_id)

    @cached_property
    def before_the_break(self) -> Event | None:
        """Return the last play before days away, until this evening has pushed it out of sight."""
        played = [each for each in self.events if each.action in PLAY and not each.dm_only]
        if self.party and not self.job_id:
            played = [each for each in played if each.job_id in (None, self.last_job_id)]
        if found := before_a_break(played):
            return found
        if played and timezone.now() - played[0].at < AN_EVENING:
            return None
        # The latest lines are the week's shopping and preparation, so look past them.
        return before_a_break(
            self.newest_first.filter(action__in=PLAY, dm_only=False)[: self.lines]
        )

    @cached_property
    def last_time(self) -> list[Event]:
        """Return the last evening's highlights or, if it had none, its last lines."""
        if self.before_the_break is None:
            return []
        earlier = self.newest_first.filter(number__lte=self.before_the_break.number, dm_only=False)
        stood = [each for each in earlier[:EVENTS_LOOKED_BACK] if not (each.undone or each.undoes)]
        last_lines = [each for each in stood if each.action in PLAY][:LINES_LAST_TIME]
        if not last_lines:
            return []
        # Counting from the earliest of them reaches past a stray tap in mid-week.
        evening = [each for each in stood if is_of_the_evening(each, last_lines[-1])]
        told = [each for each in evening if each.notable or (self.member.is_dm and each.secret)]
        return (told or last_lines)[:LINES_LAST_TIME][::-1]


def before_a_break(newest_first: Iterable[Event]) -> Event | None:
    later = timezone.now()
    for event in newest_first:
        if later - event.at >= DAYS_AWAY:
            return event
        later = event.at
    return None


def is_of_the_evening(event: Event, line: Event) -> bool:
    """Any later play counts, and anything else that was done within hours of the line."""
    return abs(event.at - line.at) < AN_EVENING or (event.at > line.at and event.action in PLAY)
