from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.fields import Name, Number
from characters.fields import HitDie, unknown_class
from characters.models import Character, Power, Tracker
from characters.serializers import CharacterSerializer
from characters.services import cards, classes, sheets
from rules import advancement, health
from rules.abilities import Ability
from rules.classes import ClassLevel, class_level, class_named, main_class, with_a_level
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.words import match_key, sentences


class LevelUp(Action):
    """Take a level that is due: a Hit Die, HP that are rolled, typed or else the average, and
    whatever slots and features the class brings.
    """

    route = "POST characters/{character}/level-up"
    reply = CharacterSerializer
    notable = True

    class_name = Name(
        required=False, help_text="The class that gains it, old or new. Left out, the main one."
    )
    hit_die = HitDie(
        required=False,
        help_text="Left out, the class’s. Alone, a size new to them begins a class with no slots.",
    )
    roll_hp = serializers.BooleanField(default=False)
    hp = Number(1, 100, required=False, help_text="Before the CON modifier is added.")

    def perform(
        self,
        dice: Dice,
        character: Character,
        roll_hp: bool,
        class_name: str = "",
        hit_die: int = 0,
        hp: int = 0,
    ) -> str:
        self.refuse_too_soon(character)
        if roll_hp and hp:
            raise BadInput("Roll the HP or type them, not both.", field="hp")
        taken = class_gaining(character, class_name, hit_die)
        by_class = class_name or len(character.classes) > 1
        sides = hit_die or (taken.sides if taken and by_class else character.hit_die)
        before = cards.figures(character)
        sheets.spend_due_level(character)
        had = classes.due_to(character)
        character.pools = health.add_hit_die(character.pools, sides)
        if taken and taken.name == unnamed_class(sides):  # the title is theirs to write
            character.classes = with_a_level(character.classes, taken)
        elif taken:
            classes.set_classes(character, with_a_level(character.classes, taken))
        character.change(level=character.level + 1)
        gained = classes.follow(character, had)
        for row in (Tracker, Power):
            row(character=character).refuse_without_room(more=0)  # before the die is rolled
        face = dice.roll(sides, "a new level’s HP") if roll_hp else hp or health.average_face(sides)
        gain = health.hp_for_a_level(face, character.modifier(Ability.CON))
        gain = min(gain, health.MOST_HP - character.hp_max)
        character.hp_max += gain
        character.set_hp(character.hp + gain)
        cards.follow(character, before)
        calling = f" ({character.calling})" if len(character.class_levels) > 1 else ""
        return sentences(
            f"{character} reaches level {character.level}{calling}, and gains {gain} HP.", *gained
        )

    def refuse_too_soon(self, character: Character) -> None:
        character.refuse_if_dead()
        if character.level == advancement.HIGHEST_LEVEL:
            raise Refusal(f"Level {advancement.HIGHEST_LEVEL} is the highest.")
        if not character.levels_due:
            self.refuse_unless_overridden(f"{character} has no level due.")
        if character.on_job and self.house.advancement != "xp":
            self.refuse_unless_overridden("A new level is taken at home.")


def unnamed_class(hit_die: int) -> str:
    return f"Other (d{hit_die})"


def class_gaining(character: Character, name: str, hit_die: int) -> ClassLevel | None:
    held = character.classes
    if not held:
        if name:
            raise BadInput(f"Name {character}’s classes on the sheet first.", field="class_name")
        return None
    if not name:
        of_that_size = [each for each in held if each.sides == hit_die]
        if of_that_size or hit_die in (0, character.hit_die):
            return main_class(of_that_size or held)
        return class_level(unnamed_class(hit_die), 1, hit_die)
    for each in held:
        if match_key(each.name) == match_key(name):
            return each
    if not (class_named(name) or hit_die):
        raise BadInput(unknown_class(name), field="class_name")
    return class_level(name, 1, hit_die or None)
