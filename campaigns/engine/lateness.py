"""A tap that waited for a connection must not land in a leg that it was never meant for."""

from datetime import datetime
from enum import Enum

from django.utils import timezone

from campaigns.models import Campaign, Event
from rules.refusal import Refusal


class Span(Enum):
    """A stretch of play, by the actions that end it."""

    LEG = ("depart", "advance", "interlude", "finish")
    FIGHT = ("end-fight", *LEG)  # no fight outlasts its leg
    TURN = ("next-turn",)
    UNTIL_A_REST = ("interlude", "finish")
    JOB = ("finish",)


def refuse_if_over(span: Span | None, campaign: Campaign, made: datetime | None) -> None:
    if span is None or made is None:
        return
    if campaign.events.filter(action__in=span.value, undone_by="", at__gt=made).exists():
        passed = "The turn ended" if span is Span.TURN else "The party moved on"
        raise Refusal(f"{passed} while this waited. If it still holds, do it again.")


def seconds_since_moving_on(event: Event) -> float | None:
    """Give the age of an event that ended a span. A retry may learn of it long afterwards."""
    if not any(event.action in span.value for span in Span):
        return None
    return (timezone.now() - event.at).total_seconds()
