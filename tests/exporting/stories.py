"""Three campaigns which, between them, put something in every field that a campaign has."""

from tests.cast import real
from tests.exporting.files import upload
from tests.importing.samples import actor, item
from tests.pictures import picture, set_picture

SECRET = "HUSH"


def item_of(character, name):
    return next(f"items/{each['id']}" for each in character["items"] if each["name"] == name)


def plan(table, title, **terms):
    job = table.dm.post("jobs", title=title, **terms)
    return f"jobs/{job['id']}", [f"encounters/{leg['id']}" for leg in job["encounters"]]


def with_classes_and_spells(table, wren):
    """Wren holds up a spell on a friend from a file, who is dying."""
    marta = upload(table.dm, "characters/import", actor(item("weapon", "Club")))
    her = f"characters/{marta['id']}"
    table.dm.patch(
        her,
        classes=[{"name": "Warlock", "level": 2}, {"name": "Monk", "level": 1, "casting": "third"}],
        bonuses=[{"name": "Alert", "to": "initiative", "amount": 5}],
        ac_formulas=[{"name": "Scales", "base": 13, "adds": ["dex"]}],
        hp=0,
        death_saves={"successes": 1, "failures": 2},
    )
    table.dm.post(f"{her}/powers", name="Sacred Flame", dc=15)
    table.dm.post(f"{her}/powers", name="Claw", to_hit=4)
    spell = {"name": "Fade", "condition": "invisible", "ends": "dm", "concentration": True}
    table.dm.post(f"characters/{wren['id']}/effects", **spell, targets=[marta["id"]], override=True)


def with_turns(table, wren):
    """A dragon has breathed, and Wren owes a save."""
    dm = table.dm
    dm.post("monsters", name=f"{SECRET} wyrm", copy_of="Adult Red Dragon", notes=f"{SECRET} notes")
    foes = [{"name": f"{SECRET} wyrm", "disguise": "Smoke"}, {"name": "Ghoul", "hidden": True}]
    order = {each["name"]: each["id"] for each in dm.post("combatants", foes=foes)["combatants"]}
    smoke, her = f"combatants/{order['Smoke']}", [order[wren["name"]]]
    dm.post("next-turn")
    dm.patch(f"combatants/{dm.get('fight')['turn']}", initiative=40)
    dm.post(f"{smoke}/act", action="Fire Breath", targets=her)
    dm.post(f"{smoke}/act", action="Detect")
    dm.post("affect", targets=[order["Smoke"], *her], amount="2", effect="Slowed", rounds=3)
    dm.patch(smoke, hp=200, skips=True)
    dm.post("asks", characters=[wren["id"]], skill="stealth", ability="int")
    dm.post(f"characters/{wren['id']}/powers", name="Fireball")
    dm.post(f"{item_of(wren, 'Longbow')}/attack", target=order["Smoke"], rolls=real((20, 20)))


def with_scenes(table, job):
    """One of the site's has been played, and another is still secret."""
    dm, loot = table.dm, [{"item": "Oil", "die": "d6"}, {"item": "Jade", "price": 5}]
    check = {"skill": "stealth", "dc": 9, "cost": f"{SECRET} cost", "resource": "Oil"}
    secret = {"title": f"{SECRET} title", "guide": f"{SECRET} guide", "check": check}
    played, unseen = (
        f"encounters/{dm.post(f'{job}/scenes', **secret, **parts)['id']}"
        for parts in ({"prompt": "A hall.", "copper": 40}, {"loot": loot})
    )
    dm.patch(unseen, foes=[{"name": "Owlbear"}])
    dm.post(f"{unseen}/throttle", step="easier")
    set_picture(dm, played)
    set_picture(dm, unseen, picture("red"))
    for move in ("reveal", "show-picture", "hand-out"):
        dm.post(f"{played}/{move}")


