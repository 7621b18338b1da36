import pytest

from tests.jobs.travel import (
    character,
    dice_left,
    finish,
    id_of,
    names,
    set_out,
    tracker,
    travel,
    with_dice_left,
)


def purses(table):
    return [each["copper"] for each in table.dm.all("characters")], table.dm.get("home")["copper"]


def test_the_pay_is_split_among_the_living_who_went_and_odd_coppers_go_to_the_party(table, job):
    character(table.ann, "Stayed at home")
    fallen = character(table.dm, "Fallen")
    table.dm.post(f"{job}/join", character=id_of(fallen))
    table.dm.post(f"{fallen}/mark-dead")
    finish(table, job, pay=1001)
    assert purses(table) == ([500, 500, 0, 0], 1)


def test_with_nobody_left_alive_the_pay_goes_to_the_party_purse(table, wren, tam, job):
    for each in (wren, tam):
        table.dm.post(f"{each}/mark-dead")
    finish(table, job)
    assert purses(table) == ([0, 0], 10_000)
    assert table.dm.get(wren)["hp"] == 0


@pytest.mark.parametrize("outcome", ["failed", "abandoned"])
def test_a_job_that_is_not_completed_brings_a_rest_but_no_pay_or_credit(table, wren, job, outcome):
    table.ann.post(f"{wren}/damage", amount=9)
    assert finish(table, job, outcome)["outcome"] == outcome
    sheet = table.ann.get(wren)
    assert (sheet["hp"], sheet["copper"], sheet["job_credit"], sheet["job"]) == (30, 0, 0, None)


def test_the_dm_may_pay_and_credit_a_failed_job_all_the_same(table, wren, job):
    finish(table, job, "failed", split_pay=True, credit=True)
    sheet = table.ann.get(wren)
    assert (sheet["copper"], sheet["job_credit"]) == (5000, 1)


def test_the_dm_says_who_counts_as_having_gone(table, wren, job):
    finish(table, job, party=[id_of(wren)])
    assert purses(table) == ([10_000, 0], 0)


def test_pay_repays_debt_before_interest_is_added_and_rounded_up(table, wren, tam, job):
    table.house_rules(debt_interest_percent=10)
    sage = character(table.ann, "Sage")
    for sheet, debt in {wren: 5101, tam: 1000, sage: 200}.items():
        table.dm.patch(sheet, debt=debt)
    finish(table, job)
    owing = [(each["copper"], each["debt"]) for each in table.dm.all("characters")]
    assert owing == [(0, 101 + 11), (4000, 0), (0, 220)]


def test_each_living_character_takes_exactly_one_long_rest(table, wren, job):
    worn = {"level": 4, "hp_max": 30, "hp": 1, "hit_dice": with_dice_left(0)}
    sage = character(table.ann, "Sage")
    for each in (wren, sage):
        table.ann.patch(each, exhaustion=3, **worn)
        tracker(table.ann, each, "Wand", "dawn")
        table.ann.post(f"{each}/effects", name="Aid", ends="long_rest")
    finish(table, job)
    for sheet in map(table.ann.get, (wren, sage)):
        assert (sheet["hp"], dice_left(sheet), sheet["exhaustion"]) == (30, 2, 2)
        assert (sheet["trackers"][0]["value"], sheet["effects"]) == (3, [])


def test_the_rest_gives_back_half_the_hit_dice_rounded_down_and_at_least_one(table, job):
    for level in (1, 2, 3, 5):
        character(table.dm, f"L{level}", hit_dice=with_dice_left(0, level))
    summary = finish(table, job)["event"]["summary"]
    assert [dice_left(each) for each in table.dm.all("characters")[2:]] == [1, 1, 1, 2]
    assert "L3 regains 1 Hit Die." in summary
    assert "L5 regains 2 Hit Dice." in summary


def test_a_house_rule_gives_back_all_the_hit_dice(table, wren, job):
    table.house_rules(hit_dice_regained="all")
    table.ann.patch(wren, hit_dice=with_dice_left(0))
    finish(table, job)
    assert dice_left(table.ann.get(wren)) == 4


def test_the_only_way_to_more_rest_is_to_sit_a_job_out(table, wren, tam, job):
    table.ann.patch(wren, hit_dice=with_dice_left(0))
    finish(table, job)
    assert "sit a job out" in table.ann.refused(409, f"POST {wren}/rest", length="long")["message"]
    finish(table, set_out(table, tam))
    assert dice_left(table.ann.get(wren)) == 4


