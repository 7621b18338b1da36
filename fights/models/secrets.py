"""What only a DM may see: a foe's figures, and the campaign's own monsters."""

from typing import Any

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_NAME, MOST_MONSTERS, Room
from campaigns.models import Campaign, GameRow, Member
from campaigns.models.fight import TURN_SCOPE
from campaigns.models.journal import Values
from fights.models.combatant import Combatant
from rules.monsters import Deed, Monster, monster_in
from rules.words import match_key


class WithFigures(GameRow):
    # JSON, held as text: like foes then share one parsed monster, and the journal copies nothing.
    figures = models.TextField()
    notes = models.TextField(blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.monster.name

    @property
    def monster(self) -> Monster:
        return monster_in(self.figures)


class Foe(WithFigures):
    """A copy of a monster's figures, under its true name, for a foe or an ally."""

    combatant = models.OneToOneField(Combatant, models.CASCADE, related_name="foe")
    healed = models.IntegerField(default=0)  # and whatever the DM set by hand
    spent = models.JSONField(default=dict)  # uses, by each action's `uses_key`
    legendary_spent = models.IntegerField(default=0)

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Foe"]:
        foes = cls.objects.filter(combatant__fight__campaign=member.campaign_id)
        return foes if member.is_dm else foes.none()

    @property
    def scope(self) -> str:
        return TURN_SCOPE  # with one of its own, a ping would tell that a secret had changed

    @property
    def legendary_left(self) -> int:
        return max(0, self.monster.legendary_uses - self.legendary_spent)

    def uses_left(self, deed: Deed) -> int | None:
        most = deed.most_uses
        return None if most is None else max(0, most - int(self.spent.get(deed.uses_key, 0)))

    def set_hp(self, hp: int) -> None:
        self.change(healed=hp - self.monster.hp + self.combatant.damage)


class Creature(WithFigures):
    is_one_value = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="monsters")
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=LONGEST_NAME)

    class Meta:
        ordering = ["created"]
        verbose_name = "monster"

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet[Any]:
        return member.campaign.monsters.all() if member.is_dm else cls.objects.none()

    @property
    def room(self) -> Room:
        return Room(MOST_MONSTERS, models.Q(campaign=self.campaign_id), "monsters in a campaign")

    @staticmethod
    def fact_of(name: str) -> str:
        return f"monster called {match_key(name)}"

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        """An undo must not bring back a name that another has since taken."""
        return {(str(self.campaign_id), self.fact_of(e["name"])) for e in (before, after) if e}
