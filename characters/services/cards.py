"""The before-and-after card that a homecoming leaves on a sheet."""

from typing import Any

from characters.models import Character
from rules.money import format_money
from rules.words import listed

Figures = dict[str, str]
# These end a name, unseen, so that a tracker or a project called HP is a line of its own.
A_TRACKER, A_PROJECT = " ", "\t"


def figures(character: Character) -> Figures:
    trackers = {e.name + A_TRACKER: f"{e.value} of {e.maximum}" for e in character.trackers.all()}
    projects = {e.name + A_PROJECT: f"{e.jobs_done} of {e.jobs}" for e in character.projects.all()}
    return (
        {
            "Level": str(character.level),
            "HP": f"{character.hp} / {character.hp_max}",
            "Hit Dice": f"{character.hit_dice_left} of {character.level}",
            "Exhaustion": str(character.exhaustion),
            "Purse": format_money(character.copper),
            "Debt": format_money(character.debt),
            "Retrieval points": str(character.retrieval_points),
            "Crafting points": str(character.crafting_points),
            "XP": f"{character.xp:,}",
            "Jobs towards a level": str(character.job_credit),
            "Levels due": str(character.levels_due),
            "Effects": listed(character.effects.all()) or "none",
        }
        | trackers
        | projects
    )


def changes_since(before: Figures, character: Character) -> list[dict[str, str]]:
    now = figures(character)
    now |= {what: "done" for what in before if what.endswith(A_PROJECT) and what not in now}
    return [
        {"what": what.strip(), "before": before.get(what, "none"), "after": after}
        for what, after in now.items()
        if after != before.get(what)
    ]


def write(character: Character, before: Figures, **heading: Any) -> None:
    character.change(homecoming=heading | {"changes": changes_since(before, character)})


def follow(character: Character, before: Figures) -> None:
    """Bring the card, if there is one, up to date with a new level."""
    if not character.homecoming:
        return
    lines = [dict(line) for line in character.homecoming["changes"]]
    for change in changes_since(before, character):
        if line := next((each for each in lines if each["what"] == change["what"]), None):
            line["after"] = change["after"]
        else:
            lines.append(change)
    changes = [line for line in lines if line["before"] != line["after"]]
    character.change(homecoming=character.homecoming | {"changes": changes})
