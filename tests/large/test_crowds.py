"""A request's cost follows what it shows or changes, and not what the campaign holds."""

import re

import pytest
from django.db.models.signals import post_init

from campaigns.limits import LONGEST_SUMMARY
from characters.models import Item, Tracker
from characters.services import crowds
from rules.words import cut_short

pytestmark = pytest.mark.thorough

RESOURCES = ("Arrows", "Torches", "Rations")
SWITCH = {"house_rules": {"inventory": "supply"}}


@pytest.fixture
def crowd(table, monkeypatch):
    """Five characters with three resources each, where only six items are loaded at once."""
    monkeypatch.setattr(crowds, "MOST_ITEMS", 3)
    monkeypatch.setattr(crowds, "MOST_ITEMS_AT_ONCE", 6)
    characters = [table.dm.post("characters", name=f"Hand {number}") for number in range(5)]
    for character in characters:
        for name in RESOURCES:
            table.dm.post(f"characters/{character['id']}/items", name=name, die="d8")
    return characters


@pytest.fixture
def items_loaded():
    loaded = []

    def note(instance, **_):
        loaded.append(instance)

    post_init.connect(note, Item)
    yield loaded
    post_init.disconnect(note, Item)


@pytest.mark.parametrize(
    "page",
    ["", "home", "dialogs/switch-inventory", "dialogs/depart/ID", "jobs/ID", "jobs/ID/print"],
)
def test_a_page_loads_what_fits_and_says_how_many_it_leaves_out(table, crowd, items_loaded, page):
    job = table.dm.post("jobs", title="Next", leg_count=3)
    items_loaded.clear()
    html = table.dm.browser().get(table.dm.page(page.replace("ID", job["id"]))).text
    assert "leaves out 3 more characters" in html
    assert len(items_loaded) == 6


def test_the_apis_usual_page_is_shorter_and_a_limit_is_kept_to(table, crowd, monkeypatch):
    monkeypatch.setattr(crowds, "MOST_ITEMS_AT_ONCE", 12)  # of which a reply takes half
    pages, address = [], "/" + table.dm.url("characters").removeprefix("/api/v1/")
    while address:
        page = table.dm.get(re.sub("^.*/api/v1", "", address))
        pages.append([each["name"][-1] for each in page["results"]])
        address = page["next"]
    assert pages == [["0", "1"], ["2", "3"], ["4"]]
    assert [len(each["items"]) for each in table.dm.get("characters?limit=4")["results"]] == [3] * 4
    assert "limit=1&offset=3" in page["previous"]
    assert table.dm.get("characters?offset=9")["results"] == []


def test_a_switch_of_too_many_items_converts_them_all_and_stands(table, crowd):
    stashed = table.dm.post("home/stash", name="Arrows", die="d8")
    preview = table.dm.get("switch-inventory")
    assert (preview["undoable"], preview["left_out"]) == (False, 3)
    dialog = table.dm.browser().get(table.dm.page("dialogs/switch-inventory")).text
    assert "cannot be undone" in dialog
    assert "one Undo" not in dialog

    switched = table.dm.patch("", **SWITCH)
    assert "16 items converted" in switched["event"]["summary"]
    assert set(Item.objects.values_list("die", "boxes")) == {(None, 3)}
    for earlier, cause in ((switched, "cannot be undone"), (stashed, "in the way")):
        undo = f"POST events/{earlier['event']['id']}/undo"
        assert cause in table.dm.refused(409, undo)["message"]


def test_a_switch_that_fails_in_a_later_batch_changes_nothing(table, crowd, monkeypatch):
    warnings = iter([[]])
    monkeypatch.setattr("characters.services.switching.excesses", lambda *_: next(warnings))
    with pytest.raises(StopIteration):
        table.dm.patch("", **SWITCH)
    assert set(Item.objects.values_list("die", flat=True)) == {"d8"}


def test_a_job_loads_no_item_that_it_leaves_as_it_was(table, crowd, items_loaded):
    items_loaded.clear()
    job = table.depart(*crowd[:2])
    table.dm.post(f"{job}/finish", outcome="completed")
    assert items_loaded == []


@pytest.mark.parametrize(
    ("loot", "loaded", "gain"),
    [
        ({"item": "Glowcaps", "die": "d10"}, ["GLOWCAPS"], "GLOWCAPS (now d10)"),
        ({"item": "torches", "die": "d10"}, ["Torches"] * 5, "Torches (now d10)"),
    ],
)
def test_a_hand_out_loads_only_the_rows_that_it_may_join(
    table, crowd, items_loaded, loot, loaded, gain
):
    table.dm.post(f"characters/{crowd[4]['id']}/items", name="GLOWCAPS", die="d4")
    stored = set(Item.objects.values_list("id", flat=True))
    items_loaded.clear()
    given = table.dm.post("hand-out", characters=[each["id"] for each in crowd], **loot)
    assert [each.name for each in set(items_loaded) if each.id in stored] == loaded
    assert f"Hand 4 gains {gain}." in given["event"]["summary"]
    assert Item.objects.filter(die="d10").count() == 5
    table.dm.undo(given)
    assert set(Item.objects.values_list("id", flat=True)) == stored
    assert not Item.objects.filter(die="d10").exists()


def test_dawn_over_a_crowd_is_a_few_queries_and_a_short_summary(
    table, crowd, django_assert_max_num_queries
):
    Tracker.objects.bulk_create(
        Tracker(character_id=each["id"], name=f"Wand {n}", value=0, maximum=7, refresh="dawn")
        for each in crowd
        for n in range(60)
    )
    with django_assert_max_num_queries(20):
        dawn = table.dm.post("declare-dawn")
    assert set(Tracker.objects.values_list("value", flat=True)) == {7}
    assert len(dawn["event"]["summary"]) <= LONGEST_SUMMARY
    assert dawn["event"]["summary"].endswith("returns to 7. And so on…")
    with django_assert_max_num_queries(20):
        table.dm.undo(dawn)
    assert set(Tracker.objects.values_list("value", flat=True)) == {0}


@pytest.mark.parametrize(
    ("longest", "left"),
    [(29, "One two. Three four five six."), (28, "One two. And so on…"), (18, "One And so on…")],
)
def test_a_long_text_ends_at_a_sentence_or_a_word(longest, left):
    assert cut_short("One two. Three four five six.", longest) == left


@pytest.mark.parametrize("name", ["null", "123", "true", '"x"', "[1]"])
def test_a_ware_whose_name_reads_as_json_still_joins_its_row(table, name):
    items = f"characters/{table.dm.post('characters', name='Wren')['id']}/items"
    table.dm.post(items, name=name, quantity=1)
    assert table.dm.post(items, name=name, quantity=2, join=True)["quantity"] == 3
