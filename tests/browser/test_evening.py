"""A whole evening: a DM at a laptop and two players on phones, one of them with real dice.

Each `play` is one tap, and each face given to `roll` is one more.
"""

import re
import uuid

import pytest
from playwright.sync_api import expect

A_BARE_FIGHT = re.compile("^Start (a bare )?fight")  # by whether the leg has foes
SECRET = "The miller drowned on purpose"


def test_a_first_evening_on_generous_rules(room):
    dm, ann, bob = room.laptop(), room.phone(), room.phone("light")
    invitation = starting(dm, "Generous")
    arriving(ann, invitation, "Ann", "Wren", "Ranger")
    arriving(bob, invitation, "Bob", "Brannoch", "Fighter")
    an_evening(dm, ann, bob, "Generous")


@pytest.mark.parametrize("preset", ["Harsh", "Supply"])
def test_an_evening(room, remote_table, preset):
    table = remote_table
    table.dm.patch("", preset=preset.lower())
    for person, name in ((table.dm, "Dee"), (table.ann, "Ann"), (table.bob, "Bob")):
        person.patch(f"members/{person.member_id}", name=name)
    table.ann.post("characters", name="Wren", kit="ranger", level=3)
    table.bob.post("characters", name="Brannoch", kit="fighter", level=3)
    dm = room.laptop().signed_in(table.dm)
    ann, bob = room.phone().signed_in(table.ann), room.phone("light").signed_in(table.bob)
    an_evening(dm, ann, bob, preset)


def an_evening(dm, ann, bob, preset):
    bob.use_dice("real")
    dm.sees("Brannoch", "#party")

    if preset == "Supply":
        taking_on_a_hireling(bob)
    the_offer(dm, ann, bob)
    a_leg(dm, ann)
    if preset == "Supply":
        a_fight_with_supply(dm, ann, bob)
    else:
        a_fight(dm, ann, bob, preset)
        running_out(dm, ann, bob)
    disarmed(dm, bob, preset)
    the_interlude(dm, ann, bob)
    the_site(dm, ann)
    home(dm, ann, bob, preset)
    for player in (ann, bob):
        player.never_sees(SECRET)


def starting(dm, preset):
    dm.page.goto("/")
    dm.check("welcome")
    dm.tap("Start a campaign")
    dm.fill("Username", f"dm-{uuid.uuid4().hex[:8]}")
    dm.fill("Password", "a long way home")
    dm.check("sign-up")
    dm.tap("Make an account")
    dm.pick(re.compile(rf"^\s*{preset}"))
    dm.fill("Name", "The Salt Marches")
    dm.check("campaigns")
    dm.tap("Start it")
    dm.sees("Nobody is here yet")
    dm.check("dashboard-empty")
    dm.opens("Show the code")
    invitation = dm.page.get_by_label("Invitation link").input_value()
    dm.check("invite")
    dm.close()
    return invitation


def arriving(player, invitation, name, character, kit):
    player.page.goto(invitation)
    player.fill("Your name", name)
    player.check("join")
    player.tap("Join")
    player.opens("Make a character")
    player.fill("Name", character)
    player.pick(kit)
    player.fill("Level", 3)
    player.check("new-character")
    player.play("Make it")
    player.sees(character, "h1")


def taking_on_a_hireling(bob):
    bob.tap("Gear")
    bob.sees("Load 15 of 15")  # 5 boxes, sword 2, mail 4, shield 3 and bedroll 1, on STR 15
    bob.opens("Shop")
    bob.fill("Find a ware", "hireling")
    bob.play("Take on: Hireling")
    bob.check("shop")
    bob.close()
    bob.sees("carries 0 of 5", "#tab")
    bob.opens(re.compile("Bedroll"))
    bob.unfold("load")
    bob.play("Load")
    bob.sees("carries 1 of 5: Bedroll", "#tab")
    bob.sees("Load 14 of 15")
    bob.check("gear")
    bob.tap("Resources")


def the_offer(dm, ann, bob):
    dm.opens("Plan a job")
    dm.fill("Title", "The Drowned Mill")
    dm.fill("Pay", "201 gp")
    dm.fill("Or type a number", 3)
    dm.fill("Secret notes", SECRET)
    dm.check("plan-job")
    dm.play("Plan it, in secret")
    dm.play("Roll every blank leg")
    expect(dm.control(re.compile("^Reroll"))).to_have_count(3)
    dm.check("job-planned")
    ann.never_sees("Drowned Mill")

    dm.play("Offer it")
    ann.sees("201 gp · 3 legs")
    ann.check("sheet-offer")
    dm.opens("Depart")
    dm.sees("Will it last")
    dm.check("depart")
    dm.play("Depart")
    bob.sees("Setting out")


def move_on(dm, button, arriving):
    dm.play(button)
    dm.sees(arriving, "#road header")


def a_leg(dm, ann):
    move_on(dm, "Next leg", "Leg 1 of 3")
    ann.sees("Leg 1 of 3", "#tab")
    prompt = dm.page.locator(".scene .aloud").first.inner_text()
    ann.never_sees(prompt)
    dm.play("Reveal the text")
    ann.sees(prompt, "#recent")
    dm.play(A_BARE_FIGHT)
    ann.sees("in a fight")


