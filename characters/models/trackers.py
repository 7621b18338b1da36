from typing import Any, ClassVar, Self

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_NAME, MOST_OF_ANYTHING_ELSE, Room
from campaigns.models import GameRow, Member
from campaigns.models.journal import Values
from campaigns.models.rows import enum_field
from characters.models.character import Character
from rules.trackers import Ending, Refresh
from rules.words import counted


class OnASheet(GameRow):
    is_one_value = True
    moment_field: ClassVar[str]  # says when it refreshes or ends

    character = models.ForeignKey(Character, models.CASCADE, related_name="%(class)ss")
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=LONGEST_NAME)

    class Meta:
        abstract = True
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet[Any]:
        rows = cls._default_manager.select_related("character")
        return rows.filter(character__in=Character.visible_to(member))

    @classmethod
    def on(cls, *characters: Character) -> list[Self]:
        by_id = {each.id: each for each in characters}
        rows = cls.raw_by("character_id", by_id)
        for row in rows:
            row.character = by_id[row.character_id]
        return rows

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        """Take it out of what was prefetched too, where the next chore would find it."""
        prefetched = getattr(self.character, "_prefetched_objects_cache", {})
        prefetched.pop(f"{self._meta.model_name}s", None)
        return super().delete(*args, **kwargs)

    def playable_by(self, member: Member) -> bool:
        return self.character.playable_by(member)

    @property
    def scope(self) -> str:
        return f"character:{self.character_id}"

    @classmethod
    def due_at(cls, moment: str) -> str:
        """Name the fact that a chore relies on: which of these a character has for that moment."""
        return f"{cls.moment_field} {moment}"

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        moments = {each[self.moment_field] for each in (before, after) if each}
        return {(str(self.character_id), self.due_at(moment)) for moment in moments}

    @property
    def room(self) -> Room:
        what = f"{self._meta.verbose_name_plural} on a sheet"
        return Room(MOST_OF_ANYTHING_ELSE, models.Q(character=self.character_id), what)


class Tracker(OnASheet):
    moment_field = "refresh"

    value = models.IntegerField()
    maximum = models.IntegerField()
    refresh = enum_field(Refresh, default=Refresh.LONG_REST)
    refresh_by = models.IntegerField(null=True)
    refresh_floor = models.IntegerField(null=True)

    @property
    def refreshes(self) -> str:
        by = f", by {self.refresh_by}" if self.refresh_by else ""
        floor = f", up to {self.refresh_floor}" if self.refresh_floor else ""
        return f"refreshes: {self.refresh.label_under(self.character.house)}{by}{floor}"


class Effect(OnASheet):
    moment_field = "ends"

    ends = enum_field(Ending, default=Ending.LEG)
    jobs_left = models.IntegerField(null=True)
    hinders = models.JSONField(default=list)  # abilities whose checks have disadvantage

    @property
    def lasts(self) -> str:
        return f"sit out {counted(self.jobs_left, 'job')}" if self.jobs_left else self.ends.label
