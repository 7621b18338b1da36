"""Paging a list, and finding things in it by name."""

from typing import Any

from django.db.models import QuerySet
from rest_framework.fields import get_attribute
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from campaigns.fields import Name, Number, StrictSerializer
from campaigns.services.log import LARGEST_PAGE, USUAL_PAGE
from rules.words import match_key


class ListQuery(StrictSerializer):
    name = Name(required=False, help_text="The whole name or, if none has it, a part.")
    limit = Number(1, LARGEST_PAGE, default=USUAL_PAGE)
    offset = Number(0, 10**9, default=0)


def page(request: Request, rows: Any, limit: int, offset: int) -> dict[str, Any]:
    count = rows.count() if isinstance(rows, QuerySet) else len(rows)

    def starting_at(start: int) -> str:
        return replace_query_param(request.build_absolute_uri(), "offset", max(start, 0))

    previous = starting_at(offset - limit) if offset else None
    if previous and limit != USUAL_PAGE:  # or a page that ends early would leave a gap
        previous = replace_query_param(previous, "limit", limit)
    return {
        "count": count,
        "next": starting_at(offset + limit) if offset + limit < count else None,
        "previous": previous,
        "results": rows[offset : offset + limit],
    }


def named(rows: Any, field: str, typed: str) -> Any:
    """Match in Python, as the catalogue does, so that both databases agree."""
    if isinstance(rows, QuerySet):
        names = set(rows.order_by().values_list(field, flat=True).distinct())
        return rows.filter(**{f"{field}__in": matching(names, typed)})
    wanted = matching({get_attribute(row, [field]) for row in rows}, typed)
    return [row for row in rows if get_attribute(row, [field]) in wanted]


def matching(names: set[str], typed: str) -> set[str]:
    key = match_key(typed)
    whole = {name for name in names if match_key(name) == key}
    part = {
        name
        for name in names
        if typed.casefold() in name.casefold() or (key and key in match_key(name))
    }
    return whole or part
