from django.db import models

from campaigns.models import Campaign, Party
from campaigns.models.journal import Values, depends_on, remember
from campaigns.models.party import party_facts
from characters.models.tries import Trying
from rules.recap import DeedKind


class Traveller(Trying):
    """The part of a character that says where they are, and with whom."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    dead = models.BooleanField(default=False)

    # Written by `jobs`.
    job_id = models.UUIDField(null=True)
    last_job_id = models.UUIDField(null=True)  # that they set out on
    home_since = models.DateTimeField(null=True)  # or since they were made; null is always
    legs_present = models.JSONField(default=list)
    rest_dice_spent = models.IntegerField(null=True)  # null outside the interlude's rest
    scavenging_spent = models.IntegerField(null=True)  # null outside scavenging
    job_credit = models.IntegerField(default=0)
    homecoming = models.JSONField(null=True)  # the before-and-after card

    class Meta:
        abstract = True

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        """A party's `company` is who is with it, and who of them is alive."""
        sides = {(each.get("job_id"), each.get("dead")) for each in (before, after)}
        places = [each["job_id"] for each in (before, after) if each and len(sides) > 1]
        return party_facts(self.campaign_id, "company", *places)

    def party_in(self, campaign: Campaign) -> Party:
        return campaign.party_around(self.job_id)

    def remember(self, kind: DeedKind, *things: object) -> None:
        """What befalls someone at home is no part of a job's story."""
        if self.job_id:
            remember(kind, *things or [self])

    @property
    def on_job(self) -> bool:
        depends_on(self, "job_id")
        return self.job_id is not None

    @property
    def party(self) -> Party:
        """Return their own party or, where only one plays at a time, that one."""
        return self.party_in(self.campaign)

    def is_with(self, party: Party) -> bool:
        depends_on(self, "job_id")
        party.rely_on("job_id")
        return self.job_id == party.job_id

    @property
    def in_fight(self) -> bool:
        party = self.party
        party.rely_on("fighting")
        return party.fighting and self.is_with(party)

    @property
    def resting(self) -> bool:
        depends_on(self, "rest_dice_spent")
        return self.rest_dice_spent is not None