def a_fight(dm, ann, bob, preset):
    ann.pause()
    ann.accepted(ann.control("Use: Arrows").dblclick)
    ann.sees("Wren’s Arrows", "#result")
    ann.check("sheet-result")

    bob.play("Use: Torches")
    bob.check("pad")
    bob.enter_face(2)
    bob.sees("Torches drop from d10 to d8", "#result")
    dm.sees("d10 → 2 · real dice", "#recent")
    expect(dm.page.locator("#recent li", has_text="Wren’s Arrows")).to_have_count(1)

    undo = bob.page.locator("#result").get_by_role("button", name="Undo")
    if preset == "Harsh":  # where only the DM may take a roll back
        expect(undo).to_have_count(0)
        dm.play("Undo")
    else:
        bob.accepted(lambda: bob.click(undo))
    for seat in (dm, ann):
        seat.sees("Torches drop", "#recent .undone")
    bob.roll("Use: Torches", 1)
    bob.sees("Torches drop from d10 to d8", "#result")


def running_out(dm, ann, bob):
    dm.opens(re.compile("^Arrows, .*: Wren"))
    dm.check("item-dm")
    dm.play("last use")
    ann.sees("The last one", "#tab")
    ann.play("Use: Arrows")
    bob.sees("Wren’s Arrows run out", "#recent")
    ann.opens("Get more: Arrows")
    ann.check("ways-out")
    ann.play("Retrieve")
    expect(ann.control("Use: Arrows")).to_be_visible()


def a_fight_with_supply(dm, ann, bob):
    ann.play("Use: Arrows")
    ann.sees("used in this fight", "#tab")
    ann.check("sheet-supply")
    dm.use_dice("real")
    dm.roll("End fight", 1)
    dm.use_dice("app")
    bob.sees("Wren’s Arrows drop", "#recent")
    ann.use_dice("real")
    ann.roll("Recover: Arrows", 2)
    ann.use_dice("app")
    ann.sees("6 of 10 boxes")  # all that she set out with, on INT 10

    dm.play("A day passes")
    bob.sees("4 of 10 boxes")  # normal rations lose a box with no roll
    dm.play(A_BARE_FIGHT)
    bob.sees("in a fight")


def disarmed(dm, bob, preset):
    bob.opens("Improvise")
    rolling = re.compile("^Roll Perception")
    if preset == "Harsh":
        bob.pick(re.compile("^d6$"))
        bob.sees("DC 15", "#dialog")  # 8 in a fight, 6 for the damage and 1 for one hit
        bob.fill("What is it?", "Table leg")
        bob.check("improvise-declared")
        bob.roll(rolling, 20)
    else:
        bob.roll(rolling, 20)
        bob.fill("What is it?", "Table leg")
        bob.check("improvise-open")
        bob.play("Take it")
    expect(bob.control("Damage: Table leg")).to_be_visible()
    dm.sees("Table leg", "#recent")

    dm.opens("Hand out")
    dm.fill("Damage", 9)
    dm.check("hand-out")
    dm.play("Hand it out")
    bob.sees("19 / 28 HP")  # 10 + 6 + 6, and 2 a level for CON
    dm.check("dashboard")
    dm.play("End fight")


def the_interlude(dm, ann, bob):
    ann.opens("Rest now")
    ann.sees("it skips leg 2")
    ann.play("Take the interlude")
    dm.sees("no Hit Dice spent yet")
    bob.roll("Spend a d10 (3 left)", 4)
    bob.sees("25 / 28 HP")
    bob.check("sheet-interlude")
    move_on(dm, "Next leg", "Leg 3 of 3")


def the_site(dm, ann):
    move_on(dm, "To the site", "At the site")
    dm.opens("Add a complication")
    dm.play("4 · Besieged")
    dm.sees("Besieged", "#road")
    move_on(dm, "Scavenge", "Scavenging")

    ann.sees("6 actions left")  # three legs, the site, and a proficiency bonus of 2
    ann.never_sees("Besieged")
    ann.opens("Scavenge")
    for skill in ("Survival", "Investigation", "Perception"):  # each is offered two
        ann.tap(f"Fewer: {skill}")
    ann.check("scavenge")
    ann.play("Roll them all")
    ann.sees("3 actions left")
    dm.sees("Wren 3, Brannoch 6")
    dm.check("dashboard-scavenging")


def home(dm, ann, bob, preset):
    dm.opens("Come home")
    dm.check("finish")
    dm.play("Come home")
    bob.sees("each earn 100 gp 5 sp")
    bob.sees("28 / 28 HP")
    if preset == "Supply":
        bob.sees(re.compile("Hireling.* 2 sp"), "#recent")  # for the one day that passed
    bob.check("sheet-home")

    total = "5 sp" if preset == "Supply" else "1 cp"  # a box of rations, or torches
    bob.play(f"Restock Brannoch’s usual kit for {total}")
    expect(bob.page.get_by_text("Restock my usual kit")).to_have_count(0)

    ann.opens("Take level 4")
    ann.play("Take the average HP")
    ann.sees("Ranger 4")
    dm.page.get_by_role("link", name="The last job’s recap").click()
    dm.sees("The job was completed", "#recap")
    dm.is_("live")  # catching up would put the button's words back
    dm.tap("Copy as Markdown")
    dm.sees("Copied")
    dm.check("job-ended")
