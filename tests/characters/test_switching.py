import re

import pytest

from tests.characters.playing import GP, amounts, come_home, said, sheet

TO_SUPPLY = {"house_rules": {"inventory": "supply"}}


def test_dice_become_boxes(table):
    ilo = sheet(table.ann)
    for die in ("empty", "last", "d4", "d6", "d8", "d10", "d12", "d20"):
        ilo.add("Arrows", die=die)
    assert table.house_rules(inventory="supply")["house_rules"]["capacity"]
    assert [item["boxes"] for item in ilo["items"]] == [0, 1, 1, 2, 3, 4, 5, 5]


def test_rations_become_iron_potions_a_count_and_durability_stays_a_die(table):
    ilo = sheet(table.ann)
    ilo.add("Rations", die="d8")
    ilo.add("Potion of healing", die="d6")
    ilo.add("Dagger", quantity=2)
    ilo.do("improvise-shield", (20, 20), durability="d20", bonus=2, name="Lid")
    table.dm.post("home/stash", name="Rope", die="d6")
    table.house_rules(inventory="supply")
    assert ilo.holdings() == {"Iron rations": 3, "Potion of healing": 6, "Dagger": 2, "Lid": "d20"}
    assert amounts(table.ann.get("home")["stash"]) == {"Rope": 2}
    assert ilo.item("Iron rations").do("use", (8, 8))["boxes"] == 3


def test_boxes_become_their_die_and_counted_potions_the_nearest(supply_table):
    ilo = sheet(supply_table.ann)
    ilo.add("Arrows", boxes=0)
    ilo.add("Bandages", boxes=3)
    ilo.add("Potion of healing", quantity=3)
    supply_table.dm.patch("", preset="generous")
    assert ilo.holdings() == {"Arrows": "empty", "Bandages": "d8", "Potion of healing": "d4"}
    assert ilo.item("Bandages").do("use", (8, 1))["die"] == "d6"


def test_the_preview_changes_nothing_and_tells_what_the_switch_does(table):
    ilo = sheet(table.ann)
    ilo.add("Rations", die="d20")
    ilo.add("Acid", die="d4")
    table.ann.refused(403, "GET switch-inventory")
    preview = table.dm.get("switch-inventory")
    assert [
        (each["before"], each["new_name"], each["after"]) for each in preview["conversions"]
    ] == [
        ("d20", "Iron rations", "5 boxes"),
        ("d4", "Acid", "3"),
    ]
    assert (preview["inventory"], preview["warnings"]) == ("supply", [])
    assert ilo.holdings() == {"Rations": "d20", "Acid": "d4"}


def test_an_excess_of_either_limit_is_flagged_and_kept(table):
    ilo, tam = sheet(table.ann, scores={"int": 4}), sheet(table.bob, "Tam", scores={"str": 4})
    ilo.add("Arrows", die="d12")
    tam.add("Plate armour")
    warnings = table.dm.get("switch-inventory")["warnings"]
    assert warnings == [
        "Ilo has 5 boxes, above a Supply score of 4.",
        "Tam has a load of 5, above a Capacity of 4.",
    ]
    assert " ".join(warnings) in said(table.house_rules(inventory="supply"))
    assert (ilo["boxes"], tam["load"]) == (5, 5)


def test_a_switch_deletes_nothing_and_undo_puts_everything_back(table):
    table.house_rules(capacity=True)
    ilo = sheet(table.ann, kit="rogue")
    mule = ilo.hire("mule")
    ilo.add("Oil").do("load", carrier=mule.id)
    before = table.ann.get(ilo.path), table.ann.get(""), mule["items"]
    switched = table.house_rules(inventory="supply")
    assert [item["id"] for item in ilo["items"]] == [item["id"] for item in before[0]["items"]]
    assert mule["load"] == 5
    table.dm.undo(switched)
    assert (table.ann.get(ilo.path), table.ann.get(""), mule["items"]) == before


def test_the_usual_kit_is_converted_too(table):
    ilo = sheet(table.ann, copper=10 * GP)
    ilo.add("Arrows", die="d10").edit(die="d4")
    table.house_rules(inventory="supply")
    assert ilo.do("restock-kit")["copper"] == 7 * GP
    assert ilo.holdings() == {"Arrows": 4}


def test_switching_happens_at_home(table):
    job = table.depart(sheet(table.ann))
    assert "at home" in table.dm.refused(409, "PATCH ", **TO_SUPPLY)["message"]
    come_home(table, job)
    table.ann.refused(403, "PATCH ", **TO_SUPPLY)
    assert table.dm.patch("", **TO_SUPPLY)["house_rules"]["inventory"] == "supply"


