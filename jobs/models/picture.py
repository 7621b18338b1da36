from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, Member, Row
from jobs.models.client import Client
from jobs.models.encounter import Encounter
from jobs.models.job import Job


class Picture(Row):
    """A WebP that scenes and people name by its id.

    It is no game row, or the log would hold a copy. So one that nothing names any more stays, for
    an undo, until its room is needed.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    created = models.DateTimeField(default=timezone.now)
    size = models.IntegerField()
    content = models.BinaryField()

    class Meta:
        ordering = ["created"]

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Picture"]:
        scenes = Encounter.objects.filter(job__in=Job.visible_to(member))
        seen = scenes if member.is_dm else scenes.filter(picture_shown=True)
        of_scenes = models.Q(id__in=seen.values("picture_id"))
        of_people = models.Q(id__in=Client.visible_to(member).values("picture_id"))
        return member.campaign.pictures.filter(of_scenes | of_people).defer("content")
