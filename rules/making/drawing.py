"""Choosing scenes that fit a job, and that its campaign has met least."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from typing import NamedTuple

from rules.difficulty import Difficulty
from rules.making import stock
from rules.making.casting import GRAVE_FLAW, Aim, LineUp, Party, cast, flaws
from rules.making.entries import Entry, Goal, Plot
from rules.making.scaling import scene_from
from rules.monsters import Monster
from rules.refusal import Refusal
from rules.scenes import Scene, SceneKind, Site, Terrain

HANDICAP = 3  # in the draw, of a scene that was not written for this country alone

Cast = tuple[Entry, LineUp]


class Staleness(NamedTuple):
    here: int
    played: int
    planned: int


@dataclass
class Memory:
    """How often scenes have come up, each under its title or its text."""

    here: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    planned: Counter[str] = field(default_factory=Counter)

    def staleness(self, entry: Entry) -> Staleness:
        tallies = (self.here, self.played, self.planned)
        return Staleness(*(max(each[entry.title], each[entry.text]) for each in tallies))


def may_fight(odd_legs: int, fights: int) -> bool:
    """Of a job's odd legs, no more than half are fights."""
    return 2 * (fights + 1) <= odd_legs


@dataclass
class Drawing:
    """The draws for one job. What is not known of it, as of one planned by hand, is None."""

    party: Party
    monsters: Mapping[str, Monster]
    luck: Random
    memory: Memory = field(default_factory=Memory)
    terrain: Terrain | None = None
    site: Site | None = None
    goal: Goal | None = None
    hardest: int | None = None  # the XP of the site's fight

    def aim_of(self, kind: SceneKind) -> Aim:
        low, moderate, high = map(self.party.budget, list(Difficulty)[:3])
        if kind is SceneKind.SITE:
            return Aim(low, moderate, high)
        most = moderate if kind is SceneKind.LEG else low
        return Aim(low // 3, low // 2, min(most, self.hardest - 1) if self.hardest else most)

    def fits(self, entry: Entry) -> bool:
        return (
            self.terrain in (None, *entry.terrains)
            and self.site in (None, *entry.sites)
            and self.goal in (None, *entry.goals)
        )

    def lot_of(self, entry: Entry) -> float:
        """Where the country is not known, what fits any country comes first."""
        if self.terrain is None:
            return self.luck.random() + (len(entry.terrains) < len(Terrain))
        return self.luck.random() * (HANDICAP if entry.terrains[1:] else 1)

    def in_order(
        self,
        entries: Iterable[Entry],
        kind: SceneKind,
        *,
        fights_first: bool = False,
        as_listed: bool = False,
    ) -> Iterator[Cast]:
        """Yield those that fit, freshest first. A fight that casts badly yields to its equals."""

        def rank(entry: Entry) -> tuple[object, ...]:
            return *self.memory.staleness(entry), fights_first and not entry.foes

        aim, fitting = self.aim_of(kind), filter(self.fits, entries)
        lots = {each: 0 if as_listed else self.lot_of(each) for each in fitting}
        for _, equals in groupby(sorted(lots, key=lambda e: (rank(e), lots[e])), key=rank):
            flawed = []
            for entry in equals:
                if not entry.foes:
                    yield entry, LineUp([])
                elif line_up := cast(entry.foes, self.monsters, self.party, aim, self.luck):
                    if flaws(line_up, self.party, aim) < GRAVE_FLAW:
                        yield entry, line_up
                    else:
                        flawed.append((entry, line_up))
            yield from flawed

    def take(self, entry: Entry, line_up: LineUp, legs: int | None = None) -> Scene:
        self.memory.here[entry.title or entry.text] += 1
        return scene_from(entry, line_up, self.party, self.luck, legs)

    def for_result(self, kind: SceneKind, result: int, *, fight: bool) -> Scene:
        """A leg that may be a fight is one, if a fresh one fits. A complication only may be."""
        entries = [e for e in stock.results(kind)[result] if fight or not e.foes]
        return self.take(*next(self.in_order(entries, kind, fights_first=kind is SceneKind.LEG)))

    def within(self, entries: Sequence[Entry]) -> Scene:
        return self.take(*next(self.in_order(entries, SceneKind.SITE)))

    def plot_among(self, plots: Sequence[Plot], after: Plot | None = None) -> tuple[Plot, LineUp]:
        """Going on from one that was turned down, none comes back before the rest have come."""
        at = plots.index(after) + 1 if after in plots else 0
        in_turn = [*plots[at:], *plots[:at]]
        for plot, line_up in self.in_order(in_turn, SceneKind.SITE, as_listed=bool(at)):
            if isinstance(plot, Plot):
                self.goal, self.hardest = plot.goal, line_up.xp
                return plot, line_up
        raise Refusal("No fight at that kind of site suits this party. Try another kind.")
