from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Self
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.limits import LONGEST_NAME, MOST_CHARACTERS, Room
from campaigns.models import Member
from campaigns.models.journal import depends_on
from campaigns.models.rows import optional_enum_field
from characters.models.traveller import Traveller
from rules import advancement, capacity, health, resources, scavenging, supply
from rules.abilities import DEFAULT_SCORE, Ability, Skill, Training, modifier, proficiency_bonus
from rules.armour_class import (
    NO_ARMOUR,
    ArmourClass,
    BaseFormula,
    armour_class,
    by_formula,
    unarmoured_defence,
)
from rules.bonuses import AC, Bonus
from rules.classes import ClassLevel
from rules.dying import DeathSaves, Life
from rules.emblems import Colour, Emblem, Look, usual_look
from rules.health import HitDicePool
from rules.house import HouseRules
from rules.refusal import Refusal
from rules.words import match_key

if TYPE_CHECKING:
    from characters.models.item import Item


# By these, an update from a file tells what is new in the file from what was done here.
REMEMBERED = (
    "goods",
    "trackers",
    "powers",
    "tools",
    "weapons",
    "saves",
    "skills",
    "bonuses",
    "ac_formulas",
)
MOST_REMEMBERED = 2000  # of each


def plain_scores() -> dict[str, int]:
    return {ability.value: DEFAULT_SCORE for ability in Ability}


