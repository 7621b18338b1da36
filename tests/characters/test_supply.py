import pytest

from tests.characters.playing import GP, advance, come_home, named, rolled, said, sheet


@pytest.fixture
def table(supply_table):
    return supply_table


def test_boxes_give_their_die_and_a_1_or_2_takes_one(table):
    torches = sheet(table.ann).add("Torches", boxes=5)
    assert torches.do("use", (12, 3))["boxes"] == 5
    for sides, left, die in ((12, 4, "d10"), (10, 3, "d8"), (8, 2, "d6"), (6, 1, "d4")):
        used = torches.do("use", (sides, 2))
        assert (used["boxes"], used["die"]) == (left, die)
    assert torches.do("use", (4, 1))["die"] == "empty"
    assert "no Torches left" in torches.refuses("use")


def test_a_box_costs_its_price(table):
    ilo = sheet(table.ann, copper=20 * GP, scores={"int": 20})
    prices = {"Arrows": GP, "Bandages": GP, "Iron rations": 2 * GP, "Rations": 50, "Oil": 50}
    for name in (*prices, "Torches", "Spell components"):
        assert ilo.do("buy", name=name)["boxes"] == 1
    charged = {line["memo"]: -line["copper"] for line in table.ann.all("ledger")[1:]}
    assert charged == prices | {"Torches": 10, "Spell components": 5 * GP}


def test_a_resource_has_five_boxes_even_for_a_dm(table):
    arrows = sheet(table.dm, copper=GP).add("Arrows", boxes=5)
    assert "5 boxes" in arrows.refuses("restock", override=True)
    assert "boxes" in arrows.rejects_edit(boxes=6)


def test_nobody_buys_or_is_given_boxes_past_their_intelligence(table):
    ilo, tam = sheet(table.ann, copper=9 * GP, scores={"int": 6}), sheet(table.bob, "Tam")
    ilo.add("Torches", boxes=5)
    assert "Supply score of 6" in ilo.refuses("buy", name="Arrows", count=2)
    rope = tam.add("Rope", boxes=3)
    assert "Supply score of 6" in rope.refuses("give", character=ilo.id)
    rope.do("give", character=ilo.id, quantity=1)
    assert (ilo["boxes"], tam["boxes"]) == (6, 2)


def test_when_a_score_drops_nothing_is_deleted(table):
    ilo = sheet(table.ann)
    ilo.add("Torches", boxes=5)
    after = ilo.edit(scores={"int": 3, "str": 4})
    assert (after["boxes"], after["supply_score"], after["load_details"]["excess"]) == (5, 3, 1)


def test_potions_are_counted_and_work_at_once_in_a_fight(table):
    ilo = sheet(table.ann, hp=1)
    potions = ilo.add("Potion of healing", quantity=2)
    table.dm.post("start-fight")
    assert potions.do("use", (4, 1), (4, 1))["quantity"] == 1
    assert (ilo["hp"], ilo["boxes"]) == (5, 0)


def test_points_and_retrieval_checks_belong_to_resource_dice(table):
    ilo = sheet(table.ann, tools=["Carpenter's tools"])
    arrows = ilo.add("Arrows", boxes=1)
    assert "plays without" in arrows.refuses("retrieve")
    assert "plays without" in arrows.refuses("restock", pay_with="retrieval_point")
    assert "plays without" in arrows.refuses("restock", pay_with="crafting_point")


def test_a_fight_marks_what_is_used_and_its_end_rolls_each_once(table):
    ilo = sheet(table.ann)
    arrows = ilo.add("Arrows", boxes=3)
    ilo.add("Torches", boxes=2)
    table.dm.post("start-fight")
    for _ in range(2):
        used = arrows.do("use")
        assert (used["marked"], used["boxes"], rolled(used)) == (True, 3, [])
    table.dm.post("end-fight", rolls=[{"sides": 8, "face": 2}])
    assert (ilo.holdings(), arrows["marked"]) == ({"Arrows": 2, "Torches": 2}, False)


