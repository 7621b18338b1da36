"""Whatever a table does, in whatever order, and whatever it undoes, these hold after every step."""

from collections import Counter

import pytest

from tests.cast import Table
from tests.contract.world import rolled_back
from tests.exporting.files import import_campaign
from tests.play.evening import FULL, Evening

PRESETS = ("generous", "harsh", "supply")
GAMES = [(preset, seed, 200) for seed, preset in enumerate(PRESETS, start=10)]


@pytest.mark.thorough
@pytest.mark.parametrize(("preset", "seed", "steps"), GAMES)
def test_random_play_keeps_every_promise(db, preset, seed, steps):
    evening = Evening(Table(preset), seed)
    for taken in range(1, 10 * steps):
        step_and_check(evening)
        if taken >= steps and evening.undone["alone"]:
            return
    pytest.fail("Nothing was ever undone from beneath later events.")


def step_and_check(evening):
    day, played, larders = (
        evening.campaign.first_party.day,
        len(evening.history),
        larders_of(evening),
    )
    evening.step()
    if len(evening.history) == played:
        return  # it was refused, and `attempt` has checked that nothing was gained or lost
    if evening.campaign.first_party.day > day and len(evening.history) > played:
        whoever_eats_was_fed_once(evening, larders)
    a_resource_has_one_row_of_five_boxes_at_most(evening)
    purses_equal_the_ledger(evening)
    nobody_rests_twice(evening)
    the_export_imports(evening)


def a_resource_has_one_row_of_five_boxes_at_most(evening):
    held = [item for item in evening.items if item.character_id]
    assert set(Counter((item.character_id, item.name) for item in held).values()) <= {1}
    assert all((item.boxes or 0) <= 5 and item.carried <= item.pieces for item in evening.items)


def purses_equal_the_ledger(evening):
    lines = Counter()
    for line in evening.campaign.ledger.all():
        lines[line.character_id, "copper"] += line.copper
        lines[line.character_id, "debt"] += line.debt
    purses = Counter({(None, "copper"): evening.home.copper})
    for each in evening.sheets:
        purses[each.id, "copper"], purses[each.id, "debt"] = each.copper, each.debt
    assert lines == purses


def larders_of(evening):
    """Return how much food each has, and how long they have gone without."""
    return {
        each.id: (
            [
                item.amount
                for item in evening.items
                if item.character_id == each.id and item.is_food
            ],
            each.days_hungry,
        )
        for each in evening.sheets
    }


def had_eaten(evening, character):
    """Go by what was played, and not by what the sheet says."""
    for played in reversed(evening.history[:-1]):
        kind, who = played.note or ("", ())
        if "A day passes." in played.summary or (kind == "set out" and character.id in who):
            return False
        if kind == "ate" and character.id in who:
            return True
    return False


def whoever_eats_was_fed_once(evening, before):
    after = larders_of(evening)
    earlier, _, meals = evening.history[-1].summary.lower().partition("a day passes.")
    for each in evening.sheets:
        (had, hungry_before), (has, hungry) = before[each.id], after[each.id]
        spent = sum(meals.count(f"{each.name.lower()}’s {food}") for food in ("rations", "iron"))
        if each.dead or not each.on_job or not had:
            assert spent == 0
        elif had_eaten(evening, each):
            assert (spent, hungry) == (0, 0)
        elif any(had) and "the fight ends" not in earlier:
            assert (spent, hungry) == (1, 0)
            assert sum(had) - sum(has) in (0, 1)
        elif not any(had):
            assert (spent, hungry) == (0, hungry_before + 1)


def nobody_rests_twice(evening):
    homecomings = sum(each.action == "finish" for each in evening.history)
    for each in evening.sheets:
        rests = {t.name: t.value for t in evening.trackers if t.character_id == each.id}
        assert rests["Nights"] <= homecomings
        assert rests["Naps"] in (0, 1, FULL)
        if evening.job and evening.job.in_interlude and each.on_job and not each.dead:
            assert each.resting
            assert rests["Naps"]
        else:
            assert not each.resting


def the_export_imports(evening):
    with rolled_back():
        import_campaign(evening.table.outsider, evening.dm.send("GET", "export").content)
