"""A page says how things stand, and what comes next, in a player's words."""

import re

import pytest

from tests.cast import real
from tests.people.visitors import seen


# On average a die lasts half its faces, and then the next die down begins.
@pytest.mark.parametrize(
    ("die", "words"),
    [("d10", "Plenty"), ("d6", "About 6 left"), ("last", "The last one"), ("empty", "None left")],
)
def test_a_row_says_how_much_is_left_in_everyday_words(table, die, words):
    sheet = f"characters/{table.ann.post('characters', name='Wren')['id']}"
    table.ann.post(f"{sheet}/items", name="Torches", die=die)
    page = seen(table.ann, sheet)
    assert f"<b>Torches</b><small>{words}</small>" in page
    assert "nine times in ten" not in page


def test_the_exact_odds_are_under_the_name_and_what_is_low_offers_buy_at_a_shop(table):
    wren = table.ann.post("characters", name="Wren")
    sheet = f"characters/{wren['id']}"
    arrows = table.ann.post(f"{sheet}/items", name="Arrows", die="d8")
    odds = "10 turns on average and, nine times in ten, at least 5"
    assert odds in seen(table.ann, f"dialogs/item/{arrows['id']}")
    table.depart(wren, leg_count=6)
    assert "Low: may not last the job" in seen(table.ann, sheet)
    assert "Buy: Arrows" not in seen(table.ann, sheet)
    table.dm.patch("place", shop_open=True)
    assert "Buy: Arrows" in seen(table.ann, sheet)


def test_a_forecast_shows_what_is_at_risk_and_folds_the_rest(table):
    wren = table.ann.post("characters", name="Wren")
    for name, die in (("Arrows", "d4"), ("Torches", "d20")):
        table.ann.post(f"characters/{wren['id']}/items", name=name, die=die)
    job = table.depart(wren, leg_count=6)
    for person, path in (
        (table.dm, ""),
        (table.ann, job),
        (table.ann, f"characters/{wren['id']}/job"),
    ):
        shown, _, folded = seen(person, path).partition("Will it last?")[2].partition("<details>")
        assert ("Arrows" in shown, "Torches" in shown, "Torches" in folded) == (True, False, True)


def test_the_address_of_a_sheet_s_old_log_tab_still_opens(table):
    sheet = f"characters/{table.ann.post('characters', name='Wren')['id']}"
    assert "The whole campaign" in seen(table.ann, f"{sheet}/log")


def test_edits_that_differ_are_never_folded_into_one_line_of_the_log(table):
    sheet = f"characters/{table.ann.post('characters', name='Wren')['id']}"
    bolts = f"items/{table.ann.post(f'{sheet}/items', name='Bolts', die='d4')['id']}"
    table.ann.patch(bolts, die="d12")
    table.ann.patch(bolts, notes="Found some.")
    first, second = re.findall(r'data-run="(\w+)"', seen(table.dm, "log"))
    assert first != second


def test_scavenging_comes_shared_out_and_what_is_found_shows_on_the_sheet(table):
    wren = table.ann.post("characters", name="Wren", skills={"survival": "proficient"})
    sheet, job = f"characters/{wren['id']}", table.depart(wren, leg_count=1)
    table.dm.post(f"{job}/prizes", check="survival", dc=5, item="Silver eel")
    for _ in ("the leg", "the site", "scavenging"):
        table.dm.post(f"{job}/advance")
    # A leg, the site and a proficiency bonus of 2 give four actions, among three skills.
    shares = re.findall(
        r'name="checks.(\w+)" value="(\d)"', seen(table.ann, f"dialogs/scavenge/{wren['id']}")
    )
    assert dict(shares) == {"survival": "2", "investigation": "1", "perception": "1"}
    table.ann.post(f"{sheet}/scavenge", checks={"survival": 1}, rolls=real((20, 15)))
    assert "Silver eel" in seen(table.ann, f"{sheet}?parts=vitals")


def test_a_scene_s_fight_is_the_next_thing_until_it_has_been_fought(table):
    job = table.depart(table.ann.post("characters", name="Wren"))
    leg = table.dm.get(job)["encounters"][0]["id"]
    table.dm.patch(f"encounters/{leg}", result=1, foes=[{"name": "Wolf"}])
    table.dm.post(f"{job}/advance")
    assert re.search(r'class="primary"[^>]*>(.*?)<', seen(table.dm))[1] == "Start the fight"
    table.dm.post("start-fight", encounter=leg)
    table.dm.post("end-fight")
    assert re.search(r'class="primary"[^>]*>(.*?)<', seen(table.dm))[1] == "Next leg"


def test_once_the_death_save_is_made_ending_the_turn_is_the_next_thing(table):
    wren = table.ann.post("characters", name="Wren", hp_max=20, hp=0)
    sheet, is_next = f"characters/{wren['id']}", 'id="end-turn" class="primary"'
    table.dm.post("start-fight", foes=[{"name": "Wolf", "initiative": -9}])
    table.dm.post("next-turn")
    assert is_next not in seen(table.ann, sheet)
    table.ann.post(f"{sheet}/death-save", rolls=real((20, 12)))
    assert is_next in seen(table.ann, sheet)
    table.ann.post("next-turn")
    table.dm.post("next-turn")
    assert is_next not in seen(table.ann, sheet)
