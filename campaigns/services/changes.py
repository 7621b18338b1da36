"""An event's changes, as one member may see them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from campaigns.models import Event, Member
from campaigns.models.event import DMS, EVERYONE, MOST_CHANGES, Difference, Sight
from campaigns.models.journal import Values


def is_among(member: Member, readers: str) -> bool:
    """A sheet's readers are those of today, so that closing it closes its past too."""
    if member.is_dm or readers == EVERYONE:
        return True
    if readers == DMS:
        return False
    if member.reads_every_sheet or readers == str(member.id):
        return True
    return readers in member.load_sheets_in_sight()


def seen(sight: Sight, member: Member) -> Values:
    return sight["values"] if is_among(member, sight["readers"]) else {}


def is_secret(sight: Sight) -> bool:
    return sight["readers"] == DMS and bool(sight["values"])


def changes_in(row: Difference, member: Member) -> list[dict[str, Any]]:
    """`id` comes first, as the sign that the row has come or gone. Postgres keeps no key order."""
    was, now = seen(row["was"], member), seen(row["now"], member)
    if is_secret(row["now"]) and not member.is_dm:  # what is hidden again is not spelt out
        was = {"id": was.get("id")}
    changed = [name for name in was | now if was.get(name) != now.get(name)]
    return [
        {"type": row["type"], "id": row["id"], "field": name}
        | {"from": was.get(name), "to": now.get(name)}
        for name in sorted(changed, key=lambda name: (name != "id", name))
    ]


def changes_seen_by(member: Member, event: Event) -> Iterator[dict[str, Any]]:
    for row in event.differences["rows"] if event.differences else ():
        is_taken_back = event.undone and is_secret(row["was"])
        if member.is_dm or not is_taken_back:
            yield from changes_in(row, member)


def is_cut_for(member: Member, event: Event) -> bool:
    left_out = event.differences["cut_for"] if event.differences else ()
    past_the_limit = islice(changes_seen_by(member, event), MOST_CHANGES, None)
    return any(is_among(member, readers) for readers in left_out) or any(past_the_limit)