class Character(Traveller):
    tied_fields = {
        **dict.fromkeys(["hp_max", "death_saves", "death_successes", "death_failures"], "hp"),
        "class_levels": "level",
        "temp_hp_timed": "temp_hp",
        "flashback_used": "flashback",
    }

    owner = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="characters")
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=LONGEST_NAME)
    class_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    background = models.CharField(max_length=LONGEST_NAME, blank=True)
    emblem = optional_enum_field(Emblem)  # these two are null until they are chosen
    colour = optional_enum_field(Colour)
    notes = models.TextField(blank=True)
    import_warnings = models.JSONField(default=list)  # what their last file left in doubt
    last_import = models.JSONField(default=dict)  # lists of what files have brought, by REMEMBERED

    level = models.IntegerField(default=1)
    class_levels = models.JSONField(default=list)
    xp = models.IntegerField(default=0)
    levels_granted = models.IntegerField(default=0)
    scores = models.JSONField(default=plain_scores)
    skills = models.JSONField(default=dict)
    saves = models.JSONField(default=list)
    tools = models.JSONField(default=list)
    weapons = models.JSONField(default=list)
    forager = models.BooleanField(default=False)
    unarmoured_ac = models.IntegerField(null=True)
    ac_bonus = models.IntegerField(default=0)
    ac_formulas = models.JSONField(default=list)
    bonuses = models.JSONField(default=list)

    hp = models.IntegerField()
    hp_max = models.IntegerField()
    temp_hp = models.IntegerField(default=0)
    temp_hp_timed = models.BooleanField(default=False)
    hit_dice = models.JSONField()
    exhaustion = models.IntegerField(default=0)
    death_successes = models.IntegerField(default=0)
    death_failures = models.IntegerField(default=0)

    # Changed only through the ledger.
    copper = models.BigIntegerField(default=0)
    debt = models.BigIntegerField(default=0)

    retrieval_spent = models.IntegerField(default=0)
    crafting_spent = models.IntegerField(default=0)
    budgets = models.JSONField(default=dict)  # totals rolled to improvise with, not yet spent
    days_hungry = models.IntegerField(default=0)
    days_on_iron = models.IntegerField(default=0)
    eats_iron_first = models.BooleanField(default=False)
    fed_today = models.BooleanField(default=False)
    working_on = models.UUIDField(null=True)  # the item that their next rest goes to
    flashback = models.BooleanField(default=False)
    flashback_used = models.BooleanField(default=False)

    rolls_asked = models.IntegerField(default=0)  # written by `fights`

    class Meta:
        ordering = ["created"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(copper__gte=0, debt__gte=0), name="no_negative_money"
            ),
            models.CheckConstraint(
                condition=models.Q(hp__gte=0, hp__lte=models.F("hp_max")), name="hp_within_maximum"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def known_to(cls, member: Member) -> models.QuerySet["Character"]:
        """Everyone knows who is at the table, and can give to them, even with sheets closed."""
        return member.campaign.characters.all()

    @classmethod
    def played_by(cls, member: Member) -> models.QuerySet["Character"]:
        everyone = cls.known_to(member)
        return everyone if member.is_dm else everyone.filter(owner=member)

    @classmethod
    def visible_to(cls, member: Member) -> models.QuerySet["Character"]:
        if member.reads_every_sheet:
            return cls.known_to(member)
        return cls.known_to(member).filter(models.Q(owner=member) | models.Q(dead=True))

    @classmethod
    def find(cls, member: Member, row_id: UUID) -> Self:
        """Nearly always it is their own, which needs no more than plain SQL."""
        for each in cls.raw_where("id = %s AND campaign_id = %s", row_id, member.campaign_id):
            if each.playable_by(member):
                each.campaign = member.campaign
                return each
        return super().find(member, row_id)

    def playable_by(self, member: Member) -> bool:
        return member.is_dm or self.owner_id == member.id

    @property
    def room(self) -> Room:
        return Room(
            MOST_CHARACTERS, models.Q(campaign=self.campaign_id), "characters in a campaign"
        )

    def refuse_if_dead(self) -> None:
        depends_on(self, "dead")
        if self.dead:
            raise Refusal(f"{self} is dead.")

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.campaign_id, self.id])

    @property
    def house(self) -> HouseRules:
        return self.campaign.house

    @property
    def calling(self) -> str:
        """Return "Ranger 4" or "Level 4". A multiclass name carries its own levels."""
        if any(letter.isdigit() for letter in self.class_name):
            return self.class_name
        return f"{self.class_name or 'Level'} {self.level}"

    @property
    def look(self) -> Look:
        usual = usual_look(self.class_name, self.name)
        return Look(self.emblem or usual.emblem, self.colour or usual.colour)

    @property
    def player(self) -> Member | None:
        return self.owner if self.owner and not self.owner.gone else None

    @property
    def classes(self) -> list[ClassLevel]:
        return [ClassLevel.from_json(each) for each in self.class_levels]

    @classes.setter
    def classes(self, classes: Iterable[ClassLevel]) -> None:
        self.class_levels = [each.as_json() for each in classes]

    @property
    def death_saves(self) -> DeathSaves:
        return DeathSaves(self.death_successes, self.death_failures)

    @death_saves.setter
    def death_saves(self, tally: DeathSaves) -> None:
        self.death_successes, self.death_failures = tally.successes, tally.failures

    @property
    def life(self) -> Life:
        depends_on(self, "hp", "dead")
        return Life.DEAD if self.dead else Life.UP if self.hp else self.death_saves.life

    def set_hp(self, hp: int) -> None:
        """Any HP at all clear the death saves."""
        self.change(hp=hp, death_saves=DeathSaves() if hp else self.death_saves)

    def modifier(self, ability: Ability) -> int:
        depends_on(self, "scores")
        return modifier(self.scores[ability])

    @property
    def proficiency_bonus(self) -> int:
        return proficiency_bonus(self.level)

    def training(self, skill: Skill) -> Training:
        depends_on(self, "skills", "level")
        return Training(self.skills.get(skill, Training.NONE))

    def knows_tool(self, tool: str) -> bool:
        depends_on(self, "tools", "level")
        return match_key(tool) in map(match_key, self.tools)

    @property
    def pools(self) -> list[HitDicePool]:
        return [HitDicePool(**pool) for pool in self.hit_dice]

    @pools.setter
    def pools(self, pools: Iterable[HitDicePool]) -> None:
        self.hit_dice = [asdict(pool) for pool in pools]

    @property
    def hit_die(self) -> int:
        return health.main_pool(self.pools).sides

    @property
    def hit_dice_left(self) -> int:
        return sum(pool["left"] for pool in self.hit_dice)

    @property
    def levels_due(self) -> int:
        depends_on(self, "level", "xp", "job_credit", "levels_granted")
        return advancement.levels_due(
            self.level, self.xp, self.job_credit, self.levels_granted, self.house
        )

    @property
    def retrieval_points(self) -> int:
        depends_on(self, "retrieval_spent")
        left = resources.points_left(self.modifier(Ability.STR), self.retrieval_spent)
        return left if self.house.has_retrieval_points else 0

    @property
    def crafting_points(self) -> int:
        left = resources.points_left(self.modifier(Ability.INT), self.crafting_spent)
        return left if self.house.has_crafting_points else 0

    @property
    def scavenging_actions(self) -> int:
        depends_on(self, "level", "legs_present")
        if self.scavenging_spent is None or self.dead:
            return 0
        budget = scavenging.action_budget(len(self.legs_present), self.level)
        return max(0, budget - self.scavenging_spent)

    @property
    def ac(self) -> int:
        return self.ac_in(self.items.all()).total

    def ac_in(self, items: Iterable["Item"]) -> ArmourClass:
        """An AC without armour that was typed stands in for a class's formula too."""
        worn = [(item.name, item.ware) for item in items if item.is_worn]
        formulas = [BaseFormula(**each) for each in self.ac_formulas]
        features = [*self.standing_bonuses, Bonus("Bonus", AC, self.ac_bonus)]
        if self.unarmoured_ac is None:
            formulas += unarmoured_defence(self.classes)
            return armour_class(worn, self.scores, formulas, features)
        bare = BaseFormula(NO_ARMOUR.name, self.unarmoured_ac)
        return armour_class(worn, self.scores, formulas, features, bare)

    @property
    def ac_without_armour(self) -> int | None:
        """Return what was typed or else what a class gives, or None for 10 + DEX."""
        by_class = (by_formula(e, self.scores).total for e in unarmoured_defence(self.classes))
        return next(by_class, None) if self.unarmoured_ac is None else self.unarmoured_ac

    @property
    def standing_bonuses(self) -> list[Bonus]:
        depends_on(self, "bonuses")
        return [Bonus(**each) for each in self.bonuses]

    @property
    def supply_score(self) -> int:
        depends_on(self, "scores", "flashback")
        set_aside = self.flashback and self.house.has_flashback
        return supply.supply_score(self.scores[Ability.INT], flashback=set_aside)

    @property
    def boxes(self) -> int:
        depends_on(self, "boxes")
        return self.boxes_in(self.items.all())

    def boxes_in(self, items: Iterable["Item"]) -> int:
        return sum(item.boxes or 0 for item in items)

    @property
    def load(self) -> capacity.Load:
        return self.load_with(self.items.all(), self.copper)

    def load_with(self, items: Iterable["Item"], copper: int) -> capacity.Load:
        burdens = [item.burden(on_carrier=False) for item in items]
        return capacity.weigh(burdens, copper, capacity=self.scores[Ability.STR])
