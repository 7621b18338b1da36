"""The budgets, counts and tags of made jobs, over many seeds."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from rules.bestiary import srd_monsters
from rules.difficulty import BUDGETS, Difficulty
from rules.house import EDITIONS
from rules.making import stock
from rules.making.casting import Party
from rules.making.drawing import Drawing, Memory
from rules.making.jobs import job_around
from rules.scenes import SceneKind, Site, Terrain
from rules.words import match_key

LEVELS = range(1, 21)


def make(seed, level=3, size=4, terrain=Terrain.HILLS, site=Site.RUIN, results=(1, 2, 3), **more):
    monsters, luck = srd_monsters(more.pop("edition", "2014")), Random(seed)
    drawing = Drawing(Party.of(size, level), monsters, luck, terrain=terrain, site=site, **more)
    plot, foes = drawing.plot_among(stock.site_stock(site).plot)
    return job_around(plot, foes, site, results, luck.randint(1, 10), drawing)


def scenes_of(job):
    return [*job.legs, *job.site, job.complication]


def hold_the_rules(seed, level, terrain, site):
    luck = Random(seed)
    size, edition = luck.randint(1, 8), luck.choice(EDITIONS)
    results = [luck.randint(1, 10) for _ in range(luck.randint(1, 12))]
    job = make(seed, level, size, terrain, site, results, edition=edition)
    low, moderate, high = (size * BUDGETS[each][level - 1] for each in list(Difficulty)[:3])

    def xp_of(scene):
        return sum(srd_monsters(edition)[match_key(e.name)].xp * e.count for e in scene.foes)

    for result, leg in zip(results, job.legs, strict=True):
        entry = stock.entry_titled(leg.title, SceneKind.LEG)
        assert (entry.result, terrain in entry.terrains) == (result, True)
        assert xp_of(leg) <= moderate
        assert (leg.foes or leg.check) if result % 2 else (leg.copper or leg.loot) and not leg.foes
    assert 2 * sum(bool(leg.foes) for leg in job.legs) <= sum(each % 2 for each in results)

    *others, last = job.site
    assert 2 <= len(job.site) <= 4
    assert low < xp_of(last) <= high
    assert all(xp_of(each) < xp_of(last) for each in (*job.legs, *others, job.complication))
    assert all(terrain in stock.entry_titled(e.title, SceneKind.SITE).terrains for e in job.site)
    trouble = stock.entry_titled(job.complication.title, SceneKind.COMPLICATION)
    goal = stock.entry_titled(last.title, SceneKind.SITE).goal
    assert (terrain in trouble.terrains, site in trouble.sites, goal in trouble.goals) == (1, 1, 1)

    scenes = scenes_of(job)
    assert len({each.prompt for each in scenes}) == len(scenes)
    assert all(len(e.foes) <= 3 and sum(foes.count for foes in e.foes) <= 12 for e in scenes)


@pytest.mark.parametrize("level", LEVELS)
def test_a_made_job_keeps_the_rules_at_every_level(level):
    for terrain in Terrain:
        seed = f"{level} {terrain}"
        hold_the_rules(seed, level, terrain, Random(seed).choice(list(Site)))


@pytest.mark.thorough
@pytest.mark.parametrize("level", LEVELS)
def test_a_made_job_keeps_the_rules_in_every_terrain_at_every_site(level):
    for terrain, site, seed in product(Terrain, Site, range(3)):
        hold_the_rules(f"{level} {terrain} {site} {seed}", level, terrain, site)


@pytest.mark.parametrize("terrain", Terrain)
def test_no_scene_comes_twice_though_every_leg_rolls_the_same(terrain):
    for result in range(1, 11):
        legs = make(result, terrain=terrain, results=[result] * 12).legs
        assert len({each.title for each in legs}) == 12, result


def test_what_was_played_comes_only_when_all_else_has():
    fitting = [e.title for e in stock.results(SceneKind.LEG)[8] if Terrain.HILLS in e.terrains]
    played = Counter()
    for seed in range(len(fitting)):
        played[make(seed, results=[8], memory=Memory(played=played)).legs[0].title] += 1
    assert played == Counter(fitting)


def test_pay_rises_with_level_and_with_legs():
    by_level = [make(0, level).pay for level in LEVELS]
    by_legs = [make(0, results=[2] * legs).pay for legs in range(1, 13)]
    assert all(less < more for pays in (by_level, by_legs) for less, more in pairwise(pays))


def test_loot_rises_with_level_and_with_legs():
    def hoards(**terms):
        return sum(make(seed, **terms).site[-1].copper for seed in range(10))

    assert hoards(level=1) < hoards(level=5) < hoards(level=11) < hoards(level=20)
    assert hoards(results=[2]) < hoards(results=[2] * 6) < hoards(results=[2] * 12)
