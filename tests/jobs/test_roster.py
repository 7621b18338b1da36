"""Who goes: latecomers, leavers, the absent and the dead."""

from tests.cast import Table
from tests.jobs.travel import advance, character, finish, id_of, names, set_out, tracker, travel


def test_a_player_owns_several_characters_and_brings_one(table, wren, planned):
    party = [id_of(wren), id_of(character(table.ann, "Sage"))]
    error = table.dm.refused(409, f"POST {planned}/depart", party=party)
    assert "one character a job" in error["message"]
    assert table.dm.post(f"{planned}/depart", party=party, override=True)["party"] == party


def test_the_dm_brings_any_number_of_their_own(table):
    job = set_out(table, character(table.dm, "Guide"), character(table.dm, "Porter"))
    table.dm.post(f"{job}/join", character=id_of(character(table.dm, "Cook")))
    assert len(table.dm.get(job)["party"]) == 3


def test_a_party_is_some_living_characters_of_this_campaign(table, wren, planned):
    stranger = character(Table(suffix="2").ann, "Stranger")
    table.dm.refused(400, f"POST {planned}/depart", party=[])
    table.dm.refused(404, f"POST {planned}/depart", party=[id_of(stranger)])
    table.dm.post(f"{wren}/mark-dead")
    table.dm.refused(409, f"POST {planned}/depart", party=[id_of(wren)])


def test_a_player_brings_in_their_own_latecomer_and_nobody_elses(table, wren, tam):
    job = set_out(table, wren)
    table.ann.refused(400, f"POST {job}/join", character=id_of(tam))
    assert table.bob.post(f"{job}/join", character=id_of(tam))["party"] == [id_of(wren), id_of(tam)]
    table.bob.refused(409, f"POST {job}/join", character=id_of(tam))


def test_nobody_joins_a_job_that_has_not_set_out(table, wren, planned):
    table.dm.refused(409, f"POST {planned}/join", character=id_of(wren))


def test_a_player_brings_another_only_once_the_first_is_dead(table, wren, job):
    sage = character(table.ann, "Sage")
    table.ann.refused(409, f"POST {job}/join", character=id_of(sage))
    table.dm.post(f"{wren}/mark-dead")
    assert names(table.ann.post(f"{job}/join", character=id_of(sage))["went"])[-1] == "Sage"


def test_a_latecomer_to_the_interlude_rests_with_the_others(table, wren, tam):
    job = set_out(table, wren)
    surge = tracker(table.bob, tam, "Surge", "short_rest")
    table.ann.post(f"{job}/interlude")
    table.bob.post(f"{job}/join", character=id_of(tam))
    assert table.bob.get(tam)["resting"]
    assert table.bob.get(surge)["value"] == 3


def test_leaving_and_rejoining_the_interlude_gives_no_second_rest(table, tam, job):
    table.ann.post(f"{job}/interlude")
    surge = tracker(table.bob, tam, "Surge", "short_rest")
    table.dm.post(f"{job}/leave", character=id_of(tam))
    table.bob.post(f"{job}/join", character=id_of(tam))
    assert table.bob.get(surge)["value"] == 0


def test_a_leaver_is_at_home_but_counts_as_having_gone(table, wren, tam, job):
    table.bob.refused(403, f"POST {job}/leave", character=id_of(tam))
    assert table.dm.post(f"{job}/leave", character=id_of(tam))["party"] == [id_of(wren)]
    table.dm.refused(409, f"POST {job}/leave", character=id_of(tam))
    table.bob.refused(409, f"POST {tam}/rest", length="long")
    finish(table, job)
    assert table.bob.get(tam)["copper"] == 5000


def test_a_leaver_does_not_carry_one_legs_effects_and_tries_into_another(table, tam, job):
    travel(table, job)
    table.bob.post(f"{tam}/effects", name="Bless", ends="leg")
    table.bob.post(f"{tam}/improvise-weapon")
    table.dm.post(f"{job}/leave", character=id_of(tam))
    travel(table, job)
    table.bob.post(f"{job}/join", character=id_of(tam))
    assert table.bob.get(tam)["effects"] == []
    table.bob.post(f"{tam}/improvise-weapon")


def test_the_dm_acts_for_the_absent_and_another_player_cannot(table, tam, job):
    table.ann.post(f"{job}/interlude")
    table.ann.refused(403, f"POST {tam}/spend-hit-dice")
    actor = table.dm.post(f"{tam}/spend-hit-dice")["event"]["actor"]
    assert (actor["name"], actor["dm"]) == ("dm", True)


def test_the_job_goes_on_without_a_deleted_character(table, wren, tam, job):
    travel(table, job)
    table.bob.delete(tam)
    assert advance(table, job)["party"] == [id_of(wren)]
    assert table.dm.get(f"{job}/pacing")["total"] == 4
    assert names(finish(table, job)["went"]) == ["Wren", "Tam"]
    assert table.ann.get(wren)["copper"] == 10_000


def test_a_removed_players_character_travels_on(table, tam, job):
    table.dm.delete(f"members/{table.bob.member_id}")
    assert id_of(tam) in advance(table, job)["party"]
    finish(table, job)
    assert table.dm.get(tam)["copper"] == 5000
