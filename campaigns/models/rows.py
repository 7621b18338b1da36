"""What every row of a campaign can say: who may see it, who may play it, and its scope."""

import uuid
from collections.abc import Collection
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast

from django.db import models
from django.http import Http404

from campaigns.limits import Room, refuse_past
from campaigns.models import journal
from campaigns.models.plain_sql import rows_where

if TYPE_CHECKING:
    from campaigns.models.campaign import Campaign, Member
    from campaigns.models.party import Party

WHOLE_TABLE = "table"
EnumT = TypeVar("EnumT", bound=StrEnum)
RowT = TypeVar("RowT", bound=models.Model, covariant=True)


class EnumField(models.CharField):
    """Stores text and loads one of the rules' enums. Migrations see a plain CharField."""

    def __init__(self, enum: type[StrEnum] | None = None, **options: Any) -> None:
        self.enum = enum
        super().__init__(**{"max_length": 20, **options})

    def deconstruct(self) -> Any:
        name, _, args, options = super().deconstruct()
        if "default" in options:
            options["default"] = str(options["default"])
        return name, "django.db.models.CharField", args, options

    def to_python(self, value: Any) -> Any:
        return self.enum(value) if self.enum and value else value

    def from_db_value(self, value: str | None, *_: Any) -> Any:
        return self.to_python(value)


def enum_field(enum: type[EnumT], **options: Any) -> EnumT:
    return cast(EnumT, EnumField(enum, **options))


def optional_enum_field(enum: type[EnumT]) -> EnumT | None:
    return enum_field(enum, null=True)


class Row(models.Model):
    belongs_to_one_party: ClassVar[bool] = False  # and no other's action may name it

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)

    class Meta:
        abstract = True

    @classmethod
    def visible_to(cls, member: "Member") -> models.QuerySet[Any]:
        """Return the rows that a member may see. Every page, reply and export starts here."""
        raise NotImplementedError

    @classmethod
    def find(cls, member: "Member", row_id: uuid.UUID) -> Self:
        try:
            return cast(Self, cls.visible_to(member).get(id=row_id))
        except models.ObjectDoesNotExist:
            raise Http404(f"There is no such {cls._meta.verbose_name} here.") from None

    @classmethod
    def raw_where(cls, clauses: str, *values: object, without: tuple[str, ...] = ()) -> list[Self]:
        """Load rows with no regard for who may see them.

        This is for what every tap asks: the ORM takes longer to write the SQL than to run it.
        """
        stored = (each.hex if isinstance(each, uuid.UUID) else each for each in values)
        return rows_where(cls, clauses, stored, without)

    def playable_by(self, member: "Member") -> bool:
        return member.is_dm

    def party_in(self, campaign: "Campaign") -> "Party | None":
        """Return the party that it is with, if naming it says which party is meant."""
        return None

    @property
    def scope(self) -> str:
        """Name the character, job or shared thing whose pages follow this row."""
        return f"{self._meta.model_name}:{self.id}"


class GameRows(models.QuerySet[RowT]):
    """Bars, inside an action, the ways to write a row unseen or to load only part of one."""

    def update(self, **values: Any) -> int:
        journal.forbid_in_an_action("update() or bulk_update()")
        return super().update(**values)

    def bulk_create(self, *args: Any, **options: Any) -> list[RowT]:
        journal.forbid_in_an_action("bulk_create()")
        return super().bulk_create(*args, **options)

    def only(self, *fields: Any) -> Self:
        journal.forbid_in_an_action("only()")
        return super().only(*fields)

    def defer(self, *fields: Any) -> Self:
        journal.forbid_in_an_action("defer()")
        return super().defer(*fields)


class GameRow(Row):
    """A row that undo can put back. Write it only with `save()` and `delete()`."""

    is_one_value: ClassVar[bool] = False  # to name it, or write any of it, is to rely on it all
    tied_fields: ClassVar[dict[str, str]] = {}  # each is one value with the field that it maps to

    objects = GameRows.as_manager()

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, *args: Any, **kwargs: Any) -> Self:
        row = super().from_db(*args, **kwargs)
        kept = journal.current.get()
        return cast(Self, kept.loaded(row)) if kept else row

    @classmethod
    def raw_by(cls, column: str, ids: Collection[uuid.UUID], order: str = "created") -> list[Self]:
        among = ", ".join("%s" for _ in ids) or "NULL"
        return cls.raw_where(f"{column} IN ({among}) ORDER BY {order}", *ids)

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        journal.forbid_in_an_action("refresh_from_db()")  # it would be handed this very instance
        super().refresh_from_db(*args, **kwargs)

    def save(self, **options: Any) -> None:
        if kept := journal.current.get():
            options["update_fields"] = changed = kept.saving(self)
            if changed is not None and kept.put_off is not None:
                kept.put_off[self.pk].update(changed)
                return
        super().save(**options)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        """Keep the id, which Django clears, for the log and the reply."""
        row_id, deleted = self.id, super().delete(*args, **kwargs)
        self.id = row_id
        return deleted

    def tied_scopes(self, before: journal.Values, after: journal.Values) -> set[str]:
        """Name the scopes, beyond its own, that this change to it bears on."""
        return set()

    def facts_changed(self, before: journal.Values, after: journal.Values) -> set[tuple[str, str]]:
        """Name what this change alters that no one field holds, each with its row's id."""
        return set()

    @property
    def room(self) -> Room | None:
        """Return the stated limit that this row counts against."""
        return None

    def refuse_without_room(self, more: int = 1) -> None:
        """`play()` asks this of every new row at its end. An action that rolls must ask first."""
        if room := self.room:
            refuse_past(room.most, type(self)._default_manager.filter(room.among), room.what, more)

    def change(self, **values: Any) -> None:
        if values and not self.is_one_value:
            journal.depends_on(self, *values)  # even a value that stays as it was has been set
        for name, value in values.items():
            setattr(self, name, value)
        self.save()
