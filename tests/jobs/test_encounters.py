from tests.cast import real
from tests.jobs.travel import advance, finish, legs_of, names, offer, travel, view_of

LEGS = [
    "Critical Misfortune",
    "Fortunate Nature",
    "Unfortunate Nature",
    "Fortunate Supernatural",
    "Unfortunate Supernatural",
    "Fortunate Interaction",
    "Unfortunate Interaction",
    "Fortunate Find",
    "Unfortunate Find",
    "Critical Fortune",
]
COMPLICATIONS = [
    "Detour or Weather",
    "Deception or Misdirection",
    "Outright Manipulation",
    "Besieged",
    "Vendetta",
    "Bystanders",
    "Cross-Purpose",
    "Calamity",
    "Outbreak",
    "Cataclysm",
]


def complication(table, job, **values):
    return f"encounters/{table.dm.post(f'{job}/complications', **values)['id']}"


def test_each_face_of_the_d10_is_one_kind_of_leg_with_a_stake_and_a_prompt(table):
    job = offer(table, leg_count=10)
    rolls = real(*((10, face) for face in range(1, 11)))
    legs = table.dm.post(f"{job}/roll-legs", rolls=rolls)["encounters"]
    assert names(legs) == LEGS
    assert all(leg["stake"] and leg["prompt"] and leg["rolled"] for leg in legs)


def test_each_face_of_the_d10_is_one_complication(table, planned):
    rolled = [table.dm.post(f"{planned}/complications", rolls=real((10, n))) for n in range(1, 11)]
    assert names(rolled) == COMPLICATIONS


def test_rolling_ahead_leaves_a_picked_leg_alone(table, planned):
    table.dm.patch(legs_of(table, planned)[1], result=8)
    legs = table.dm.post(f"{planned}/roll-legs", rolls=real((10, 1), (10, 3)))["encounters"]
    assert [(leg["result"], leg["rolled"]) for leg in legs] == [(1, True), (8, False), (3, True)]
    table.dm.refused(409, f"POST {planned}/roll-legs")


def test_a_blank_leg_is_rolled_on_arrival_for_the_dm_alone(table, job):
    event = advance(table, job, rolls=real((10, 7)))["event"]
    assert "Unfortunate Interaction" in event["secret"]
    seen = table.ann.get(f"events/{event['id']}")
    assert (seen["summary"], seen["secret"], seen["rolls"]) == ("Leg 1 of 3.", "", [])


def test_a_prepared_leg_is_not_rolled_again_on_arrival(table, job):
    table.dm.patch(legs_of(table, job)[0], result=10)
    event = advance(table, job)["event"]
    assert event["rolls"] == []
    assert "Critical Fortune" in event["secret"]


def test_a_prompt_written_for_a_blank_leg_outlasts_its_roll(table, job):
    leg = legs_of(table, job)[0]
    table.dm.patch(leg, prompt="A toll bridge.")
    travel(table, job)
    assert table.dm.get(leg)["prompt"] == "A toll bridge."


def test_a_reroll_keeps_the_notes_and_brings_a_prompt_that_fits(table, planned):
    leg = legs_of(table, planned)[0]
    picked = table.dm.patch(leg, result=2, notes="Use the ogre.")
    rerolled = table.dm.post(f"{leg}/roll", rolls=real((10, 9)))
    assert (rerolled["name"], rerolled["notes"]) == ("Unfortunate Find", "Use the ogre.")
    assert rerolled["prompt"] not in ("", picked["prompt"])


def test_preparing_a_job_under_way_changes_nothing_that_a_player_can_read(table, job):
    before = view_of(table.ann)
    leg = legs_of(table, job)[0]
    table.dm.post(f"{job}/roll-legs")
    table.dm.patch(leg, result=4, prompt="MARKER", notes="MARKER")
    table.dm.post(f"{leg}/next-prompt")
    table.dm.undo(table.dm.post(f"{leg}/roll"))
    table.dm.delete(complication(table, job))
    table.dm.post("prompts", result=1, text="MARKER")
    assert view_of(table.ann) == before
    table.ann.refused(404, f"GET {leg}")
    table.ann.refused(404, f"POST {leg}/reveal")


