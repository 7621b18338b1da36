"""What an event changed and what it relied on, by which undo knows what built on it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache

from campaigns.models import GameRow, Row
from campaigns.models.journal import WHOLE_ROW, Change, Journal, Values, fields_of

# The names of values, by their row's id. An empty list stands for the row's being there at all.
Parts = Mapping[str, Collection[str]]


def parts_changed(journal: Journal, changes: list[Change]) -> Parts:
    """A row is also a part of those that it points at, under its model's name."""
    parts: dict[str, set[str]] = defaultdict(set)
    for change in changes:
        row, before, after = journal.versions_of(change)
        parts[change["id"]] |= values_written(row, change)
        for parent in parents(row, before) | parents(row, after):
            parts[parent].add(str(row._meta.model_name))
        for row_id, fact in row.facts_changed(before, after):
            parts[row_id].add(fact)
    return as_stored(parts)


def parts_relied_on(journal: Journal, changes: list[Change], named: Iterable[Row]) -> Parts:
    """To write a value is to rely on it too."""
    parts = defaultdict(set, {str(row_id): names for row_id, names in journal.relied.items()})
    for target in named:
        whole = isinstance(target, GameRow) and target.is_one_value
        parts[str(target.id)] |= {WHOLE_ROW} if whole else set()
    for change in changes:
        row, before, after = journal.versions_of(change)
        if before:
            parts[change["id"]] |= values_written(row, change)
        for parent in parents(row, after) - parents(row, before):
            parts.setdefault(parent, set())
    return as_stored(parts)


def values_written(row: GameRow, change: Change) -> set[str]:
    if row.is_one_value or not (change["before"] and change["after"]):
        return {WHOLE_ROW}
    return {row.tied_fields.get(name, name) for name in change["after"]}


def parents(row: GameRow, values: Values) -> set[str]:
    return {values[name] for name in links_of(type(row)) if values.get(name)}


@cache
def links_of(model: type[GameRow]) -> list[str]:
    return [name for name, field in fields_of(model).items() if field.is_relation]


def as_stored(parts: Parts) -> Parts:
    return {row_id: sorted(names) for row_id, names in parts.items()}


def builds_on(relied: Parts, changed: Parts) -> bool:
    for row_id in relied.keys() & changed.keys():
        used, written = set(relied[row_id]), set(changed[row_id])
        if WHOLE_ROW in used | written or used & written:
            return True
    return False


def joined(these: Parts, those: Parts) -> Parts:
    return {key: {*these.get(key, ()), *those.get(key, ())} for key in {*these, *those}}


def newcomers(journal: Journal, changes: list[Change]) -> list[GameRow]:
    """Return the rows that were made, brought back, or moved to another holder."""
    versions = map(journal.versions_of, changes)
    return [row for row, was, now in versions if now and parents(row, now) != parents(row, was)]
