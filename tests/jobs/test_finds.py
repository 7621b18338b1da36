"""What scavenging draws, and the DM's answer."""

import pytest

from tests.cast import real
from tests.jobs.travel import finish, set_out, travel, view_of


@pytest.fixture
def site(table, wren, tam):
    """One leg, so that each has four actions."""
    job = set_out(table, wren, tam, leg_count=1, site="tomb")
    travel(table, job, 3)
    return job


def search(person, sheet, *faces, check="perception"):
    rolls = real(*((20, face) for face in faces))
    return person.post(f"{sheet}/scavenge", checks={check: len(faces)}, rolls=rolls)


def waiting(table, job):
    return table.dm.get(f"{job}/finds")["waiting"]


def record(table, job):
    return {each["total"]: each for each in table.ann.all(f"{job}/findings")}


def wealth(table, sheet):
    sheet = table.dm.get(sheet)
    return sheet["copper"], sheet["items"]


def test_each_success_draws_a_secret_find_of_its_grade(table, wren, site):
    search(table.ann, wren, 9, 10, 15, 20)
    drawn = waiting(table, site)
    assert {e["finding"]["total"]: e["find"]["grade"] for e in drawn} == {10: 10, 15: 15, 20: 20}
    assert not [each for each in drawn if each["find"]["story"] in view_of(table.ann)]


def test_one_tap_gives_them_all_and_leaves_a_record(table, wren, tam, site):
    search(table.ann, wren, 12, 17)
    search(table.bob, tam, 20, check="survival")
    drawn, before = waiting(table, site), [wealth(table, each) for each in (wren, tam)]
    given = table.dm.post(f"{site}/give-finds")
    assert all(wealth(table, e) != was for e, was in zip((wren, tam), before, strict=True))
    for each in drawn:
        kept = record(table, site)[each["finding"]["total"]]
        assert (kept["found"], kept["story"]) == (each["find"]["found"], each["find"]["story"])
    table.dm.refused(409, f"POST {site}/give-finds")
    table.dm.undo(given)
    assert (waiting(table, site), wealth(table, wren)) == (drawn, before[0])


def test_one_is_swapped_one_dropped_and_one_left_waiting(table, wren, site):
    search(table.ann, wren, 13, 12, 11)
    swapped, dropped, left = waiting(table, site)
    other = next(each for each in swapped["others"] if each["grade"] == 20)
    choices = {swapped["finding"]["id"]: other["id"], dropped["finding"]["id"]: "Drop"}
    table.dm.post(f"{site}/give-finds", finds=choices)
    assert [record(table, site)[total]["story"] for total in (13, 12)] == [other["story"], ""]
    assert [each["find"] for each in waiting(table, site)] == [left["find"]]
    table.dm.refused(400, f"POST {site}/give-finds", finds={left["finding"]["id"]: other["id"]})


def test_a_prize_comes_in_place_of_a_find_and_its_dc_decides_success(table, wren, site):
    table.dm.post(f"{site}/prizes", check="perception", dc=14, item="Oil")
    search(table.ann, wren, 18, 15, 13)
    assert [each["finding"]["total"] for each in waiting(table, site)] == [15]


def test_a_check_closes_when_the_site_has_no_more(table, wren, tam, site):
    table.dm.post(f"{site}/open-checks", open=["athletics"])
    event = search(table.ann, wren, 12, 12, 12, 12, check="athletics")["event"]
    assert "no more to find with Athletics" in event["summary"]
    assert len(waiting(table, site)) == 3
    table.bob.refused(409, f"POST {tam}/scavenge", checks={"athletics": 1})


@pytest.mark.parametrize("options", [{}, {"give_finds": True}])
def test_coming_home_gives_those_that_wait_only_if_asked(table, wren, site, options):
    search(table.ann, wren, 20)
    finish(table, site, **options)
    assert bool(record(table, site)[20]["found"]) == bool(options)
    assert waiting(table, site) == []


def test_coming_home_keeps_to_the_dms_choices(table, wren, site):
    search(table.ann, wren, 13, 12)
    dropped, left = waiting(table, site)
    finish(table, site, give_finds=True, finds={dropped["finding"]["id"]: "drop"})
    assert [record(table, site)[n]["story"] for n in (13, 12)] == ["", left["find"]["story"]]


def test_taking_anothers_find_leaves_them_ones_own(table, wren, site):
    search(table.ann, wren, 20, 12)
    best, other = waiting(table, site)
    both = {each["finding"]["id"]: best["find"]["id"] for each in (best, other)}
    table.dm.post(f"{site}/give-finds", finds=both)
    stories = [record(table, site)[n]["story"] for n in (12, 20)]
    assert stories == [each["find"]["story"] for each in (best, other)]
