import pytest

from characters.models import Character
from rules.kits import KITS
from tests.characters.playing import GP, advance, amounts, said, sheet


def test_a_name_is_all_that_a_character_needs(table):
    ilo = table.ann.post("characters", name="Ilo")
    assert (ilo["level"], ilo["proficiency_bonus"], ilo["ac"]) == (1, 2, 10)
    assert ilo["scores"] == dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)
    assert (ilo["owner"], ilo["items"], ilo["copper"]) == (table.ann.member_id, [], 0)


def test_hp_left_out_are_the_whole_die_and_then_its_average(table):
    ilo = table.ann.post("characters", name="Ilo", level=3, hit_die="d10", scores={"con": 14})
    assert ilo["hp"] == ilo["hp_max"] == 12 + 8 + 8
    assert ilo["hit_dice"] == [{"sides": 10, "total": 3, "left": 3}]


def test_names_stay_as_they_were_typed(table):
    for name in ("Ilo Varèse", "李", "<b>x</b>", "=1+1", "@everyone"):
        made = table.ann.post("characters", name=f" {name} ")
        assert made["name"] == name
        assert name in said(made)


def test_bad_values_are_named_and_change_nothing(table):
    ilo = sheet(table.ann)
    before = table.ann.get(ilo.path)
    for cause, values in {
        "name": {"name": "  "},
        "100": {"name": "x" * 101},
        "level": {"level": 21},
        "scores.str": {"scores": {"str": 0}},
        "scores.luck": {"scores": {"luck": 12}},
        "maximum of 8": {"hp": 9, "level": 2},
        "exhaustion": {"exhaustion": 7},
        "not a sum of money": {"copper": "plenty"},
        "hit_die": {"hit_die": 7},
        "Level 2 has 2 Hit Dice": {"level": 2, "hit_dice": [{"sides": 8, "total": 3, "left": 3}]},
        "left": {"hit_dice": [{"sides": 8, "total": 3}]},
        "20000": {"notes": "x" * 20_001},
    }.items():
        assert cause in ilo.rejects_edit(**values)
    assert table.ann.get(ilo.path) == before


def test_a_change_to_one_score_or_skill_keeps_the_rest(table):
    ilo = sheet(table.ann, scores={"str": 16}, skills={"stealth": "expert", "arcana": "proficient"})
    after = ilo.edit(scores={"dex": 14}, skills={"arcana": "none"})
    assert (after["scores"]["str"], after["scores"]["dex"]) == (16, 14)
    assert after["skills"] == {"stealth": "expert"}


def test_a_players_correction_shows_as_set_by_hand(table):
    event = sheet(table.ann).edit(hp=3)["event"]
    assert event["by_hand"]
    assert "HP 3" in event["summary"]


def test_hp_and_notes_saved_by_two_people_both_stand(table):
    ilo = sheet(table.ann, notes="Owes Tam.")
    ilo.by(table.dm).do("damage", amount=3)
    after = ilo.edit(notes="Paid Tam.", notes_was="Owes Tam.")
    assert (after["hp"], after["notes"]) == (5, "Paid Tam.")


def test_the_dm_acts_for_an_absent_player_and_another_player_cannot(table):
    ilo = sheet(table.ann)
    assert "not yours" in ilo.by(table.bob).refuses("damage", amount=1, status=403)
    assert ilo.by(table.dm).edit(hp=2)["event"]["actor"]["id"] == table.dm.member_id


def test_only_a_dm_hands_a_character_over(table):
    ilo = sheet(table.ann)
    ilo.refuses("", owner=table.bob.member_id, status=403)
    ilo.by(table.dm).edit(owner=table.bob.member_id)
    assert ilo.by(table.bob).do("damage", amount=1)["hp"] == 7


def test_closed_sheets_hide_a_sheet_and_its_money_but_not_who_is_there(table):
    ilo = sheet(table.ann, copper=GP)
    rope = ilo.add("Rope")
    assert ilo.by(table.bob)["copper"] == GP
    table.house_rules(open_sheets=False)
    for path in (ilo.path, rope.path, f"{rope.path}/odds", f"{ilo.path}/restock-kit"):
        table.bob.refused(404, f"GET {path}")
    assert table.bob.all("characters") == table.bob.all("ledger") == []
    assert table.bob.all("roster") == [{"id": ilo.id, "name": "Ilo"}]


def test_armour_counts_once_it_is_worn(table):
    ilo = sheet(table.ann, scores={"dex": 18})
    mail = ilo.add("Scale mail")
    assert ilo["ac"] == 10 + 4
    mail.edit(equipped=True)
    ilo.add("Shield", equipped=True)
    assert ilo.edit(ac_bonus=1)["ac"] == 14 + 2 + 2 + 1


