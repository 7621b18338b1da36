"""What a site holds for scavengers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from zlib import crc32

from rules.abilities import Skill
from rules.goods import GP
from rules.making import stock
from rules.making.entries import StockFind
from rules.making.scaling import tier_of
from rules.scavenging import OPEN_BY_DEFAULT, skill_named
from rules.scenes import Goods, Site, haul_told
from rules.words import match_key

PLAIN, GOOD, RARE = GRADES = (10, 15, 20)
RICH_SKILLS = (
    Skill.MEDICINE,
    Skill.ARCANA,
    Skill.HISTORY,
    Skill.NATURE,
    Skill.RELIGION,
    Skill.ANIMAL_HANDLING,
    Skill.INSIGHT,
)
ANY_TOOL = "tool"
WORTH_BY_TIER = (1, 2, 4, 8)


@dataclass(frozen=True)
class Holding:
    """How many finds one check has at a site, and how many of them can be good or rare."""

    in_all: int
    good: int
    rare: int


USUAL, RICH, SCANT = Holding(12, 4, 2), Holding(6, 2, 1), Holding(3, 1, 1)


def holding_of(check: str) -> Holding:
    skill = skill_named(check)
    if skill in OPEN_BY_DEFAULT:
        return USUAL
    return RICH if skill in RICH_SKILLS else SCANT


@dataclass(frozen=True)
class Find:
    text: str
    grade: int
    goods: Goods | None
    copper: int

    def __str__(self) -> str:
        return haul_told(self.copper, [self.goods] if self.goods else [])

    @property
    def id(self) -> str:
        return f"{crc32(self.text.encode()):08x}"


def find_at(level: int, grade: int, written: StockFind) -> Find:
    worth = written.gp * GP * WORTH_BY_TIER[tier_of(level)]
    goods = Goods(written.item, written.found, price=worth) if written.item else None
    return Find(written.text, grade, goods, 0 if goods else worth)


def stock_for(site: Site | None, check: str) -> dict[int, list[StockFind]]:
    tables = stock.finds(site).items()
    return next((grades for name, grades in tables if match_key(name) == match_key(check)), {})


class Hoard:
    """One check's finds at one site, in an order that its seed fixes."""

    def __init__(self, site: Site | None, check: str, level: int, seed: str) -> None:
        self.holding, luck = holding_of(check), Random(f"{seed} {match_key(check)}")
        own = stock_for(site, check) if site else {}
        general = stock_for(None, check) or stock_for(None, ANY_TOOL)
        self.decks = {}
        for grade in GRADES:
            lots = {each: luck.random() for each in own.get(grade, ())}
            lots |= {each: 0.5 + luck.random() for each in general[grade]}  # so mostly later
            self.decks[grade] = [
                find_at(level, grade, e) for e in sorted(lots, key=lots.__getitem__)
            ]

    @property
    def finds(self) -> list[Find]:
        return list(chain(*self.decks.values()))

    @property
    def at_best(self) -> list[Find]:
        """Return what the best of rolls would turn up, for a DM who plays from paper."""
        return self.deal([RARE] * self.holding.in_all, [""] * self.holding.in_all)

    def deal(self, totals: Sequence[int], given: Sequence[str]) -> list[Find]:
        """Deal to each success in turn, while there is any. `given` is the text that each had."""
        decks: dict[int, Iterator[Find]] = {
            RARE: islice(self.decks[RARE], self.holding.rare),
            GOOD: islice(self.decks[GOOD], self.holding.good),
            PLAIN: chain(self.decks[PLAIN], self.decks[PLAIN]),
        }
        dealt = []
        for total, had in list(zip(totals, given, strict=True))[: self.holding.in_all]:
            within_reach = chain(*(d for grade, d in decks.items() if grade <= max(total, PLAIN)))
            dealt.append(self.next_of(within_reach, taken=() if had else given))
        return dealt

    def next_of(self, finds: Iterator[Find], taken: Collection[str]) -> Find:
        return next((each for each in finds if each.text not in taken), self.decks[PLAIN][0])
