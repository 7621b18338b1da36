from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_LINE, LONGEST_NAME, MOST_PEOPLE, Room
from campaigns.models import Campaign, GameRow, Member
from campaigns.models.journal import depends_on
from rules.legs import Phase
from rules.words import signed


class Client(GameRow):
    """One of the campaign's people, whether or not they have offered a job."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="clients")
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=LONGEST_NAME)
    standing = models.IntegerField(default=0)
    description = models.CharField(max_length=LONGEST_LINE, blank=True)
    picture_id = models.UUIDField(null=True)
    at_home = models.BooleanField(default=False)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Client"]:
        """Players know those who are found at home, and whoever has offered a job."""
        clients = member.campaign.clients.all()
        if member.is_dm:
            return clients
        offered = member.campaign.jobs.exclude(phase=Phase.PLANNED).values("client")
        return clients.filter(models.Q(at_home=True) | models.Q(id__in=offered))

    @property
    def room(self) -> Room:
        return Room(MOST_PEOPLE, models.Q(campaign=self.campaign_id), "people in a campaign")

    @property
    def is_secret(self) -> bool:
        depends_on(self, "at_home")
        return not (self.at_home or self.jobs.exclude(phase=Phase.PLANNED).exists())

    def rely_on_what_is_shown(self) -> None:
        """What players have been shown must not be taken back by a secret undo."""
        depends_on(self, "name", "description", "picture_id")

    @property
    def standing_told(self) -> str:
        return f"Standing with {self}: {signed(self.standing)}."
