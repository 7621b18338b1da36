"""Making a coming fight a step easier or harder."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from rules.difficulty import Difficulty, weigh
from rules.making.casting import MOST_FOES, Aim, LineUp, Party, flaws, line_ups
from rules.making.entries import Part
from rules.monsters import Monster
from rules.pacing import Advice
from rules.refusal import Refusal
from rules.scenes import LEAST_VIGOUR, MOST_VIGOUR, USUAL_VIGOUR, Foes, with_vigour

MOST_KINDS_RECOUNTED = 3


class Step(StrEnum):
    EASIER = "easier"
    HARDER = "harder"


ADVISED = {
    Advice.ROOM: Step.HARDER,
    Advice.RAISE_DANGER: Step.HARDER,
    Advice.RISK: Step.EASIER,
    Advice.TOO_HARSH: Step.EASIER,
    Advice.HOLD: Step.EASIER,
}


def aim_after(xp: int, party: Party, step: Step) -> Aim:
    """Return the next band of difficulty. Easier than low is about half as much."""
    low, moderate, high = map(party.budget, list(Difficulty)[:3])
    edges = (low // 2, low, moderate, high, high * 4 // 3)
    band = list(Difficulty).index(weigh(xp, party.levels).difficulty)
    band += 1 if step is Step.HARDER else -1
    if band == len(Difficulty):
        raise Refusal("That fight is deadly already.")
    above, at_most = edges[band : band + 2] if band >= 0 else (xp // 3, xp * 2 // 3)
    return Aim(above, above, at_most)


def recounted(foes: LineUp) -> list[Part]:
    """One of a kind stays one, since the text will speak of it so."""
    return [Part(1, MOST_FOES if count > 1 else 1, [monster.name]) for monster, count in foes.roles]


def throttled(
    foes: LineUp,
    vigour: int,
    parts: Sequence[Part],
    monsters: Mapping[str, Monster],
    party: Party,
    step: Step,
) -> tuple[list[Foes], int]:
    """Change who is there, as little as will do. Where nobody fits, change their vigour.

    `parts` are the scene's own, if it still has the stock's foes.
    """
    aim = aim_after(with_vigour(foes.xp, vigour), party, step)
    if not parts and len(foes.roles) <= MOST_KINDS_RECOUNTED:
        parts = recounted(foes)
    present = {monster.name for monster, _ in foes.roles}

    def upheaval(other: LineUp) -> tuple[int, ...]:
        strangers = {monster.name for monster, _ in other.roles} - present
        return len(strangers), flaws(other, party, aim), abs(other.size - foes.size)

    if best := min(line_ups(parts, monsters, party, aim), key=upheaval, default=None):
        return best.foes, USUAL_VIGOUR
    vigours = range(LEAST_VIGOUR, MOST_VIGOUR + 1, 5)
    within = [each for each in vigours if aim.above < with_vigour(foes.xp, each) <= aim.at_most]
    if not within:
        raise Refusal(f"These foes cannot be made a step {step}. Edit the scene, and change them.")
    return foes.foes, within[len(within) // 2]
