"""Turning public events into Discord messages."""

import textwrap
from collections.abc import Iterable, Iterator
from datetime import datetime

from campaigns.models import Event
from campaigns.services.log import rolls_in_words
from rules.sign_ups import with_times
from rules.words import as_text, sentences

LONGEST_MESSAGE = 2000
# Escaping at most doubles a text, so a part and its actor's name always fit in a message.
LONGEST_PART = 850

Place = tuple[int, int]  # an event's number, and a part of that event


def stamp(moment: datetime) -> str:
    """Discord shows this in each reader's own time zone."""
    return f"<t:{moment.timestamp():.0f}:F>"


def lines_of(event: Event) -> list[str]:
    rolls = rolls_in_words(event, for_dm=False)
    told = sentences(event.summary, *(f"({part})" for part in (event.detail, rolls) if part))
    actor = f"{event.actor_name} via {event.via_name}" if event.via_name else event.actor_name
    # With the name first, no text can begin a line, where it could make a list or a quotation.
    parts = textwrap.wrap(told, LONGEST_PART) or [""]
    return [f"**{as_text(actor[:100])}:** {with_times(as_text(part), stamp)}" for part in parts]


def lines_from(place: Place, events: Iterable[Event]) -> Iterator[tuple[str, Place]]:
    """Yield each line with the place that follows it."""
    for event in events:
        lines = lines_of(event)
        for part, line in enumerate(lines):
            if (event.number, part) >= place:
                is_last = part == len(lines) - 1
                yield line, (event.number + 1, 0) if is_last else (event.number, part + 1)


def next_message(place: Place, events: Iterable[Event]) -> tuple[str, Place]:
    """Return as many lines as fit in one message, and the place to carry on from."""
    message = ""
    for line, following in lines_from(place, events):
        longer = f"{message}\n{line}" if message else line
        if len(longer.encode("utf-16-le")) // 2 > LONGEST_MESSAGE:  # an emoji may count as two
            break
        message, place = longer, following
    return message, place
