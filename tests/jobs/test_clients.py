import pytest

from tests.cast import real
from tests.jobs.travel import finish, id_of, names, offer, plan, set_out, view_of


@pytest.fixture
def guild(table):
    return f"clients/{table.dm.post('clients', name='The Guild', dm_notes='MARKER')['id']}"


def haggle(table, job, sheet, face, **values):
    return table.ann.post(f"{job}/haggle", character=id_of(sheet), rolls=real((20, face)), **values)


def test_a_client_is_a_secret_until_they_offer_a_job(table, guild):
    job = plan(table, client=id_of(guild))
    table.dm.patch(guild, standing=2)
    assert "Guild" not in view_of(table.ann)
    table.ann.refused(404, f"GET {guild}")
    table.dm.post(f"{job}/offer")
    assert table.ann.get(guild)["standing"] == 2
    assert table.ann.get(job)["client"]["name"] == "The Guild"


def test_a_known_clients_notes_and_planned_jobs_stay_secret(table, guild):
    offer(table, client=id_of(guild))
    before = view_of(table.ann)
    table.dm.patch(guild, name="The Guild", dm_notes="MARKER again")
    plan(table, title="MARKER", client=id_of(guild))
    assert view_of(table.ann) == before
    assert "MARKER" not in before
    table.ann.refused(403, f"PATCH {guild}", standing=3)


def test_standing_rises_with_a_completed_job_and_falls_otherwise(table, wren, guild):
    outcomes, standings = ["completed", "failed", "abandoned"], []
    for outcome in outcomes:
        finish(table, set_out(table, wren, client=id_of(guild)), outcome)
        standings.append(table.ann.get(guild)["standing"])
    assert standings == [1, 0, -1]
    assert [job["outcome"] for job in table.ann.get(guild)["history"]] == outcomes


@pytest.mark.parametrize(("standing", "outcome"), [(3, "completed"), (-3, "failed")])
def test_standing_runs_from_minus_three_to_three(table, wren, guild, standing, outcome):
    table.dm.refused(400, f"PATCH {guild}", standing=standing * 4 // 3)
    table.dm.patch(guild, standing=standing)
    finish(table, set_out(table, wren, client=id_of(guild)), outcome)
    assert table.dm.get(guild)["standing"] == standing


def test_renaming_a_client_says_so(table, guild):
    summary = table.dm.patch(guild, name="The League")["event"]["summary"]
    assert summary == "The Guild is now called The League."


def test_a_deleted_clients_jobs_stay(table, guild):
    job = offer(table, client=id_of(guild))
    deleted = table.dm.delete(guild)
    assert table.ann.get(job)["client"] is None
    table.dm.undo(deleted)
    assert names(table.ann.all("clients")) == ["The Guild"]
    assert table.dm.get(guild)["dm_notes"] == "MARKER"


def test_haggling_moves_the_pay_by_how_far_dc_15_is_beaten_or_missed(table, wren):
    job = offer(table, pay=1000)
    for face, pay in {10: 900, 11: 1000, 14: 1000, 15: 1100, 19: 1100, 20: 1250}.items():
        reply = haggle(table, job, wren, face)
        assert (reply["pay"], reply["event"]["success"]) == (pay, face >= 15)
        table.dm.undo(reply)


def test_haggling_is_a_charisma_check_against_15_less_the_standing(table, wren, guild):
    table.dm.patch(guild, standing=2)
    table.ann.patch(wren, scores={"cha": 16}, skills={"intimidation": "proficient"})
    job = offer(table, pay=1000, client=id_of(guild))
    assert table.ann.get(job)["haggling_dc"] == 13
    table.ann.refused(400, f"POST {job}/haggle", character=id_of(wren), skill="athletics")
    reply = haggle(table, job, wren, 8, skill="Intimidation")
    assert (reply["event"]["total"], reply["pay"]) == (13, 1100)


def test_the_party_haggles_once_even_if_the_offer_is_made_again(table, wren, tam):
    job = offer(table, pay=1000)
    table.ann.refused(400, f"POST {job}/haggle", character=id_of(tam))
    haggle(table, job, wren, 12)
    table.dm.post(f"{job}/withdraw")
    table.dm.post(f"{job}/offer")
    error = table.bob.refused(409, f"POST {job}/haggle", character=id_of(tam))
    assert "already" in error["message"]


def test_the_haggled_pay_is_what_is_paid(table, wren):
    job = offer(table, pay=1000)
    haggle(table, job, wren, 20)
    table.dm.post(f"{job}/depart", party=[id_of(wren)])
    finish(table, job)
    assert table.ann.get(wren)["copper"] == 1250


def test_where_rolls_stand_a_player_cannot_undo_a_bad_haggle(table, wren):
    table.house_rules(players_undo_rolls=False)
    event = haggle(table, offer(table, pay=1000), wren, 1)["event"]
    table.ann.refused(409, f"POST events/{event['id']}/undo")
