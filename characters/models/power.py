from django.db import models

from campaigns.limits import LONGEST_NAME
from campaigns.models import Member
from campaigns.models.rows import enum_field, optional_enum_field
from characters.models.character import Character
from characters.models.trackers import OnASheet
from rules.abilities import Ability
from rules.arms import DamageType
from rules.formulas import Formula, parse_formula
from rules.powers import SAVE_DC_BASE, PowerKind, cantrip_tier, usual_ability


class Power(OnASheet):
    """An attack that is no item, such as a cantrip, or named dice to add to a hit."""

    kind = enum_field(PowerKind, default=PowerKind.ATTACK)
    ability = optional_enum_field(Ability)  # null for the one that they cast with
    to_hit = models.IntegerField(null=True)  # null, like the DC, to go by the ability
    dc = models.IntegerField(null=True)
    saving_throw = optional_enum_field(Ability)
    damage = models.TextField(blank=True)
    damage_type = optional_enum_field(DamageType)
    grows = models.BooleanField(default=False)  # as a cantrip does
    adds_modifier = models.BooleanField(default=False)
    half = models.BooleanField(default=False)  # of the damage, on a successful save
    feature = models.CharField(max_length=LONGEST_NAME, blank=True)  # that it follows, until edited

    @classmethod
    def played_by(cls, member: Member) -> models.QuerySet["Power"]:
        return cls.objects.filter(character__in=Character.played_by(member))

    @property
    def modifier(self) -> int:
        character = self.character
        return character.modifier(
            self.ability or usual_ability(character.classes, character.scores)
        )

    @property
    def attack_bonus(self) -> int | None:
        if self.kind is not PowerKind.ATTACK:
            return None
        usual = self.modifier + self.character.proficiency_bonus
        return usual if self.to_hit is None else self.to_hit

    @property
    def save_dc(self) -> int | None:
        if self.kind is not PowerKind.SAVE:
            return None
        return self.dc or SAVE_DC_BASE + self.modifier + self.character.proficiency_bonus

    @property
    def formula(self) -> Formula | None:
        if not self.damage:
            return None
        formula = parse_formula(self.damage)
        if self.grows:
            formula = formula.with_dice_times(cantrip_tier(self.character.level))
        return formula.plus(self.modifier) if self.adds_modifier else formula
