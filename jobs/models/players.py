"""What players add to a job: their names beforehand, and their lines of story."""

from typing import Any

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_LINE, LONGEST_NAME, MOST_OF_ANYTHING_ELSE, Room
from campaigns.models import GameRow, Member
from campaigns.models.journal import Values
from characters.models import Character
from jobs.models.job import Job


class AddedToAJob(GameRow):
    is_one_value = True

    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["created"]

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet[Any]:
        rows: models.QuerySet[Any] = cls._default_manager.all()
        return rows.filter(job__in=Job.visible_to(member))


class SignUp(AddedToAJob):
    """The earliest have the seats, and the rest wait."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="sign_ups")
    character = models.ForeignKey(Character, models.CASCADE, related_name="sign_ups")

    class Meta(AddedToAJob.Meta):
        constraints = [models.UniqueConstraint(fields=["job", "character"], name="one_sign_up")]

    @property
    def scope(self) -> str:
        return f"job:{self.job_id}"

    @staticmethod
    def fact_of(character_id: object) -> str:
        return f"seat of {character_id}"

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        return {(str(self.job_id), self.fact_of(self.character_id))}


class StoryLine(AddedToAJob):
    job = models.ForeignKey(Job, models.CASCADE, related_name="story_lines")
    author_id = models.UUIDField(null=True)  # a member's
    character_id = models.UUIDField(null=True)  # null for a DM's own line
    teller = models.CharField(max_length=LONGEST_NAME)
    text = models.CharField(max_length=LONGEST_LINE)

    class Meta(AddedToAJob.Meta):
        verbose_name = "line of story"

    def playable_by(self, member: Member) -> bool:
        return member.is_dm or self.author_id == member.id

    @property
    def scope(self) -> str:
        return f"job:{self.job_id}"

    @property
    def room(self) -> Room:
        return Room(MOST_OF_ANYTHING_ELSE, models.Q(job=self.job_id), "lines of story on a job")
