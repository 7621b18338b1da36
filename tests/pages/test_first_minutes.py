"""What a newcomer meets: the cards, the practice roll and a DM's list."""

import pytest

from tests.cast import Table
from tests.contract.rows import snapshot
from tests.people.visitors import seen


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