def on_the_road(table):
    """Resource dice: one job done, and a fight in the interlude of the next."""
    dm, ann, bob = table.dm, table.ann, table.bob
    table.house_rules(restock="step", debt_interest_percent=10)
    wren = ann.post("characters", name="Wren Ashdown", kit="ranger", level=4, forager=True)
    li = bob.post("characters", name="李", background="Sage", unarmoured_ac=13, ac_bonus=1)
    lost = dm.post("characters", name="<b>Oake</b>", copper=700, notes="Owed a pint.\nTwo.")
    gone = dm.post("characters", name="=1+1", copper=50)
    her, him = f"characters/{wren['id']}", f"characters/{li['id']}"
    dm.post("catalogue", name="Eel pie", kind="resource", on_die=True, price=30, stock=4)
    dm.post("home/stash", name="Eel pie", die="d6", notes="Going off.")
    dm.patch("home", name="The Eel House", copper=120, upkeep=10, camp_actions=["Fish"])
    dm.patch("use-rates", torches=1.5)
    dm.post("prompts", table="complication", result=3, text=f"{SECRET} prompt")

    guild = dm.post("clients", name="The Millers", dm_notes=f"{SECRET} about a client")
    dm.post("clients", name=f"{SECRET} client")
    toll, _ = plan(table, "The Toll", client=guild["id"], leg_count=1, pay=6001, brief="Go.")
    dm.post(f"{toll}/offer")
    ann.post(f"{toll}/haggle", character=wren["id"], rolls=real((20, 19)))
    dm.post(f"{toll}/depart", party=[wren["id"], lost["id"], gone["id"]])
    dm.post(f"characters/{lost['id']}/mark-dead")
    dm.post(f"{toll}/finish", outcome="completed", xp=50)
    idle = table.depart(wren)
    for _ in range(2):
        dm.post(f"{idle}/interlude", override=True)
    dm.post(f"{idle}/finish", outcome="failed")
    dm.delete(f"characters/{gone['id']}")
    plan(table, f"{SECRET} plan", leg_count=2, proximity="far")

    mill, legs = plan(table, "The Mill", leg_count=3, dm_notes=f"{SECRET} about a job")
    dm.post(f"{mill}/roll-legs", rolls=real((10, 2), (10, 9), (10, 7)))
    dm.patch(legs[0], prompt="A ford.", notes=f"{SECRET} about a leg")
    dm.patch(legs[2], prompt=f"{SECRET} leg")
    for result, prompt in ((4, f"{SECRET} complication"), (6, "Pilgrims.")):
        complication = f"encounters/{dm.post(f'{mill}/complications', result=result)['id']}"
        dm.patch(complication, prompt=prompt)
    dm.post(f"{mill}/depart", party=[wren["id"]])
    dm.post(f"{mill}/advance")
    dm.post(f"{legs[0]}/reveal")
    dm.post(f"{complication}/reveal")
    with_scenes(table, mill)
    with_classes_and_spells(table, wren)
    ann.undo(ann.post(f"{her}/damage", amount=3))
    ann.post(f"{her}/damage", amount=9)
    ann.post(f"{mill}/interlude")
    ann.post(f"{her}/damage", amount=1)
    ann.post(f"{her}/spend-hit-dice", rolls=real((10, 2)))
    ann.post(f"{her}/gain-temp-hp", amount=4, timed=True)
    dm.patch(item_of(wren, "Torches"), die="d4")
    ann.post(f"{item_of(wren, 'Torches')}/retrieve", rolls=real((20, 1)))
    dm.post("start-fight", override=True)
    ann.post(f"{her}/improvise-shield", name="Lid", durability="d4", rolls=real((20, 19)))
    ann.post(f"{her}/improvise-weapon", rolls=real((20, 12)))
    with_turns(table, wren)
    dm.post("roll", formula="d20", secret=True, rolls=real((20, 13)))
    dm.post(f"{him}/level-up", override=True)
    dm.post("hand-out", characters=[li["id"]], levels=1)
    bob.patch(him, debt=250, exhaustion=2, retrieval_spent=1, crafting_spent=1)
    bob.post(f"{him}/trackers", name="Ki", maximum=5, value=3, refresh="dawn", refresh_by=2)
    bob.post(f"{him}/trackers", name="Luck", maximum=3, refresh_floor=1)
    bob.post(f"{him}/effects", name="Grave wound")
    acting = {"Acting-Member": bob.member_id}
    dm.send("POST", "roll", {"formula": "d4", "rolls": real((4, 4))}, acting)


