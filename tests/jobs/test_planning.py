from collections import Counter

import pytest

from tests.cast import real
from tests.jobs.travel import advance, id_of, legs_of, offer, plan, travel, view_of


def test_a_planned_job_is_the_dms_secret(table):
    before = view_of(table.ann)
    job = plan(table)
    assert view_of(table.ann) == before
    table.ann.refused(404, f"GET {job}")


def test_an_offer_tells_players_the_number_of_legs_and_nothing_of_what_they_hold(table):
    job = offer(table, leg_count=5, pay="1,200 gp", dm_notes="The miller lies.")
    seen = table.ann.get(job)
    assert (seen["phase"], seen["leg_count"], seen["pay"]) == ("offered", 5, 120_000)
    assert not {"dm_notes", "encounters", "prizes"} & seen.keys()
    assert table.dm.get(job)["dm_notes"] == "The miller lies."


def test_a_withdrawn_offer_is_a_secret_again(table):
    job = offer(table)
    table.dm.post(f"{job}/withdraw")
    table.ann.refused(404, f"GET {job}")


def test_only_a_dm_plans_or_changes_a_job(table):
    job = offer(table)
    table.ann.refused(403, "POST jobs", title="Mine")
    table.ann.refused(403, f"PATCH {job}", pay=1)
    table.ann.refused(403, f"DELETE {job}")
    table.outsider.refused(404, f"GET {job}")


def rolled_legs(table, proximity, sides, face):
    job = table.dm.post("jobs", title="Out", proximity=proximity, rolls=real((sides, face)))
    assert len(job["encounters"]) == job["leg_count"]
    return job["leg_count"]


def test_each_proximity_rolls_its_own_die_for_the_legs(table):
    for proximity, sides in {
        "close": 4,
        "near": 6,
        "moderate": 8,
        "far": 10,
        "distant": 12,
    }.items():
        faces = list(range(1, sides + 1))
        assert [rolled_legs(table, proximity, sides, face) for face in faces] == faces


def test_an_unsure_distance_is_three_to_seven_legs_with_even_odds(table):
    legs = Counter(rolled_legs(table, "unsure", 10, face) for face in range(1, 11))
    assert legs == {3: 2, 4: 2, 5: 2, 6: 2, 7: 2}


def test_the_dm_may_take_the_typical_number_of_legs(table):
    typical = {"close": 3, "near": 4, "moderate": 5, "far": 6, "distant": 7, "unsure": 5}
    for proximity, legs in typical.items():
        job = table.dm.post("jobs", title="Out", proximity=proximity, legs="typical")
        assert (job["leg_count"], job["event"]["rolls"]) == (legs, [])


def test_a_job_has_one_to_thirty_legs(table):
    for legs in (0, 31, "many"):
        error = table.dm.refused(400, "POST jobs", title="Out", leg_count=legs)
        assert "leg_count" in error["fields"]
    assert table.dm.post("jobs", title="Out", leg_count=30)["leg_count"] == 30


def test_the_legs_can_be_rolled_again_only_before_leaving(table, planned, job):
    assert table.dm.patch(planned, legs="roll", rolls=real((8, 7)))["leg_count"] == 7
    table.dm.refused(409, f"PATCH {job}", legs="roll")


def test_a_leg_added_on_the_road_comes_before_the_site(table, job):
    travel(table, job, 3)
    table.dm.patch(job, leg_count=4)
    assert [advance(table, job)["phase"] for _ in range(2)] == ["road", "site"]


def test_legs_can_be_dropped_down_to_the_present_one(table, job):
    travel(table, job, 2)
    table.dm.refused(409, f"PATCH {job}", leg_count=1)
    table.dm.patch(job, leg_count=2)
    assert len(legs_of(table, job)) == 2
    assert advance(table, job)["phase"] == "site"
    table.dm.refused(409, f"PATCH {job}", leg_count=5)


def test_changing_only_the_notes_of_an_offer_shows_players_nothing(table):
    job = offer(table, pay=500)
    before = view_of(table.ann)
    table.dm.patch(job, dm_notes="MARKER", pay=500, title="The Drowned Mill")
    assert view_of(table.ann) == before


