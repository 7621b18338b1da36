"""A tap that waited for a connection must not land in a leg that it was never meant for."""

from datetime import datetime
from enum import Enum

from django.db.models import Q
from django.utils import timezone

from campaigns.models import Event, Member, Row
from rules.refusal import Refusal


class Span(Enum):
    """A stretch of play, by the actions that end it."""

    LEG = ("depart", "advance", "interlude", "finish")
    FIGHT = ("end-fight", *LEG)  # no fight outlasts its leg
    TURN = ("next-turn",)
    UNTIL_A_REST = ("interlude", "finish")
    JOB = ("finish",)


def refuse_if_over(span: Span, member: Member, subject: Row, made: datetime) -> None:
    """At an open table, only their own party's moves count, or one that took them along."""
    endings = member.campaign.events.filter(action__in=span.value, undone_by="", at__gt=made)
    if party := member.chosen_party:
        whose = subject.scope.removeprefix("character:")
        endings = endings.filter(Q(job_id=party.job_id) | Q(characters__has_key=whose))
    if endings.exists():
        passed = "The turn ended" if span is Span.TURN else "The party moved on"
        raise Refusal(f"{passed} while this waited. If it still holds, do it again.")


def seconds_since_moving_on(event: Event) -> float | None:
    """Give the age of an event that ended a span. A retry may learn of it long afterwards."""
    if not any(event.action in span.value for span in Span):
        return None
    return (timezone.now() - event.at).total_seconds()
