import pytest

from tests.characters.playing import GP, advance, come_home, said, sheet, total

CARPENTRY = ["Carpenter's tools"]
RETRIEVAL, CRAFTING = {"pay_with": "retrieval_point"}, {"pay_with": "crafting_point"}


def test_a_die_steps_down_the_whole_ladder_on_1_or_2(table):
    arrows = sheet(table.ann).add("Arrows")
    assert arrows.do("use", (20, 3))["die"] == "d20"
    for sides, after in ((20, "d12"), (12, "d10"), (10, "d8"), (8, "d6"), (6, "d4"), (4, "last")):
        assert arrows.do("use", (sides, 1 + sides // 2 % 2))["die"] == after
    last = arrows.do("use")
    assert (last["die"], last["event"]["rolls"]) == ("empty", [])
    assert "no Arrows left" in arrows.by(table.dm).refuses("use", override=True)


def test_without_the_last_use_a_failed_d4_is_empty(table):
    table.house_rules(last_use=False)
    arrows = sheet(table.ann).add("Arrows", die="d4")
    assert "without the last use" in arrows.rejects_edit(die="last")
    assert arrows.do("use", (4, 2))["die"] == "empty"


def test_real_dice_must_show_a_face_that_they_have(table):
    arrows = sheet(table.ann).add("Arrows", die="d8")
    assert "1 to 8" in arrows.rejects("use", (8, 0))
    assert "1 to 8" in arrows.rejects("use", (8, 9))
    used = arrows.do("use", (8, 2))
    assert (used["die"], used["event"]["rolls"][0]["typed"]) == ("d6", True)
    assert "Arrows drop from d8 to d6" in said(used)
    arrows.edit(die="d10")
    assert arrows.do("use", (10, 0))["event"]["rolls"][0]["face"] == 10


def test_a_resource_die_rolls_at_once_even_in_a_fight(table):
    arrows = sheet(table.ann).add("Arrows", die="d8")
    table.dm.post("start-fight")
    assert arrows.do("use", (8, 1))["die"] == "d6"


def test_a_potion_heals_even_as_its_die_drops(table):
    ilo = sheet(table.ann, hp_max=20, hp=1)
    assert ilo.add("Potion of healing", die="d4").do("use", (4, 1), (4, 3), (4, 4))["die"] == "last"
    assert ilo["hp"] == 1 + 3 + 4 + 2


def test_a_potion_can_be_used_on_another_who_is_there_and_alive(table):
    ilo, tam = sheet(table.ann, hp=1), sheet(table.bob, "Tam", hp=0)
    away, dead = sheet(table.dm, "Wren"), sheet(table.dm, "Old Hob")
    potion = ilo.add("Potion of healing", die="last")
    table.depart(ilo, tam, dead)
    dead.do("mark-dead")
    assert "at home" in potion.refuses("use", character=away.id)
    assert "dead" in potion.refuses("use", character=dead.id)
    assert potion.do("use", (4, 1), (4, 2), character=tam.id)["die"] == "empty"
    assert (ilo["hp"], tam["hp"]) == (1, 5)


@pytest.mark.parametrize(
    ("restock", "arrows", "potions"),
    [("full", "d20", "d20"), ("step", "d4", "last"), ("mixed", "d20", "last")],
)
def test_a_purchase_costs_the_price_once_and_gives_what_the_house_says(
    table, restock, arrows, potions
):
    table.house_rules(restock=restock)
    ilo = sheet(table.ann, copper=60 * GP)
    assert ilo.add("Arrows", die="empty").do("restock")["die"] == arrows
    assert ilo.add("Potion of healing", die="empty").do("restock")["die"] == potions
    assert ilo["copper"] == 9 * GP


def test_precious_goods_climb_through_the_last_use(table):
    table.house_rules(restock="step")
    ilo = sheet(table.ann, copper=1000 * GP)
    for name in ("Potion of healing", "Basic poison", "Acid", "Alchemist's fire"):
        assert [ilo.do("buy", name=name)["die"] for _ in range(2)] == ["last", "d4"]
    assert ilo["copper"] == (1000 - 2 * (50 + 100 + 25 + 50)) * GP


def test_at_d20_nothing_is_bought_charged_or_spent(table):
    ilo = sheet(table.dm, copper=GP)
    arrows = ilo.add("Arrows", die="d20")
    assert "d20 already" in arrows.refuses("restock", override=True)
    assert "d20 already" in arrows.refuses("restock", **RETRIEVAL)
    assert (ilo["copper"], ilo["retrieval_points"]) == (GP, 1)


def test_a_retrieval_check_gives_the_best_die_that_the_total_meets(table):
    arrows = sheet(table.ann, tools=CARPENTRY, scores={"int": 14}).add("Arrows")
    for face, after in ((11, "d6"), (12, "d8"), (15, "d10"), (20, "d12"), (1, "d6")):
        arrows.edit(die="d6")
        assert arrows.do("retrieve", (20, face))["die"] == after
    arrows.edit(die="d12")
    assert "above d12" in arrows.refuses("retrieve")


def test_by_steps_a_retrieval_check_gives_only_the_next_die(table):
    table.house_rules(retrieval_gain="step")
    arrows = sheet(table.ann, tools=CARPENTRY).add("Arrows", die="d6")
    assert arrows.do("retrieve", (20, 13))["event"]["success"] is False
    assert arrows.do("retrieve", (20, 20))["die"] == "d8"


def test_from_empty_the_next_step_is_dc_12_or_for_precious_goods_dc_9(table):
    ilo = sheet(table.ann, tools=[*CARPENTRY, "Herbalism kit"])
    arrows, potions = ilo.add("Arrows", die="empty"), ilo.add("Potion of healing", die="empty")
    assert [arrows.do("retrieve", (20, face))["die"] for face in (9, 10)] == ["empty", "d4"]
    assert [potions.do("retrieve", (20, face))["die"] for face in (6, 7)] == ["empty", "last"]


def test_the_player_may_name_another_ability(table):
    arrows = sheet(table.ann, tools=CARPENTRY, scores={"dex": 18}).add("Arrows", die="d6")
    assert arrows.do("retrieve", (20, 10), ability="dex")["die"] == "d8"


def test_a_retrieval_check_takes_the_tool_time_and_the_house_rule(table):
    ilo = sheet(table.ann)
    arrows = ilo.add("Arrows", die="d6")
    assert "Carpenter's tools" in arrows.refuses("retrieve")
    ilo.edit(tools=["carpenters tools"])
    table.dm.post("start-fight")
    assert "fight" in arrows.refuses("retrieve")
    table.house_rules(retrieval_checks=False)
    assert "without retrieval checks" in arrows.refuses("retrieve")


def test_on_a_job_each_resource_has_one_try_a_leg(table):
    ilo = sheet(table.ann, tools=CARPENTRY)
    arrows, torches = ilo.add("Arrows", die="d6"), ilo.add("Torches", die="d6")
    job = table.depart(ilo)
    arrows.do("retrieve", (20, 1))
    assert "one try a leg" in arrows.refuses("retrieve")
    assert torches.do("retrieve", (20, 14))["die"] == "d8"
    advance(table, job)
    assert arrows.do("retrieve", (20, 14))["die"] == "d8"


def test_a_house_rule_allows_one_try_between_long_rests(table):
    table.house_rules(retrieval_once_per_rest=True)
    ilo = sheet(table.ann, tools=CARPENTRY)
    arrows = ilo.add("Arrows", die="d6")
    job = table.depart(ilo)
    arrows.do("retrieve", (20, 1))
    table.ann.post(f"{job}/interlude")
    assert "between long rests" in arrows.refuses("retrieve")
    come_home(table, job)
    assert arrows.do("retrieve", (20, 14))["die"] == "d8"


def test_the_pools_are_the_modifiers_at_least_1_and_follow_a_changed_score(table):
    ilo = sheet(table.ann, scores={"str": 16, "int": 6})
    assert (ilo["retrieval_points"], ilo["crafting_points"]) == (3, 1)
    ilo.add("Arrows", die="d4").do("restock", **RETRIEVAL)
    assert ilo.edit(scores={"str": 20})["retrieval_points"] == 4
    assert ilo.edit(scores={"str": 8})["retrieval_points"] == 0


def test_a_retrieval_point_fills_an_empty_resource_in_a_fight_for_nothing(table):
    ilo = sheet(table.ann, copper=GP)
    arrows, rope = ilo.add("Arrows", die="empty"), ilo.add("Rope", die="d4")
    table.depart(ilo)
    table.dm.post("start-fight")
    assert arrows.do("restock", **RETRIEVAL)["die"] == "d20"
    assert "no Retrieval points" in rope.refuses("restock", **RETRIEVAL)
    assert ilo["copper"] == GP


def test_by_steps_a_point_raises_a_die_once(table):
    table.house_rules(point_gain="step")
    arrows = sheet(table.ann, tools=CARPENTRY).add("Arrows", die="d6")
    assert [arrows.do("restock", **way)["die"] for way in (RETRIEVAL, CRAFTING)] == ["d8", "d10"]


def test_a_point_makes_nothing_that_is_counted(table):
    assert "counted" in sheet(table.ann).add("Dagger").refuses("restock", **RETRIEVAL)


def test_a_crafting_point_takes_the_tool_and_materials_but_never_gold(table):
    table.house_rules(points_cost_gold=True)
    ilo = sheet(table.ann, tools=CARPENTRY)
    potions = ilo.add("Potion of healing", die="d4")
    job = table.depart(ilo)
    assert "Herbalism kit" in potions.refuses("restock", **CRAFTING)
    table.dm.post("catalogue", name="Potion of healing", tool="carpenter’s tools")
    table.dm.patch("place", lacks_materials=True)
    assert "no materials" in potions.refuses("restock", **CRAFTING)
    advance(table, job)
    assert potions.do("restock", **CRAFTING)["die"] == "d20"
    assert (ilo["crafting_points"], ilo["retrieval_points"], ilo["debt"]) == (0, 1, 0)


@pytest.mark.parametrize("pool", ["retrieval", "crafting"])
def test_a_table_can_play_without_either_pool(table, pool):
    table.house_rules(**{f"{pool}_points": False})
    ilo = sheet(table.dm, tools=CARPENTRY)
    arrows = ilo.add("Arrows", die="d4")
    assert "plays without" in arrows.refuses("restock", pay_with=f"{pool}_point", override=True)
    assert (ilo[f"{pool}_points"], ilo["retrieval_points"] + ilo["crafting_points"]) == (0, 1)


def test_points_refill_at_homecoming_and_not_at_a_rest(table):
    ilo = sheet(table.dm)
    ilo.edit(retrieval_spent=1, crafting_spent=1)
    job = table.depart(ilo)
    rested = ilo.do("rest", length="long", override=True)
    assert (rested["retrieval_points"], rested["crafting_points"]) == (0, 0)
    come_home(table, job)
    assert (ilo["retrieval_points"], ilo["crafting_points"]) == (1, 1)


def test_without_the_job_cycle_points_refill_at_a_long_rest(table):
    table.house_rules(job_cycle=False)
    ilo = sheet(table.ann)
    ilo.edit(retrieval_spent=1, crafting_spent=1)
    assert ilo.do("rest", length="short")["retrieval_points"] == 0
    rested = ilo.do("rest", length="long")
    assert (rested["retrieval_points"], rested["crafting_points"]) == (1, 1)


@pytest.mark.parametrize(("percent", "debt"), [(100, 30 * GP), (150, 55 * GP)])
def test_what_the_purse_cannot_pay_for_a_point_becomes_debt(table, percent, debt):
    table.house_rules(points_cost_gold=True, point_price_percent=percent)
    ilo = sheet(table.ann, copper=20 * GP)
    ilo.add("Potion of healing", die="empty").do("restock", **RETRIEVAL)
    assert (ilo["copper"], ilo["debt"]) == (0, debt)


def test_a_retrieval_check_takes_advantage_and_a_bonus(table):
    arrows = sheet(table.ann, tools=["Carpenter's tools"]).add("Arrows", die="d4")
    dialog = table.ann.browser().get(table.ann.page(f"dialogs/item/{arrows.id}")).text
    form = dialog.partition("do/retrieve-item")[2]
    assert all(f'name="{each}"' in form.partition("</form>")[0] for each in ("advantage", "bonus"))
    assert total(arrows.do("retrieve", (20, 2), (20, 11), advantage=True, bonus=3)) == 16
