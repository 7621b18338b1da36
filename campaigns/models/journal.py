"""What one action changes and relies on, noted row by row as it goes."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, Any, TypedDict
from uuid import UUID

from rules.recap import Deed, DeedKind

if TYPE_CHECKING:
    from campaigns.models.rows import GameRow, Row

Values = dict[str, Any]
WHOLE_ROW = "*"
ROWS_A_STATEMENT = 500
PLAIN_TYPES = {str, int, float, bool, type(None)}


class Change(TypedDict):
    """A row that was made has no `before`, and one that was deleted has no `after`."""

    model: str
    id: str
    before: Values | None
    after: Values | None


def values_of(row: "GameRow") -> Values:
    return {name: json_copy(getattr(row, name)) for name in fields_of(type(row))}


@cache
def fields_of(model: type["Row"]) -> dict[str, Any]:
    return {field.attname: field for field in model._meta.concrete_fields}


def json_copy(value: object) -> Any:
    """Return a copy that JSON can hold. `str` keeps the microseconds that Django's encoder cuts."""
    if type(value) in PLAIN_TYPES:
        return value
    if isinstance(value, dict):
        return {str(key): json_copy(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [json_copy(each) for each in value]
    return str(value)


def loaded(model: type["GameRow"], values: Values) -> dict[str, Any]:
    return {name: fields_of(model)[name].to_python(value) for name, value in values.items()}


class Journal:
    def __init__(self) -> None:
        self.rows: dict[UUID, GameRow] = {}
        self.first: dict[UUID, Values | None] = {}
        self.first_scope: dict[UUID, str] = {}
        self.relied: dict[UUID, set[str]] = defaultdict(set)
        self.stored: dict[UUID, Values | None] = {}
        self.written: set[UUID] = set()
        self.keys: dict[str, UUID] = {}  # of the changes, whose ids are text
        self.put_off: dict[UUID, set[str]] | None = None  # see `saved_together`
        self.is_whole = True
        self.deeds: list[Deed] = []

    def loaded(self, row: "GameRow") -> "GameRow":
        """Keep one instance a row, so that no stale twin can be saved over it."""
        if row.pk not in self.rows:
            self.meet(row, values_of(row))
        return self.rows[row.pk]

    def meet(self, row: "GameRow", values: Values | None) -> None:
        self.rows[row.pk], self.first_scope[row.pk] = row, row.scope
        self.first[row.pk] = self.stored[row.pk] = values

    def saving(self, row: "GameRow") -> list[str] | None:
        """Return the fields that need writing, or None for a new row."""
        if row._state.adding:
            self.meet(row, None)
        old, new = self.stored[row.pk], values_of(row)
        self.stored[row.pk] = new
        self.written.add(row.pk)
        return None if old is None else [name for name in new if new[name] != old[name]]

    def deleting(self, row: "GameRow") -> None:
        self.stored[row.pk] = None
        self.written.add(row.pk)

    def changes(self) -> list[Change]:
        changes = []
        for pk in sorted(self.written, key=lambda each: each.int):
            before, after = self.first[pk], self.stored[pk]
            if before and after:
                names = [name for name in after if after[name] != before[name]]
                before, after = {n: before[n] for n in names}, {n: after[n] for n in names}
            if before or after:
                model = self.rows[pk]._meta.label_lower
                changes.append(Change(model=model, id=str(pk), before=before, after=after))
                self.keys[changes[-1]["id"]] = pk
        return changes

    def versions_of(self, change: Change) -> tuple["GameRow", Values, Values]:
        """Return the row, with all its values before and after. One that is not there has none."""
        pk = self.keys[change["id"]]
        return self.rows[pk], self.first[pk] or {}, self.stored[pk] or {}

    def scopes_of(self, change: Change) -> set[str]:
        """A row that changes hands is in both scopes."""
        row, before, after = self.versions_of(change)
        return row.tied_scopes(before, after) | {
            self.first_scope[self.keys[change["id"]]],
            row.scope,
        }


current: ContextVar[Journal | None] = ContextVar("journal", default=None)


@contextmanager
def keeping_a_journal() -> Iterator[Journal]:
    journal = Journal()
    token = current.set(journal)
    try:
        yield journal
    finally:
        current.reset(token)


@contextmanager
def too_much_to_undo() -> Iterator[None]:
    """Forget the rows of one batch as soon as it is done. The event can then not be undone."""
    if journal := current.get():
        journal.is_whole = False
    with keeping_a_journal():
        yield


@contextmanager
def saved_together() -> Iterator[None]:
    """Put off saving changed rows, and then write those that changed alike in one statement.

    Until then a query's filter goes by their old values, so filter in Python.
    """
    journal = current.get()
    if journal is None or journal.put_off is not None:
        yield
        return
    put_off: dict[UUID, set[str]] = defaultdict(set)
    journal.put_off = put_off
    try:
        yield
    finally:
        journal.put_off = None
    alike = defaultdict(list)
    for pk, names in put_off.items():
        if names and (stored := journal.stored[pk]):
            values = json.dumps({name: stored[name] for name in sorted(names)})
            alike[type(journal.rows[pk]), values].append(pk)
    for (model, values), all_ids in alike.items():
        for ids in in_statements(all_ids):
            model._base_manager.filter(pk__in=ids).update(**loaded(model, json.loads(values)))


def in_statements(ids: list[Any]) -> Iterator[list[Any]]:
    """Divide ids, since both databases limit a statement's parameters."""
    return (ids[start : start + ROWS_A_STATEMENT] for start in range(0, len(ids), ROWS_A_STATEMENT))


def depends_on(row: "GameRow", *names: str) -> None:
    """Note that the action relies on these fields or facts of a row or, given none, on all of it.

    Whatever last changed them can then be undone only together with this action.
    """
    if journal := current.get():
        journal.relied[row.pk].update([row.tied_fields.get(n, n) for n in names] or [WHOLE_ROW])


def remember(kind: DeedKind, *things: object) -> None:
    """Note, for the job's recap, something that the event tells the players."""
    if journal := current.get():
        journal.deeds += [Deed(kind, str(each)) for each in things]


def note_deletion(instance: "GameRow", **_: Any) -> None:
    """Receive `pre_delete`, which is the only way to hear of a cascade."""
    if journal := current.get():
        journal.deleting(instance)


class Unrecorded(RuntimeError):
    """An action did what the journal cannot follow, so that undo would silently miss it."""


def forbid_in_an_action(what: str) -> None:
    if current.get():
        raise Unrecorded(f"An action cannot use {what} on a game row. Load it whole, and save().")
