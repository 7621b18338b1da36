"""Skills and saves that the player adjusted. A typed total becomes the bonus that reaches it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from characters.importers.dndbeyond.proficiencies import SKILL_IDS, typed_training
from characters.importers.dndbeyond.scores import ABILITY_IDS, Figures, ability_in
from characters.importers.dndbeyond.typed import Box, Typed, figure
from characters.importers.sheet import ReadItem
from rules import bonuses as to
from rules.abilities import Ability, Skill, Training, training_bonus
from rules.bonuses import Bonus

BY_HAND = "Set by hand"
PASSIVE_BASE = 10


@dataclass(frozen=True)
class Totals:
    """What the sheet would show without the player's adjustments."""

    figures: Figures
    skills: Mapping[Skill, Training]
    saves: Sequence[Ability]
    bonuses: Sequence[Bonus]
    items: Sequence[ReadItem]

    def from_items(self, trait: str) -> int:
        amounts = (item.traits.get(trait) for item in self.items if item.worn)
        return sum(amount for amount in amounts if isinstance(amount, int))

    def skill(self, skill: Skill) -> int:
        trained = training_bonus(self.skills.get(skill, Training.NONE), self.figures.level)
        added = to.total(self.bonuses, to.CHECKS, skill) + self.from_items("check_bonus")
        return self.figures.modifier(skill.ability) + trained + added

    def save(self, ability: Ability) -> int:
        trained = self.figures.proficiency if ability in self.saves else 0
        added = to.total(self.bonuses, to.SAVES, to.save_of(ability))
        return self.figures.modifier(ability) + trained + added + self.from_items("save_bonus")


def typed_bonuses(typed: Typed, totals: Totals) -> Iterator[Bonus]:
    for ability in Ability:
        yield Bonus(BY_HAND, to.save_of(ability), added_to_save(ability, typed, totals))
    for skill in Skill:
        yield Bonus(BY_HAND, skill.value, added_to_skill(skill, typed, totals))
    if not (passive := typed.find(Box.PASSIVE_PERCEPTION)).blank:
        active = totals.skill(Skill.PERCEPTION) + added_to_skill(Skill.PERCEPTION, typed, totals)
        otherwise = PASSIVE_BASE + active + to.total(totals.bonuses, to.PASSIVE)
        yield Bonus(BY_HAND, to.PASSIVE, figure(passive) - otherwise)


def added_to_skill(skill: Skill, typed: Typed, totals: Totals) -> int:
    key, figures = SKILL_IDS[skill], totals.figures
    if not (whole := typed.find(Box.SKILL, key)).blank:
        return figure(whole) - totals.skill(skill)
    ability = ability_in(typed.find(Box.SKILL_ABILITY, key)) or skill.ability
    boxes = (Box.SKILL_MAGIC_BONUS, Box.SKILL_OTHER_BONUS)
    added = sum(figure(typed.find(box, key)) for box in boxes)
    return added + figures.modifier(ability) - figures.modifier(skill.ability)


def added_to_save(ability: Ability, typed: Typed, totals: Totals) -> int:
    key = ABILITY_IDS[ability]
    if not (whole := typed.find(Box.SAVE, key)).blank:
        return figure(whole) - totals.save(ability)
    boxes = (Box.SAVE_MAGIC_BONUS, Box.SAVE_OTHER_BONUS)
    added = sum(figure(typed.find(box, key)) for box in boxes)
    # A sheet's save is proficient or not, so half or twice the bonus is made up here.
    if rank := typed_training(typed.find(Box.SAVE_TRAINING, key)):
        added += training_bonus(rank, totals.figures.level)
        added -= totals.figures.proficiency if ability in totals.saves else 0
    return added
