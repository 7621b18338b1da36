"""Slots, spells, attacks and dying, as a table plays them."""

import pytest
from playwright.sync_api import expect

from tests.browser.seats import LOST_REQUESTS
from tests.exporting.files import as_upload
from tests.importing.samples import actor, item


@pytest.fixture
def isolde(table):
    isolde = table.bob.post("characters", name="Isolde Vey", kit="wizard", level=5)
    table.depart(table.wren, isolde)
    return f"characters/{isolde['id']}"


def slots(level, left, most):
    return f"Spend: {level}-level slots, {left} of {most} left"


def test_slots_are_above_the_fold_and_a_tap_spends_one(room, table, isolde):
    bob, dm = room.phone().signed_in(table.bob, isolde), room.laptop().signed_in(table.dm)
    expect(bob.control("Spend: Arcane Recovery, 1 of 1 left")).to_be_in_viewport(ratio=1)
    bob.control(slots("3rd", 2, 2)).dblclick()
    expect(bob.control(slots("3rd", 1, 2))).to_be_visible()
    dm.sees("11 of 12 spell slots left")
    bob.check("a wizard's sheet")
    dm.check("a grid with slots")
    bob.opens("Adjust")
    bob.play("Gain one: 3rd-level slots")
    bob.sees("2/2", "#dialog")
    bob.check("adjusting slots")


def test_a_fallen_player_has_one_button_and_the_dm_sees_it(room, table, isolde):
    bob, dm = room.phone().signed_in(table.bob, isolde), room.laptop().signed_in(table.dm)
    bob.use_dice("real")
    table.dm.post(f"{isolde}/damage", amount=40)
    expect(bob.page.locator("main .primary:visible")).to_have_text(["Roll a death save"])
    bob.roll("Roll a death save", 12)
    bob.roll("Roll a death save", 1)
    dm.sees("Isolde Vey is dying")
    dm.sees("Failed 2")
    bob.check("dying")
    dm.check("a grid with someone dying")
    bob.roll("Roll a death save", 9)
    dm.play("Mark as dead: Isolde Vey")
    bob.sees("Isolde Vey is dead")


def test_a_spell_is_held_on_a_friend_until_a_save_fails(room, table, isolde):
    bob = room.phone().signed_in(table.bob, isolde)
    ann = room.phone("light").signed_in(table.ann, table.sheet)
    bob.opens("Concentrate…")
    bob.fill("A new effect", "Haste")
    bob.pick("Wren")
    bob.check("casting a spell")
    bob.play("Add")
    ann.sees("Haste", "#vitals")
    ann.opens("Add an effect")
    ann.play("Poisoned")
    bob.use_dice("real")
    table.dm.post(f"{isolde}/damage", amount=24)
    bob.sees("DC 12", "#shaken")
    bob.check("a concentration save")
    ann.check("a poisoned ranger")
    bob.roll("Roll the save", 2)
    expect(ann.page.locator("#vitals")).not_to_contain_text("Haste")


def test_slots_and_a_large_pool_are_spent_offline(room, table):
    table.bob.post("characters", name="Bram", kit="paladin", level=5)
    bob = room.phone().signed_in(table.bob)
    bob.forgive(LOST_REQUESTS)
    bob.page.locator("#spares template").first.wait_for(state="attached")
    bob.check("a paladin's sheet")
    bob.wifi.is_down()
    bob.is_("offline")
    bob.tap(slots("1st", 4, 4))
    bob.opens("Spend: Lay on Hands, 25 of 25 left")
    bob.fill("How many", 7)
    bob.tap("Spend")
    bob.has_waiting(2)
    bob.wifi.works()
    bob.sees("18 / 25", "#powers")
    expect(bob.control(slots("1st", 3, 4))).to_be_visible()


