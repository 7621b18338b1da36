from tests.cast import real
from tests.jobs.travel import character, finish, id_of, set_out


def do_a_job(table, *party, **parts):
    finish(table, set_out(table, *party, leg_count=1), **parts)


def levels_due(table, *sheets):
    return [table.dm.get(sheet)["levels_due"] for sheet in sheets]


def test_progressive_advancement_reaches_level_five_after_four_jobs_and_six_after_six(table):
    wren, levels = character(table.ann, "Wren"), []
    for _ in range(6):
        do_a_job(table, wren)
        if levels_due(table, wren) == [1]:
            table.ann.post(f"{wren}/level-up")
        levels.append(table.ann.get(wren)["level"])
    assert levels == [2, 3, 4, 5, 5, 6]


def test_progressive_levels_nine_thirteen_seventeen_and_twenty_take_12_24_40_and_55_jobs(table):
    wren = character(table.ann, "Wren")
    for jobs, level in {12: 9, 24: 13, 40: 17, 55: 20}.items():
        assert 1 + table.dm.patch(wren, job_credit=jobs - 1)["levels_due"] == level - 1
        assert 1 + table.dm.patch(wren, job_credit=jobs)["levels_due"] == level


def test_jobs_are_counted_for_each_character_at_the_level_held(table, wren, tam):
    veteran = character(table.dm, "Veteran", level=5)
    do_a_job(table, wren, veteran)
    assert levels_due(table, wren, veteran, tam) == [1, 0, 0]


def test_linear_advancement_is_a_level_a_job_and_they_can_wait(table):
    table.house_rules(advancement="linear")
    veteran = character(table.ann, "Veteran", level=13)
    do_a_job(table, veteran)
    do_a_job(table, veteran)
    assert [table.ann.post(f"{veteran}/level-up")["levels_due"] for _ in range(2)] == [1, 0]
    table.ann.refused(409, f"POST {veteran}/level-up")


def test_where_the_dm_grants_levels_a_job_earns_none(table, wren):
    table.house_rules(advancement="dm")
    do_a_job(table, wren)
    table.ann.refused(409, f"POST {wren}/level-up")
    table.dm.post("hand-out", characters=[id_of(wren)], levels=1)
    assert table.ann.post(f"{wren}/level-up")["level"] == 5


def test_with_xp_a_level_can_be_taken_in_mid_job(table, wren, job):
    table.house_rules(advancement="xp")
    table.dm.post("hand-out", characters=[id_of(wren)], xp=6499)
    table.ann.refused(409, f"POST {wren}/level-up")
    table.dm.post("hand-out", characters=[id_of(wren)], xp=1)
    assert table.ann.post(f"{wren}/level-up")["level"] == 5


def test_xp_at_homecoming_goes_to_each_who_went(table, wren, tam):
    table.house_rules(advancement="xp")
    do_a_job(table, wren, xp=6500)
    assert levels_due(table, wren, tam) == [1, 0]


def test_a_level_earned_by_jobs_is_taken_at_home(table, wren):
    do_a_job(table, wren)
    set_out(table, wren)
    assert "at home" in table.ann.refused(409, f"POST {wren}/level-up")["message"]


def test_a_level_adds_a_hit_die_and_hp_that_are_average_rolled_or_typed(table, wren):
    table.ann.patch(wren, scores={"con": 14})
    do_a_job(table, wren)
    for choice, gain in [({}, 7), ({"roll_hp": True, "rolls": real((8, 1))}, 3), ({"hp": 8}, 10)]:
        sheet = table.ann.post(f"{wren}/level-up", **choice)
        assert (sheet["hp_max"], sheet["hit_dice"][0]["total"]) == (30 + gain, 5)
        table.ann.undo(sheet)
