"""Fights as a table plays them. Foes' figures are set so that the app's dice cannot matter."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import SPILLS
from tests.browser.seats import LOST_REQUESTS
from tests.browser.test_fitting import on_each_screen
from tests.cast import real

SCROLLING = """[document.documentElement, ...document.querySelectorAll("#party, #party *")]
    .filter(each => each.scrollHeight > each.clientHeight + 1)
    .filter(each => each.matches("html") || getComputedStyle(each).overflowY == "auto")
    .map(each => each.id || each.className || "page")"""


@pytest.fixture
def isolde(table):
    isolde = table.bob.post("characters", name="Isolde", kit="wizard", level=5)
    table.depart(table.wren, isolde)
    return f"characters/{isolde['id']}"


def order_of(table):
    return {each["name"]: each for each in table.dm.get("fight")["combatants"]}


def begin(table, *foes):
    """Wren goes first, then the foes, and then anyone else."""
    table.dm.post("start-fight", foes=[{"initiative": 10} | each for each in foes])
    for name, each in order_of(table).items():
        if each["character"]:
            table.dm.patch(f"combatants/{each['id']}", initiative=20 if name == "Wren" else 1)
    table.dm.post("next-turn")


def select(dm, *names):
    for name in names:
        dm.click(dm.page.locator("#order").get_by_label(name, exact=True))


def actions_logged(table, action):
    return table.dm.all(f"events?action={action}")


def test_a_whole_fight_with_a_dm_and_two_players_one_on_real_dice(room, table, isolde):
    dm, ann = room.laptop().signed_in(table.dm), room.phone().signed_in(table.ann, table.sheet)
    bob = room.phone("light").signed_in(table.bob, isolde)
    bob.use_dice("real")

    dm.opens("Add foes")
    dm.fill("Search by name", "thug")
    dm.tap("Add Thug")
    dm.tap("Add Thug")
    dm.sees("Low: 200 XP", "#muster")
    dm.check("adding foes")
    dm.play("Start the fight")
    ann.play("Roll initiative +2")
    bob.roll("Roll initiative +1", 1)
    dm.sees("Everyone has rolled")
    dm.opens("Type totals")
    for name, total in (("Wren", 25), ("Thug 1", 12), ("Thug 2", 11)):
        dm.fill(name, total)
    dm.play("Set the order")
    dm.play("Begin")

    ann.sees("Your turn")
    bob.sees("Wren", ".now-and-next [aria-current]")
    table.dm.patch(f"combatants/{order_of(table)['Thug 1']['id']}", hp_max=200)
    ann.play("Attack: Longbow")
    ann.play("Attack: Longbow")
    ann.check("a player's turn")
    ann.play("End turn · roll Arrows d12")
    (ended,) = table.dm.all("events?action=next-turn&name=Arrows")
    assert [roll["sides"] for roll in ended["rolls"]] == [12]

    bob.sees("Thug 1", ".now-and-next [aria-current]")
    dm.sees("Thug 1’s turn", ".turn-bar")
    dm.use_dice("real")
    select(dm, "Isolde")
    dm.roll("Attack: Mace", 15, 6)
    dm.check("the DM's fight")
    bob.play("Halve the hit of 8")
    bob.sees("28 / 32 HP")
    dm.accepted(lambda: dm.page.keyboard.press("n"))
    dm.sees("Thug 2’s turn", ".turn-bar")
    dm.play("Next turn")

    bob.sees("Your turn")
    bob.pick("Thug 2")
    bob.roll("Attack: Fire Bolt", 19)
    bob.roll("Roll damage: Fire Bolt", 9, 8)
    bob.sees("bloodied", "#targets")
    bob.check("a wizard's turn")
    bob.never_sees("15 / 32")
    bob.play("End turn")

    select(dm, "Thug 1", "Thug 2")
    dm.fill("How much", "300")
    dm.play("Damage")
    dm.play("End fight")
    dm.sees("Fallen: Thug 1 and Thug 2", "#aftermath")
    ann.sees("Resources", "#tabs")


def test_five_characters_and_six_foes_fit_a_laptop_and_more_scroll_only_the_order(room, table):
    for kit in ("wizard", "cleric", "fighter", "rogue"):
        made = table.dm.post("characters", name=f"Brother {kit}", kit=kit, level=9)
    table.depart(*table.dm.all("characters"))
    begin(table, {"name": "Adult Red Dragon"}, {"name": "Veteran", "count": 5})
    table.dm.post(f"characters/{made['id']}/effects", name="Bless", concentration=True, rounds=10)
    table.dm.post("affect", targets=[order_of(table)["Wren"]["id"]], condition="prone")
    table.dm.post("next-turn", to=order_of(table)["Adult Red Dragon"]["id"])
    dm = room.laptop().signed_in(table.dm)
    dm.check("a dragon's turn")
    assert dm.page.evaluate(SCROLLING) == []
    table.dm.post("combatants", foes=[{"name": "Goblin", "count": 20, "initiative": 0}])
    table.dm.post("next-turn", to=order_of(table)["Goblin 20"]["id"])
    expect(dm.page.locator("#order [aria-current]")).to_contain_text("Goblin 20")
    expect(dm.page.locator("#order [aria-current]")).to_be_in_viewport()
    expect(dm.control("Damage")).to_be_in_viewport(ratio=1)
    assert dm.page.evaluate(SCROLLING) == ["order"]


def test_no_fight_scrolls_sideways_whatever_the_names_or_the_size_of_text(room, table):
    table.dm.patch(table.sheet, name="Wren".ljust(100, "m"))
    begin(table, {"name": "Vampire, Vampire Form", "disguise": "Count".ljust(100, "m")})
    table.dm.post("asks", skill="animal_handling")
    table.dm.post(
        "affect", targets=[e["id"] for e in order_of(table).values()], amount=1, effect="m" * 100
    )
    seat = room.device("resizable", {"width": 1280, "height": 800}, "dark").signed_in(table.dm)
    for path in ("", table.sheet, "bestiary"):
        seat.page.goto(table.dm.page(path))
        seat.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        for screen in on_each_screen(seat.page):
            assert not seat.page.evaluate(SPILLS), screen


def test_a_turn_played_offline_lands_once_and_in_order(room, table):
    begin(table, {"name": "Thug", "hp": 200})
    ann = room.phone().signed_in(table.ann, table.sheet)
    ann.forgive(LOST_REQUESTS)
    ann.wifi.is_down()
    ann.control("Attack: Longbow").dblclick()
    ann.tap("Attack: Longbow")
    ann.control("End turn").dblclick()
    ann.has_waiting(3)
    ann.wifi.works()
    ann.sees("Thug", ".now-and-next [aria-current]")
    assert len(actions_logged(table, "attack")) == 2
    assert [len(each["rolls"]) for each in actions_logged(table, "next-turn")] == [0, 1]


def test_a_dms_double_taps_offline_land_once_and_skip_nobody(room, table, isolde):
    begin(table, {"name": "Thug"})
    table.dm.post("next-turn")
    dm = room.laptop().signed_in(table.dm)
    dm.forgive(LOST_REQUESTS)
    dm.wifi.is_down()
    select(dm, "Wren")
    dm.control("Attack: Mace").dblclick()
    select(dm, "Thug")
    dm.fill("How much", "7")
    dm.control("Damage").dblclick()
    dm.control("Next turn").dblclick()
    dm.has_waiting(3)
    dm.wifi.works()
    dm.sees("Isolde’s turn", ".turn-bar")
    (blow,) = actions_logged(table, "foe-acts")
    assert "Wren" in blow["summary"]
    assert order_of(table)["Thug"]["hp"] == 32 - 7
    assert len(actions_logged(table, "next-turn")) == 3


def test_a_fireball_and_a_roll_that_the_dm_asks_for(room, table, isolde):
    table.bob.post(f"{isolde}/powers", name="Fireball")
    begin(table, {"name": "Thug", "count": 3, "hp": 200})
    bob, dm = room.phone().signed_in(table.bob, isolde), room.laptop().signed_in(table.dm)
    bob.opens("Cast: Fireball")
    bob.pick("Thug 3")
    bob.check("casting a fireball")
    bob.play("Cast it")
    expect(bob.control("Spend: 3rd-level slots, 1 of 2 left")).to_be_visible()
    assert [bool(order_of(table)[f"Thug {n}"]["damage"]) for n in (1, 2, 3)] == [True, False, True]

    dm.opens("Ask for a roll")
    dm.fill("DC", 40)
    dm.unfold("What failure and success bring")
    dm.fill("Damage on a failure", "5 cold")
    dm.check("asking for a roll")
    dm.play("Dexterity save")
    bob.sees("Make a Dexterity save, DC 40")
    bob.check("a roll to make")
    bob.control("Roll Dexterity save +1").dblclick()
    bob.sees("27 / 32 HP")
    dm.sees("waiting for Wren.", "#awaited")
    dm.play("Roll for the rest")
    expect(dm.page.locator("#awaited")).to_have_count(0)


def test_a_selection_serves_a_second_blow_and_gives_way_to_the_next_tap(room, table, isolde):
    begin(table, {"name": "Thug"})
    table.dm.post("next-turn")
    dm = room.laptop().signed_in(table.dm)
    assert "Choose a target" in dm.refused("Attack: Mace", "#foe-card").inner_text()
    select(dm, "Wren")
    for _ in range(2):
        dm.play("Attack: Mace")
    select(dm, "Isolde")
    dm.play("Attack: Mace")
    blows = [each["summary"] for each in actions_logged(table, "foe-acts")]
    assert [("Wren" in each, "Isolde" in each) for each in blows] == [
        (True, False),
        (True, False),
        (False, True),
    ]
    dm.opens("Condition")
    dm.fill("For rounds", 3)
    dm.check("giving a condition")
    dm.play("Prone")
    dm.sees("Prone · 3 rounds", "#order")
    dm.opens("Thug: initiative 10, and more")
    dm.check("a foe's dialog")


def test_a_monster_is_copied_changed_and_fought(room, table):
    dm = room.laptop().signed_in(table.dm, "bestiary?search=wolf")
    dm.click(dm.page.get_by_role("button").filter(has_text="Dire Wolf"))
    dm.check("a monster's figures")
    dm.tap("Make your own from it")
    dm.fill("Name", "Old Grey wolf")
    dm.fill("CR", "2")
    dm.unfold("Add an action")
    dm.fill("Its name", "Howl")
    dm.check("making a monster")
    dm.play("Keep it")
    dm.sees("Old Grey wolf", "#monsters .secret")
    (made,) = table.dm.all("monsters")
    assert (made["hp"], made["xp"], [each["name"] for each in made["actions"]]) == (
        37,
        450,
        ["Bite", "Howl"],
    )
    assert made["actions"][0]["damage"] == "2d6+3 piercing"
    table.dm.post("start-fight", foes=[{"name": "old grey wolf"}], rolls=real((20, 8)))
    assert order_of(table)["Old Grey wolf"]["initiative"] == 10


def test_ending_a_turn_that_the_dm_has_just_ended_is_no_fault(room, table):
    begin(table, {"name": "Thug"})
    ann = room.phone().signed_in(table.ann, table.sheet)
    ann.forgive(rf"{LOST_REQUESTS}|409")
    ann.wifi.is_down()
    ann.tap("End turn")
    table.dm.post("next-turn")
    ann.wifi.works()
    ann.sees("That turn has ended already. It is now Thug’s.", "#result")
    ann.sees("Wren", ".now-and-next [aria-current] + span")
    expect(ann.page.locator(".refusal")).to_have_count(0)
    assert len(actions_logged(table, "next-turn")) == 2


def test_nine_targets_show_whole_on_a_phone_and_a_tenth_peeps_out(room, table, isolde):
    begin(table, {"name": "Goblin", "count": 9})
    bob = room.phone().signed_in(table.bob, isolde)
    bob.sees("Goblin 9", "#targets")
    bob.check("nine targets")
    assert bob.page.locator("#targets").evaluate("box => box.scrollHeight <= box.clientHeight")
    table.dm.post("combatants", foes=[{"name": "Wolf", "initiative": 2}])
    bob.sees("Wolf", "#targets")
    bob.check("ten targets")
    expect(bob.page.locator("#targets label", has_text="Wolf")).to_be_in_viewport(ratio=0.25)
