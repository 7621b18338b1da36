"""Putting back what an event changed, and finding what stands in the way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from django.apps import apps
from django.db.models import RESTRICT, Model

from campaigns.engine.dependencies import Parts, builds_on, joined
from campaigns.models import Event, Member
from campaigns.models.journal import Change, Values, in_statements, loaded, saved_together
from campaigns.models.rows import WHOLE_TABLE
from rules.refusal import Refusal

MOST_UNDONE_TOGETHER = 100


class InTheWay(Refusal):
    code = "in_the_way"


def in_the_way_of(event: Event, member: Member) -> list[Event]:
    """Return, newest first, the later events that would have to go too.

    It stops one past the most that can be undone together. A player never meets a DM-only event,
    which writes only secret rows.
    """
    later = Event.visible_to(member).filter(number__gt=event.number, undone_by="")
    standing = later.defer(None).defer("changes", "differences").iterator(chunk_size=200)
    search = sharing_a_scope_with if event.changed is None else building_on
    return list(islice(search(event, standing), MOST_UNDONE_TOGETHER + 1))[::-1]


def building_on(event: Event, later: Iterable[Event]) -> Iterator[Event]:
    changed: Parts = event.changed or {}
    for other in later if changed else ():
        if builds_on(other.relied_on, changed):
            changed = joined(changed, other.changed or {})
            yield other


def sharing_a_scope_with(event: Event, later: Iterable[Event]) -> Iterator[Event]:
    """Release 1.0 noted only whose sheet or job an event touched, so all of that counts."""
    scopes = whole_scopes(event)
    for other in later if scopes else ():
        theirs = whole_scopes(other)
        if theirs and (WHOLE_TABLE in scopes | theirs or scopes & theirs):
            scopes |= theirs
            yield other


def whole_scopes(event: Event) -> set[str]:
    return {scope.partition("/")[0] for scope in event.scopes}


def put_back(changes: list[Change]) -> None:
    """Restore deleted rows, then changed ones. New ones go last, so no cascade overreaches."""
    for change in changes:
        if change["before"] and change["after"] is None:
            model = apps.get_model(change["model"])
            model(**loaded(model, change["before"])).save()
    edits: dict[str, dict[str, Values]] = defaultdict(dict)
    for change in changes:
        if change["before"] and change["after"]:
            edits[change["model"]][change["id"]] = change["before"]
    with saved_together():
        for label, befores in edits.items():
            model = apps.get_model(label)
            for ids in in_statements(list(befores)):
                for row in model.objects.filter(id__in=ids):
                    row.change(**loaded(model, befores[str(row.id)]))
    made = [(apps.get_model(e["model"]), e["id"]) for e in changes if not e["before"]]
    for model, row_id in sorted(made, key=lambda pair: -restraint_of(pair[0])):
        for row in model.objects.filter(id=row_id):
            row.delete()


def restraint_of(model: type[Model]) -> int:
    """Count the steps of `RESTRICT` from it. A job holds its client, so the job must go first."""
    links = (field.remote_field for field in model._meta.concrete_fields)
    held = (each.model for each in links if each and each.on_delete is RESTRICT)
    return max((1 + restraint_of(each) for each in held), default=0)
