"""A D&D Beyond character's conditions, exhaustion and death saves."""

from characters.importers.fields import Field
from characters.importers.notes import Notes
from rules.checks import MOST_EXHAUSTION

NAMES = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned"),
    "unconscious",
)
CONDITIONS = {str(number): name for number, name in enumerate(NAMES, start=1)}
MOST_DEATH_SAVES = 3


def read_conditions(character: Field, notes: Notes) -> list[str]:
    keys = {entry["id"].code() for entry in character["conditions"].entries()}
    if keys - CONDITIONS.keys():
        notes.warn("A condition that is not in the rules was left out.")
    return [name for key, name in CONDITIONS.items() if key in keys and name != "exhaustion"]


def read_exhaustion(character: Field) -> int:
    for entry in character["conditions"].entries():
        if CONDITIONS.get(entry["id"].code()) == "exhaustion":
            return entry["level"].whole(0, MOST_EXHAUSTION, 1)
    return 0


def read_death_saves(character: Field, hp: int) -> tuple[int, int]:
    saves = character["deathSaves"]
    if hp:  # a tally may be left over from before they were healed
        return 0, 0
    if saves["isStabilized"].flag():
        return MOST_DEATH_SAVES, 0
    successes, failures = saves["successCount"], saves["failCount"]
    return successes.whole(0, MOST_DEATH_SAVES, 0), failures.whole(0, MOST_DEATH_SAVES, 0)
