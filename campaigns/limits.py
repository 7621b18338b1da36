"""The stated limits, in one place. Those on dice and legs are part of the rules."""

from typing import Any, NamedTuple

from django.db.models import Manager, Q, QuerySet

from rules.refusal import Refusal

MEGABYTE = 1024 * 1024
LARGEST_REQUEST = 1 * MEGABYTE
LARGEST_CHARACTER_FILE = 5 * MEGABYTE
LARGEST_CAMPAIGN_FILE = 250 * MEGABYTE

LONGEST_NAME = 100
LONGEST_LINE = 500
LONGEST_SUMMARY = 4000
LONGEST_NOTES = 20_000
LONGEST_LIST = 50
LARGEST_COUNT = 9999

MOST_MEMBERS = 50
MOST_CHARACTERS = 200
MOST_JOBS = 1000
MOST_PROMPTS = 1000
MOST_ITEMS = 500
MOST_ITEMS_AT_ONCE = 5000  # that a page loads, or a switch of inventory can take back
MOST_WARES = 1000
MOST_MONSTERS = 500
MOST_STREAMS = 100  # for a user, on each worker
MOST_OF_ANYTHING_ELSE = 200


class Room(NamedTuple):
    most: int
    among: Q
    what: str


def refuse_past(most: int, rows: QuerySet[Any] | Manager[Any], what: str, more: int = 1) -> None:
    """Refuse more rows than fit. `what` ends the sentence: "characters in a campaign"."""
    if rows.count() + more > most:
        raise Refusal(f"The limit is {most:,} {what}.")
