import pytest

from tests.characters.playing import advance, come_home, pass_day, said, sheet


def fed(person, name="Ilo", **values):
    character = sheet(person, name, **values)
    character.add("Rations", boxes=3)
    return character


def test_with_dice_a_day_rolls_the_rations_of_the_living_who_are_on_the_job(table):
    ilo, dead, at_home, no_row = (sheet(table.dm, name) for name in ("Ilo", "Hob", "Tam", "Wren"))
    rations = [each.add("Rations", die="d8") for each in (ilo, dead, at_home)]
    pass_day(table)
    table.depart(ilo, dead, no_row)
    dead.do("mark-dead")
    table.ann.refused(403, "POST pass-day")
    assert pass_day(table, (8, 2))["day"] == 2
    assert [each["die"] for each in rations] == ["d6", "d8", "d8"]
    assert no_row["days_hungry"] == 0


def test_without_the_job_cycle_everyone_eats(table):
    table.house_rules(job_cycle=False)
    rations = sheet(table.ann).add("Rations", die="d8")
    pass_day(table, (8, 1))
    assert rations["die"] == "d6"


@pytest.mark.parametrize(("day_per_leg", "left"), [(False, 3), (True, 1)])
def test_a_day_each_leg_counts_the_interlude_and_not_the_site(supply_table, day_per_leg, left):
    supply_table.house_rules(day_per_leg=day_per_leg)
    ilo = fed(supply_table.ann)
    job = supply_table.depart(ilo, leg_count=2)
    advance(supply_table, job)
    supply_table.ann.post(f"{job}/interlude")
    assert advance(supply_table, job)["phase"] == "site"
    assert ilo.holdings() == {"Rations": left}


def test_normal_rations_go_first_with_no_roll_unless_the_player_says_otherwise(supply_table):
    ilo = sheet(supply_table.ann)
    ilo.add("Iron rations", boxes=2)
    ilo.add("Rations", boxes=2)
    supply_table.depart(ilo)
    pass_day(supply_table)
    assert ilo.holdings() == {"Iron rations": 2, "Rations": 1}
    ilo.edit(eats_iron_first=True)
    pass_day(supply_table, (6, 3))
    pass_day(supply_table, (6, 2))
    assert ilo.holdings() == {"Iron rations": 1, "Rations": 1}


def test_7_days_running_on_iron_rations_warn_of_morale_and_14_of_health(supply_table):
    ilo = sheet(supply_table.ann)
    ilo.add("Iron rations", boxes=5)
    supply_table.depart(ilo)
    days = [said(pass_day(supply_table, (12, 12))) for _ in range(14)]
    assert ["morale" in day for day in days[:7]] == [False] * 6 + [True]
    assert ["health" in day for day in days] == [False] * 13 + [True]
    ilo.add("Rations", boxes=1)
    pass_day(supply_table)
    assert "morale" not in said(pass_day(supply_table, (12, 12)))


@pytest.mark.parametrize(
    ("inventory", "con", "levels"),
    [("dice", 12, [0, 0, 0, 0, 1, 2]), ("supply", 3, [0, 1, 2])],
)
def test_after_3_plus_con_days_without_food_each_day_exhausts(table, inventory, con, levels):
    ilo = sheet(table.ann, scores={"con": con})
    ilo.add("Rations", die="empty")
    table.house_rules(inventory=inventory)
    table.depart(ilo)
    for level in levels:
        pass_day(table)
        assert ilo["exhaustion"] == level
    ilo.add("Rations")
    table.dm.post("pass-day")
    assert (ilo["days_hungry"], ilo["exhaustion"]) == (0, 2)


def test_a_forager_eats_free_in_fertile_country_and_after_a_check_elsewhere(supply_table):
    ilo = fed(supply_table.ann, forager=True)
    supply_table.depart(ilo)
    pass_day(supply_table)
    supply_table.dm.patch("place", country="sparse")
    ilo.do("forage", (20, 10))
    pass_day(supply_table)
    assert ilo.holdings() == {"Rations": 3}
    ilo.do("forage", (20, 9))
    assert "foraged today" in ilo.refuses("forage")
    pass_day(supply_table)
    assert ilo.holdings() == {"Rations": 2}


def test_foraging_feeds_those_named_for_one_day(supply_table):
    ilo, tam = sheet(supply_table.ann, forager=True), fed(supply_table.bob, "Tam")
    wren = fed(supply_table.dm, "Wren")
    supply_table.depart(ilo, tam, wren)
    assert "not a forager" in tam.refuses("forage")
    ilo.do("forage", feed=[tam.id], rolls=[])
    pass_day(supply_table)
    pass_day(supply_table)
    assert (tam.holdings(), wren.holdings()) == ({"Rations": 2}, {"Rations": 1})


def test_each_further_4_mouths_and_harsher_country_raise_the_dc_by_5(supply_table):
    dm = supply_table.dm
    ilo = sheet(dm, forager=True)
    others = [sheet(dm, f"Mouth {number}").id for number in range(13)]
    assert "at most 12" in ilo.rejects("forage", feed=others)
    for country, mouths, dc in (("fertile", 5, 10), ("sparse", 4, 10), ("barren", 9, 25)):
        dm.patch("place", country=country)
        foraged = ilo.do("forage", feed=others[:mouths], override=True)
        assert f"against DC {dc}" in foraged["event"]["detail"]


def test_keeping_a_surplus_takes_one_step_more_and_room_for_it(supply_table):
    ilo = fed(supply_table.ann, forager=True, scores={"int": 4})
    supply_table.depart(ilo)
    assert ilo.do("forage", (20, 9), surplus=True)["boxes"] == 3
    pass_day(supply_table)
    assert ilo.do("forage", (20, 10), surplus=True)["boxes"] == 4
    pass_day(supply_table)
    assert "Supply score" in ilo.refuses("forage", surplus=True)


def test_one_jobs_foraging_neither_feeds_nor_bars_the_next(supply_table):
    ilo, tam = sheet(supply_table.ann, forager=True), fed(supply_table.bob, "Tam")
    job = supply_table.depart(ilo, tam)
    ilo.do("forage", feed=[tam.id])
    come_home(supply_table, job)
    supply_table.depart(ilo, tam)
    ilo.do("forage")
    pass_day(supply_table)
    assert tam.holdings() == {"Rations": 2}