def test_wounds_heal_and_projects_advance_only_for_each_job_sat_out(table, wren, tam, job):
    table.ann.post(f"{wren}/effects", name="Wound")
    table.ann.post(f"{wren}/effects", name="Trauma", jobs_left=2)
    table.ann.post(f"{wren}/trackers", name="Downtime project")

    def after(job):
        finish(table, job)
        sheet = table.ann.get(wren)
        return names(sheet["effects"]), sheet["trackers"][0]["value"]

    assert after(job) == (["Wound", "Trauma"], 0)
    assert after(set_out(table, tam)) == (["Trauma"], 1)
    assert after(set_out(table, tam)) == ([], 2)


def test_upkeep_that_a_purse_cannot_cover_becomes_debt(table, wren, job):
    table.dm.patch("home", upkeep="2 gp")
    table.ann.patch(wren, copper=250)
    finish(table, job, "failed")
    owing = [(each["copper"], each["debt"]) for each in table.dm.all("characters")]
    assert owing == [(50, 0), (0, 200)]


@pytest.fixture
def weary(table, wren, tam):
    """A job whose homecoming has something to do in every part."""
    table.house_rules(debt_interest_percent=10, capacity=True)
    table.dm.patch("home", upkeep=7)
    table.ann.patch(wren, hp=1, retrieval_spent=1, crafting_spent=1, copper=100)
    table.bob.patch(tam, debt=9000)
    table.ann.post(f"{wren}/carriers", kind="hireling")
    job = set_out(table, wren, tam, pay="100 gp")
    table.dm.post("pass-day")
    return job


def parts_done(table):
    wren, _ = table.dm.all("characters")
    kinds = {line["kind"] for line in table.dm.all("ledger")}
    return {
        "split_pay": "pay" in kinds,
        "interest": "interest" in kinds,
        "wages": "wages" in kinds,
        "upkeep": "upkeep" in kinds,
        "long_rest": wren["hp"] == 30,
        "refill_points": wren["retrieval_points"] == wren["crafting_points"] == 1,
        "credit": wren["job_credit"] == 1,
    }


def test_the_dm_can_untick_each_part_alone(table, weary):
    parts = list(parts_done(table))
    for unticked in parts:
        reply = finish(table, weary, **{unticked: False})
        assert parts_done(table) == {part: part != unticked for part in parts}
        table.dm.undo(reply)


def test_one_undo_takes_the_whole_homecoming_back(table, weary):
    paths = ("", "home", "characters", "carriers", "ledger", weary, f"{weary}/pacing")
    before = [table.dm.get(path) for path in paths]
    table.dm.undo(finish(table, weary))
    assert [table.dm.get(path) for path in paths] == before


def test_each_player_gets_a_before_and_after_card_until_they_next_set_out(table, wren, weary):
    finish(table, weary)
    card = table.ann.get(wren)["homecoming"]
    changes = {each["what"]: (each["before"], each["after"]) for each in card["changes"]}
    assert (card["job"], card["outcome"]) == ("The Drowned Mill", "completed")
    assert changes["HP"] == ("1 / 30", "30 / 30")
    assert changes["Purse"] == ("1 gp", "50 gp 7 sp 3 cp")  # less 2 sp of wages and 7 cp of upkeep
    assert "Exhaustion" not in changes
    set_out(table, wren)
    assert table.ann.get(wren)["homecoming"] is None


def test_coming_home_from_a_fight_or_the_interlude_ends_it(table, wren, job):
    table.dm.post("start-fight")
    finish(table, job, "abandoned")
    assert not table.dm.get("")["fighting"]
    job = set_out(table, wren)
    table.ann.post(f"{job}/interlude")
    finish(table, job, "abandoned")
    table.ann.refused(409, f"POST {wren}/spend-hit-dice")


def test_the_supply_given_up_for_a_flashback_comes_back_to_all_who_went(supply_table):
    table = supply_table
    party = [character(table.dm, name) for name in ("Paid", "Unpaid", "Fallen")]
    for each in (*party, character(table.dm, "Stayed at home")):
        table.dm.post(f"{each}/prepare-flashback")
    job = set_out(table, *party)
    travel(table, job)
    table.dm.post(f"{party[2]}/mark-dead")
    finish(table, job, party=[id_of(party[0])])
    assert [each["supply_score"] for each in table.dm.all("characters")] == [10, 10, 10, 7]
