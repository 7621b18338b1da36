"""The fields that actions share. Each takes input as people really type it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.models import Member, Row
from rules.formulas import parse_formula
from rules.house import PERCENT_RANGES, HouseRules
from rules.money import MOST_COPPER, parse_money
from rules.refusal import BadInput
from rules.words import listed, match_key

THOUSANDS_COMMA = r"(?<=\d),(?=\d{3}\b)"
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul fillers, and the empty Braille cell
YEARS = range(2000, 2200)
RANGE_MESSAGES = {
    "min_value": "The least is {min_value}.",
    "max_value": "The most is {max_value}.",
}


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses fields that it does not know, so that a misspelling cannot pass as a success."""

    @classmethod
    @cache
    def known_fields(cls) -> Mapping[str, Any]:
        """Return one shared copy of the fields, for forms to read their kinds and bounds."""
        return cls().fields

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            known = {field.field_name for field in self._writable_fields}
            if unknown := [name for name in data if name not in known]:
                name = unknown[0][: limits.LONGEST_NAME].encode(errors="replace").decode()
                raise serializers.ValidationError({name: ["There is no such field."]})
            # A PATCH makes every field optional, even those of a die or a pool within it.
            needed = (name for name, field in self.fields.items() if self.parent and field.required)
            if missing := {name: "This field is required." for name in needed if name not in data}:
                raise serializers.ValidationError(missing)
        return super().to_internal_value(data)


class Name(serializers.CharField):
    """One line of text."""

    default_error_messages = {
        "max_length": "That is too long: the limit is {max_length} characters."
    }

    def __init__(self, max_length: int = limits.LONGEST_NAME, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_internal_value(self, data: Any) -> str:
        name = " ".join(super().to_internal_value(data).split())
        if can_be_seen(name) or getattr(self.root, "is_stored", False):
            return name
        return "" if self.allow_blank else self.fail("blank")


def can_be_seen(text: str) -> bool:
    """Spaces, marks, and control and formatting characters draw nothing by themselves."""
    kinds = {unicodedata.category(each) for each in text if each not in BLANK_LETTERS}
    return bool(kinds - {"Zs", "Mn", "Cc", "Cf"})


class Notes(serializers.CharField):
    default_error_messages = Name.default_error_messages

    def __init__(self, max_length: int = limits.LONGEST_NOTES, **options: Any) -> None:
        super().__init__(max_length=max_length, allow_blank=True, required=False, **options)

    def to_internal_value(self, data: Any) -> str:
        return as_stored(super().to_internal_value(data))


def as_stored(text: str) -> str:
    """Return a long text as it is once it has been through a browser and `Notes`."""
    return re.sub(r"\r\n?", "\n", text).strip()


def notes_as_they_were() -> Notes:
    return Notes(help_text="The text that you began from. If it has changed since, 409 `conflict`.")


class Number(serializers.IntegerField):
    default_error_messages = {**RANGE_MESSAGES, "invalid": "Give a whole number, such as 3."}

    def __init__(self, least: int = 0, most: int = limits.LARGEST_COUNT, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, **options)

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str):
            data = re.sub(THOUSANDS_COMMA, "", data).replace("−", "-")
        return super().to_internal_value(data)


@extend_schema_field(
    {
        "oneOf": [
            {"type": "integer", "minimum": 0, "maximum": MOST_COPPER, "description": "Copper."},
            {"type": "string", "description": "As typed: `3 gp 5 sp`. A bare number is gold."},
        ]
    }
)
class Money(Number):
    def __init__(self, **options: Any) -> None:
        super().__init__(0, MOST_COPPER, **options)

    def to_internal_value(self, data: Any) -> int:
        return (
            parsed(parse_money, data) if isinstance(data, str) else super().to_internal_value(data)
        )


class Moment(serializers.DateTimeField):
    def __init__(self, **options: Any) -> None:
        super().__init__(default_timezone=UTC, **options)

    def to_internal_value(self, value: Any) -> datetime:
        moment = super().to_internal_value(value)
        if moment.year not in YEARS:
            raise serializers.ValidationError(f"The year must be from {YEARS[0]} to {YEARS[-1]}.")
        return moment