def test_boxes_that_are_given_away_after_a_use_are_not_rolled_as_well(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    arrows = ilo.add("Arrows", boxes=4)
    table.dm.post("start-fight")
    arrows.do("use")
    arrows.do("give", character=tam["id"], quantity=2)
    table.dm.post("end-fight", rolls=[{"sides": 6, "face": 1}])
    assert (ilo.holdings(), tam.holdings()) == ({"Arrows": 1}, {"Arrows": 2})


def test_marked_boxes_are_rolled_even_if_they_were_stashed_or_their_owner_fell(table):
    ilo, tam = sheet(table.ann), sheet(table.dm, "Tam")
    arrows, bolts = ilo.add("Arrows", boxes=3), tam.add("Bolts", boxes=2)
    table.dm.post("start-fight")
    arrows.do("use")
    bolts.do("use")
    arrows.do("stash")
    tam.do("mark-dead")
    table.dm.post("end-fight", rolls=[{"sides": 8, "face": 1}, {"sides": 6, "face": 1}])
    assert (arrows["boxes"], bolts["boxes"]) == (2, 1)


def test_someone_at_home_is_not_in_the_partys_fight(table):
    torches = sheet(table.ann).add("Torches", boxes=2)
    table.depart(sheet(table.bob, "Tam"))
    table.dm.post("start-fight")
    assert torches.do("use", (6, 1))["boxes"] == 1


def test_a_lost_box_comes_back_on_1_or_2_of_the_smaller_die(table):
    ilo = sheet(table.ann)
    arrows, rope = ilo.add("Arrows", boxes=3), ilo.add("Rope", boxes=1)
    arrows.do("use", (8, 1))
    assert arrows.do("recover", (6, 2))["boxes"] == 3
    rope.do("use", (4, 1))
    assert rope.do("recover", (4, 1))["boxes"] == 1


def test_there_is_one_try_for_each_loss_until_the_next_use_or_leg(table):
    ilo = sheet(table.ann)
    bolts = ilo.add("Bolts", boxes=5)
    job = table.depart(ilo)
    bolts.do("use", (12, 1))
    assert bolts.do("recover", (10, 3))["boxes"] == 4
    assert "one try" in bolts.refuses("recover")
    bolts.do("use", (10, 1))
    bolts.do("use", (8, 8))
    assert "one try" in bolts.refuses("recover")
    bolts.do("use", (8, 1))
    advance(table, job)
    assert "one try" in bolts.refuses("recover")


def test_burnt_torches_are_not_recovered(table):
    torches = sheet(table.ann).add("Torches", boxes=2)
    torches.do("use", (6, 1))
    assert "arrows, bolts and rope" in torches.refuses("recover")


def test_a_box_is_not_recovered_past_the_supply_score(table):
    ilo = sheet(table.ann, copper=GP, scores={"int": 3})
    arrows = ilo.add("Arrows", boxes=3)
    arrows.do("use", (8, 1))
    ilo.do("buy", name="Torches")
    assert "Supply score of 3" in arrows.refuses("recover")


def test_the_fighter_has_room_for_6_boxes_and_the_wizard_for_5(table):
    for strength, gear, room in (
        (16, ("Chain mail", "Longsword", "Shield", "Bedroll"), 6),
        (8, ("Staff", "Bedroll", "Spellbook", "Dagger", "Focus"), 5),
    ):
        ilo = sheet(table.ann, scores={"str": strength})
        for name in gear:
            ilo.add(name)
        assert ilo["capacity"] - ilo["load"] == room


def test_the_load_is_boxes_gear_after_the_free_copy_and_full_thousands_of_coins(table):
    ilo = sheet(table.ann, copper="1,989 gp 9 sp")
    ilo.add("Arrows", boxes=3)
    ilo.add("Dagger", quantity=2)
    ilo.add("Dagger")
    ilo.add("Gem")
    assert [ilo["load_details"][part] for part in ("boxes", "gear", "coin")] == [3, 2, 1]
    assert ilo.do("gain-money", copper=1)["load"] == 7


def test_with_dice_capacity_is_an_option_and_dice_weigh_by_size(table):
    table.house_rules(inventory="dice", capacity=False)
    ilo = sheet(table.ann, scores={"str": 5})
    arrows = ilo.add("Arrows")
    for die, weight in (("last", 0), ("d4", 1), ("d12", 5), ("d20", 6)):
        arrows.edit(die=die)
        assert ilo["load"] == weight
    assert rolled(ilo.do("check", skill="arcana")) == [20]
    table.house_rules(capacity=True)
    assert rolled(ilo.do("check", skill="arcana")) == [20, 20]


def test_overloading_is_allowed_and_hinders_d20_rolls_but_never_usage_dice(table):
    ilo = sheet(table.ann, copper=GP, scores={"str": 5})
    club, torches = ilo.add("Club"), ilo.add("Torches", boxes=4)
    assert rolled(ilo.do("check", skill="arcana")) == [20]
    torches.do("restock")
    check = ilo.do("check", skill="arcana")
    assert "Capacity" in check["event"]["detail"]
    for reply in (check, ilo.do("check", saving_throw="wis"), club.do("attack")):
        assert rolled(reply) == [20, 20]
    assert rolled(torches.do("use")) == [12]


def test_at_5_over_moving_takes_a_check_that_exhausts_once_a_scene(table):
    ilo = sheet(table.ann)
    ilo.add("Tent", quantity=7)
    assert "without a check" in ilo.refuses("strain")
    ilo.add("Bedroll")
    assert ilo.do("strain", (20, 15), (20, 20))["exhaustion"] == 0
    assert ilo.do("strain", (20, 14), (20, 20))["exhaustion"] == 1
    assert ilo.do("strain", (20, 1), (20, 1))["exhaustion"] == 1
    table.dm.post("start-fight")
    assert ilo.do("strain", (20, 1), (20, 1))["exhaustion"] == 2


def test_containers_hold_what_is_not_worn_and_never_raise_capacity(table):
    ilo = sheet(table.ann)
    ilo.add("Chain mail", equipped=True)
    ilo.add("Tent", quantity=7)
    for name in ("Backpack", "Large satchel", "Bandolier", "Quiver"):
        ilo.add(name)
    load = ilo["load_details"]
    assert (load["total"], load["capacity"], load["loose"]) == (18, 10, 14 - 12)
    ilo.add("Arrows", boxes=3)
    assert ilo["load_details"]["loose"] == 2


def test_working_through_the_homecomings_rest_makes_a_box_and_loses_the_rest(table):
    ilo, tam = sheet(table.ann, hp=1, background="Guild artisan"), sheet(table.bob, "Tam")
    arrows = tam.add("Arrows", boxes=1)
    job = table.depart(ilo, tam)
    ilo.do("work-through-rest", item=arrows.id)
    assert arrows["boxes"] == 1
    come_home(table, job)
    assert (arrows["boxes"], ilo["hp"], ilo["exhaustion"], ilo["working_on"]) == (2, 1, 0, None)


def test_working_through_the_interlude_also_exhausts(table):
    ilo = sheet(table.ann, hp=1, background="Guild artisan")
    arrows = ilo.add("Arrows", boxes=1)
    wind = ilo.track("Second Wind", value=0, refresh="short_rest")
    job = table.depart(ilo)
    ilo.do("work-through-rest", item=arrows.id)
    table.ann.post(f"{job}/interlude")
    assert (arrows["boxes"], ilo["exhaustion"], wind["value"]) == (2, 1, 0)
    ilo.refuses("spend-hit-dice")


def test_working_takes_a_background_materials_and_room(table):
    ilo = sheet(table.ann, scores={"int": 2})
    arrows = ilo.add("Arrows", boxes=1)
    assert "background" in ilo.refuses("work-through-rest", item=arrows.id)
    ilo.edit(background="Fletcher")
    table.dm.patch("place", lacks_materials=True)
    assert "no materials" in ilo.refuses("work-through-rest", item=arrows.id)
    arrows.edit(boxes=2)
    assert "Supply score" in ilo.refuses("work-through-rest", item=arrows.id)
    assert ilo["working_on"] is None


def test_a_worker_whose_work_has_gone_rests_after_all(table):
    table.house_rules(job_cycle=False)
    ilo = sheet(table.ann, hp=1, background="Fletcher")
    arrows = ilo.add("Arrows", boxes=1)
    ilo.do("work-through-rest", item=arrows.id)
    table.ann.delete(arrows.path)
    assert ilo.do("rest", length="long")["hp"] == 8


def test_a_flashback_costs_3_supply_and_gives_one_weightless_use_a_job(table):
    ilo = sheet(table.ann)
    assert ilo.do("prepare-flashback")["supply_score"] == 7
    assert "on a job" in ilo.refuses("declare-flashback", name="A skeleton key")
    job = table.depart(ilo)
    assert "at home" in ilo.refuses("prepare-flashback", prepared=False)
    declared = ilo.do("declare-flashback", name="Plate armour")
    assert (declared["load"], named(declared["items"], "Plate armour")["quantity"]) == (0, 1)
    assert "has had" in ilo.refuses("declare-flashback", name="Another")
    assert "none left" in said(ilo.item("Plate armour").do("use"))
    come_home(table, job)
    assert ilo["supply_score"] == 10


def test_a_flashback_item_is_gone_once_used_or_at_homecoming(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    for each in (ilo, tam):
        each.do("prepare-flashback")
    job = table.depart(ilo, tam)
    for each in (ilo, tam):
        each.do("declare-flashback", name="A key")
    used = ilo.item("A key").do("use")
    assert table.dm.all(f"{job}/forecast") == []
    assert (ilo.holdings(), tam.holdings()) == ({}, {"A key": 1})
    assert "unused: Tam’s A key" in said(come_home(table, job))
    assert tam.holdings() == {}
    table.ann.refused(409, f"POST events/{used['event']['id']}/undo")


def test_a_flashback_needs_room_set_aside_at_home(table):
    ilo = sheet(table.ann, scores={"int": 7})
    ilo.add("Torches", boxes=5)
    assert "Supply score of 4" in ilo.refuses("prepare-flashback")
    table.depart(ilo)
    assert "no Supply aside" in ilo.refuses("declare-flashback", name="A key")


def test_the_dm_can_undo_a_flashback_in_the_players_own_words(table):
    ilo = sheet(table.ann)
    ilo.do("prepare-flashback")
    table.depart(ilo)
    table.dm.undo(ilo.do("declare-flashback", name="A wish"))
    ilo.do("declare-flashback", name="A key")
    assert ilo.holdings() == {"A key": 1}


def test_switching_flashbacks_off_gives_the_3_back(table):
    ilo = sheet(table.ann)
    ilo.do("prepare-flashback")
    table.house_rules(flashback=False)
    assert "plays without" in ilo.refuses("prepare-flashback")
    assert ilo["supply_score"] == 10


def test_the_dm_edits_each_classs_list_of_flashback_items(table):
    usual = table.ann.get("home")["flashbacks"]["rogue"]
    table.ann.refused(403, "POST home/flashbacks", class_name="Rogue", objects=["A wish"])
    edited = table.dm.post("home/flashbacks", class_name="Rogue", objects=["A forged pass"])
    assert edited["flashbacks"]["rogue"] == ["A forged pass"]
    reset = table.dm.post("home/flashbacks", class_name="rogue", objects=[])
    assert reset["flashbacks"]["rogue"] == usual


def test_no_sixth_box_is_recovered_or_made(table):
    ilo = sheet(table.dm, background="Fletcher")
    arrows = ilo.add("Arrows", boxes=5)
    assert "missing" in arrows.refuses("recover", override=True)
    assert "full" in ilo.refuses("work-through-rest", item=arrows.id, override=True)
