"""What one action changes, noted row by row as it goes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, TypedDict
from uuid import UUID

if TYPE_CHECKING:
    from campaigns.models.rows import GameRow

Values = dict[str, Any]


class Change(TypedDict):
    """A row that was made has no `before`, and one that was deleted has no `after`."""

    model: str
    id: str
    before: Values | None
    after: Values | None


def values_of(row: "GameRow") -> Values:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    # `str` keeps the microseconds that Django's own encoder cuts.
    copy: Values = json.loads(json.dumps(values, default=str))
    return copy


class Journal:
    def __init__(self) -> None:
        self.rows: dict[UUID, GameRow] = {}
        self.first: dict[UUID, Values | None] = {}
        self.first_scope: dict[UUID, str] = {}
        self.stored: dict[UUID, Values | None] = {}
        self.written: set[UUID] = set()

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
        for pk in sorted(self.written):
            before, after = self.first[pk], self.stored[pk]
            if before and after:
                names = [name for name in after if after[name] != before[name]]
                before, after = {n: before[n] for n in names}, {n: after[n] for n in names}
            if before or after:
                model = self.rows[pk]._meta.label_lower
                changes.append(Change(model=model, id=str(pk), before=before, after=after))
        return changes

    def scopes_of(self, change: Change) -> set[str]:
        """A row that changes hands is in both scopes, and each long text has one of its own."""
        pk = UUID(change["id"])
        row = self.rows[pk]
        fields = {*(change["before"] or ()), *(change["after"] or ())}
        whole_row = not (change["before"] and change["after"])
        texts = {f"{row.scope}/{text}" for text in row.long_texts if whole_row or text in fields}
        if fields <= row.long_texts:
            return texts
        tied = row.tied_scopes(self.first[pk] or {}, self.stored[pk] or {})
        return texts | tied | {self.first_scope[pk], row.scope}


current: ContextVar[Journal | None] = ContextVar("journal", default=None)


@contextmanager
def keeping_a_journal() -> Iterator[Journal]:
    journal = Journal()
    token = current.set(journal)
    try:
        yield journal
    finally:
        current.reset(token)


def note_deletion(instance: "GameRow", **_: Any) -> None:
    """Receive `pre_delete`, which is the only way to hear of a cascade."""
    if journal := current.get():
        journal.deleting(instance)
