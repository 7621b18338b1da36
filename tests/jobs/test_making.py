"""Make me a job, at a table. `tests/stock` holds its budgets over many seeds."""

import pytest

from rules.making import stock
from rules.scenes import SceneKind
from tests.cast import real
from tests.characters.playing import come_home, sheet
from tests.jobs.travel import finish, id_of, legs_of, names, plan, travel, view_of


def d10s(*faces):
    return real(*((10, face) for face in faces))


def make(table, *results, **terms):
    """The last result is the complication's."""
    usual = {"terrain": "marsh", "site": "tomb", "leg_count": len(results) - 1}
    return table.dm.post("jobs/generate", **usual | terms, rolls=d10s(*results))


def path(row, kind="jobs"):
    return f"{kind}/{row['id']}"


def site_of(job):
    return [each for each in job["encounters"] if each["table"] == "site"]


def test_a_made_job_is_whole_and_secret(table):
    before, job = view_of(table.ann), make(table, 8, 3, 7, 4, level=5, party_size=3)
    assert all(job[each] for each in ("title", "client", "brief", "pay", "dm_notes"))
    assert [(e["table"], e["result"]) for e in job["encounters"][:3]] == [
        ("leg", 8),
        ("leg", 3),
        ("leg", 7),
    ]
    assert job["encounters"][-1]["name"] == "Besieged"
    assert all(each["prompt"] and each["guide"] for each in job["encounters"])
    assert 3 * 500 < site_of(job)[-1]["xp"] <= 3 * 1100
    assert (job["phase"], view_of(table.ann)) == ("planned", before)


def test_with_nothing_said_it_suits_the_table(table):
    job = table.dm.post("jobs/generate")
    assert (job["level"], job["party_size"]) == (4, 2)
    assert site_of(job)[-1]["difficulty"] in ("moderate", "high")


def test_the_number_of_legs_is_rolled_by_how_far_it_is(table):
    rolls = real((4, 2)) + d10s(1, 2, 3)
    job = table.dm.post("jobs/generate", terrain=" Snow", proximity="CLOSE", rolls=rolls)
    assert (job["terrain"], job["leg_count"]) == ("snow", 2)


@pytest.mark.parametrize(
    "terms", [{"terrain": "moon"}, {"site": "pub"}, {"level": 21}, {"party_size": 9}]
)
def test_terms_that_it_cannot_meet_are_refused(table, terms):
    assert list(table.dm.refused(400, "POST jobs/generate", **terms)["fields"]) == list(terms)


def test_a_second_job_repeats_nothing_of_one_that_was_played(table, wren):
    first = make(table, 8, 8, 8, 1)
    table.dm.post(f"{path(first)}/depart", party=[id_of(wren)])
    travel(table, path(first), 4)
    finish(table, path(first))
    second = make(table, 8, 8, 8, 1)
    titles = [{each["title"] for each in job["encounters"]} for job in (first, second)]
    assert (titles[0] & titles[1], first["title"] == second["title"]) == (set(), False)


def test_making_another_leaves_one_job_and_one_client(table):
    first = make(table, 2, 2)
    for _ in range(3):
        again = table.dm.post(f"{path(first)}/remake", leg_count=2, site="lair")
    assert (again["terrain"], again["site"], again["leg_count"]) == ("marsh", "lair", 2)
    assert (len(table.dm.all("jobs")), len(table.dm.all("clients"))) == (1, 1)


def test_a_new_story_changes_the_title_the_brief_and_the_ending_together(table):
    first = make(table, 2, 2)
    table.dm.post(f"{path(site_of(first)[-1], 'encounters')}/roll")
    job = table.dm.get(path(first))
    plot = stock.entry_titled(site_of(job)[-1]["title"], SceneKind.SITE)
    assert job["brief"] == plot.brief != first["brief"]
    assert (job["title"] in plot.titles, job["encounters"][0]) == (True, first["encounters"][0])


def test_once_it_is_offered_its_story_stays_and_its_rooms_can_still_change(table):
    job = make(table, 2, 2)
    table.dm.post(f"{path(job)}/offer")
    way_in, *_, ending = site_of(job)
    table.dm.refused(409, f"POST {path(job)}/remake")
    table.dm.refused(409, f"POST {path(ending, 'encounters')}/roll")
    other = table.dm.post(f"{path(way_in, 'encounters')}/roll")
    approaches = [each.title for each in stock.site_stock("tomb").approach]
    assert other["title"] in set(approaches) - {way_in["title"]}


