"""What an event changed, as programs are told it: the journal, seen through the public fields."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeVar, cast
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string
from rest_framework.fields import Field
from rest_framework.serializers import Serializer

from campaigns.models import GameRow
from campaigns.models.event import DMS, EVERYONE, MOST_CHANGES, Difference, Differences, Sight
from campaigns.models.journal import Change, Journal, json_copy, loaded

RowT = TypeVar("RowT", bound=GameRow)


class Moment:
    """The campaign as it was before an action, or after it. Its rows are copies, not for saving."""

    def __init__(self, journal: Journal, *, after: bool) -> None:
        self.journal = journal
        self.values = journal.stored if after else journal.first
        self.copies: dict[UUID, GameRow] = {}

    def row(self, model: type[RowT], row_id: UUID) -> RowT | None:
        if row_id not in self.journal.rows:
            model.raw_where("id = %s", row_id)  # which the journal notes
        if row_id not in self.copies and (values := self.values.get(row_id)):
            self.copies[row_id] = model(**loaded(model, values))
        return cast(RowT | None, self.copies.get(row_id))

    def met(self, model: type[RowT], column: str, ids: Collection[UUID]) -> list[RowT]:
        """Return those that the action has loaded, with one of these ids in that column."""
        wanted = set(map(str, ids))
        keys = (key for key, row in self.journal.rows.items() if type(row) is model)
        matching = [key for key in keys if (self.values[key] or {}).get(column) in wanted]
        return [row for key in matching if (row := self.row(model, key))]

    def all(self, model: type[RowT], column: str, ids: Collection[UUID]) -> list[RowT]:
        if ids:
            model.raw_where(f"{column} IN ({', '.join('%s' for _ in ids)})", *ids)
        return self.met(model, column, ids)


def everyone(row: Any, at: Moment) -> str:
    return EVERYONE


def dms(row: Any, at: Moment) -> str:
    return DMS


def itself(row: Any, at: Moment) -> Any:
    return row


@dataclass(frozen=True)
class Public:
    """Some fields of a reply, whose changes are told to whoever may see the row."""

    kind: str  # a change's `type`
    model: type[GameRow]
    reply: "type[Serializer[Any]]"
    names: str
    readers: Callable[[Any, Moment], str]
    shown: Callable[[Any, Moment], Any] = itself  # what the reply is made from, or None for nothing
    # Names the rows that are shown otherwise, now that a row of any model has been written.
    touched_by: Callable[[GameRow, Change], Iterable[UUID]] | None = None
    has_defaults: bool = False  # it is shown even while it has no row

    @cached_property
    def fields(self) -> dict[str, "Field[Any, Any, Any, Any]"]:
        fields = self.reply().fields
        return {name: fields[name] for name in self.names.split()}

    def sight_of(self, row_id: UUID, at: Moment) -> Sight:
        row = at.row(self.model, row_id) or (self.model(id=row_id) if self.has_defaults else None)
        shown = self.shown(row, at) if row else None
        if shown is None:
            return Sight(readers=DMS, values={})
        values = {
            name: json_copy(field.to_representation(value))
            for name, field in self.fields.items()
            if (value := field.get_attribute(shown)) is not None
        }
        return Sight(readers=self.readers(row, at), values=values)

    def difference(self, row_id: UUID, before: Moment, after: Moment) -> Difference | None:
        """Where its readers change, all of it is kept, since for some it comes or goes whole."""
        was, now = self.sight_of(row_id, before), self.sight_of(row_id, after)
        if was == now:
            return None
        if was["readers"] == now["readers"]:
            old, new = was["values"], now["values"]
            was["values"] = {name: each for name, each in old.items() if each != new.get(name)}
            now["values"] = {name: each for name, each in new.items() if each != old.get(name)}
        return Difference(type=self.kind, id=str(row_id), was=was, now=now)


@cache
def allow_list() -> list[Public]:
    return list(import_string(settings.PUBLIC_FIELDS))


def differences_in(journal: Journal, changes: list[Change]) -> Iterator[Difference]:
    before, after = Moment(journal, after=False), Moment(journal, after=True)
    written = {journal.keys[change["id"]]: change for change in changes}
    by_model = defaultdict(list)
    for key in written:
        by_model[type(journal.rows[key])].append(key)
    for public in allow_list():
        keys = list(by_model[public.model])
        if public.touched_by:
            for key, change in written.items():
                keys += public.touched_by(journal.rows[key], change)
        for key in dict.fromkeys(keys):
            if difference := public.difference(key, before, after):
                yield difference


def differences_to_keep(journal: Journal, changes: list[Change]) -> Differences | None:
    """Secret rows have a limit of their own, so that a cut list never tells a player of them."""
    kept = []
    cut_for = set() if journal.is_whole else {EVERYONE}
    room = {True: MOST_CHANGES, False: MOST_CHANGES}
    for each in differences_in(journal, changes):
        readers = {each["was"]["readers"], each["now"]["readers"]}
        is_secret = readers == {DMS}
        if room[is_secret]:
            room[is_secret] -= 1
            kept.append(each)
        else:
            cut_for |= readers
    return Differences(rows=kept, cut_for=sorted(cut_for)) if kept or cut_for else None
