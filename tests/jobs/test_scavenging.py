import pytest

from rules.money import MOST_COPPER
from tests.cast import real
from tests.jobs.travel import finish, id_of, names, set_out, travel, view_of


@pytest.fixture
def site(table, wren, tam):
    """One leg, so that each has 1 + 1 + 2 actions."""
    job = set_out(table, wren, tam, leg_count=1)
    travel(table, job, 3)
    return job


def search(person, sheet, check, *faces, **situation):
    rolls = real(*((20, face) for face in faces))
    return person.post(f"{sheet}/scavenge", checks={check: len(faces)}, rolls=rolls, **situation)


def actions(table, sheet):
    return table.dm.get(sheet)["scavenging_actions"]


def test_five_legs_at_level_four_give_eight_actions_with_the_interlude_among_them(table, wren):
    job = set_out(table, wren, leg_count=5)
    table.ann.post(f"{job}/interlude")
    travel(table, job, 5)
    assert actions(table, wren) == 0
    table.ann.refused(409, f"POST {wren}/scavenge", checks={"survival": 1})
    travel(table, job)
    assert actions(table, wren) == 8


def test_the_proficiency_bonus_adds_actions(table, wren, site):
    table.ann.patch(wren, level=9)
    assert actions(table, wren) == 1 + 1 + 4


def test_a_latecomer_counts_only_the_legs_that_they_were_present_for(table, wren, tam):
    job = set_out(table, wren)
    travel(table, job, 3)
    table.bob.post(f"{job}/join", character=id_of(tam))
    travel(table, job, 2)
    assert (actions(table, wren), actions(table, tam)) == (3 + 1 + 2, 1 + 1 + 2)


def test_legs_spent_dead_do_not_count(table, wren, job):
    travel(table, job)
    table.dm.post(f"{wren}/mark-dead")
    travel(table, job, 4)
    table.ann.refused(409, f"POST {wren}/scavenge", checks={"survival": 1})
    assert table.dm.post(f"{wren}/revive")["scavenging_actions"] == 1 + 1 + 2


def test_one_tap_buys_several_checks_for_an_action_each(table, wren, site):
    table.ann.patch(wren, scores={"wis": 14}, skills={"survival": "proficient"})
    checks = {"Survival": 2, " investigation ": 1}
    rolls = real((20, 10), (20, 3), (20, 12))
    sheet = table.ann.post(f"{wren}/scavenge", checks=checks, rolls=rolls)
    assert sheet["scavenging_actions"] == 1
    assert sheet["event"]["summary"] == "Wren scavenges: Survival 14, 7; Investigation 12."


def test_more_checks_than_actions_are_refused_unless_the_dm_allows_them(table, wren, site):
    error = table.ann.refused(409, f"POST {wren}/scavenge", checks={"survival": 5})
    assert "4 actions left" in error["message"]
    table.ann.refused(400, f"POST {wren}/scavenge", checks={"survival": 0})
    sheet = table.dm.post(f"{wren}/scavenge", checks={"survival": 5}, override=True)
    assert sheet["scavenging_actions"] == 0


def test_a_check_with_nothing_to_find_is_refused_and_costs_nothing(table, wren, site):
    assert table.ann.get(site)["open_checks"] == ["survival", "investigation", "perception"]
    error = table.ann.refused(409, f"POST {wren}/scavenge", checks={"survival": 1, "arcana": 1})
    assert "nothing to find here with Arcana" in error["message"]
    assert (actions(table, wren), table.dm.all(f"{site}/findings")) == (4, [])


def test_the_dm_opens_and_closes_skills_and_tools(table, wren, site):
    table.ann.patch(wren, tools=["Smith's tools"])
    table.ann.refused(403, f"POST {site}/open-checks", open=["arcana"])
    table.dm.post(
        f"{site}/open-checks", open=["Sleight of Hand", "smith’s tools"], close=["SURVIVAL"]
    )
    table.ann.refused(409, f"POST {wren}/scavenge", checks={"survival": 1})
    search(table.ann, wren, "sleight_of_hand", 10)
    search(table.ann, wren, "smiths tools", 10)
    assert [each["total"] for each in table.dm.all(f"{site}/findings")] == [10, 12]


def test_a_prize_goes_to_the_first_who_meets_its_dc(table, wren, tam, site):
    table.dm.post(f"{site}/prizes", check="Investigation", dc=15, item="Pearl", copper="3 gp")
    assert search(table.ann, wren, "investigation", 14)["items"] == []
    winner = search(table.bob, tam, "investigation", 15)
    assert (names(winner["items"]), winner["copper"]) == (["Pearl"], 300)
    assert "no more to find with Investigation" in winner["event"]["summary"]
    table.ann.refused(409, f"POST {wren}/scavenge", checks={"investigation": 1})


