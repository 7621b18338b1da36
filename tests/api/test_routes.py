"""The routes, fields and statuses that clients rely on. Renaming any of them breaks a client."""

import pytest

from tests.cast import Person, real

SCORES = {"str": 14, "dex": 12, "con": 14, "int": 16, "wis": 10, "cha": 8}
SHEET = {"name": "Ilo", "level": 4, "scores": SCORES, "hp_max": 30, "hit_die": 8, "copper": 50_000}


def picked(reply, *names):
    return tuple(reply[name] for name in names)


def without_event(reply):
    return {name: value for name, value in reply.items() if name != "event"}


def make_ilo(table):
    return f"characters/{table.ann.post('characters', **SHEET)['id']}"


def add(table, character, **item):
    return f"items/{table.ann.post(f'{character}/items', **item)['id']}"


@pytest.fixture
def ilo(table):
    return make_ilo(table)


@pytest.mark.parametrize(
    ("preset", "inventory"), [("generous", "dice"), ("harsh", "dice"), ("supply", "supply")]
)
def test_a_campaign_starts_from_a_preset(db, preset, inventory):
    dm = Person("dm")
    reply = dm.send("POST", "/campaigns", {"name": "Fens", "preset": preset})
    made = reply.json()
    assert reply.status_code == 201
    assert (made["name"], made["house_rules"]["inventory"]) == ("Fens", inventory)
    assert dm.get("/campaigns")["results"] == [dm.get(f"/campaigns/{made['id']}")] == [made]


def test_a_new_campaign_takes_house_rules_over_its_preset(db):
    made = Person("dm").post(
        "/campaigns", name="Fens", preset="harsh", house_rules={"edition": 2024}
    )
    assert picked(made["house_rules"], "restock", "edition") == ("step", "2024")


def test_only_the_house_rules_that_are_sent_change(table):
    before = table.dm.get("")["house_rules"]
    reply = table.dm.patch("", name="Fens", house_rules={"last_use": False})
    assert before["last_use"] is True
    assert picked(reply, "name", "house_rules") == ("Fens", before | {"last_use": False})
    assert without_event(reply) == table.ann.get("")


def test_an_invitation_seats_a_player_whom_a_dm_can_promote(table):
    invitation = table.dm.post("invitations")
    assert invitation["url"] == f"http://testserver/join/{invitation['code']}"
    seat = table.outsider.post(f"/invitations/{invitation['code']}/accept")["member"]
    assert seat in table.dm.all("members")
    assert seat["role"] == "player"
    reply = table.dm.patch(f"members/{seat['id']}", role="dm", external_id="8035")
    assert picked(reply, "role", "external_id") == ("dm", "8035")
    assert without_event(reply) == table.ann.get(f"members/{seat['id']}")


def test_a_character_shows_what_was_sent_and_what_follows_from_it(table):
    reply = table.ann.send("POST", "characters", SHEET)
    sheet = without_event(reply.json())
    assert reply.status_code == 201
    assert table.ann.get(f"characters/{sheet['id']}") == sheet
    assert table.ann.all("characters") == [sheet]
    assert picked(sheet, *SHEET) == tuple(SHEET.values())
    assert sheet["hit_dice"] == [{"sides": 8, "total": 4, "left": 4}]
    assert picked(sheet, "hp", "temp_hp", "debt", "items", "levels_due") == (30, 0, 0, [], 0)
    assert picked(sheet, "capacity", "retrieval_points", "crafting_points") == (14, 2, 3)
    assert all(type(sheet[name]) is int for name in ("load", "scavenging_actions"))


def test_whatever_a_character_is_made_with_can_be_patched(table, ilo):
    changes = {"name": "Wren", "level": 3, "hp_max": 20, "hit_die": 12, "copper": 7}
    sheet = table.ann.patch(ilo, **changes, scores={"dex": 18})
    assert picked(sheet, *changes, "scores") == (*changes.values(), SCORES | {"dex": 18})
    assert (sheet["hp"], sheet["hit_dice"]) == (20, [{"sides": 12, "total": 3, "left": 3}])


def test_hp_is_set_damaged_and_healed(table, ilo):
    assert picked(table.ann.patch(ilo, hp=20, temp_hp=3), "hp", "temp_hp") == (20, 3)
    assert picked(table.ann.post(f"{ilo}/damage", amount=7), "hp", "temp_hp") == (16, 0)
    assert table.ann.post(f"{ilo}/heal", amount=99)["hp"] == 30


def test_an_item_is_filled_in_from_the_catalogue_and_shows_its_odds(table, ilo):
    item = add(table, ilo, name=" ARROWS ", die="d8")
    arrows = table.ann.get(item)
    assert picked(arrows, "name", "die", "boxes", "quantity") == ("Arrows", "d8", None, None)
    assert arrows["odds"]["mean_uses"] == 4 + 3 + 2 + 1
    assert table.ann.get(ilo)["items"] == [arrows]
    for die in ("d20", "d12", "d10", "d6", "d4", "last", "empty"):
        assert table.ann.patch(item, die=die)["die"] == die
    assert table.ann.get(add(table, ilo, name="Dagger", quantity=2))["quantity"] == 2