def scavenging(table):
    """Supply: a party with a hireling, picking over the site."""
    dm, ann, bob = table.dm, table.ann, table.bob
    look = {"emblem": "moon", "colour": "teal"}
    ilo = ann.post(
        "characters", name="Ilo Varèse", scores={"int": 16}, background="Fletcher", **look
    )
    bran = bob.post("characters", name="Brannoch", copper=9000, forager=True)
    her, him = f"characters/{ilo['id']}", f"characters/{bran['id']}"
    arrows, rope, _ = (
        f"items/{ann.post(f'{her}/items', name=name, boxes=3)['id']}"
        for name in ("Arrows", "Rope", "Rations")
    )
    for inventory in ("dice", "supply"):
        table.house_rules(inventory=inventory)
    porter = bob.post(f"{him}/carriers", kind="hireling", name="Pell")
    dm.post(f"{rope}/load", carrier=porter["id"], quantity=2)
    ann.post(f"{her}/prepare-flashback")
    dm.post("home/flashbacks", class_name="Monk", objects=["A bell", "A bean"])

    job, legs = plan(table, "The Barrow", leg_count=1)
    dm.patch(legs[0], result=8)
    dm.post(f"{job}/open-checks", open=["arcana"])
    dm.post(f"{job}/prizes", check="arcana", dc=10, item="Candles", quantity=2, copper=40)
    dm.post(f"{job}/prizes", check="arcana", dc=30, item=f"{SECRET} prize", found=3)
    dm.post(f"{job}/prizes", check="arcana", dc=31, item="Oil", die="d6")
    dm.post("jobs/generate", leg_count=1)
    dm.post(f"{job}/depart", party=[ilo["id"], bran["id"]])
    dm.post(f"{job}/advance")
    table.house_rules(advancement="xp")
    dm.post("start-fight", foes=[{"name": "Rat"}])
    rat = next(each["id"] for each in dm.get("fight")["combatants"] if each["name"] == "Rat")
    dm.post(f"combatants/{rat}/damage", amount=5)
    dm.post("end-fight")
    dm.post("pass-day")
    dm.post(f"{job}/advance")
    dm.post(f"{job}/advance")
    ann.post(f"{her}/scavenge", checks={"arcana": 1}, rolls=real((20, 12)))
    bob.post(f"{him}/scavenge", checks={"survival": 1}, rolls=real((20, 12)))
    dm.post(f"{job}/give-finds")
    ann.post(f"{her}/declare-flashback", name="A bell")
    ann.post(f"{arrows}/use", rolls=real((8, 1)))
    ann.post(f"{her}/work-through-rest", item=arrows.removeprefix("items/"))
    ann.patch(her, days_hungry=1, days_on_iron=2, eats_iron_first=True)
    dm.patch("place", shop_open=True, lacks_materials=True, country="sparse")
    bob.post(f"{him}/forage", rolls=real((20, 20)))
    dm.post("start-fight")
    ann.post(f"{rope}/use")


def at_a_club(table):
    """An open table: two parties out and each in a fight, another at home, and an offer."""
    dm, ann, bob = table.dm, table.ann, table.bob
    table.house_rules(open_table=True)
    wren, pip = (ann.post("characters", name=name) for name in ("Wren", "Pip"))
    tam, odo = (bob.post("characters", name=name) for name in ("Tam", "Odo"))
    dm.patch("home", name="The Ferry House")
    marl = dm.post("clients", name="Old Marl", description="Keeps the ferry.", at_home=True)
    set_picture(dm, f"clients/{marl['id']}")
    gives = {"item": "Arrows", "quantity": 2, "copper": 5, "note": "Straight ones."}
    ann.post(f"characters/{pip['id']}/projects", name="Fletching", jobs=3, gives=gives)

    first = table.depart(wren)
    ann.post(f"characters/{wren['id']}/damage", amount=99)
    dm.post(f"{first}/finish", outcome="completed")
    ann.post(f"{first}/story", text="We never speak of the eels.")
    terms = {"starts_at": "2031-01-07T19:00Z", "seats": 1, "min_level": 1, "max_level": 3}
    offer, _ = plan(table, "Thursday", follows=first.removeprefix("jobs/"), **terms)
    dm.post(f"{offer}/offer")
    bob.post(f"{offer}/sign-up", character=odo["id"])
    ann.post(f"{offer}/sign-up", character=pip["id"])
    for one, foe in ((tam, "Wolf"), (wren, "Rat")):
        job = table.depart(one).removeprefix("jobs/")
        dm.post("pass-day", job=job)
        dm.post("start-fight", job=job, foes=[{"name": foe}])
    dm.post("start-fight", job="home")
