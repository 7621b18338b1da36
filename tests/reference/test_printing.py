import re
from html import unescape

import pytest

from tests.cast import real


def printed(person, path):
    response = person.browser().get(person.page(f"{path}/print"))
    assert response.status_code == 200
    return response.text


def status(person, path):
    return person.browser().get(person.page(f"{path}/print")).status_code


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def marks(html, name):
    """Return a row's boxes, with those that are held in brackets."""
    row = next(row for row in re.findall(r"<li>.*?</li>", html, re.DOTALL) if f">{name} <" in row)
    boxes = re.findall(r"<(b|span)>([^<]*)</", row)
    return " ".join(f"[{label}]" if tag == "b" else label or "_" for tag, label in boxes)


def character(person, **values):
    return f"characters/{person.post('characters', name='Wren', **values)['id']}"


def test_a_printed_sheet_has_scores_skills_gear_trackers_and_ladders(table):
    wren = character(table.ann, level=5, scores={"dex": 16}, skills={"stealth": "expert"})
    table.ann.post(f"{wren}/items", name="Arrows", die="d8")
    table.ann.post(f"{wren}/items", name="Crowbar", quantity=2)
    table.ann.post(f"{wren}/trackers", name="Rage", maximum=3, value=2)
    table.ann.post(f"{wren}/trackers", name="Lay on hands", maximum=25, value=20)
    html = printed(table.ann, wren)
    for text in ("DEX 16 +3 +3", "Stealth expert +9", "Crowbar ×2", "Lay on hands 20 of 25"):
        assert text in words(html)
    assert marks(html, "Arrows") == "d20 d12 d10 [d8] d6 d4 last"
    assert marks(html, "Rage") == "[●] [●] _"
    assert marks(html, "") == "d20 d12 d10 d8 d6 d4 last"
    assert not re.search("Boxes|Load", words(html))

    table.house_rules(last_use=False)
    assert marks(printed(table.ann, wren), "Arrows") == "d20 d12 d10 [d8] d6 d4"


def test_a_printed_supply_sheet_has_boxes_and_both_limits(supply_table):
    ann = supply_table.ann
    wren = character(ann, scores={"str": 12, "int": 14})
    ann.post(f"{wren}/items", name="Arrows", boxes=3)
    html = printed(ann, wren)
    assert marks(html, "Arrows") == "[d4] [d6] [d8] d10 d12"
    assert marks(html, "") == "d4 d6 d8 d10 d12"
    assert "Boxes 3 of 14 Load 3 of 12" in words(html)
    assert "points" not in words(html)


def test_a_printed_sheet_ends_with_its_notes_if_it_has_any(table):
    wren = character(table.ann)
    assert "Notes" not in words(printed(table.ann, wren))
    table.ann.patch(wren, notes="Owes <Bram> a drink.")
    assert words(printed(table.ann, wren)).endswith("Notes Owes <Bram> a drink.")


def test_a_sheet_prints_for_whoever_may_read_it(table):
    wren = character(table.ann)
    people = (table.dm, table.ann, table.bob, table.outsider)
    assert [status(person, wren) for person in people] == [200, 200, 200, 404]
    table.house_rules(open_sheets=False)
    assert [status(person, wren) for person in people] == [200, 200, 404, 404]


@pytest.fixture
def job(table):
    terms = {"title": "The Drowned Mill", "leg_count": 2, "dm_notes": "The miller <b>lies</b>."}
    return f"jobs/{table.dm.post('jobs', **terms)['id']}"


def test_only_a_dm_prints_a_job(table, job):
    people = (table.dm, table.ann, table.outsider)
    assert [status(person, job) for person in people] == [200, 404, 404]
    table.dm.post(f"{job}/offer")
    assert [status(person, job) for person in people] == [200, 403, 404]


def test_a_job_sheet_has_the_dms_preparation_and_the_party(table, job):
    wren = table.ann.post("characters", name="Wren")
    table.ann.post(f"characters/{wren['id']}/items", name="Torches", die="d6")
    table.bob.post("characters", name="Homebody")
    table.dm.post(f"{job}/roll-legs", rolls=real((10, 3), (10, 8)))
    vendetta = table.dm.post(f"{job}/complications", result=5)
    table.dm.patch(
        f"encounters/{vendetta['id']}", title="", prompt="Riders wait.", notes="Her brother."
    )
    table.dm.post(f"{job}/prizes", check="Arcana", dc=15, item="Wand", copper=500)
    assert "Homebody" in printed(table.dm, job)

    table.dm.post(f"{job}/depart", party=[wren["id"]])
    text = words(printed(table.dm, job))
    for expected in (
        "The miller <b>lies</b>.",
        "Leg 1 · Unfortunate Nature",
        "Leg 2 · Fortunate Find",
        "Complication 1 · Vendetta Riders wait.",
        "Her brother.",
        "Arcana anything magical DC 15: Wand and 5 gp",
        "Wren",
        f"AC {wren['ac']} ·",
        "Torches: d6",
    ):
        assert expected in text
    assert "Homebody" not in text

    table.house_rules(scavenging=False)
    assert "Scavenging" not in printed(table.dm, job)


def test_only_the_paper_pages_load_the_print_styles_and_each_leads_back(table, job):
    dm = table.dm
    for path in (character(dm), job):
        html = printed(dm, path)
        for part in ("css/print", "data-prints", f'href="{dm.page(path)}"'):
            assert part in html
        assert "css/print" not in dm.browser().get(dm.page(path)).text


def test_a_ring_is_equipped_and_only_a_weapon_is_in_hand(table):
    wren = character(table.ann)
    table.ann.post(f"{wren}/items", name="Signet ring", equipped=True)
    browser = table.ann.browser()
    pages = [table.ann.page(f"{wren}/{tab}") for tab in ("gear", "print")]
    assert not any("in hand" in browser.get(page).text for page in pages)
    table.ann.post(f"{wren}/items", name="Dagger", equipped=True)
    assert all("in hand" in browser.get(page).text for page in pages)
