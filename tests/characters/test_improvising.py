import pytest

from tests.characters.playing import GP, advance, said, sheet, total

CLUB = {"damage": "d6", "durability": "d6"}  # DC 12


@pytest.fixture
def declared(table):
    table.house_rules(improvise_mode="declared")
    return table


def builds(character, kind="weapon"):
    return character.person.get(f"{character.path}/builds?kind={kind}")["builds"]


def assert_dc(character, kind, dc, **build):
    """One short fails and gives nothing; the DC itself succeeds."""
    for face, success in ((dc - 1, False), (dc, True)):
        reply = character.do(f"improvise-{kind}", (20, 10), bonus=face - 10, **build)
        assert reply["event"]["success"] is success
        character.person.undo(reply)
        assert len(reply["items"]) == success


def test_a_weapon_is_damage_plus_durability_plus_2_a_property(declared):
    ilo = sheet(declared.ann)
    assert_dc(ilo, "weapon", 5, damage="d4", durability="last")
    assert_dc(ilo, "weapon", 8, damage="d4", durability="d4")
    assert_dc(ilo, "weapon", 14, damage="d8", durability="d6")
    assert_dc(ilo, "weapon", 14, **CLUB, properties=["Light"])
    assert_dc(ilo, "weapon", 16, damage="d12", durability="d4", properties=["heavy", "two-handed"])


def test_armour_and_shields_are_ac_plus_durability(declared):
    ilo = sheet(declared.ann)
    assert_dc(ilo, "armour", 18, armour="light", ac=12, durability="d6")
    assert_dc(ilo, "shield", 14, durability="d12")


def test_in_a_fight_everything_costs_8_more(declared):
    ilo = sheet(declared.ann)
    declared.dm.post("start-fight")
    assert_dc(ilo, "weapon", 20, **CLUB)
    assert_dc(ilo, "shield", 14, durability="d4")
    for die, dc in (("d4", 16), ("d6", 20), ("d8", 24)):
        assert_dc(ilo, "ammunition", dc, die=die)


def test_an_illegal_build_is_refused_before_the_roll(declared):
    ilo = sheet(declared.ann)
    for cause, kind, build in (
        ("not both", "weapon", CLUB | {"properties": ["light", "versatile"]}),
        ("special", "weapon", CLUB | {"properties": ["special"]}),
        ("reach", "weapon", {"damage": "d12", "durability": "d4", "properties": ["reach"]}),
        ("damage", "weapon", {"damage": "d20", "durability": "d4"}),
        ("durability", "weapon", {"damage": "d4"}),
        ("11 to 13", "armour", {"armour": "light", "ac": 14, "durability": "d4"}),
        ("14 to 18", "armour", {"armour": "heavy", "ac": 13, "durability": "d4"}),
        ("d12", "ammunition", {"die": "d20"}),
    ):
        assert cause in ilo.rejects(f"improvise-{kind}", rolls=[], **build)


def test_a_declared_build_is_all_or_nothing(declared):
    ilo = sheet(declared.ann)
    assert "Name the build" in ilo.rejects("improvise-weapon")
    failed = ilo.do("improvise-weapon", (20, 11), **CLUB)
    assert (failed["items"], failed["improvising_budget"]) == ([], None)


def test_each_declared_build_shows_its_dc_and_chance(declared):
    shields = builds(sheet(declared.ann, scores={"wis": 14}), "shield")
    assert {"build": {"durability": "d12"}, "dc": 14, "chance": 9 / 20} in shields


def test_an_open_roll_is_a_budget_that_buys_one_build_with_no_second_roll(table):
    ilo = sheet(table.ann, scores={"wis": 14}, skills={"perception": "proficient"})
    assert ilo.do("improvise-weapon", (20, 8))["improvising_budget"] == 12
    assert "DC 14" in ilo.refuses("improvise-weapon", **CLUB, properties=["reach"])
    after = ilo.do("improvise-weapon", name="Table leg", rolls=[], **CLUB)
    assert (ilo.holdings(), after["improvising_budget"]) == ({"Table leg": "d6"}, None)


