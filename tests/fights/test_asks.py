"""Asking for a roll, in a fight or out."""

import pytest

from tests.cast import real
from tests.fights.arena import app_rolls


def answer(arena, name, *rolls):
    person = {"Wren": arena.ann, "Bram": arena.bob}[name]
    asked = next(each for each in person.all("asks") if each["character"] == arena.ids[name])
    return person.post(f"asks/{asked['id']}/answer", rolls=real(*rolls))


def test_failure_and_success_bring_what_the_dm_said_from_one_roll_of_damage(arena):
    stakes = {"damage": "2d6 cold", "half": True, "condition": "prone", "resource": "arrow"}
    arena.dm.post("asks", saving_throw="dex", dc=13, rolls=real((6, 4), (6, 5)), **stakes)
    wren = answer(arena, "Wren", (20, 9), (8, 1))
    assert (wren["hp"], wren["effects"][0]["condition"], arena.die(arena.arrows)) == (
        21,
        "prone",
        "d6",
    )
    bram = answer(arena, "Bram", (20, 13))
    assert (bram["hp"], bram["effects"], bram["event"]["success"]) == (16, [], True)
    assert arena.dm.all("asks") == []


def test_success_can_cost_something_too(arena):
    only_wren = [arena.ids["Wren"]]
    arena.dm.post(
        "asks", characters=only_wren, skill="athletics", dc=5, success_resource="Ammunition"
    )
    answer(arena, "Wren", (20, 5), (8, 2))
    assert arena.die(arena.arrows) == "d6"


def test_the_dm_rolls_for_the_rest_and_each_answer_can_be_undone_alone(arena):
    arena.dm.post("asks", skill="stealth", dc=10, damage="3")
    wren = answer(arena, "Wren", (20, 1))
    rest = arena.dm.post("asks/roll", rolls=real((20, 9)))
    assert rest["event"]["summary"].startswith(
        "Bram rolls 9 for a Stealth check, DC 10: a failure."
    )
    arena.ann.undo(wren)
    assert [each["hp"] for each in arena.dm.all("characters")] == [30, 17]
    assert answer(arena, "Wren", (20, 7))["event"]["success"]


def test_foes_roll_at_once_with_their_own_figures(arena):
    arena.begin({"name": "Bandit Captain"}, {"name": "Ogre"})
    targets = [arena.id(name) for name in ("Bandit Captain", "Ogre")]
    rolls = real((20, 10), (20, 10))
    arena.dm.post(
        "asks", targets=targets, saving_throw="dex", dc=15, damage="11", half=True, rolls=rolls
    )
    assert (arena["Bandit Captain"]["damage"], arena["Ogre"]["damage"], arena.dm.all("asks")) == (
        5,
        11,
        [],
    )


def test_with_a_secret_dc_the_pad_asks_for_the_same_dice_whatever_the_outcome(arena):
    arena.dm.post("asks", ability="str", dc=17, secret_dc=True, resource="Arrows")
    with app_rolls(1):
        event = answer(arena, "Wren", (20, 3))["event"]
    assert "17" not in event["summary"] + event["detail"]
    assert [each["dc"] for each in arena.bob.all("asks")] == [None]


def test_a_roll_that_nobody_makes_holds_nothing_up_and_lapses_with_the_leg(arena):
    job = arena.table.depart(*({"id": each} for each in arena.ids.values()))
    arena.begin().dm.post("asks", skill="perception")
    assert arena.next(2) == (2, "Wren")
    arena.dm.post(f"{job}/advance")
    assert arena.dm.all("asks") == []
    assert (
        "Perception check"
        not in arena.ann.browser().get(arena.ann.page(f"{arena.wren}?parts=vitals")).text
    )


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "Name one skill"),
        ({"skill": "stealth", "saving_throw": "dex"}, "Name one skill"),
        ({"skill": "stealth", "damage": "1d6"}, "Give a DC"),
        ({"skill": "stealth", "dc": 9, "resource": "Torhces"}, "Nobody who is asked has “Torhces”"),
        ({"skill": "stealth", "dc": 9, "damage": "fire"}, "dice before the type"),
    ],
)
def test_a_bad_ask_gets_a_sentence(arena, values, words):
    assert words in arena.dm.refused(400, "POST asks", **values)["message"]
    assert arena.dm.all("asks") == []


def test_a_full_sheet_is_no_way_out_of_a_failed_save(arena, monkeypatch):
    monkeypatch.setattr("fights.services.conditions.MOST_OF_ANYTHING_ELSE", 0)
    arena.dm.post("asks", saving_throw="con", dc=30, condition="poisoned")
    assert "no room for Poisoned" in answer(arena, "Wren", (20, 3))["event"]["summary"]


def test_success_can_bring_a_condition_that_lasts_its_rounds(fight):
    names = "Wren", "Thug 1"
    stakes = {"success_condition": "prone", "rounds": 1}
    fight.dm.post("asks", targets=list(map(fight.id, names)), saving_throw="wis", dc=1, **stakes)
    fight.dm.post("asks/roll")
    assert list(map(fight.effects_on, names)) == [["Prone"], ["Prone"]]
    fight.next(4)
    assert list(map(fight.effects_on, names)) == [[], []]
