"""Turns a posted form into the values that the API would have been sent."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from rest_framework import serializers

from accounts.middleware.receipts import KEY_FIELD
from rules.refusal import BadInput

LISTS = (serializers.ListField, serializers.ListSerializer)


def form_values(request: HttpRequest, fields: Mapping[str, Any]) -> dict[str, Any]:
    """`scores.str` is a key of an object, and `rolls.0.face` of an object in a list.

    A blank input is left out, unless its field can be blank or null. A blank list is empty.
    """
    values: dict[str, Any] = request.FILES.dict()
    groups: dict[str, dict[str, Any]] = {}
    for key, typed in request.POST.lists():
        name, _, inner = key.partition(".")
        field = fields.get(name)
        if not inner:
            put(values, name, typed, field)
        elif typed[-1].strip() or isinstance(field, serializers.Serializer):
            parts = getattr(getattr(field, "child", field), "fields", {})
            part = parts.get(inner.rpartition(".")[2] if isinstance(field, LISTS) else inner)
            put(groups.setdefault(name, {}), inner, typed, part)
    for name in ("csrfmiddlewaretoken", KEY_FIELD):
        values.pop(name, None)
    for name, group in groups.items():
        values[name] = numbered(group) if isinstance(fields.get(name), LISTS) else group
    return values


def put(values: dict[str, Any], name: str, typed: list[str], field: Any) -> None:
    if isinstance(field, LISTS):
        values[name] = [each for each in typed if each.strip()]
    elif typed[-1].strip() or field is None or getattr(field, "allow_blank", False):
        values[name] = typed[-1]
    elif field.allow_null:
        values[name] = None


def numbered(group: dict[str, str]) -> list[dict[str, str]]:
    objects: dict[int, dict[str, str]] = {}
    for key, typed in group.items():
        index, _, name = key.partition(".")
        if not (index.isdecimal() and len(index) < 5):
            raise BadInput("The form is not one of this page's. Reload it, and try again.")
        objects.setdefault(int(index), {})[name] = typed
    return [objects[index] for index in sorted(objects)]


def input_name(request: HttpRequest, path: str) -> str:
    """Return the input that a fault's path means. `numbered` leaves out rows that are blank."""
    name, _, inner = path.partition(".")
    index, _, part = inner.partition(".")
    if not index.isdecimal():
        return path
    filled = (key.split(".") for key, typed in request.POST.lists() if typed[-1].strip())
    rows = sorted(
        {int(key[1]) for key in filled if key[0] == name and key[2:] and key[1].isdecimal()}
    )
    return f"{name}.{rows[int(index)]}.{part}".rstrip(".") if int(index) < len(rows) else name
