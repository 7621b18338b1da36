from django.db import models

from campaigns.models.campaign import Campaign, Member
from campaigns.models.journal import Values, depends_on
from campaigns.models.party import Party, party_facts
from campaigns.models.rows import GameRow

# A page follows these scopes by name, so that a turn refreshes only those whom it concerns.
ORDER_SCOPE = "fight"
TURN_SCOPE = f"{ORDER_SCOPE}:turn"


class Fight(GameRow):
    """Where a fight with turns has got to. A bare fight has no row.

    It is here, and not in `fights`, since using a resource must know whether turns are being taken.
    """

    tied_fields = dict.fromkeys(["round", "turns_ended", "moved_from"], "turn_id")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="fights")
    job_id = models.UUIDField(null=True)  # its party's
    round = models.IntegerField(default=0)  # 0 before the first turn
    turn_id = models.UUIDField(null=True)  # a combatant's
    turns_ended = models.IntegerField(default=0)
    moved_from = models.JSONField(null=True)  # the rank at which this turn began, if that changed

    # What is left of it, until the DM puts it away or another begins.
    over = models.BooleanField(default=False)
    fallen = models.JSONField(default=list)
    xp = models.IntegerField(default=0)

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Fight"]:
        return member.campaign.fights.all()

    @classmethod
    def latest_in(cls, party: Party) -> "Fight | None":
        for fight in cls.raw_where(*party.in_sql()):
            fight.campaign = party.campaign
            depends_on(fight, "over")
            return fight
        return None

    @classmethod
    def under_way_in(cls, party: Party) -> "Fight | None":
        party.rely_on("fighting")
        fight = cls.latest_in(party) if party.fighting else None
        return fight if fight and not fight.over else None

    @property
    def party(self) -> Party:
        return self.campaign.party_around(self.job_id)

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        places = {each["job_id"] for each in (before, after) if each}
        return party_facts(self.campaign_id, "fight", *places)

    def xp_seen_by(self, member: Member) -> int | None:
        return self.xp if member.is_dm or member.campaign.house.advancement == "xp" else None

    @property
    def scope(self) -> str:
        return TURN_SCOPE

    def tied_scopes(self, before: Values, after: Values) -> set[str]:
        if before.get("round") != after.get("round"):
            return {ORDER_SCOPE}
        if before.get("turn_id") == after.get("turn_id"):
            return set()
        return {f"{TURN_SCOPE}:from:{before['turn_id']}", f"{TURN_SCOPE}:to:{after['turn_id']}"}