def test_an_older_sheet_takes_the_offer_and_then_a_second_class(room, table):
    ilo = table.bob.post("characters", name="Ilo", class_name="cleric", level=3)
    bob = room.phone().signed_in(table.bob)
    bob.check("the offer")
    bob.play("Add them")
    table.dm.post("hand-out", characters=[ilo["id"]], levels=1)
    bob.opens("Take level 4")
    bob.unfold("Begin another class")
    bob.pick("Warlock")
    bob.check("a level-up")
    bob.play("Take the average HP")
    bob.sees("Pact, 1st", "#powers")
    bob.turns_to("More")
    bob.opens("Classes")
    bob.check("classes")
    bob.tap("Remove Warlock")
    bob.fill("Another class", "fighter")
    bob.front.locator("[name='classes.2.level']").fill("2")
    bob.play("Save")
    bob.sees("Cleric 3 / Fighter 2", "#name")


def test_extra_dice_join_a_hit_and_a_feature_joins_the_ac(room, table):
    rogue = table.bob.post("characters", name="Pip", kit="rogue", level=5)
    bob = room.phone().signed_in(table.bob, f"characters/{rogue['id']}/gear")
    bob.opens("Add a spell or extra dice")
    bob.check("adding a cantrip")
    bob.play("Fire Bolt")
    bob.pick("Sneak Attack")
    bob.play("Damage: Shortsword")
    bob.sees("3d6 from Sneak Attack", "#result")
    bob.check("attacks")
    bob.opens("AC and bonuses")
    bob.fill("A new bonus from", "Defense")
    bob.front.locator("[name='bonuses.0.to']").select_option("ac_in_armour")
    bob.fill("How much", 1)
    bob.unfold("In place of armour")
    bob.fill("A new formula", "Scales")
    bob.fill("Base", 13)
    bob.click(bob.front.get_by_role("checkbox", name="Dexterity"))
    bob.check("AC and bonuses")
    bob.play("Save")
    bob.sees("AC 14 Leather armour 11, DEX +2, Defense +1", "#ac")
    bob.opens("AC and bonuses")
    bob.tap("Remove Defense")
    bob.play("Save")
    bob.sees("AC 13", "#ac")
    assert table.bob.get(f"characters/{rogue['id']}")["ac_formulas"][0]["adds"] == ["dex"]


def test_an_update_from_a_file_shows_its_changes_first(room, table):
    ann = room.phone().signed_in(table.ann, f"{table.sheet}/more")
    ann.forgive(r"(status of|Error Code) 409")
    ann.opens("Update from a file")
    content = as_upload(actor(item("weapon", "Club"))).read()
    file = {"name": "marta.json", "mimeType": "application/json", "buffer": content}
    ann.front.get_by_label("Character file").set_input_files(file)
    ann.tap("Show the changes")
    ann.sees("Ranger 3 → Fighter 3", ".refusal")
    ann.check("the changes from a file")
    assert table.ann.get(table.sheet)["class_name"] == "Ranger"
    ann.play("Update the sheet")
    assert table.ann.get(table.sheet)["class_name"] == "Fighter"
    ann.check("an update's review")


def test_a_natural_twenty_doubles_the_next_hit_with_its_extra_dice(room, table):
    rogue = table.bob.post("characters", name="Pip", kit="rogue", level=1)
    bob = room.phone().signed_in(table.bob, f"characters/{rogue['id']}/gear")
    bob.use_dice("real")
    bob.pick("Sneak Attack")
    for damage in ("Damage: Shortsword", "Roll critical damage"):
        bob.roll("Attack: Shortsword", 20)
        bob.check("a critical hit")
        bob.roll(damage, 1, 2, 3, 4)
        bob.sees("lands a critical hit with Shortsword for 12", "#result")
    bob.roll("Damage: Shortsword", 1, 2)
    bob.sees("hits with Shortsword for 5", "#result")
    bob.click(bob.page.locator("li .bare", has_text="Shortsword"))
    bob.roll("Critical: double the dice", 4, 3, 2, 5)
    bob.sees("lands a critical hit with Shortsword for 16", "#result")