def test_changing_the_pay_with_the_notes_shows_players_only_the_pay(table):
    job = offer(table)
    table.dm.patch(job, dm_notes="MARKER", pay="7 gp")
    assert "7 gp" in table.ann.all("events")[-1]["summary"]
    assert "MARKER" not in view_of(table.ann)


@pytest.mark.parametrize("text", ["brief", "dm_notes"])
def test_a_stale_edit_of_a_long_text_is_a_conflict(table, planned, text):
    table.dm.patch(planned, **{text: "First", f"{text}_was": ""})
    error = table.dm.refused(409, f"PATCH {planned}", **{text: "Second", f"{text}_was": ""})
    assert (error["code"], error["current"]) == ("conflict", "First")


def test_undoing_a_deletion_brings_back_the_legs_and_the_notes(table):
    job = plan(table, dm_notes="The miller lies.")
    table.dm.post(f"{job}/roll-legs")
    before = table.dm.get(job)
    table.dm.undo(table.dm.delete(job))
    assert table.dm.get(job) == before


def test_without_the_job_cycle_there_are_no_jobs_and_rests_are_free(table, wren, planned):
    table.house_rules(job_cycle=False)
    table.dm.refused(409, "POST jobs", title="Out", leg_count=3)
    table.dm.refused(409, f"POST {planned}/offer")
    table.dm.refused(409, f"POST {planned}/depart", party=[id_of(wren)], override=True)
    table.ann.post(f"{wren}/damage", amount=9)
    assert table.ann.post(f"{wren}/rest", length="long")["hp"] == 30


def test_without_the_job_cycle_nothing_is_rolled_before_the_refusal(table):
    job = table.dm.post("jobs", title="The Mill", leg_count=2)
    table.house_rules(job_cycle=False)
    for route, values in {
        f"POST encounters/{job['encounters'][0]['id']}/roll": {},
        f"PATCH jobs/{job['id']}": {"legs": "roll"},
    }.items():
        assert table.dm.refused(409, route, **values, rolls=[])["code"] == "refused"


def test_the_job_cycle_cannot_be_switched_off_in_mid_job(table, job):
    table.dm.refused(409, "PATCH ", house_rules={"job_cycle": False})


def torches(person, job):
    (forecast,) = person.all(f"{job}/forecast")
    return forecast


def test_an_offer_shows_the_chance_that_a_resource_lasts_the_legs_and_the_site(table, wren):
    table.house_rules(last_use=False)
    table.ann.post(f"{wren}/items", name="Torch", die="d4")
    table.dm.patch("use-rates", torches=1)
    forecast = torches(table.ann, offer(table, leg_count=3))
    assert forecast["needed"] == 4
    assert forecast["chance"] == 1 / 8  # a d4 is empty within 3 uses 7 times in 8


def test_the_forecast_shortens_as_the_job_goes_on(table, wren, job):
    table.ann.post(f"{wren}/items", name="Torch", die="d4")
    table.dm.patch("use-rates", torches=2)
    travel(table, job, 2)
    assert torches(table.ann, job)["needed"] == 4


def test_a_rate_set_to_null_is_the_usual_one_again(table):
    usual = table.dm.get("")["use_rates"]
    assert table.dm.patch("use-rates", torches=7)["use_rates"] == usual | {"torches": 7}
    assert table.dm.patch("use-rates", torches=None)["use_rates"] == usual


def test_a_rate_must_be_a_number_from_nought_to_ten(table):
    for rate in (-1, 11, "nan", "inf", "often"):
        assert "torches" in table.dm.refused(400, "PATCH use-rates", torches=rate)["fields"]


def test_a_new_job_with_notes_that_claim_a_past_is_refused_before_its_legs_are_rolled(table):
    refusal = table.dm.refused(409, "POST jobs", title="Out", dm_notes="New", dm_notes_was="Old")
    assert refusal["code"] == "conflict"
