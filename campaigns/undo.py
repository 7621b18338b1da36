"""Putting back what an event changed, and finding what stands in the way."""

from collections.abc import Collection
from typing import Any

from django.apps import apps

from campaigns.journal import Change, Values
from campaigns.models import Event, GameRow, Member
from campaigns.models.rows import WHOLE_TABLE
from rules.refusal import Refusal

MOST_UNDONE_TOGETHER = 100


class InTheWay(Refusal):
    code = "in_the_way"


def overlap(these: Collection[str], those: Collection[str]) -> bool:
    if not these or not those:
        return False
    return WHOLE_TABLE in these or WHOLE_TABLE in those or not set(these).isdisjoint(those)


def in_the_way_of(event: Event, member: Member) -> list[Event]:
    """Return, newest first, the later events that would have to go too.

    It stops one past the most that can be undone together. A player never meets a DM-only event,
    which writes only secret rows.
    """
    scopes, found = set(event.scopes), []
    later = Event.visible_to(member).filter(number__gt=event.number, undone_by="")
    for other in later.iterator(chunk_size=200) if scopes else ():
        if overlap(scopes, other.scopes):
            scopes.update(other.scopes)
            found.append(other)
            if len(found) > MOST_UNDONE_TOGETHER:
                break
    return found[::-1]


def put_back(changes: list[Change]) -> None:
    """Restore deleted rows, then changed ones. New ones go last, so no cascade overreaches."""
    for change in sorted(changes, key=lambda each: (not each["before"], bool(each["after"]))):
        model = apps.get_model(change["model"])
        before = loaded(model, change["before"] or {})
        if change["after"] is None:
            model(**before).save()
        else:
            for row in model.objects.filter(id=change["id"]):
                row.change(**before) if before else row.delete()


def loaded(model: type[GameRow], values: Values) -> dict[str, Any]:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    return {name: fields[name].to_python(value) for name, value in values.items()}
