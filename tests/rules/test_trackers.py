import pytest

from rules.trackers import (
    ENDED_BY_LONG_REST,
    READY_EFFECTS,
    READY_TRACKERS,
    REFRESHED_BY_LONG_REST,
    Ending,
    Refresh,
    refreshed,
)


def test_a_tracker_refreshes_fully_unless_told_otherwise():
    assert refreshed(1, maximum=5, amount=None, floor=None) == 5


@pytest.mark.parametrize(("value", "after"), [(0, 2), (4, 5)])
def test_refreshing_by_an_amount_stops_at_the_maximum(value, after):
    assert refreshed(value, maximum=5, amount=2, floor=None) == after


@pytest.mark.parametrize(("value", "after"), [(0, 2), (2, 2), (4, 4)])
def test_refreshing_up_to_a_floor_takes_nothing_away(value, after):
    assert refreshed(value, maximum=5, amount=None, floor=2) == after


def test_a_floor_cannot_lift_a_tracker_past_its_maximum():
    assert refreshed(0, maximum=1, amount=None, floor=4) == 1


def test_a_long_rest_refreshes_dawn_trackers_and_all_shorter_ones():
    assert set(REFRESHED_BY_LONG_REST) == {"leg", "short_rest", "long_rest", "dawn"}


def test_a_long_rest_does_not_end_wounds_or_what_waits_on_the_dm():
    assert set(Ending) - set(ENDED_BY_LONG_REST) == {"jobs_sat_out", "dm"}


def test_downtime_projects_advance_for_jobs_sat_out_and_stress_stays():
    refreshes = {tracker.name: tracker.refresh for tracker in READY_TRACKERS}
    assert refreshes["Downtime project"] is Refresh.JOB_SAT_OUT
    assert refreshes["Stress"] is Refresh.NEVER


def test_wounds_and_trauma_end_after_jobs_sat_out():
    lasting = [effect for effect in READY_EFFECTS if effect.ends is Ending.JOBS_SAT_OUT]
    assert {effect.name for effect in lasting if effect.jobs_left} >= {"Wound", "Trauma"}


@pytest.mark.parametrize("choices", [Refresh, Ending])
def test_every_choice_has_its_own_label(choices):
    assert len({choice.label for choice in choices}) == len(choices)