def test_an_unarmoured_ac_set_by_hand_holds_until_armour_is_worn(table):
    ilo = sheet(table.ann, scores={"dex": 16}, unarmoured_ac=16)
    ilo.add("Shield", equipped=True)
    assert ilo["ac"] == 18
    leather = ilo.add("Leather armour", equipped=True)
    assert ilo["ac"] == 11 + 3 + 2
    leather.edit(equipped=False)
    assert ilo.edit(unarmoured_ac=None)["ac"] == 10 + 3 + 2


def test_the_monk_and_barbarian_kits_bring_their_unarmoured_defence(table):
    assert sheet(table.ann, kit="monk", scores={"dex": 16, "wis": 14})["ac"] == 10 + 3 + 2
    barbarian = sheet(table.ann, kit="barbarian", scores={"dex": 14, "con": 18})
    barbarian.item("Hide armour").edit(equipped=False)
    assert barbarian["ac"] == 10 + 2 + 4


def test_a_kit_fills_in_a_first_level_sheet(table):
    ilo = table.ann.post("characters", name="Ilo", kit="Fighter")
    assert (ilo["class_name"], ilo["hp"], ilo["ac"], ilo["hit_die"]) == ("Fighter", 12, 18, 10)
    assert amounts(ilo["items"]).items() >= {"Longsword": 1, "Torches": "d10"}.items()
    assert [(each["name"], each["value"]) for each in ilo["trackers"]] == [("Second Wind", 1)]


@pytest.mark.parametrize("inventory", ["dice", "supply"])
def test_no_kit_starts_overloaded_or_without_food_and_light(table, inventory):
    table.house_rules(inventory=inventory, capacity=True)
    for kit in KITS:
        made = table.ann.post("characters", name=kit, kit=kit)
        assert (made["load_details"]["excess"], made["load_details"]["loose"]) == (0, 0), kit
        assert made["boxes"] <= made["supply_score"]
        assert {"Rations", "Torches"} <= amounts(made["items"]).keys()
        assert not {0, "last", "empty"} & {*amounts(made["items"]).values()}


def test_nobody_dies_until_the_dm_says_so(table):
    ilo = sheet(table.ann)
    ilo.do("damage", amount=99)
    assert not ilo.edit(exhaustion=6)["dead"]
    ilo.refuses("mark-dead", status=403)
    assert ilo.by(table.dm).do("mark-dead")["dead"]


def test_the_dead_do_nothing_until_they_are_revived(table):
    ilo = sheet(table.dm)
    torches = ilo.add("Torches")
    ilo.do("mark-dead")
    assert "dead" in ilo.refuses("heal", amount=5)
    assert "dead" in torches.refuses("use", override=True)
    assert ilo.do("revive")["hp"] == 1
    assert torches.do("use", (20, 3))["die"] == "d20"


def test_deleting_a_character_in_mid_job_loses_nothing_and_the_job_goes_on(supply_table):
    table = supply_table
    ilo, tam = sheet(table.ann, copper=10 * GP), sheet(table.bob, "Tam")
    mule = ilo.hire("mule")
    ilo.add("Torches", boxes=2).do("load", carrier=mule.id)
    tam.add("Rope", boxes=3).do("load", carrier=mule.id)
    job = table.depart(ilo, tam)
    table.dm.delete(ilo.path)
    home = table.bob.get("home")
    assert (amounts(home["stash"]), home["copper"]) == ({"Torches": 2}, 2 * GP)
    assert (mule["employer"], mule["load"]) == (None, 3)
    assert advance(table, job)["leg"] == 1
    assert any("Ilo leaves" in event["summary"] for event in table.bob.all("events"))


def test_undo_brings_a_deleted_character_back_whole(supply_table):
    ilo = sheet(supply_table.ann, kit="ranger")
    ilo.item("Arrows").do("load", carrier=ilo.hire("mule").id, quantity=2)
    ilo.suffer("Wound")
    ilo.edit(debt=GP)
    paths = (ilo.path, "home", "carriers", "ledger")
    before = [supply_table.ann.get(path) for path in paths]
    supply_table.ann.undo(supply_table.ann.delete(ilo.path))
    assert [supply_table.ann.get(path) for path in paths] == before


def test_a_campaign_holds_200_characters(table):
    blank = {"campaign_id": table.id, "name": "Extra", "hp": 1, "hp_max": 1, "hit_dice": []}
    Character.objects.bulk_create(Character(**blank) for _ in range(199))
    sheet(table.ann)
    error = table.dm.refused(409, "POST characters", name="One more", override=True)
    assert "200 characters" in error["message"]


def test_hit_dice_that_change_the_level_say_so(table):
    ilo = sheet(table.ann)
    reply = table.ann.patch(ilo.path, hit_dice=[{"sides": 10, "total": 9, "left": 4}])
    assert "Hit Dice 4 of 9d10 and level 9." in reply["event"]["summary"]