@pytest.mark.parametrize("pay_with", ["gold", "retrieval_point", "crafting_point"])
def test_an_item_is_used_and_restocked(table, ilo, pay_with):
    item = add(table, ilo, name="Arrows", die="d8")
    table.ann.patch(ilo, tools=[table.ann.get(item)["traits"]["tool"]])
    used = table.ann.post(f"{item}/use", rolls=real((8, 2)))
    assert used["die"] == "d6"
    assert without_event(used) == table.ann.get(item)
    restocked = table.ann.post(f"{item}/restock", pay_with=pay_with)
    assert restocked["odds"]["mean_uses"] > used["odds"]["mean_uses"]


def test_a_given_item_keeps_its_id_and_its_die(table, ilo):
    item, bram = (
        add(table, ilo, name="Torches", die="d6"),
        table.bob.post("characters", name="Bram"),
    )
    given = table.ann.post(f"{item}/give", character=bram["id"])
    assert picked(given, "character", "die") == (bram["id"], "d6")
    assert without_event(given) == table.bob.get(item)


def test_a_lost_box_is_recovered(supply_table):
    ann, item = supply_table.ann, add(supply_table, make_ilo(supply_table), name="Arrows", boxes=3)
    sides = ann.refused(409, f"POST {item}/use", rolls=[])["sides"]
    assert ann.post(f"{item}/use", rolls=real((sides, 1)))["boxes"] == 2
    sides = ann.refused(409, f"POST {item}/recover", rolls=[])["sides"]
    assert ann.post(f"{item}/recover", rolls=real((sides, 1)))["boxes"] == 3


def test_a_declared_weapon_is_improvised_onto_the_sheet(table, ilo):
    table.house_rules(improvise_mode="declared")
    build = {"damage": "d6", "durability": "d4", "properties": ["light"]}
    sheet = table.ann.post(f"{ilo}/improvise-weapon", **build, rolls=real((20, 20)), bonus=10)
    assert [item["die"] for item in sheet["items"]] == ["d4"]
    assert sheet["event"]["success"] is True


def test_a_check_and_a_plain_roll_show_their_totals_in_the_event(table, ilo):
    sheet = table.ann.post(f"{ilo}/check", skill="athletics", dc=13, rolls=real((20, 11)))
    assert (sheet["name"], *picked(sheet["event"], "total", "success")) == ("Ilo", 13, True)
    rolled = table.ann.post("roll", formula="2d4+2", rolls=real((4, 1), (4, 4)))
    assert rolled["event"]["total"] == 7


def test_a_job_goes_from_planned_to_ended(table, ilo):
    terms = {"title": "Mill", "proximity": "near", "leg_count": 2, "pay": 900, "dm_notes": "Ghoul"}
    job = table.dm.post("jobs", **terms)
    path, sheet = f"jobs/{job['id']}", table.ann.patch(ilo, hp=10)
    assert picked(job, *terms, "phase") == (*terms.values(), "planned")
    assert table.dm.all("jobs") == [table.dm.get(path)] == [without_event(job)]
    assert table.dm.patch(path, pay=1000)["pay"] == 1000

    def step(name, **values):
        return picked(table.dm.post(f"{path}/{name}", **values), "phase", "leg", "interlude_leg")

    assert step("offer")[0] == "offered"
    assert step("depart", party=[sheet["id"]]) == ("road", 0, None)
    assert step("advance", from_leg=0) == ("road", 1, None)
    assert step("interlude", from_leg=1) == ("road", 2, 2)
    rested = table.ann.post(f"{ilo}/spend-hit-dice", count=2, rolls=real((8, 3), (8, 4)))
    assert (rested["hp"], rested["hit_dice"][0]["left"]) == (10 + 3 + 2 + 4 + 2, 2)
    assert step("advance") == ("site", 3, 2)
    assert step("advance") == ("scavenging", 4, 2)
    assert step("finish", outcome="completed")[0] == "ended"
    assert table.ann.get(ilo)["copper"] == SHEET["copper"] + 1000


def test_notes_that_were_never_written_are_blank(table):
    table.dm.post("jobs", title="Mill")
    assert [job["dm_notes"] for job in table.dm.all("jobs")] == [""]


def test_fights_and_days_reply_with_the_campaign(table):
    replies = [table.dm.post(name) for name in ("start-fight", "end-fight", "pass-day")]
    assert [picked(each, "fighting", "day") for each in replies] == [(1, 0), (0, 0), (0, 1)]
    assert without_event(replies[-1]) == table.dm.get("")


def test_what_is_deleted_is_not_found(table, ilo):
    job = f"jobs/{table.dm.post('jobs', title='Mill')['id']}"
    for path in (add(table, ilo, name="Rope"), ilo, job):
        reply = table.dm.delete(path)
        assert path.endswith(reply["id"])
        assert reply["event"]["action"].startswith("delete-")
        table.dm.refused(404, f"GET {path}")


def test_an_event_says_who_did_what_and_whether_it_stands(table, ilo):
    used = table.ann.post(f"{add(table, ilo, name='Arrows', die='d8')}/use", rolls=real((8, 2)))
    event = used["event"]
    assert table.bob.all("events")[-1] == event
    assert event["at"].endswith("Z")
    assert picked(event["actor"], "id", "name") == (table.ann.member_id, "ann")
    assert picked(event, "action", "characters") == ("use-item", [used["character"]])
    assert "Arrows" in event["summary"]
    assert [picked(roll, "sides", "face", "typed") for roll in event["rolls"]] == [(8, 2, True)]
    assert picked(event, "total", "success", "undoes") == (None, None, None)
    assert picked(event, "dm_only", "undone") == (False, False)
    undone = table.dm.undo(used)
    assert without_event(undone) == event | {"undone": True}
    assert undone["event"]["undoes"] == event["id"]