def test_revealing_shows_the_result_and_the_prompt_but_never_the_notes(table, job):
    leg = legs_of(table, job)[0]
    table.dm.patch(leg, result=8, prompt="A sunken cart.", notes="MARKER")
    table.dm.post(f"{leg}/reveal")
    (seen,) = table.ann.get(job)["revealed"]
    assert (seen["number"], seen["name"], seen["prompt"]) == (1, "Fortunate Find", "A sunken cart.")
    assert "MARKER" not in view_of(table.ann)
    table.dm.refused(409, f"POST {leg}/reveal")


def test_notes_on_a_revealed_leg_are_still_secret(table, job):
    leg = legs_of(table, job)[0]
    table.dm.patch(leg, result=8)
    table.dm.post(f"{leg}/reveal")
    before = view_of(table.ann)
    table.dm.patch(leg, result=8, notes="MARKER")
    assert view_of(table.ann) == before


def test_nothing_is_revealed_of_a_blank_leg_or_of_a_secret_job(table, planned):
    leg = legs_of(table, planned)[0]
    assert "Roll or pick" in table.dm.refused(409, f"POST {leg}/reveal")["message"]
    table.dm.patch(leg, result=1)
    assert "Offer" in table.dm.refused(409, f"POST {leg}/reveal")["message"]


def test_revealing_one_complication_does_not_tell_how_many_there_are(table, job):
    *_, third = (complication(table, job, result=result) for result in (1, 2, 5))
    event = table.dm.post(f"{third}/reveal")["event"]
    (seen,) = table.ann.get(job)["revealed"]
    assert (seen["number"], seen["name"]) == (1, "Vendetta")
    assert event["summary"].startswith("A complication: Vendetta.")


def test_dropping_a_leg_ahead_moves_the_later_ones_up(table, job):
    table.dm.post(f"{job}/roll-legs", rolls=real((10, 1), (10, 2), (10, 3)))
    first, second, _ = legs_of(table, job)
    travel(table, job)
    table.dm.refused(409, f"DELETE {first}")
    table.dm.delete(second)
    after = table.dm.get(job)
    assert [(leg["number"], leg["result"]) for leg in after["encounters"]] == [(1, 1), (2, 3)]
    assert table.ann.get(job)["leg_count"] == 2


def test_a_jobs_only_leg_cannot_be_dropped(table):
    (leg,) = legs_of(table, offer(table, leg_count=1))
    table.dm.refused(409, f"DELETE {leg}")


def test_two_legs_of_one_kind_get_different_prompts(table, planned):
    legs = table.dm.post(f"{planned}/roll-legs", rolls=real(*[(10, 6)] * 3))["encounters"]
    assert len({leg["prompt"] for leg in legs}) == 3


def test_the_dm_can_turn_through_at_least_six_prompts(table, planned):
    leg = complication(table, planned, result=4)
    assert len({table.dm.post(f"{leg}/next-prompt")["prompt"] for _ in range(6)}) == 6


def test_a_dms_own_prompt_comes_up_first_until_it_is_deleted(table, planned):
    own = table.dm.post("prompts", table="complication", result=9, text="Marsh fever.")
    table.ann.refused(403, "GET prompts")
    assert table.dm.patch(legs_of(table, planned)[0], result=9)["prompt"] != "Marsh fever."
    assert table.dm.post(f"{planned}/complications", result=9)["prompt"] == "Marsh fever."
    table.dm.delete(f"prompts/{own['id']}")
    assert table.dm.all("prompts") == []


def test_a_past_job_keeps_its_route_and_its_secrets(table, job):
    first, second, _ = legs_of(table, job)
    table.dm.patch(first, result=2)
    table.dm.patch(second, result=3, prompt="MARKER")
    travel(table, job, 2)
    table.dm.post(f"{first}/reveal")
    table.ann.post(f"{job}/interlude")
    finish(table, job)
    past = table.ann.get(job)
    assert (names(past["revealed"]), past["interlude_leg"]) == (["Fortunate Nature"], 3)
    assert names(past["went"]) == ["Wren", "Tam"]
    assert "MARKER" not in view_of(table.ann)