def test_the_picker_offers_exactly_what_the_budget_covers(table):
    ilo = sheet(table.ann)
    ilo.do("improvise-weapon", (20, 7))
    offered = [each["build"] for each in builds(ilo)]
    one_of = ("finesse", "light", "reach", "thrown", "versatile")
    assert {(each["damage"], each["durability"], *each["properties"]) for each in offered} == {
        ("d4", "last"),
        ("d6", "last"),
        *(("d4", "last", each) for each in one_of),
    }
    for build in offered:
        table.ann.undo(ilo.do("improvise-weapon", rolls=[], **build))


def test_a_budget_lapses_with_the_scene(table):
    ilo = sheet(table.ann)
    job = table.depart(ilo)
    for ending in ("start-fight", "end-fight", f"{job}/advance"):
        rolled = ilo.by(table.dm).do("improvise-weapon", (20, 15), override=True)
        assert rolled["improvising_budget"] == 15
        table.dm.post(ending)
        assert ilo["improvising_budget"] is None


def test_a_point_in_place_of_the_check_buys_10_plus_perception_and_costs_no_gold(table):
    table.house_rules(improvise_cost="point", points_cost_gold=True)
    ilo = sheet(table.ann, scores={"wis": 16}, copper=GP)
    after = ilo.do("improvise-weapon", rolls=[])
    assert (after["improvising_budget"], after["retrieval_points"], after["copper"]) == (13, 0, GP)
    assert "Retrieval point" in ilo.refuses("improvise-weapon")


def test_with_both_the_point_is_spent_even_on_a_failure(declared):
    declared.house_rules(improvise_cost="both")
    failed = sheet(declared.ann).do("improvise-weapon", (20, 2), **CLUB)
    assert (failed["items"], failed["retrieval_points"]) == ([], 0)


@pytest.mark.parametrize("no_pool", [{"retrieval_points": False}, {"inventory": "supply"}])
def test_with_no_retrieval_pool_the_cost_is_the_check(table, no_pool):
    table.house_rules(improvise_cost="point", **no_pool)
    ilo = sheet(table.ann)
    ilo.do("improvise-weapon", (20, 12), **CLUB)
    assert ilo.item("Improvised weapon").do("use", (6, 1))["die"] == "d4"


def test_another_skill_or_a_tool_serves_only_outside_a_fight(table):
    ilo = sheet(table.ann, scores={"str": 18}, tools=["Smith's tools"])
    assert total(ilo.do("improvise-weapon", (20, 10), skill="athletics")) == 14
    assert total(ilo.do("improvise-weapon", (20, 10), tool="smiths tools")) == 12
    table.dm.post("start-fight")
    assert "Perception" in ilo.refuses("improvise-weapon", skill="athletics")


def test_on_a_job_there_is_one_try_a_leg_outside_fights(declared):
    ilo = sheet(declared.ann)
    job = declared.depart(ilo)
    ilo.do("improvise-weapon", (20, 1), **CLUB)
    declared.dm.post("start-fight")
    ilo.do("improvise-weapon", (20, 1), **CLUB)
    declared.dm.post("end-fight")
    assert "one try a leg" in ilo.refuses("improvise-shield", durability="d4")
    advance(declared, job)
    assert ilo.do("improvise-shield", (20, 6), durability="d4")["ac"] == 12


def test_a_fight_has_one_try_for_a_weapon_or_ammunition_and_one_for_a_shield(declared):
    ilo = sheet(declared.ann)
    declared.dm.post("start-fight")
    ilo.do("improvise-weapon", (20, 1), **CLUB)
    assert "one try a fight" in ilo.refuses("improvise-weapon", **CLUB)
    assert "one try a fight" in ilo.refuses("improvise-ammunition", die="d4")
    ilo.do("improvise-shield", (20, 1), durability="d4")
    assert "one try a fight" in ilo.refuses("improvise-shield", durability="d4")
    declared.dm.post("end-fight")
    declared.dm.post("start-fight")
    assert ilo.do("improvise-weapon", (20, 20), **CLUB)["event"]["success"]


