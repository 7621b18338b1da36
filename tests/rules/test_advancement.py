import pytest

from rules.advancement import counts_jobs, jobs_for_next_level, levels_due, levels_earned
from rules.house import HouseRules

XP = HouseRules(advancement="xp")
DM = HouseRules(advancement="dm")
LINEAR = HouseRules(advancement="linear")
PROGRESSIVE = HouseRules(advancement="progressive")
XP_FROM_LEVEL_2 = [
    *(300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000),
    *(100000, 120000, 140000, 165000, 195000, 225000, 265000, 305000, 355000),
]


@pytest.mark.parametrize(("level", "xp"), list(enumerate(XP_FROM_LEVEL_2, start=2)))
def test_a_level_comes_at_its_xp_and_not_a_point_sooner(level, xp):
    assert 1 + levels_earned(1, xp, 0, XP) == level
    assert 1 + levels_earned(1, xp - 1, 0, XP) == level - 1


def test_too_little_xp_takes_no_level_away():
    assert levels_earned(5, 0, 0, XP) == 0


@pytest.mark.parametrize(("level", "jobs"), [(5, 4), (9, 12), (13, 24), (17, 40), (20, 55)])
def test_progressive_levels_take_ever_more_jobs(level, jobs):
    assert 1 + levels_earned(1, 0, jobs, PROGRESSIVE) == level
    assert 1 + levels_earned(1, 0, jobs - 1, PROGRESSIVE) == level - 1


def test_a_progressive_level_is_priced_at_the_level_held():
    assert [jobs_for_next_level(level, PROGRESSIVE) for level in (4, 5, 8, 9)] == [1, 2, 2, 3]


def test_linear_advancement_gives_a_level_a_job():
    assert levels_earned(9, 0, 3, LINEAR) == 3


def test_jobs_count_only_in_linear_and_progressive_advancement():
    assert list(map(counts_jobs, (XP, DM, LINEAR, PROGRESSIVE))) == [False, False, True, True]
    assert levels_earned(1, 0, 10, XP) == levels_earned(1, 0, 10, DM) == 0


@pytest.mark.parametrize("house", [DM, LINEAR, PROGRESSIVE])
def test_xp_counts_only_in_xp_advancement(house):
    assert levels_earned(1, 355000, 0, house) == 0


@pytest.mark.parametrize("house", [XP, DM, LINEAR, PROGRESSIVE])
def test_the_dm_can_always_grant_levels(house):
    assert levels_due(3, xp=0, job_credit=0, granted=2, house=house) == 2


@pytest.mark.parametrize("house", [XP, DM, LINEAR, PROGRESSIVE])
def test_nobody_passes_level_20(house):
    assert levels_due(19, xp=999999, job_credit=99, granted=5, house=house) == 1