def test_a_change_of_house_rules_touches_only_those_named(table):
    before = table.dm.patch("", preset="harsh")["house_rules"]
    assert table.house_rules(last_use=False)["house_rules"] == before | {"last_use": False}
    for wrong in ({"restock": "half"}, {"point_price_percent": 99}, {"luck": True}):
        assert next(iter(wrong)) in table.dm.refused(400, "PATCH ", house_rules=wrong)["message"]


def test_the_job_cycle_stays_on_while_a_job_is_under_way(table):
    table.depart(sheet(table.ann))
    error = table.dm.refused(409, "PATCH ", house_rules={"job_cycle": False}, override=True)
    assert "under way" in error["message"]


def test_counted_goods_that_supply_keeps_in_boxes_become_the_nearest_boxes(table):
    ilo = sheet(table.ann)
    for name, quantity in (("Bandages", 5), ("Spikes", 10), ("Rations", 2), ("Pitons", 10)):
        ilo.add(name, quantity=quantity)
    table.house_rules(inventory="supply")
    assert ilo.holdings() == {"Bandages": 2, "Spikes": 3, "Iron rations": 1, "Pitons": 10}
    assert ilo["boxes"] == 6


def switch(table, *inventories):
    return [table.house_rules(inventory=each)["house_rules"] for each in inventories][-1]


@pytest.mark.parametrize("capacity", [False, True])
def test_switching_back_puts_the_rules_and_the_rations_as_they_were(table, capacity):
    before = table.house_rules(capacity=capacity)["house_rules"]
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    ilo.add("Rations", die="d8")
    tam.add("Iron rations", die="d6")
    assert switch(table, "supply", "dice") == before
    assert (ilo.holdings(), tam.holdings()) == ({"Rations": "d8"}, {"Iron rations": "d6"})


def test_so_does_switching_back_to_supply(supply_table):
    before = supply_table.house_rules(capacity=False)["house_rules"]
    ilo = sheet(supply_table.ann)
    ilo.add("Rations", boxes=3)
    assert switch(supply_table, "dice", "supply") == before
    assert ilo.holdings() == {"Rations": 3}


def test_two_kinds_of_rations_never_become_two_rows_of_one(table):
    ilo = sheet(table.ann)
    ilo.add("Rations", die="d8")
    ilo.add("Iron rations", die="d4")
    switch(table, "supply")
    assert ilo.holdings() == {"Rations": 3, "Iron rations": 1}


def test_a_preset_is_switched_back_too_but_not_a_rule_that_was_chosen_since(table):
    harsh = table.dm.patch("", preset="harsh")["house_rules"]
    table.dm.patch("", preset="supply")
    table.house_rules(debt_interest_percent=5)
    assert switch(table, "dice") == harsh | {"debt_interest_percent": 5}


def test_the_preview_says_which_rules_change_and_what_cannot_be_had_back(table):
    ilo = sheet(table.ann)
    for name, die in (("Arrows", "d20"), ("Oil", "last"), ("Rope", "d8"), ("Acid", "d20")):
        ilo.add(name, die=die)
    preview = table.dm.get("switch-inventory?preset=supply")
    assert [each["comes_back_as"] for each in preview["conversions"]] == ["d12", "d4", "", ""]
    assert preview["rules_changed"] == ["Inventory: supply", "Capacity: on", "Flashback item: on"]
    assert table.dm.get("switch-inventory?preset=harsh")["conversions"] == []


def test_the_preset_form_shows_the_one_in_force_and_only_opens_a_preview(supply_table):
    page = supply_table.dm.browser().get(supply_table.dm.page("house-rules")).text
    form = page[page.index('id="presets"') :].partition("</form>")[0]
    assert re.findall(r'value="(\w+)" checked', form) == ["supply"]
    assert ("dialogs/switch-inventory" in form, "hx-post" in form) == (True, False)


def test_a_switch_never_adds_to_a_carriers_load(supply_table):
    ilo = sheet(supply_table.ann)
    hireling = ilo.hire("hireling")
    ilo.add("Torches", boxes=5).do("load", carrier=hireling.id, quantity=1)
    ilo.add("Oil", boxes=4).do("load", carrier=hireling.id)
    warning = "Ilo takes Torches back from Hireling."
    assert supply_table.dm.get("switch-inventory")["warnings"] == [warning]
    assert warning in said(supply_table.house_rules(inventory="dice", capacity=True))
    assert hireling["load"] == 4
