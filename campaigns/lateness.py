"""A tap that waited for a connection must not land in a leg that it was never meant for."""

from datetime import datetime
from enum import Enum

from campaigns.models import Campaign
from rules.refusal import Refusal


class Span(Enum):
    """A stretch of play, by the actions that end it."""

    LEG = ("depart", "advance", "interlude", "finish")
    UNTIL_A_REST = ("interlude", "finish")
    JOB = ("finish",)


def refuse_if_over(span: Span | None, campaign: Campaign, made: datetime | None) -> None:
    if span is None or made is None:
        return
    if campaign.events.filter(action__in=span.value, undone_by="", at__gt=made).exists():
        raise Refusal("The party moved on while this waited. If it still holds, do it again.")
