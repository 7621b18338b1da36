"""A sheet's figures in words, to check an import by and to show what an update would change."""

from collections import defaultdict

from characters.models import Character, Power, Tracker
from rules.abilities import Ability, Skill, Training
from rules.bonuses import TARGETS
from rules.money import format_money
from rules.words import signed


def figures(character: Character) -> dict[str, str]:
    trained = [(skill, character.training(skill)) for skill in Skill]
    pools = (f"{pool.left} of {pool.total}d{pool.sides}" for pool in character.pools)
    background = [character.background, "a forager" if character.forager else ""]
    ac = character.ac_in(character.items.all())
    return {
        "Class and level": character.calling,
        "Background": ", ".join(filter(None, background)),
        "Scores": ", ".join(f"{each.upper()}\xa0{character.scores[each]}" for each in Ability),
        "HP and Hit Dice": f"{character.hp} / {character.hp_max} HP, {' + '.join(pools)}",
        "AC": f"{ac.total} ({ac})",
        "Saving throws": ", ".join(Ability(each).label for each in character.saves),
        "Skills": ", ".join(
            skill.label + ("" if training is Training.PROFICIENT else f" ({training})")
            for skill, training in trained
            if training is not Training.NONE
        ),
        "Tools and weapons": ", ".join([*character.tools, *character.weapons]),
        "Bonuses": "; ".join(
            f"{each.name}: {signed(each.amount)}, {TARGETS[each.to]}"
            for each in character.standing_bonuses
        ),
        "Slots and uses": "; ".join(
            f"{each} {each.value} of {each.maximum}" for each in Tracker.on(character)
        ),
        "Purse": format_money(character.copper),
    }


def everything(character: Character) -> dict[str, str]:
    """Give each tracker, power and item a line of its own."""
    lines = figures(character) | {"XP": f"{character.xp:,}"}
    del lines["Slots and uses"]
    rows = defaultdict(list)
    for tracker in Tracker.on(character):
        rows[tracker.name].append(f"{tracker.value} of {tracker.maximum}")
    for power in Power.on(character):
        rows[power.name].append(str(power.formula or "an attack"))
    for item in character.items.all():
        rows[item.name].append(item.state)
    return lines | {f"“{name}”": ", ".join(states) for name, states in rows.items()}


def differences(before: dict[str, str], after: dict[str, str]) -> list[str]:
    return [
        f"{what}: {before.get(what) or 'none'} → {after.get(what) or 'none'}"
        for what in before | after
        if before.get(what, "") != after.get(what, "")
    ]
