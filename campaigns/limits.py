"""The stated limits, in one place. Those on dice and legs are part of the rules."""

from typing import Any, NamedTuple

from django.db.models import Manager, Q, QuerySet

from rules.refusal import Refusal

MEGABYTE = 1024 * 1024
LARGEST_REQUEST = 1 * MEGABYTE
LARGEST_CHARACTER_FILE = 5 * MEGABYTE
LARGEST_CAMPAIGN_FILE = 250 * MEGABYTE
LARGEST_JOB_FILE = 50 * MEGABYTE
LARGEST_PICTURE = 15 * MEGABYTE
MOST_MEGAPIXELS, MOST_MEGAPIXELS_IN_A_JPEG = 16, 50
MOST_MEGAPIXELS_TO_CONVERT = 100  # in one file, of those that Legwork did not write
# As stored. A file carries a picture at four thirds of that.
PICTURES_OF_A_JOB, PICTURES_OF_A_CAMPAIGN = 25 * MEGABYTE, 100 * MEGABYTE

LONGEST_NAME = 100
LONGEST_LINE = 500
LONGEST_SUMMARY = 4000
LONGEST_PROMPT = 3000
LONGEST_NOTES = 20_000
LONGEST_LIST = 50
LARGEST_COUNT = 9999

MOST_MEMBERS = 50
MOST_CHARACTERS = 200
MOST_JOBS = 1000
MOST_PARTIES_OUT = 20
MOST_PROMPTS = 1000
MOST_ITEMS = 500
MOST_ITEMS_AT_ONCE = 5000  # that a page loads, or a switch of inventory can take back
MOST_WARES = 1000
MOST_MONSTERS = 500
MOST_PEOPLE = 500
MOST_PICTURES = 2000
MOST_WEBHOOKS = 10
MOST_SCREENS = 20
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