class ZonedTime(Moment):
    """A time with no zone would be a different one for each reader."""

    default_error_messages = {
        "invalid": "Give a date and a time with its zone, such as 2030-01-31T19:00+01:00."
    }

    def to_internal_value(self, value: Any) -> datetime:
        return super().to_internal_value(value.strip().upper() if isinstance(value, str) else value)

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            self.fail("invalid")
        return super().enforce_timezone(value)


class DiceFormula(Name):
    def to_internal_value(self, data: Any) -> str:
        typed = super().to_internal_value(data)
        stored = str(parsed(parse_formula, typed))
        # The usual message would puzzle someone who had typed less than the limit.
        if self.max_length and len(typed) <= self.max_length < len(stored):
            raise serializers.ValidationError(
                f"Written out in full, that is over the limit of {self.max_length} characters."
            )
        return stored


def parsed(parse: Callable[[str], Any], typed: str) -> Any:
    try:
        return parse(typed.encode(errors="replace").decode())
    except BadInput as error:
        raise serializers.ValidationError(str(error)) from None


class Choice(serializers.ChoiceField):
    """One of some values, or an enum's members, in any letter case and spacing."""

    def __init__(self, values: Iterable[Any], **options: Any) -> None:
        self.values = list(values)
        plain = [value.value if isinstance(value, StrEnum) else value for value in self.values]
        super().__init__(plain, **options)

    def to_internal_value(self, data: Any) -> Any:
        typed = match_key(str(data)[: limits.LONGEST_NAME]) if isinstance(data, str | int) else None
        for value in self.values:
            if typed in (match_key(str(value)), match_key(getattr(value, "label", str(value)))):
                return value
        raise serializers.ValidationError(f"Choose {listed(self.values, 'or')}.")


class Several(serializers.ListField):
    """A list without repeats."""

    default_error_messages = {"max_length": "The limit is {max_length}."}

    def __init__(self, child: Any, most: int = limits.LONGEST_LIST, **options: Any) -> None:
        super().__init__(child=child, max_length=most, **options)

    def to_internal_value(self, data: Any) -> list[Any]:
        # DRF would check the length only after it had validated every member.
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)
        return list(dict.fromkeys(super().to_internal_value(data)))


class RowId(serializers.UUIDField):
    """The id of one of the rows that `among` gives this member. The event relies on it."""

    def __init__(self, among: Callable[[Member], QuerySet[Any]], **options: Any) -> None:
        self.among = among
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> Any:
        member, row_id = self.context["member"], super().to_internal_value(data)
        rows = self.among(member)
        row: Row | None = rows.filter(id=row_id).first()
        if row is None:
            rows.model.find(member, row_id)  # what they may not even see is a 404, as in a path
            kind = rows.model._meta.verbose_name
            raise serializers.ValidationError(f"That is not a {kind} that you can choose.")
        self.context["named"].append(row)
        return row


class Upload(serializers.FileField):
    """A file. It is never kept as it came."""

    def __init__(self, largest: int, **options: Any) -> None:
        self.largest = largest
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> Any:
        upload = super().to_internal_value(data)
        if upload.size > self.largest:
            raise TooLarge(self.largest)
        return upload


class TooLarge(BadInput):
    code = "too_large"

    def __init__(self, largest: int) -> None:
        super().__init__(f"That is too large: the limit is {largest // limits.MEGABYTE} MB.")


class HouseRulesSerializer(StrictSerializer):
    def get_fields(self) -> dict[str, Any]:
        return {name: switch_field(name, kind) for name, kind in HOUSE_RULE_TYPES.items()}


HOUSE_RULE_TYPES = get_type_hints(HouseRules)


def switch_field(name: str, kind: Any) -> Any:
    if get_origin(kind) is Literal:
        return Choice(get_args(kind), required=False)
    if kind is bool:
        return serializers.BooleanField(required=False)
    return Number(*PERCENT_RANGES[name], required=False)


def refuse_depth(value: Any, levels_left: int) -> None:
    if isinstance(value, dict | list):
        if not levels_left:
            raise RecursionError
        for inner in value.values() if isinstance(value, dict) else value:
            refuse_depth(inner, levels_left - 1)
