"""A rule that is switched off leaves no trace, and takes away no control that is still needed."""

import pytest

from tests.cast import real

NO_TOOLS = {"crafting_points": False, "retrieval_checks": False}


@pytest.fixture
def wren(table):
    return table.ann.post("characters", name="Wren", kit="ranger")["id"]


def shown(person, page):
    return person.browser().get(person.page(page)).text


@pytest.mark.parametrize(
    ("off", "page", "trace"),
    [
        ({"job_cycle": False}, "dialogs/effects/{}", 'value="leg"'),
        ({"job_cycle": False}, "dialogs/hand-out", 'value="jobs_sat_out"'),
        ({"job_cycle": False}, "dialogs/add-tracker/{}", "Downtime project"),
        ({"job_cycle": False}, "dialogs/add-tracker/{}", "Each leg"),
        ({"job_cycle": False}, "characters/{}/more", "for the next level"),
        ({"job_cycle": False}, "jobs", "Plan a job"),
        ({"open_table": False}, "dialogs/plan-job", "Seats"),
        ({"open_table": False}, "rules", "waiting list"),
        ({"job_cycle": False}, "dialogs/projects/{}", "sat out"),
        ({"capacity": False}, "characters/{}/gear", "holds 6"),
        ({"capacity": False}, "catalogue", "Mule"),
        ({"capacity": False}, "dialogs/ware", 'value="carrier"'),
        ({"capacity": False}, "rules", "hireling"),
        (NO_TOOLS, "catalogue", "made with"),
        (NO_TOOLS, "dialogs/ware", "Made with"),
    ],
)
def test_a_rule_shows_only_while_it_is_on(table, wren, off, page, trace):
    table.house_rules(**dict.fromkeys(off, True))
    assert trace in shown(table.dm, page.format(wren))
    table.house_rules(**off)
    assert trace not in shown(table.dm, page.format(wren))


def test_without_jobs_the_dm_can_grant_levels(table, wren):
    table.house_rules(job_cycle=False)
    assert 'name="levels"' in shown(table.dm, "dialogs/hand-out")


def test_with_supply_the_dm_can_say_that_materials_are_lacking(supply_table):
    assert 'name="lacks_materials"' in shown(supply_table.dm, "dialogs/place")


def test_a_total_that_buys_nothing_offers_another_look_where_one_is_allowed(table):
    ilo = table.ann.post("characters", name="Ilo")
    look = f"characters/{ilo['id']}/improvise-weapon"
    table.ann.post(look, rolls=real((20, 1)))
    assert "Look again" in shown(table.ann, f"dialogs/improvise/{ilo['id']}")
    table.depart(ilo)
    table.ann.post(look, rolls=real((20, 1)))
    assert "one try a leg" in shown(table.ann, f"dialogs/improvise/{ilo['id']}")
    assert "Look again" not in shown(table.ann, f"dialogs/improvise/{ilo['id']}")


def test_outfitting_says_what_the_boxes_would_gain(supply_table):
    ilo = supply_table.ann.post("characters", name="Ilo", copper=1000)["id"]
    preview = shown(supply_table.ann, f"characters/{ilo}/outfit?parts=limits&amounts.Arrows=3")
    assert "Arrows: about +9 scenes" in preview
