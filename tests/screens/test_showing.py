"""What a table screen shows, and what it must not."""

import pytest
from django.test import Client

from tests.cast import real
from tests.pictures import set_picture
from tests.screens.television import Television


@pytest.fixture
def wren(table):
    return table.ann.post("characters", name="Wren", kit="ranger", hp_max=47, hp=29)


def first_leg(table, job):
    return f"encounters/{table.dm.get(job)['encounters'][0]['id']}"


def test_it_shows_the_route_everyone_s_hp_and_each_die_as_it_shrinks(table, wren):
    tv = Television(table)
    bolts = table.ann.post(f"characters/{wren['id']}/items", name="Bolts", die="d6")
    table.dm.post(f"{table.depart(wren)}/advance")
    assert "The Drowned Mill Leg 1 of 3" in tv.words()
    assert "Wren 29 HP" in tv.words()
    table.ann.post(f"items/{bolts['id']}/use", rolls=real((6, 2)))
    assert f'id="item-{bolts["id"]}"><svg class="die d4"' in tv.page()
    assert "2 d6 Wren’s Bolts drop from d6 to d4" in tv.words()


def test_a_scene_and_its_picture_show_only_once_they_are_revealed(table, wren):
    tv, job = Television(table), table.depart(wren)
    leg = first_leg(table, job)
    table.dm.patch(leg, result=1, prompt="Eels, **everywhere**.", notes="hush")
    picture = f"{tv.address}/{set_picture(table.dm, leg)}"
    table.dm.post(f"{job}/advance")
    assert "Eels" not in tv.words()
    assert Client().get(picture).status_code == 404

    table.dm.post(f"{leg}/reveal", text_only=True)
    assert "Eels, everywhere." in tv.words()
    table.dm.post(f"{leg}/show-picture")
    assert picture in tv.page()
    assert Client().get(picture)["Content-Type"] == "image/webp"
    assert "hush" not in tv.page()


def test_the_order_has_no_hidden_foe_true_name_or_figure_even_in_a_dm_s_browser(table, wren):
    tv = Television(table)
    foes = [
        {"name": "Hush", "disguise": "Shape", "ac": 23, "hp": 987, "initiative": 30},
        {"name": "Lurker", "ac": 9, "hp": 9, "hidden": True, "initiative": 25},
    ]
    table.dm.post("start-fight", foes=foes)
    table.dm.post("next-turn")
    table.dm.post("roll", formula="1d1+776", secret=True)
    assert "round 1 Shape their turn Wren" in tv.words()
    assert not any(word in tv.words() for word in ("Hush", "Lurker", "987", "23 ", "777"))
    assert table.dm.browser().get(tv.address).text == tv.page()


def test_a_long_order_begins_with_whoever_s_turn_it_is(table):
    tv = Television(table)
    foes = [
        {"name": f"Foe {letter}", "ac": 9, "hp": 9, "initiative": 30 - n}
        for n, letter in enumerate("ABCDEFGHIJ")
    ]
    table.dm.post("start-fight", foes=foes)
    for _ in range(10):
        table.dm.post("next-turn")
    assert "Foe J their turn Foe A" in tv.words()
    assert "Foe G unhurt and 2 more" in tv.words()


def test_with_sheets_closed_it_shows_names_and_public_rolls_alone(table, wren):
    tv, sheet = Television(table), f"characters/{wren['id']}"
    table.house_rules(open_sheets=False)
    table.dm.post("start-fight", foes=[{"name": "Wolf", "initiative": 30}])
    table.ann.post(f"{sheet}/damage", amount=6)
    table.ann.post("roll", formula="d20", rolls=real((20, 17)))
    words = tv.words()
    assert "Wren" in words
    assert "17" in words
    assert not any(each in words for each in ("HP", "23", "damage", "bloodied", "Arrows"))
    assert "#bow" not in tv.page()


def test_an_undone_roll_leaves_the_screen(table):
    tv = Television(table)
    rolled = table.ann.post("roll", formula="d20", rolls=real((20, 17)))
    assert "17" in tv.words()
    table.ann.undo(rolled)
    assert "17" not in tv.words()


def test_names_stay_text(table):
    table.ann.post("characters", name="<i>Wren</i>")
    assert "<i>Wren" not in Television(table).page()


@pytest.fixture
def club(table, wren):
    table.house_rules(open_table=True)
    tam = table.bob.post("characters", name="Tam")
    table.bob.post("characters", name="Pip")
    return [table.depart(each).removeprefix("jobs/") for each in (wren, tam)]


def who_is_on(tv):
    return [name for name in ("Wren", "Tam", "Pip") if name in tv.words()]


def test_it_follows_the_party_that_the_dm_chooses(table, club):
    tv = Television(table)
    assert (tv.made["job"], who_is_on(tv)) == (None, ["Wren"])
    for job, company in ((club[1], ["Tam"]), ("home", ["Pip"]), (None, ["Wren"])):
        assert table.dm.patch(tv.path, job=job)["job"] == job
        assert who_is_on(tv) == company


def test_renaming_leaves_it_with_its_party_and_another_s_rolls_never_show(table, wren, club):
    tv = Television(table, job=club[1])
    assert table.dm.patch(tv.path, name="By the window")["job"] == club[1]
    table.ann.post(f"characters/{wren['id']}/check", skill="stealth")
    assert who_is_on(tv) == ["Tam"]


def test_once_its_party_is_home_it_shows_home_and_not_the_next_table(table, club):
    tv = Television(table, job=club[1])
    table.dm.post(f"jobs/{club[1]}/finish", outcome="completed")
    assert who_is_on(tv) == ["Tam", "Pip"]
