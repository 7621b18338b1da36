from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.fields import Number
from characters.fields import HitDie
from characters.models import Character
from characters.serializers import CharacterSerializer
from characters.services import cards, sheets
from rules import advancement, health
from rules.abilities import Ability
from rules.dice import Dice
from rules.refusal import BadInput, Refusal


class LevelUp(Action):
    """Take a level that is due: a Hit Die, and HP that are rolled, typed or else the average."""

    route = "POST characters/{character}/level-up"
    reply = CharacterSerializer
    notable = True

    hit_die = HitDie(required=False, help_text="Left out, the size that they have most of.")
    roll_hp = serializers.BooleanField(default=False)
    hp = Number(1, 100, required=False, help_text="Before the CON modifier is added.")

    def perform(
        self, dice: Dice, character: Character, roll_hp: bool, hit_die: int = 0, hp: int = 0
    ) -> str:
        self.refuse_too_soon(character)
        if roll_hp and hp:
            raise BadInput("Roll the HP or type them, not both.", field="hp")
        sides = hit_die or character.hit_die
        face = dice.roll(sides, "a new level’s HP") if roll_hp else hp or health.average_face(sides)
        gain = health.hp_for_a_level(face, character.modifier(Ability.CON))
        gain = min(gain, health.MOST_HP - character.hp_max)
        before = cards.figures(character)
        sheets.spend_due_level(character)
        character.pools = health.add_hit_die(character.pools, sides)
        character.change(
            level=character.level + 1, hp_max=character.hp_max + gain, hp=character.hp + gain
        )
        cards.follow(character, before)
        return f"{character} reaches level {character.level}, and gains {gain} HP."

    def refuse_too_soon(self, character: Character) -> None:
        character.refuse_if_dead()
        if character.level == advancement.HIGHEST_LEVEL:
            raise Refusal(f"Level {advancement.HIGHEST_LEVEL} is the highest.")
        if not character.levels_due:
            self.refuse_unless_overridden(f"{character} has no level due.")
        if character.on_job and self.house.advancement != "xp":
            self.refuse_unless_overridden("A new level is taken at home.")
