"""What an event changed, as programs are told it: the journal, seen through the public fields."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, TypeVar, cast
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string
from rest_framework.fields import Field
from rest_framework.serializers import Serializer

from campaigns.models import Campaign, GameRow
from campaigns.models.event import DMS, EVERYONE, MOST_CHANGES, Difference, Differences, Sight
from campaigns.models.journal import Change, Journal, Values, json_copy, loaded

RowT = TypeVar("RowT", bound=GameRow)
Question = tuple[type[GameRow], str, UUID]
Written = defaultdict[type[GameRow], dict[UUID, tuple[Values, Values]]]  # each before, and after

SHEETS = "sheets"
# Rows kept, by their readers. Each has its own room, so that secrets crowd out nothing public.
ROOM = {DMS: MOST_CHANGES, EVERYONE: MOST_CHANGES, SHEETS: 500}


@dataclass
class Moment:
    """The campaign as it was before an action, or after it. Its rows are copies, not for saving."""

    campaign: Campaign  # itself, as it is now
    journal: Journal
    values: dict[UUID, Values | None]
    asked: set[Question]  # which both moments share
    copies: dict[UUID, GameRow] = field(default_factory=dict)

    def row(self, model: type[RowT], row_id: UUID) -> RowT | None:
        self.load(model, "id", [row_id])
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
        self.load(model, column, ids)
        if column == "id":
            return [row for each in ids if (row := self.row(model, each))]
        return self.met(model, column, ids) if ids else []

    def load(self, model: type[GameRow], column: str, ids: Collection[UUID]) -> None:
        """Have the journal note them, unless it has."""
        known = self.journal.rows if column == "id" else ()
        if new := {e for e in ids if e not in known and (model, column, e) not in self.asked}:
            self.asked |= {(model, column, each) for each in new}
            model.raw_by(column, new, order="id")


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
    touched: Callable[[Written, Moment], list[UUID]] | None = None  # rows beyond those written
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
            name: json_copy(each.to_representation(value))
            for name, each in self.fields.items()
            if (value := each.get_attribute(shown)) is not None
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


def rows_to_compare(changes: list[Change], at: Moment) -> Iterator[tuple[Public, UUID]]:
    written: Written = defaultdict(dict)
    for change in changes:
        row, before, after = at.journal.versions_of(change)
        written[type(row)][at.journal.keys[change["id"]]] = before, after
    for public in allow_list() if changes else ():
        others = public.touched(written, at) if public.touched else []
        yield from ((public, key) for key in dict.fromkeys([*written[public.model], *others]))


def room_for(*readers: str) -> str:
    return EVERYONE if EVERYONE in readers else DMS if set(readers) == {DMS} else SHEETS


def differences_to_keep(
    campaign: Campaign, journal: Journal, changes: list[Change]
) -> Differences | None:
    asked: set[Question] = set()
    before, after = (Moment(campaign, journal, e, asked) for e in (journal.first, journal.stored))
    kept, room, cut_for = [], dict(ROOM), set() if journal.is_whole else {EVERYONE}
    for public, key in rows_to_compare(changes, after):
        # A chore can write thousands of rows on sheets, and copying each would double its cost.
        if not room[SHEETS] and key in journal.rows:
            sheet = public.readers(journal.rows[key], before)
            if room_for(sheet) == SHEETS:
                cut_for.add(sheet)
                continue
        if difference := public.difference(key, before, after):
            readers = difference["was"]["readers"], difference["now"]["readers"]
            if room[room_for(*readers)]:
                room[room_for(*readers)] -= 1
                kept.append(difference)
            else:
                cut_for.update(readers)
    return Differences(rows=kept, cut_for=sorted(cut_for)) if kept or cut_for else None
