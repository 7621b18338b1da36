from tests.cast import real
from tests.jobs.travel import (
    advance,
    character,
    dice_left,
    id_of,
    legs_of,
    set_out,
    tracker,
    travel,
    view_of,
)


def test_any_player_in_the_party_calls_it_and_it_takes_the_place_of_the_next_leg(table, job):
    travel(table, job)
    called = table.bob.post(f"{job}/interlude")
    assert (called["leg"], called["interlude_leg"], called["leg_count"]) == (2, 2, 3)
    assert [advance(table, job)["phase"] for _ in range(2)] == ["road", "site"]


def test_a_player_who_stayed_at_home_cannot_call_it(table, wren, tam):
    table.bob.refused(403, f"POST {set_out(table, wren)}/interlude")


def test_there_is_one_a_job(table, job):
    table.ann.post(f"{job}/interlude")
    assert "one interlude" in table.bob.refused(409, f"POST {job}/interlude")["message"]
    travel(table, job)
    table.dm.refused(409, f"POST {job}/interlude")
    assert table.dm.post(f"{job}/interlude", override=True)["event"]["overridden"]


def test_it_is_not_called_in_a_fight_and_no_fight_interrupts_it(table, job):
    table.dm.post("start-fight")
    assert "fight" in table.ann.refused(409, f"POST {job}/interlude")["message"]
    table.dm.post("end-fight")
    table.ann.post(f"{job}/interlude")
    assert "interrupted" in table.dm.refused(409, "POST start-fight")["message"]


def test_it_does_the_chores_of_leaving_a_leg(table, wren, job):
    travel(table, job)
    table.ann.post(f"{wren}/effects", name="Bless", ends="leg")
    table.ann.post(f"{wren}/effects", name="Mage armour", ends="dm")
    event = table.ann.post(f"{job}/interlude")["event"]
    assert "Bless ends on Wren" in event["summary"]
    assert event["secret"] == ""
    assert "Mage armour on Wren" in table.dm.get(f"events/{event['id']}")["secret"]


def test_leg_trackers_refresh_first_and_then_comes_the_short_rest(table, wren, job):
    tracker(table.ann, wren, "Surge", "short_rest")
    tracker(table.ann, wren, "Ki", "leg")
    tracker(table.ann, wren, "Slots", "long_rest")
    summary = table.ann.post(f"{job}/interlude")["event"]["summary"]
    assert [each["value"] for each in table.ann.get(wren)["trackers"]] == [3, 3, 0]
    assert summary.index("Ki") < summary.index("Surge")


def test_hit_dice_are_spent_in_it_until_the_dm_moves_on(table, wren, job):
    table.ann.patch(wren, hp=10, scores={"con": 14})
    table.ann.post(f"{job}/interlude")
    sheet = table.ann.post(f"{wren}/spend-hit-dice", count=2, rolls=real((8, 5), (8, 1)))
    assert (sheet["hp"], dice_left(sheet), sheet["resting"]) == (20, 2, True)
    table.ann.refused(409, f"POST {wren}/rest", length="long")
    travel(table, job)
    table.ann.refused(409, f"POST {wren}/spend-hit-dice")


def test_a_hit_die_never_wounds(table, wren, job):
    table.ann.patch(wren, hp=10, scores={"con": 6})
    table.ann.post(f"{job}/interlude")
    assert table.ann.post(f"{wren}/spend-hit-dice", rolls=real((8, 1)))["hp"] == 10


def test_those_at_home_do_not_share_in_it(table, job):
    sage = character(table.ann, "Sage")
    table.ann.post(f"{job}/interlude")
    table.ann.refused(409, f"POST {sage}/spend-hit-dice")


def test_the_dm_is_warned_of_anyone_hurt_who_has_spent_no_hit_dice(table, wren, tam, job):
    table.dm.post("hand-out", characters=[id_of(wren), id_of(tam)], damage=20)
    table.ann.post(f"{job}/interlude")
    table.ann.post(f"{wren}/spend-hit-dice")
    assert table.dm.get(job)["unrested"] == [id_of(tam)]
    assert "Tam left the interlude hurt" in advance(table, job)["event"]["secret"]


def test_the_skipped_legs_preparation_stays_with_the_dm(table, job):
    leg = legs_of(table, job)[0]
    table.dm.patch(leg, result=1, prompt="MARKER")
    table.ann.post(f"{job}/interlude")
    table.dm.refused(409, f"POST {leg}/reveal")
    travel(table, job)
    assert table.dm.get(leg)["prompt"] == "MARKER"
    assert "MARKER" not in view_of(table.ann)


def test_a_player_takes_back_a_slip_whatever_the_dm_has_prepared_since(table, job):
    called = table.ann.post(f"{job}/interlude")
    table.dm.post(f"{job}/roll-legs")
    table.ann.undo(called)
    after = table.dm.get(job)
    assert (after["leg"], after["interlude_leg"]) == (0, None)
    assert [bool(leg["result"]) for leg in after["encounters"]] == [False, True, True]


def test_each_takes_one_camp_action_from_the_dms_list(table, wren, tam, job):
    table.house_rules(camp_actions=True)
    table.dm.patch("home", camp_actions=["Keep watch", "Fish"])
    table.ann.refused(409, f"POST {wren}/camp-action", name="Fish")
    table.ann.post(f"{job}/interlude")
    error = table.ann.refused(400, f"POST {wren}/camp-action", name="Dance")
    assert "Keep watch and Fish" in error["message"]
    taken = table.ann.post(f"{wren}/camp-action", name=" keep  WATCH ")
    assert "Keep watch" in taken["event"]["summary"]
    table.ann.refused(409, f"POST {wren}/camp-action", name="Fish")
    table.bob.post(f"{tam}/camp-action", name="Fish")


def test_camp_actions_are_off_unless_the_table_wants_them(table, wren, job):
    table.ann.post(f"{job}/interlude")
    table.ann.refused(409, f"POST {wren}/camp-action", name="Mend gear")


def test_working_through_it_makes_a_box_in_place_of_the_rest(supply_table):
    table = supply_table
    wren = character(table.ann, "Wren", background="Fletcher")
    arrows = table.ann.post(f"{wren}/items", name="Arrows", boxes=1)
    job = set_out(table, wren)
    table.ann.post(f"{wren}/work-through-rest", item=arrows["id"])
    table.ann.post(f"{job}/interlude")
    sheet = table.ann.get(wren)
    assert (sheet["boxes"], sheet["exhaustion"], sheet["resting"]) == (2, 1, False)
