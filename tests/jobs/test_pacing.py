import pytest

from rules.pacing import Advice
from tests.cast import real
from tests.characters.playing import sheet
from tests.jobs.travel import character, finish, set_out, tracker, travel, with_dice_left


def gauge(table, job):
    return table.dm.get(f"{job}/pacing")


def advice(table, job):
    return Advice(gauge(table, job)["advice"])


def burning(table, wren, dice):
    """Set out with Wren alone, who has 4 Hit Dice, and take the interlude with some missing."""
    job = set_out(table, wren)
    table.ann.patch(wren, hit_dice=with_dice_left(4 - dice))
    table.ann.post(f"{job}/interlude")
    return job


def test_pacing_is_for_the_dm_alone(table, job):
    table.ann.refused(403, f"GET {job}/pacing")
    assert not [name for name in table.ann.get(job) if "hit_dice" in name]


def test_the_aim_is_half_the_living_partys_hit_dice(table, tam, job):
    character(table.dm, "Stayed at home", level=9)
    assert (gauge(table, job)["total"], gauge(table, job)["aim"]) == (8, 4)
    table.dm.post(f"{tam}/mark-dead")
    assert (gauge(table, job)["total"], gauge(table, job)["aim"]) == (4, 2)


@pytest.mark.parametrize(("burnt", "told"), [(2, Advice.ROOM), (3, Advice.RISK)])
def test_half_of_five_hit_dice_lies_between_two_and_three(table, wren, burnt, told):
    table.ann.patch(wren, hit_dice=with_dice_left(5 - burnt, total=5))
    job = set_out(table, wren)
    assert (gauge(table, job)["aim"], advice(table, job)) == (2.5, told)


def test_before_the_interlude_wounds_count_as_the_dice_that_would_heal_them(table, wren, job):
    table.ann.patch(wren, hp=21, hit_dice=with_dice_left(3))  # a d8 heals 4.5
    assert gauge(table, job)["burnt"] == 1 + 2


def test_wounds_count_until_the_interlude_ends(table, wren, job):
    table.ann.patch(wren, hp=20)
    table.ann.post(f"{job}/interlude")
    table.ann.post(f"{wren}/spend-hit-dice", rolls=real((8, 1)))
    assert gauge(table, job)["burnt"] == 1 + 2  # 9 HP are missing
    table.dm.post(f"{job}/advance")
    assert gauge(table, job)["burnt"] == 1


@pytest.mark.parametrize(
    ("hers", "his", "press"), [(0, 30, False), (14, 15, False), (15, 15, True), (1, 30, True)]
)
def test_nobody_is_pressed_harder_while_dying_or_under_half(
    table, wren, tam, job, hers, his, press
):
    table.dm.post(f"{job}/interlude")
    table.dm.post(f"{job}/advance")
    table.dm.patch(wren, hp=hers)
    table.dm.patch(tam, hp=his)
    assert (gauge(table, job)["advice"] == "There is room to press harder.") is press


@pytest.mark.parametrize(
    ("spent", "drained"), [("1st-level slots", False), ("Level 3 Slots", True)]
)
def test_spell_slots_count_by_their_levels(table, wren, job, spent, drained):
    for name in ("1st-level slots", "Level 3 Slots"):
        tracker(table.ann, wren, name, "long_rest", maximum=2, value=0 if name == spent else 2)
    assert ("Close enough" in gauge(table, job)["advice"]) is drained


def test_the_figure_stands_from_the_end_of_the_interlude(table, wren):
    job = burning(table, wren, 2)
    travel(table, job)
    table.ann.patch(wren, hp=1, hit_dice=with_dice_left(0))
    assert (gauge(table, job)["burnt"], advice(table, job)) == (2, Advice.ON_AIM)


def test_more_than_half_is_risk_taking_until_it_is_three_jobs_running(table, wren):
    told = []
    for _ in range(3):
        job = burning(table, wren, 3)
        told.append(advice(table, job))
        finish(table, job)
    assert told == [Advice.RISK, Advice.RISK, Advice.TOO_HARSH]


def test_a_fresh_party_that_rests_on_the_last_leg_needs_more_danger(table, job):
    travel(table, job, 2)
    assert advice(table, job) is Advice.ROOM
    table.ann.post(f"{job}/interlude")
    assert advice(table, job) is Advice.RAISE_DANGER


def test_under_half_with_half_the_trackers_uses_spent_is_close_enough(table, wren, job):
    table.ann.post(f"{wren}/trackers", name="Stress")  # it counts up, so it is no use spent
    slots = tracker(table.ann, wren, "Slots", "long_rest", maximum=4, value=3)
    assert advice(table, job) is Advice.ROOM
    table.ann.post(f"{slots}/count")
    assert advice(table, job) is Advice.CLOSE_ENOUGH


def test_the_history_holds_the_earlier_jobs_as_they_were_before_the_rest_at_home(table, wren):
    finish(table, burning(table, wren, 3))
    second = burning(table, wren, 1)
    finish(table, second)

    def history(job):
        return [(each["burnt"], each["total"]) for each in gauge(table, job)["history"]]

    assert history(set_out(table, wren)) == [(3, 4), (1, 4)]
    assert history(second) == [(3, 4)]


def test_there_is_advice_only_on_a_job_under_way(table, job, planned):
    finish(table, job)
    assert [gauge(table, each)["advice"] for each in (job, planned)] == [None, None]


def test_a_party_at_0_hp_is_not_pressed_harder_as_the_interlude_starts(table):
    job = table.depart(sheet(table.ann, level=4, hp=0), sheet(table.bob, "Tam", level=4, hp=0))
    table.dm.post(f"{job}/interlude")
    gauge = table.dm.get(f"{job}/pacing")
    assert ("harder" in gauge["advice"], gauge["throttle"]) == (False, "easier")
