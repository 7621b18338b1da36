"""What a newcomer meets: the cards, the practice roll, a DM's list, and a row's words."""

import re

import pytest

from tests.cast import Table
from tests.contract.rows import snapshot
from tests.people.visitors import text_of


def seen(person, path=""):
    return text_of(person.browser().get(person.page(path), follow=True))


def test_a_player_lands_on_three_cards_until_they_have_a_character(table):
    assert seen(table.ann).count('class="card lesson"') == 3
    table.ann.post("characters", name="Wren")
    assert "card lesson" not in seen(table.ann, "characters")
    assert seen(table.ann, "dialogs/how-to-play").count('class="card lesson"') == 3


@pytest.mark.parametrize(
    ("preset", "die", "face", "said"),
    [
        ("generous", "d6", 3, "It holds."),
        ("generous", "d6", 2, "It shrinks to a d4."),
        ("generous", "d4", 1, "One last torch is left."),
        ("supply", "d6", 2, "A box is gone."),
        ("supply", "d4", 2, "You are in the dark."),
    ],
)
def test_a_practice_roll_goes_by_the_table_s_rules_and_changes_nothing(
    db, monkeypatch, preset, die, face, said
):
    table = Table(preset)
    monkeypatch.setattr("rules.dice.secrets.randbelow", lambda sides: face - 1)
    before = snapshot()
    assert f"You rolled <b>{face}</b>. {said}" in seen(table.ann, f"practice?die={die}")
    assert snapshot() == before


def test_a_dm_s_list_is_ticked_off_and_goes_at_the_first_departure(table):
    assert "Your first evening" in seen(table.dm)
    assert seen(table.dm).count("Done:") == 0
    wren = table.ann.post("characters", name="Wren")
    assert seen(table.dm).count("Done:") == 1
    table.dm.post("jobs", title="The Barrow")
    assert seen(table.dm).count("Done:") == 2
    job = table.depart(wren)
    assert "Your first evening" not in seen(table.dm)
    table.dm.post(f"{job}/finish", outcome="completed")
    assert "Your first evening" not in seen(table.dm)


def test_with_no_jobs_the_list_says_nothing_of_them_and_goes_with_the_first_character(table):
    table.house_rules(job_cycle=False)
    assert "Invite your players" in seen(table.dm)
    assert "Make a job" not in seen(table.dm)
    table.ann.post("characters", name="Wren")
    assert "Your first evening" not in seen(table.dm)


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
