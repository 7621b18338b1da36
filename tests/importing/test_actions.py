import pytest

from campaigns.limits import LARGEST_CHARACTER_FILE
from characters.models import Character, Item
from tests.exporting.files import as_upload, changed, kept, upload
from tests.importing.samples import actor, character, foundry_class, gear, item

IMPORT = "characters/import"


def stock(name, quantity, **system):
    return item("consumable", name, quantity=quantity, **system)


def archer():
    return actor(stock("Arrow", 10), stock("Arrows (20)", 10), stock("Torch", 10))


def levelled_up():
    document = actor(stock("Arrows", 60), stock("Rope", 1))
    document["items"][0] = foundry_class("Fighter", 10, "max", "avg", 4, 10)
    return changed(document, {"system.attributes.hp.value": 38, "system.currency": {"gp": 5}})


def dice(sheet):
    return {each["name"]: each["die"] for each in sheet["items"]}


def reimport(person, sheet, document, status=200, **values):
    return upload(person, f"characters/{sheet['id']}/import", document, status, **values)


def test_counted_consumables_become_the_die_with_the_nearest_mean(table):
    marta = upload(table.ann, IMPORT, archer())
    assert dice(marta) == {"Arrows": "d12", "Torches": "d8"}
    assert marta["warnings"] == ["Converted: Arrow ×20 → d12; Torch ×10 → d8."]
    assert (marta["level"], marta["hp"], marta["hp_max"]) == (3, 20, 26)
    assert marta["owner"] == table.ann.member_id


@pytest.mark.parametrize(
    ("classes", "ac"),
    [(["Fighter"], 11), (["Monk"], 12), (["Barbarian"], 13), (["Rogue", "Monk", "Barbarian"], 12)],
)
def test_the_first_class_with_unarmoured_defence_adds_its_ability_to_ac(table, classes, ac):
    """DEX is +1, WIS +1 and CON +2."""
    document = actor() | {"items": [foundry_class(name, 8, "max") for name in classes]}
    assert upload(table.ann, IMPORT, document)["ac"] == ac


def test_importing_again_brings_a_new_unarmoured_defence(table):
    fighter = upload(table.ann, IMPORT, actor() | {"items": [foundry_class("Fighter", 8, "max")]})
    monk = actor() | {"items": [foundry_class("Monk", 8, "max")]}
    assert (fighter["ac"], reimport(table.ann, fighter, monk)["ac"]) == (11, 12)


def test_a_whole_number_may_be_written_with_a_point(table):
    document = changed(kept("character"), {"character.hit_dice.0.sides": 10.0})
    assert upload(table.ann, IMPORT, document)["hit_dice"][0]["sides"] == 10


def test_with_supply_they_become_boxes_and_too_many_are_flagged(supply_table):
    goods = [gear(name, quantity=20) for name in ("Arrows", "Rations (1 day)", "Torch", "Candle")]
    marta = upload(supply_table.ann, IMPORT, character() | {"inventory": goods})
    held = {each["name"]: (each["boxes"], each["quantity"]) for each in marta["items"]}
    boxed = dict.fromkeys(("Arrows", "Iron rations", "Torches"), (5, None))
    assert held == boxed | {"Candles": (None, 20)}
    assert marta["warnings"][-1] == "That makes 15 boxes, above a Supply score of 10."


def test_what_the_catalogue_lacks_is_guessed_at_or_left_out_and_named(table):
    armour = item("equipment", "Leather Armor, +1", equipped=True)
    marta = upload(table.ann, IMPORT, actor(armour, stock("<b>Eel</b>", 2), stock("Mule", 1)))
    assert [each["name"] for each in marta["items"]] == ["Leather Armor, +1", "<b>Eel</b>"]
    assert marta["ac"] == 11 + 1 + 1
    for warning, name in zip(marta["warnings"], ("Mule", "Eel"), strict=True):
        assert name in warning


def test_an_outlander_is_a_forager(table):
    assert upload(table.ann, IMPORT, actor(item("background", "Outlander")))["forager"]


def test_an_import_is_undone_whole_and_a_retry_repeats_its_warnings(table):
    first, again = (
        upload(table.ann, IMPORT, archer(), headers={"Idempotency-Key": "k"}) for _ in "12"
    )
    assert first == again
    table.ann.undo(first)
    assert (Character.objects.count(), Item.objects.count()) == (0, 0)


def test_a_file_that_cannot_be_used_is_refused_by_name_and_makes_nothing(table):
    deep = []
    for _ in range(200):
        deep = [deep]
    faults = {
        "it is NaN": changed(actor(), {"system.abilities.str.value": float("nan")}),
        "“name” holds a NUL": actor() | {"name": "Mar\0ta"},
        "nested too deeply": actor() | {"flags": deep},
        "is empty": b"",
        "a whole campaign": kept("campaign-scavenging"),
        "newer version of Legwork": kept("character") | {"version": 2},
        "character.hit_points": changed(kept("character"), {"character.hit_points.current": 99}),
        "inventory is Supply": kept("character") | {"inventory": "supply"},
    }
    log = table.dm.all("events")
    for cause, document in faults.items():
        assert cause in upload(table.ann, IMPORT, document, 400)["message"]
    assert "5 MB" in upload(table.ann, IMPORT, b" " * (LARGEST_CHARACTER_FILE + 1), 413)["message"]
    assert (table.dm.all("characters"), table.dm.all("events")) == ([], log)


