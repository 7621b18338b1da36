"""Every move, tried from every place that a job can be."""

import pytest

from tests.jobs.travel import character, id_of, plan

# For a job of two legs: how to get there, and the (phase, leg) that each legal move leads to.
ENDED = "ended"
PLACES = {
    "planned": ([], {"offer": ("offered", 0), "depart": ("road", 0), "delete": None}),
    "offered": (
        ["offer"],
        {
            "withdraw": ("planned", 0),
            "depart": ("road", 0),
            "haggle": ("offered", 0),
            "delete": None,
        },
    ),
    "setting out": (
        ["depart"],
        {"advance": ("road", 1), "interlude": ("road", 1), "finish": (ENDED, 0)},
    ),
    "a leg": (
        ["depart", "advance"],
        {"advance": ("road", 2), "interlude": ("road", 2), "finish": (ENDED, 1)},
    ),
    "the interlude": (["depart", "interlude"], {"advance": ("road", 2), "finish": (ENDED, 1)}),
    "the last leg": (["depart", *["advance"] * 2], {"advance": ("site", 3), "finish": (ENDED, 2)}),
    "the site": (
        ["depart", *["advance"] * 3],
        {"advance": ("scavenging", 4), "finish": (ENDED, 3)},
    ),
    "scavenging": (["depart", *["advance"] * 4], {"finish": (ENDED, 4)}),
    "home again": (["depart", "finish"], {}),
}
MOVES = ("offer", "withdraw", "haggle", "depart", "advance", "interlude", "finish", "delete")


def make(person, move, job, sheet, headers=None, **more):
    if move == "delete":
        return person.send("DELETE", job)
    values = {
        "depart": {"party": [id_of(sheet)]},
        "haggle": {"character": id_of(sheet)},
        "finish": {"outcome": "completed"},
    }
    return person.send("POST", f"{job}/{move}", values.get(move, {}) | more, headers)


def job_at(table, place, sheet):
    job = plan(table, leg_count=2, pay=100)
    for move in PLACES[place][0]:
        assert make(table.dm, move, job, sheet).status_code == 200
    return job


@pytest.mark.parametrize("place", PLACES)
def test_each_legal_move_leads_on_and_can_be_undone(table, wren, place):
    job = job_at(table, place, wren)
    before = table.dm.get(job)
    for move, destination in PLACES[place][1].items():
        reply = make(table.dm, move, job, wren).json()
        if destination:
            assert (reply["phase"], reply["leg"]) == destination, move
        else:
            table.dm.refused(404, f"GET {job}")
        table.dm.undo(reply)
        assert table.dm.get(job) == before, move


@pytest.mark.parametrize("place", PLACES)
def test_every_other_move_is_refused_and_changes_nothing(table, wren, place):
    job = job_at(table, place, wren)
    before = table.dm.get(job), table.dm.all("events")
    for move in sorted(set(MOVES) - set(PLACES[place][1])):
        response = make(table.dm, move, job, wren)
        assert response.status_code == 409, move
        assert response.json()["message"].endswith(".")
    assert (table.dm.get(job), table.dm.all("events")) == before


@pytest.mark.parametrize(
    ("place", "move"),
    [
        ("planned", "advance"),
        ("the last leg", "interlude"),
        ("scavenging", "advance"),
        ("home again", "finish"),
        ("home again", "depart"),
    ],
)
def test_no_override_makes_a_move_that_makes_no_sense(table, wren, place, move):
    job = job_at(table, place, wren)
    assert make(table.dm, move, job, wren, override=True).status_code == 409


def test_the_moves_other_than_haggling_and_the_interlude_are_the_dms(table, wren):
    job = job_at(table, "offered", wren)
    for move in sorted(set(MOVES) - {"haggle", "interlude"}):
        assert make(table.ann, move, job, wren).status_code == 403, move


def test_one_job_is_under_way_at_a_time(table, job):
    other, spare = plan(table), character(table.dm, "Spare")
    assert make(table.dm, "depart", other, spare, override=True).status_code == 409
    assert table.ann.get("")["job"] == id_of(job)
    make(table.dm, "finish", job, spare)
    assert make(table.dm, "depart", other, spare).status_code == 200


def test_without_scavenging_the_site_is_the_last_stop(table, wren):
    table.house_rules(scavenging=False)
    job = job_at(table, "the site", wren)
    assert "home" in table.dm.refused(409, f"POST {job}/advance")["message"]


def test_two_tabs_on_one_leg_move_the_job_on_once(table, job):
    assert table.dm.post(f"{job}/advance", from_leg=0)["leg"] == 1
    error = table.dm.refused(409, f"POST {job}/advance", from_leg=0, override=True)
    assert "leg 1 of 3" in error["message"]
    assert table.dm.get(job)["leg"] == 1


def test_an_interlude_called_from_a_leg_that_is_over_is_refused(table, job):
    table.dm.post(f"{job}/advance")
    table.ann.refused(409, f"POST {job}/interlude", from_leg=0)
    assert table.ann.post(f"{job}/interlude", from_leg=1)["interlude_leg"] == 2


@pytest.mark.parametrize(
    ("place", "move"),
    [("planned", "depart"), ("a leg", "advance"), ("a leg", "interlude"), ("a leg", "finish")],
)
def test_a_move_that_is_sent_twice_applies_once(table, wren, place, move):
    job = job_at(table, place, wren)
    key = {"Idempotency-Key": "one tap"}
    first = make(table.dm, move, job, wren, key).json()
    sheet = table.ann.get(wren)
    assert make(table.dm, move, job, wren, key).json() == first
    assert table.ann.get(wren) == sheet
    assert table.dm.all("events")[-1]["id"] == first["event"]["id"]
