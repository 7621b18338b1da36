from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_LIST, LONGEST_NAME, Room
from campaigns.models import Campaign, GameRow, Member, Party
from campaigns.models.rows import optional_enum_field
from characters.models import Character
from rules.abilities import Ability, Skill
from rules.asks import Stakes, Trial


class Ask(GameRow):
    """A roll that one character owes. Its stakes, and a secret DC, are for the DM alone."""

    is_one_value = True

    character = models.ForeignKey(Character, models.CASCADE, related_name="asks")
    created = models.DateTimeField(default=timezone.now)
    skill = optional_enum_field(Skill)
    saving_throw = optional_enum_field(Ability)
    ability = optional_enum_field(Ability)
    dc = models.IntegerField(null=True)
    secret_dc = models.BooleanField(default=False)
    source = models.CharField(max_length=LONGEST_NAME, blank=True)  # a foe or a spell
    at_stake = models.JSONField(default=dict)

    class Meta:
        ordering = ["created"]
        verbose_name = "roll to make"
        verbose_name_plural = "rolls to make"

    def __str__(self) -> str:
        return str(self.trial)

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Ask"]:
        return cls.objects.filter(character__campaign=member.campaign_id).select_related(
            "character"
        )

    def playable_by(self, member: Member) -> bool:
        return self.character.playable_by(member)

    def party_in(self, campaign: Campaign) -> Party:
        return self.character.party_in(campaign)

    @property
    def scope(self) -> str:
        return f"character:{self.character_id}"

    @property
    def room(self) -> Room:
        return Room(LONGEST_LIST, models.Q(character=self.character_id), "rolls owed at once")

    @property
    def trial(self) -> Trial:
        return Trial(self.skill, self.saving_throw, self.ability, self.dc, self.secret_dc)

    @property
    def name(self) -> str:
        return self.trial.name

    @property
    def stakes(self) -> Stakes:
        return Stakes.from_values(self.at_stake)