def test_rerolling_keeps_to_the_terrain_the_budget_and_the_share_of_fights(table):
    job = make(table, 7, 7, 7, 2, 1, terrain="desert")
    for leg in legs_of(table, path(job))[:3] * 3:
        table.dm.post(f"{leg}/roll", rolls=d10s(7))
        table.dm.post(f"{leg}/next-prompt")
        legs = table.dm.get(path(job))["encounters"][:3]
        assert len({each["title"] for each in legs}) == 3
        assert sum(bool(each["foes"]) for each in legs) <= 1
        assert all(each["xp"] < site_of(job)[-1]["xp"] for each in legs)
        assert all("desert" in stock.entry_titled(e["title"], SceneKind.LEG).terrains for e in legs)


def test_a_leg_left_blank_arrives_ready_for_the_party_and_the_terrain(table, wren, tam):
    job = plan(table, leg_count=10, terrain="snow")
    table.dm.post(f"{job}/depart", party=[id_of(wren), id_of(tam)])
    for face in range(1, 11):
        leg = table.dm.post(f"{job}/advance", rolls=d10s(face))["encounters"][face - 1]
        assert (leg["foes"] or leg["check"]) if face % 2 else (leg["loot"] or leg["copper"])
        assert leg["xp"] <= 2 * 375
        assert "snow" in stock.entry_titled(leg["title"], SceneKind.LEG).terrains


def test_a_planned_site_can_draw_scenes_once_it_has_a_kind(table, planned):
    assert "kind of site" in table.dm.refused(409, f"POST {planned}/scenes")["message"]
    table.dm.patch(planned, site="temple")
    drawn = {table.dm.post(f"{planned}/scenes")["title"] for _ in range(4)}
    assert len(drawn & {each.title for each in stock.site_stock("temple").room}) == 4


def test_a_client_is_made_while_planning_and_only_once(table):
    for typed in ("The Reeve", " the  REEVE "):
        table.dm.post("jobs", title="A job", leg_count=1, new_client=typed)
    assert names(table.dm.all("clients")) == ["The Reeve"]


def test_undo_takes_back_a_job_with_the_client_that_it_made(table):
    for _ in range(8):  # the rows' ids, and so their order, are random
        table.dm.undo(table.dm.post("jobs", title="A job", leg_count=1, new_client="The Reeve"))
    assert table.dm.all("jobs") == table.dm.all("clients") == []


def ending_of(table, job):
    return path(site_of(table.dm.get(job))[-1], "encounters")


def test_a_story_that_was_turned_down_does_not_come_straight_back(table):
    job = path(make(table, 2, 2))
    stories = [table.dm.post(f"{ending_of(table, job)}/roll")["title"] for _ in range(2)]
    stories.append(site_of(table.dm.post(f"{job}/remake"))[-1]["title"])
    assert len(set(stories)) == 3


def test_what_the_dm_wrote_is_replaced_only_when_they_insist(table):
    job = path(make(table, 2, 2))
    table.dm.patch(legs_of(table, job)[0], notes="Mine.")
    assert table.dm.refused(409, f"POST {job}/remake")["code"] == "limit"
    table.dm.post(f"{ending_of(table, job)}/roll")
    table.dm.patch(job, dm_notes="Mine too.")
    assert table.dm.refused(409, f"POST {ending_of(table, job)}/roll")["code"] == "limit"
    assert table.dm.post(f"{job}/remake", override=True)["dm_notes"] != "Mine too."


@pytest.mark.parametrize("change", ["{job}/remake", "{ending}/roll"])
def test_what_was_shown_of_a_withdrawn_story_is_not_shown_of_the_next(table, change):
    job = path(make(table, 2, 2))
    ending = ending_of(table, job)
    for move in (f"{job}/offer", f"{ending}/reveal", f"{job}/withdraw", change, f"{job}/offer"):
        table.dm.post(move.format(job=job, ending=ending))
    assert table.ann.get(job)["shown"] == []


def test_another_like_it_goes_round_without_those_that_were_played(table, wren):
    played = make(table, 8, 8, 8, 8, 1)
    table.dm.post(f"{path(played)}/depart", party=[id_of(wren)])
    travel(table, path(played), 4)
    leg = legs_of(table, path(make(table, 8, 1)))[0]
    titles = {table.dm.post(f"{leg}/next-prompt")["title"] for _ in range(20)}
    assert len(titles) >= 6
    assert titles.isdisjoint(each["title"] for each in played["encounters"])


def test_a_site_that_has_every_room_is_given_none_twice(table):
    job = plan(table, site="lair")
    for _ in stock.site_stock("lair").room:
        table.dm.post(f"{job}/scenes")
    assert "no other scene" in table.dm.refused(409, f"POST {job}/scenes")["message"]


def test_a_made_job_is_not_in_the_way_of_undoing_the_homecoming_before_it(table):
    home = come_home(table, table.depart(sheet(table.ann)))
    made = table.dm.post("jobs/generate")
    table.dm.post(f"jobs/{made['id']}/offer")
    table.dm.undo(home)