def test_body_armour_is_not_found_in_a_fight_nor_ammunition_outside_one(table):
    ilo = sheet(table.ann)
    assert "only in a fight" in ilo.refuses("improvise-ammunition")
    table.dm.post("start-fight")
    ilo.do("improvise-weapon", (20, 20))
    assert "body armour" in ilo.refuses(
        "improvise-armour", armour="light", ac=11, durability="last"
    )


@pytest.mark.parametrize(("before", "after"), [("empty", "d6"), ("d10", "d10")])
def test_the_better_of_the_old_and_new_ammunition_is_kept(declared, before, after):
    ilo = sheet(declared.ann)
    ilo.add("Bolts", die=before)
    declared.dm.post("start-fight")
    ilo.do("improvise-ammunition", (20, 20), die="d6")
    assert ilo.holdings() == {"Bolts": after}


def test_unnamed_ammunition_is_the_kind_that_has_run_lowest(declared):
    ilo = sheet(declared.ann)
    ilo.add("Darts", die="d10")
    ilo.add("Arrows", die="empty")
    declared.dm.post("start-fight")
    ilo.do("improvise-ammunition", (20, 20), die="d6")
    assert ilo.holdings() == {"Darts": "d10", "Arrows": "d6"}


def test_with_supply_ammunition_is_boxes_within_the_supply_score(supply_table):
    ilo = sheet(supply_table.ann, scores={"int": 6})
    ilo.add("Rations", boxes=5)
    supply_table.dm.post("start-fight")
    ilo.do("improvise-ammunition", (20, 20))
    assert "Supply score of 6" in ilo.refuses("improvise-ammunition", die="d6")
    ilo.do("improvise-ammunition", die="d4")
    assert ilo.holdings() == {"Rations": 5, "Arrows": 1}


def test_improvised_armour_takes_dex_by_its_weight(declared):
    for armour, ac, worn in (("light", 11, 15), ("medium", 12, 14), ("heavy", 16, 16)):
        ilo = sheet(declared.ann, scores={"dex": 18})
        build = {"armour": armour, "ac": ac, "durability": "last"}
        assert ilo.do("improvise-armour", (20, 20), **build)["ac"] == worn


def test_armour_gives_its_ac_until_it_breaks_and_a_leatherworker_mends_it(declared):
    ilo = sheet(declared.ann, tools=["Leatherworker's tools"])
    ilo.do("improvise-armour", (20, 17), name="Door", armour="light", ac=13, durability="d4")
    door = ilo.item("Door")
    door.do("use", (4, 1))
    assert ilo["ac"] == 13
    assert "breaks" in said(door.do("use"))
    assert ilo["ac"] == 10
    door.do("restock", pay_with="crafting_point")
    assert ilo["ac"] == 13


def test_the_one_hit_step_exists_even_without_the_last_use(declared):
    declared.house_rules(last_use=False)
    ilo = sheet(declared.ann)
    ilo.do("improvise-weapon", (20, 5), name="Brick", damage="d4", durability="last")
    assert ilo.item("Brick").do("hit", (4, 3))["die"] == "empty"


@pytest.mark.parametrize(("last_use", "left"), [(True, "last"), (False, "empty")])
def test_the_last_use_rule_governs_durability_even_with_supply(supply_table, last_use, left):
    supply_table.house_rules(last_use=last_use)
    ilo = sheet(supply_table.ann)
    ilo.do("improvise-weapon", (20, 8), name="Brick", damage="d4", durability="d4")
    assert ilo.item("Brick").do("use", (4, 2))["die"] == left
    dm = supply_table.dm
    assert "Last use" in dm.browser().get(dm.page("house-rules")).text


def test_a_failure_says_what_was_sought_in_plain_words(declared):
    reply = sheet(declared.ann).do("improvise-weapon", (20, 1), **CLUB)
    assert "Ilo looks for a weapon, and finds nothing." in said(reply)


def test_a_potion_is_not_ammunition(declared):
    ilo = sheet(declared.ann)
    ilo.add("Potion of flying", die="last")
    declared.dm.post("start-fight")
    ilo.rejects("improvise-ammunition", name="Potion of flying", die="d6")
    assert ilo.holdings() == {"Potion of flying": "last"}