def test_importing_again_updates_the_numbers_and_keeps_the_dice_and_the_purse(table):
    marta = upload(table.ann, IMPORT, archer())
    table.ann.patch(f"items/{marta['items'][0]['id']}", die="d4")
    before = table.ann.get(f"characters/{marta['id']}")
    after = reimport(table.ann, marta, levelled_up())
    assert (after["level"], after["hp"], after["hp_max"], after["copper"]) == (4, 38 - 6, 38, 0)
    assert after["hit_dice"] == [{"sides": 10, "total": 4, "left": 4}]
    assert dice(after) == {"Arrows": "d4", "Torches": "d8", "Rope": "d8"}
    assert "The file has 5 gp." in after["warnings"][1]
    table.ann.undo(after)
    assert table.ann.get(f"characters/{marta['id']}") == before


def test_the_purse_can_be_taken_and_new_items_left_out(table):
    marta = upload(table.ann, IMPORT, archer())
    after = reimport(table.ann, marta, levelled_up(), purse="true", new_items="false")
    assert (after["copper"], after["warnings"][-1]) == (500, "Left out: Rope.")
    assert [line["copper"] for line in table.dm.all("ledger")] == [500]
    assert "Rope" not in dice(after)


def test_a_level_from_a_file_is_not_due_a_second_time(table):
    marta = upload(table.ann, IMPORT, archer())
    assert table.dm.patch(f"characters/{marta['id']}", job_credit=1)["levels_due"] == 1
    assert reimport(table.ann, marta, levelled_up())["levels_due"] == 0


def test_on_a_job_a_file_is_no_rest(table):
    marta = upload(table.ann, IMPORT, changed(archer(), {"items.0.system.hitDiceUsed": 2}))
    table.depart(marta)
    after = reimport(table.ann, marta, levelled_up())
    assert (after["hp"], after["hit_dice"][0]["left"]) == (38 - 6, 4 - 2)


def test_only_their_player_or_a_dm_imports_onto_a_character(table):
    marta = upload(table.ann, IMPORT, archer())
    reimport(table.bob, marta, levelled_up(), 403)
    reimport(table.outsider, marta, levelled_up(), 404)
    reimport(table.dm, marta, levelled_up())


def test_new_items_that_do_not_fit_change_nothing(table, monkeypatch):
    marta = upload(table.ann, IMPORT, archer())
    monkeypatch.setattr("campaigns.limits.MOST_ITEMS", 2)
    assert "limit is 2 items" in reimport(table.ann, marta, levelled_up(), 409)["message"]
    assert table.ann.get(f"characters/{marta['id']}")["level"] == 3


def test_a_character_of_version_1_imports_and_exports_the_same(table):
    wren = upload(table.ann, IMPORT, kept("character"))
    assert (wren["name"], wren["level"], wren["warnings"]) == ("Wren Ashdown", 4, [])
    assert table.ann.get(f"characters/{wren['id']}/export") == kept("character")


@pytest.mark.parametrize("path", [IMPORT, "characters/{}/import"])
def test_a_character_from_a_table_with_dice_arrives_in_boxes(supply_table, path):
    path = path.format(supply_table.ann.post("characters", name="Wren")["id"])
    wren = upload(supply_table.ann, path, kept("character"), 201 if path == IMPORT else 200)
    held = {each["name"]: (each["die"], each["boxes"]) for each in wren["items"]}
    assert (held["Torches"], held["Lid"]) == (("d4", 1), ("d4", None))
    assert "Iron rations" in held


def test_a_page_leads_to_what_was_read_and_guessed(table):
    browser = table.ann.browser()
    sent = {"file": as_upload(actor(stock("Torch", 10), stock("<b>Eel</b>", 1)))}
    response = browser.post(table.ann.page("do/import-character"), sent)
    assert response["HX-Redirect"] == f"{Character.objects.get().get_absolute_url()}/review"
    review = browser.get(response["HX-Redirect"]).content.decode()
    for words in ("Fighter 3", "20 / 26", "Torch ×10 → d8", "&lt;b&gt;Eel"):
        assert words in review
    assert "<b>Eel" not in review


def test_trackers_and_effects_travel_in_a_characters_file(table):
    ilo = f"characters/{table.ann.post('characters', name='Ilo')['id']}"
    table.ann.post(f"{ilo}/trackers", name="Ki", maximum=5, value=2)
    table.ann.post(f"{ilo}/effects", name="Blessed")
    copy = upload(table.bob, IMPORT, table.ann.get(f"{ilo}/export"))
    [ki], [blessed] = copy["trackers"], copy["effects"]
    assert (ki["name"], ki["value"], ki["maximum"], blessed["name"]) == ("Ki", 2, 5, "Blessed")
