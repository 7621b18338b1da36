"""The shape of a job: its phases, its legs, and the two d10 tables."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.house import HouseRules
from rules.refusal import Refusal

MOST_LEGS = 30
RESULTS = 10  # on each table


class Phase(StrEnum):
    PLANNED = "planned"
    OFFERED = "offered"
    ROAD = "road"
    SITE = "site"
    SCAVENGING = "scavenging"
    ENDED = "ended"


WAITING = (Phase.PLANNED, Phase.OFFERED)
UNDER_WAY = (Phase.ROAD, Phase.SITE, Phase.SCAVENGING)


class Proximity(StrEnum):
    CLOSE = "close"
    NEAR = "near"
    MODERATE = "moderate"
    FAR = "far"
    DISTANT = "distant"
    UNSURE = "unsure"

    @property
    def formula(self) -> str:
        return "d5 + 2" if self is Proximity.UNSURE else f"d{LEG_DICE[self]}"

    @property
    def fewest(self) -> int:
        return 3 if self is Proximity.UNSURE else 1

    @property
    def typical(self) -> int:
        return TYPICAL_LEGS[self]


LEG_DICE = dict(zip(Proximity, (4, 6, 8, 10, 12, 10), strict=True))
TYPICAL_LEGS = dict(zip(Proximity, (3, 4, 5, 6, 7, 5), strict=True))


def roll_leg_count(proximity: Proximity, dice: Dice) -> int:
    face = dice.roll(LEG_DICE[proximity], "the number of legs")
    return (face + 1) // 2 + 2 if proximity is Proximity.UNSURE else face


def next_stop(leg: int, leg_count: int, house: HouseRules) -> tuple[Phase, int]:
    """Return where moving on leads. The site and scavenging are numbered on from the last leg."""
    if leg < leg_count:
        return Phase.ROAD, leg + 1
    if leg == leg_count:
        return Phase.SITE, leg + 1
    if leg == leg_count + 1 and house.scavenging:
        return Phase.SCAVENGING, leg + 1
    raise Refusal("There is nowhere further to go. Bring the party home.")


def legs_in(phase: Phase, leg_count: int) -> range:
    """Return the numbers that a job in this phase can stand at. It can end anywhere."""
    site = leg_count + 1
    return {
        Phase.ROAD: range(site),
        Phase.SITE: range(site, site + 1),
        Phase.SCAVENGING: range(site + 1, site + 2),
        Phase.ENDED: range(site + 2),
    }.get(phase, range(1))


def stops_ahead(leg: int, leg_count: int) -> int:
    """Return the legs still to come and the site, which counts as one until it is left."""
    return max(0, leg_count - leg) + (leg <= leg_count + 1)


class Table(StrEnum):
    LEG = "leg"
    COMPLICATION = "complication"


@dataclass(frozen=True)
class TableRow:
    face: int
    name: str
    stake: str


def numbered(*rows: tuple[str, str]) -> dict[int, TableRow]:
    return {face: TableRow(face, *row) for face, row in enumerate(rows, start=1)}


TABLES = {
    Table.LEG: numbered(
        ("Critical Misfortune", "Nothing avoids it. The only question is how much it costs."),
        ("Fortunate Nature", "The land lets them pass, and repays a risk fairly."),
        ("Unfortunate Nature", "Ground or weather turns on them. Skill may spare them, no more."),
        ("Fortunate Supernatural", "Magic makes an offer, and they are free to decline."),
        ("Unfortunate Supernatural", "Magic means them harm. Whatever they win comes dear."),
        ("Fortunate Interaction", "A welcome, a bargain, some news, or a foe off guard."),
        ("Unfortunate Interaction", "Someone means to wrong them. Spotted soon, it can be turned."),
        ("Fortunate Find", "It is theirs to pick up. Holding on to it is another matter."),
        ("Unfortunate Find", "They come on something that shakes them, or bites."),
        ("Critical Fortune", "A stroke of luck, with no catch."),
    ),
    Table.COMPLICATION: numbered(
        ("Detour or Weather", "They cannot get in as planned, and the delay drains them."),
        ("Deception or Misdirection", "Something that they were told is untrue."),
        ("Outright Manipulation", "They are somebody's tool, or somebody's sacrifice."),
        ("Besieged", "The fighting started before they came."),
        ("Vendetta", "An enemy has come for them, not for the job."),
        ("Bystanders", "Innocents will suffer if they follow their orders."),
        ("Cross-Purpose", "Others, with no grudge, need them to fail."),
        ("Calamity", "Sorcery has twisted the place itself."),
        ("Outbreak", "A plague or a curse is passing from one to the next."),
        ("Cataclysm", "It is more than they can face. Leaving is wise."),
    ),
}


def roll_on(table: Table, dice: Dice, reason: str) -> int:
    return dice.roll(len(TABLES[table]), reason, secret=True)
