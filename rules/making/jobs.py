"""A whole job, from a country, a kind of site and a party."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.abilities import Skill
from rules.making import stock
from rules.making.casting import LineUp
from rules.making.drawing import Drawing, may_fight
from rules.making.entries import Plot
from rules.making.finds import RICH_SKILLS
from rules.making.scaling import pay_for
from rules.scavenging import OPEN_BY_DEFAULT
from rules.scenes import Scene, SceneKind, Site

ROOMS = (0, 1, 1, 1, 2)  # between the way in and the plot's own scene
FURTHER_SKILLS = 2
MOST_LEGS_MADE = 12  # the stock has that many for any one result, so that none need come twice


@dataclass(frozen=True)
class MadeJob:
    pay: int
    legs: list[Scene]
    site: list[Scene]
    complication: Scene
    open_checks: list[Skill]


def leg_scenes(
    drawing: Drawing, results: Sequence[int], odd_legs: int = 0, fights: int = 0
) -> list[Scene]:
    """The counts are of the job's other legs. The fights fall anywhere among the odd ones."""
    odd_legs += sum(result % 2 for result in results)
    scenes = {}
    for at in drawing.luck.sample(range(len(results)), len(results)):
        scenes[at] = drawing.for_result(
            SceneKind.LEG, results[at], fight=may_fight(odd_legs, fights)
        )
        fights += bool(scenes[at].foes)
    return [scenes[at] for at in sorted(scenes)]


def job_around(
    plot: Plot, foes: LineUp, site: Site, results: Sequence[int], trouble: int, drawing: Drawing
) -> MadeJob:
    """`results` are the legs' faces of the d10, and `trouble` is the complication's."""
    parts, luck = stock.site_stock(site), drawing.luck
    rooms = [drawing.within(parts.room) for _ in range(luck.choice(ROOMS))]
    return MadeJob(
        pay=pay_for(drawing.party, len(results)),
        legs=leg_scenes(drawing, results),
        site=[drawing.within(parts.approach), *rooms, drawing.take(plot, foes, len(results))],
        complication=drawing.for_result(SceneKind.COMPLICATION, trouble, fight=True),
        open_checks=[*OPEN_BY_DEFAULT, *luck.sample(RICH_SKILLS, FURTHER_SKILLS)],
    )
