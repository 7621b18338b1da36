"""Loading rows with a query written by hand, for what every tap asks."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

RowT = TypeVar("RowT", bound=models.Model)


def columns_of(model: type[models.Model], without: tuple[str, ...] = ()) -> str:
    """Name the columns: a prepared `SELECT *` fails for good once a migration adds one."""
    fields = model._meta.concrete_fields
    return ", ".join(f'"{field.column}"' for field in fields if field.name not in without)


class Selection:
    """A model's columns, and what turns each into its field's value.

    Django's `raw()` works these out for every query, which takes longer than the query.
    """

    def __init__(self, model: type[models.Model], without: tuple[str, ...]) -> None:
        fields = [field for field in model._meta.concrete_fields if field.name not in without]
        self.names = [field.attname for field in fields]
        self.columns = columns_of(model, without)
        database: Any = connections[DEFAULT_DB_ALIAS]
        self.converters = [
            (place, column, convert)
            for place, column in enumerate(field.get_col(model._meta.db_table) for field in fields)
            for convert in database.ops.get_db_converters(column)
            + column.get_db_converters(database)
        ]


@cache
def selection_of(model: type[models.Model], without: tuple[str, ...]) -> Selection:
    return Selection(model, without)


def rows_where(
    model: type[RowT], clauses: str, values: Iterable[Any], without: tuple[str, ...]
) -> list[RowT]:
    selection, database = selection_of(model, without), connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        sql = f"SELECT {selection.columns} FROM {model._meta.db_table} WHERE {clauses}"
        cursor.execute(sql, list(values))
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for place, column, convert in selection.converters:
            row[place] = convert(row[place], column, database)
    return [model.from_db(DEFAULT_DB_ALIAS, selection.names, row) for row in rows]