def test_a_roll_wins_the_hardest_prize_that_it_meets_and_only_that(table, wren, site):
    for dc, item in {10: "Tin cup", 20: "Crown"}.items():
        table.dm.post(f"{site}/prizes", check="perception", dc=dc, item=item)
    assert names(search(table.ann, wren, "perception", 20)["items"]) == ["Crown"]
    assert names(search(table.ann, wren, "perception", 20)["items"]) == ["Crown", "Tin cup"]


def test_a_prize_is_secret_until_it_is_won(table, wren, site):
    before = view_of(table.ann)
    prize = table.dm.post(f"{site}/prizes", check="survival", dc=15, item="MARKER")
    assert view_of(table.ann) == before
    table.ann.refused(404, f"DELETE prizes/{prize['id']}")
    search(table.ann, wren, "survival", 2)
    assert "MARKER" not in view_of(table.ann)
    table.dm.delete(f"prizes/{prize['id']}")
    assert search(table.ann, wren, "survival", 20)["items"] == []


def test_undoing_a_find_puts_the_prize_and_the_action_back(table, wren, tam, site):
    table.dm.post(f"{site}/prizes", check="survival", dc=5, item="Pearl")
    found = search(table.ann, wren, "survival", 20)
    search(table.bob, tam, "perception", 1)
    table.ann.undo(found)
    assert (actions(table, wren), table.ann.get(wren)["items"]) == (4, [])
    assert names(search(table.bob, tam, "survival", 5)["items"]) == ["Pearl"]


def test_the_results_are_grouped_by_check_with_the_best_first(table, wren, tam, site):
    search(table.ann, wren, "survival", 5)
    search(table.ann, wren, "perception", 9)
    search(table.bob, tam, "survival", 17)
    found = table.dm.all(f"{site}/findings")
    assert [(each["check"], each["character_name"], each["total"]) for each in found] == [
        ("perception", "Wren", 9),
        ("survival", "Tam", 17),
        ("survival", "Wren", 5),
    ]


def test_the_dm_can_close_a_skill_from_its_results(table, wren, site):
    search(table.ann, wren, "survival", 5)
    assert 'aria-label="Close: Survival"' in table.dm.browser().get(table.dm.page()).text


def test_a_later_success_that_found_the_prize_gone_blocks_undoing_the_win(table, wren, tam, site):
    table.dm.post(f"{site}/prizes", check="survival", dc=15, item="Crown")
    table.dm.post(f"{site}/prizes", check="survival", dc=30, item="Throne")
    won = search(table.ann, wren, "survival", 20)
    search(table.bob, tam, "survival", 20)
    assert table.dm.refused(409, f"POST events/{won['event']['id']}/undo")["code"] == "in_the_way"


def test_a_full_purse_does_not_refuse_a_roll_that_wins_money(table, wren, site):
    table.dm.post(f"{site}/prizes", check="survival", dc=15, copper=100)
    table.ann.patch(wren, copper=MOST_COPPER - 1)
    assert search(table.ann, wren, "survival", 20)["copper"] == MOST_COPPER


def test_an_action_may_buy_a_ritual_instead(table, wren, site):
    assert (
        table.ann.post(f"{wren}/scavenge-ritual", name="Speak with dead")["scavenging_actions"] == 3
    )
    search(table.ann, wren, "survival", 1, 1, 1)
    table.ann.refused(409, f"POST {wren}/scavenge-ritual", name="Detect magic")


def test_scavenging_needs_peace(table, wren, site):
    table.dm.post("start-fight")
    error = table.ann.refused(409, f"POST {wren}/scavenge", checks={"survival": 1})
    assert "peace" in error["message"]


def test_leaving_and_coming_back_gives_no_actions_back(table, wren, site):
    search(table.ann, wren, "survival", 1, 1)
    table.dm.post(f"{site}/leave", character=id_of(wren))
    table.ann.refused(409, f"POST {wren}/scavenge-ritual", name="Detect magic")
    table.ann.post(f"{site}/join", character=id_of(wren))
    assert actions(table, wren) == 2


def test_unused_actions_lapse(table, wren, site):
    finish(table, site)
    assert actions(table, wren) == 0
    travel(table, set_out(table, wren, leg_count=2), 4)
    assert actions(table, wren) == 2 + 1 + 2


def test_a_table_without_scavenging_has_no_checks_or_prizes_to_set(table, planned):
    table.house_rules(scavenging=False)
    table.dm.refused(409, f"POST {planned}/open-checks", open=["arcana"])
    table.dm.refused(409, f"POST {planned}/prizes", check="arcana", dc=10)
