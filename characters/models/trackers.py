from typing import Any, ClassVar, Self

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_NAME, MOST_OF_ANYTHING_ELSE, Room
from campaigns.models import Campaign, GameRow, Member, Party
from campaigns.models.journal import Values
from campaigns.models.rows import enum_field, optional_enum_field
from characters.models.character import Character
from rules.conditions import Condition
from rules.trackers import Ending, Refresh
from rules.words import counted


class OnASheet(GameRow):
    is_one_value = True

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

    def party_in(self, campaign: Campaign) -> Party:
        return self.character.party_in(campaign)

    @property
    def scope(self) -> str:
        return f"character:{self.character_id}"

    @property
    def room(self) -> Room:
        what = f"{self._meta.verbose_name_plural} on a sheet"
        return Room(MOST_OF_ANYTHING_ELSE, models.Q(character=self.character_id), what)


class Timed(OnASheet):
    moment_field: ClassVar[str]  # says when it refreshes or ends

    class Meta(OnASheet.Meta):
        abstract = True

    @classmethod
    def due_at(cls, moment: str) -> str:
        """Name the fact that a chore relies on: which of these a character has for that moment."""
        return f"{cls.moment_field} {moment}"

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        moments = {each[self.moment_field] for each in (before, after) if each}
        return {(str(self.character_id), self.due_at(moment)) for moment in moments}


class Tracker(Timed):
    moment_field = "refresh"

    value = models.IntegerField()
    maximum = models.IntegerField()
    refresh = enum_field(Refresh, default=Refresh.LONG_REST)
    refresh_by = models.IntegerField(null=True)
    refresh_floor = models.IntegerField(null=True)
    slot_level = models.IntegerField(null=True)
    pact = models.BooleanField(default=False)
    feature = models.CharField(max_length=LONGEST_NAME, blank=True)  # of a class, if one brought it
    follows = models.BooleanField(default=False)  # level and scores; an edit ends that

    @property
    def is_a_power(self) -> bool:
        """Say whether it is among the spells and powers, which a sheet shows first."""
        return bool(self.feature or self.slot_level)

    @property
    def refreshes(self) -> str:
        by = f", by {self.refresh_by}" if self.refresh_by else ""
        floor = f", up to {self.refresh_floor}" if self.refresh_floor else ""
        return f"refreshes: {self.refresh.label_under(self.character.house)}{by}{floor}"


class Effect(Timed):
    moment_field = "ends"

    ends = enum_field(Ending, default=Ending.LEG)
    jobs_left = models.IntegerField(null=True)
    hinders = models.JSONField(default=list)  # abilities whose checks have disadvantage
    condition = optional_enum_field(Condition)
    until = models.JSONField(null=True)  # a `Deadline` in the present fight
    # A spell is one effect on its caster's sheet, and one more on each of the others who have it.
    concentration = models.BooleanField(default=False)
    saves_due = models.JSONField(default=list)  # the DCs of the saves that damage has asked for
    caster_id = models.UUIDField(null=True, db_index=True)

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        """A caster's `concentration` is their spell, and who has it."""
        caster = self.character_id if self.concentration else self.caster_id
        facts = {(str(caster), "concentration")} if caster else set()
        if self.until:
            facts.add((str(self.character_id), "until"))
        return super().facts_changed(before, after) | facts

    @property
    def lasts(self) -> str:
        if self.until:
            return str(self.until["words"])
        return f"sit out {counted(self.jobs_left, 'job')}" if self.jobs_left else self.ends.label
