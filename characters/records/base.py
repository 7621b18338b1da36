"""What Legwork's own files are made of. One record both writes its part of a file and checks it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rest_framework import serializers

from campaigns.fields import Money, Name, Number, StrictSerializer
from characters.records.spools import Spool
from rules.money import MOST_COPPER
from rules.refusal import BadInput

VERSION = 1
CHARACTER_FORMAT = "legwork-character"
CAMPAIGN_FORMAT = "legwork-campaign"
JOB_FORMAT = "legwork-job"
FORMATS = {
    CHARACTER_FORMAT: ("one character", "on a campaign’s Roster page"),
    CAMPAIGN_FORMAT: ("a whole campaign", "from the list of campaigns"),
    JOB_FORMAT: ("a job", "on a campaign’s Jobs page"),
}
HIGHEST_TALLY = 1_000_000


def holds_something(value: object) -> bool:
    return any(value.values()) if isinstance(value, dict) else bool(value)


class Record(StrictSerializer):
    """An object in a file. A key that it does not need may be left out, for its usual value."""

    needs: ClassVar[tuple[str, ...]] = ()
    if_any: ClassVar[tuple[str, ...]] = ()  # written only where they hold something

    def to_representation(self, instance: Any) -> dict[str, Any]:
        written = super().to_representation(instance)
        return {k: v for k, v in written.items() if k not in self.if_any or holds_something(v)}

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for name, field in fields.items():
            field.required = name in self.needs
        return fields


class File(Record):
    """The outermost object."""

    is_stored = True  # so a name that an earlier release took is taken again

    needs: ClassVar[tuple[str, ...]] = ("format", "version")

    format = Name()
    version = Number(1, VERSION)


class Many(serializers.ListField):
    """A list of records that stops at the first fault, where DRF would gather a million."""

    def __init__(self, child: Any, most: int, **options: Any) -> None:
        self.most, self.too_many = most, f"The limit is {most:,}."
        super().__init__(child=child, **options)

    def to_representation(self, value: Any) -> list[Any]:
        return super().to_representation(value.all() if hasattr(value, "all") else value)

    def run_child_validation(self, data: Any) -> Any:
        insist(len(data) <= self.most, self.too_many)
        checked: Spool | list[Any] = Spool() if isinstance(data, Spool) else []
        for index, each in enumerate(data):
            try:
                checked.append(self.child.run_validation(each))
            except serializers.ValidationError as error:
                raise serializers.ValidationError({str(index): error.detail}) from None
        return checked


class Copper(Number):
    """Unlike typed money, "300" is not taken for gold."""

    def __init__(self, least: int = 0, **options: Any) -> None:
        super().__init__(least, MOST_COPPER, **options)


class Tally(Number):
    """A count that play can raise without end."""

    def __init__(self, **options: Any) -> None:
        super().__init__(0, HIGHEST_TALLY, **options)


def in_copper(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        name: Copper(required=False, allow_null=each.allow_null) if type(each) is Money else each
        for name, each in fields.items()
    }


def insist(holds: object, fault: str) -> None:
    if not holds:
        raise serializers.ValidationError(fault)


def format_of(document: object) -> object:
    return document.get("format") if isinstance(document, Mapping) else None


def refuse_other_format(document: object, wanted: str) -> None:
    found = format_of(document)
    if found == wanted:
        return
    if isinstance(found, str) and found in FORMATS:
        raise BadInput("The file holds {}. Import it {}.".format(*FORMATS[found]))
    what = wanted.removeprefix("legwork-")
    raise BadInput(f"The file is JSON, but it is not a {what} that Legwork exported.")


def check_file(document: Any, record: type[File], **context: Any) -> dict[str, Any]:
    """Return the values in a file whose `format` is already known to be this record's."""
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput("The file is from a newer version of Legwork. Upgrade this server first.")
    form = record(data=document, context=context)
    form.is_valid(raise_exception=True)
    return {k: v for k, v in form.validated_data.items() if k not in File.needs}
