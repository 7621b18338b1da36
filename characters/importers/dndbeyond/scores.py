"""A D&D Beyond character's scores and HP, and what a modifier is worth with those scores."""

import re
from dataclasses import dataclass

from characters.importers.dndbeyond.modifiers import Modifier, Modifiers
from characters.importers.fields import Field, within
from characters.importers.notes import Notes
from rules.abilities import DEFAULT_SCORE, HIGHEST_SCORE, Ability, modifier, proficiency_bonus
from rules.health import MOST_HP
from rules.words import signed

USUAL_SCORE_CAP = 20
ABILITY_IDS = {ability: str(number) for number, ability in enumerate(Ability, start=1)}
ABILITIES = {key: ability for ability, key in ABILITY_IDS.items()}
ADDS_PROFICIENCY, ADDS_ATTUNED_ITEMS = "1", "2"


@dataclass(frozen=True)
class Figures:
    """All that a bonus or a number of uses may grow with."""

    scores: dict[Ability, int]
    level: int
    attuned_items: int

    @property
    def proficiency(self) -> int:
        return proficiency_bonus(self.level)

    @property
    def by_name(self) -> dict[str, int]:
        return {ability.value: score for ability, score in self.scores.items()}

    def modifier(self, ability: Ability) -> int:
        return modifier(self.scores[ability])

    def worth(self, bonus: Modifier) -> int:
        total = bonus.amount
        if ability := ability_in(bonus.field["statId"]):
            # An ability never takes away, and a paladin's aura gives at least 1.
            least = 1 if bonus.subtype == "saving-throws" else 0
            total += max(least, self.modifier(ability))
        extras = {ADDS_PROFICIENCY: self.proficiency, ADDS_ATTUNED_ITEMS: self.attuned_items}
        return total + sum(extras.get(code, 0) for code in bonus_types(bonus))


def ability_in(field: Field) -> Ability | None:
    return ABILITIES.get(field.code())


def bonus_types(bonus: Modifier) -> set[str]:
    return {entry.code() for entry in bonus.field["bonusTypes"].entries()}


def stats(field: Field, lowest: int) -> dict[str, int]:
    return {
        stat["id"].code(): stat["value"].whole(lowest, HIGHEST_SCORE)
        for stat in field.entries()
        if not stat["value"].blank
    }


def read_scores(character: Field, modifiers: Modifiers, notes: Notes) -> dict[Ability, int]:
    rolled = stats(character["stats"], 1)
    extras = stats(character["bonusStats"], -HIGHEST_SCORE)
    overrides = stats(character["overrideStats"], 0)
    # Under the 2024 rules the background raises the scores, and an older race then does not.
    granted = character["background.definition.grantedFeats"].entries()
    ignored = "race" if any("Ability Score" in feat["name"].text() for feat in granted) else ""
    scores = {}
    for ability, key in ABILITY_IDS.items():
        if key not in rolled and not overrides.get(key):
            notes.warn(f"The file has no {ability.label} score, so {DEFAULT_SCORE} is a guess.")
        base, subtype = rolled.get(key, DEFAULT_SCORE), f"{ability.label.lower()}-score"
        bonuses = [b for b in modifiers.find("bonus", subtype) if b.origin.source != ignored]
        cap = max(base, score_cap(ability, modifiers))
        score = min(base + sum(bonus.amount for bonus in bonuses), cap) + extras.get(key, 0)
        floors = [floor.amount for floor in modifiers.find("set", subtype)]
        past_the_cap = sum(bonus.amount for bonus in modifiers.find("stacking-bonus", subtype))
        scores[ability] = overrides.get(key) or max([score + past_the_cap, *floors])
        within(scores[ability], 1, HIGHEST_SCORE, f"The character's {ability.label}")
    return scores


def score_cap(ability: Ability, modifiers: Modifiers) -> int:
    cap = USUAL_SCORE_CAP + sum(
        bonus.amount
        for bonus in modifiers.find("bonus", "ability-score-maximum")
        if bonus.field["statId"].code() in ("", ABILITY_IDS[ability])
    )
    # Some features give their higher maximum only in words.
    for bonus in modifiers.find("bonus", f"{ability.label.lower()}-score"):
        words = bonus.field["restriction"].text().lower()
        if stated := re.search(r"maximum (?:of|is now) ([0-9]{2})", words):
            cap = max(cap, int(stated[1]))
    return min(cap, HIGHEST_SCORE)


def read_hp_max(character: Field, level: int, con: int, modifiers: Modifiers, notes: Notes) -> int:
    extra = character["bonusHitPoints"].whole(-MOST_HP, MOST_HP, 0)
    if extra:
        notes.warn(f"The HP maximum includes a modifier of {signed(extra)}, which may not last.")
    if typed := character["overrideHitPoints"].whole(0, MOST_HP, 0):
        return typed + extra
    from_dice = max(level, character["baseHitPoints"].whole(0, MOST_HP) + con * level)
    by_level = sum(
        bonus.amount * bonus.origin.levels
        for bonus in modifiers.find("bonus", "hit-points-per-level")
    )
    # Healing is saved under the same name, with dice or a condition, or on an item.
    flat = sum(
        bonus.amount
        for bonus in modifiers.find("bonus", "hit-points")
        if bonus.origin.source != "item" and not (bonus.has_dice or bonus.restricted)
    )
    return from_dice + by_level + flat + extra
