from functools import cached_property
from string import digits
from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone

from campaigns.limits import LONGEST_NAME, Room
from campaigns.models import Campaign, Fight, GameRow, Member, Party
from campaigns.models.fight import ORDER_SCOPE, TURN_SCOPE
from campaigns.models.journal import Values, depends_on
from campaigns.models.rows import enum_field
from characters.models import Character
from rules.monsters import Monster
from rules.refusal import Refusal
from rules.turns import MOST_COMBATANTS, Side, State, state_of

if TYPE_CHECKING:
    from fights.models.secrets import Foe


class Combatant(GameRow):
    """A place in the order. Its figures, and its true name, are in its `foe`."""

    belongs_to_one_party = True
    tied_fields = {"precedence": "initiative"}

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="combatants")
    created = models.DateTimeField(default=timezone.now)
    side = enum_field(Side)
    # No foreign key, so that deleting a character in their own turn leaves the order whole.
    character_id = models.UUIDField(null=True)
    name = models.CharField(max_length=LONGEST_NAME)  # as players know it
    hidden = models.BooleanField(default=False)

    initiative = models.IntegerField(null=True)
    precedence = models.FloatField(default=0)  # breaks ties
    skips = models.BooleanField(default=False)  # its next turn

    damage = models.IntegerField(default=0)  # all that a monster was dealt in sight
    effects = models.JSONField(default=list)  # a monster's; see services/conditions.py
    hits = models.JSONField(default=list)  # those lately taken; see services/reacting.py
    owed = models.JSONField(null=True)  # a character's hit whose damage is still to be rolled

    foe: "Foe"

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.character.name if self.character else self.name

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Combatant"]:
        everyone = cls.objects.filter(fight__campaign=member.campaign_id)
        return everyone if member.is_dm else everyone.filter(hidden=False)

    def playable_by(self, member: Member) -> bool:
        return self.character.playable_by(member) if self.character else member.is_dm

    def party_in(self, campaign: Campaign) -> Party:
        return campaign.party_around(self.fight.job_id)

    @property
    def scope(self) -> str:
        return TURN_SCOPE if self.hidden else ORDER_SCOPE

    @staticmethod
    def fact_of(character_id: object) -> str:
        return f"place of {character_id}"

    def facts_changed(self, before: Values, after: Values) -> set[tuple[str, str]]:
        """An undo must not bring back the place of a character who has since taken another."""
        comes_or_goes = self.character_id and not (before and after)
        return {(str(self.fight_id), self.fact_of(self.character_id))} if comes_or_goes else set()

    @property
    def room(self) -> Room:
        return Room(MOST_COMBATANTS, models.Q(fight=self.fight_id), "combatants in a fight")

    @cached_property
    def character(self) -> Character | None:
        return Character.objects.filter(id=self.character_id).first() if self.character_id else None

    @property
    def is_monster(self) -> bool:
        return self.side in (Side.FOE, Side.ALLY)

    @property
    def is_a_foe_in_sight(self) -> bool:
        return self.side is Side.FOE and not self.hidden

    @property
    def is_being_fought(self) -> bool:
        """Until a turn or a blow, the DM may still be setting the fight up."""
        return self.is_a_foe_in_sight and bool(self.fight.round or self.damage)

    @property
    def monster(self) -> Monster:
        return self.foe.monster

    @property
    def is_disguised(self) -> bool:
        return self.monster.name not in (self.name, self.name.rstrip(digits).rstrip(" #"))

    @property
    def hp_max(self) -> int | None:
        if self.is_monster:
            return self.monster.hp
        return self.character.hp_max if self.character else None

    @property
    def hp(self) -> int | None:
        """A monster's is worked out, so that a player's attack writes nothing secret."""
        if self.is_monster:
            return max(0, min(self.monster.hp, self.monster.hp + self.foe.healed - self.damage))
        return self.character.hp if self.character else None

    @property
    def state(self) -> State | None:
        hp, hp_max = self.hp, self.hp_max
        return None if hp is None or hp_max is None else state_of(hp, hp_max)

    @property
    def is_here(self) -> bool:
        """A character who has left the party, or the roster, keeps a place and is passed over."""
        if self.side is not Side.CHARACTER:
            return True
        return self.character is not None and self.character.is_with(self.fight.party)

    @property
    def takes_turns(self) -> bool:
        """Fallen foes are passed over, and the dying are not."""
        if self.hidden or not self.is_here:
            return False
        return not self.character.dead if self.character else self.state is not State.DOWN

    def refuse_unless_a_creature(self) -> None:
        depends_on(self, "hidden")
        if self.side is Side.LINE:
            raise Refusal(f"{self} is only a line in the order.")
        if not self.is_here:
            raise Refusal(f"{self} is no longer in the fight.")
        if self.character:
            self.character.refuse_if_dead()
