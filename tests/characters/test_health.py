import pytest

from tests.characters.playing import advance, come_home, said, sheet


@pytest.fixture
def free_table(table):
    table.house_rules(job_cycle=False)
    return table


def pools(*sizes):
    return [{"sides": sides, "total": total, "left": left} for sides, total, left in sizes]


def test_damage_takes_temporary_hp_first_and_stops_at_0(table):
    ilo = sheet(table.ann, hp_max=10)
    ilo.do("gain-temp-hp", amount=4)
    hurt = ilo.do("damage", amount=7)
    assert (hurt["temp_hp"], hurt["hp"]) == (0, 7)
    assert ilo.do("damage", amount=50)["hp"] == 0


def test_healing_stops_at_the_maximum_and_the_log_says_what_was_gained(table):
    healed = sheet(table.ann, hp_max=10, hp=7).do("heal", amount=9)
    assert healed["hp"] == 10
    assert "regains 3 HP" in said(healed)


def test_temporary_hp_never_add_up_and_the_player_keeps_the_old_or_the_new(table):
    ilo = sheet(table.ann)
    ilo.do("gain-temp-hp", amount=5)
    assert ilo.do("gain-temp-hp", amount=3)["temp_hp"] == 5
    assert ilo.do("gain-temp-hp", amount=6)["temp_hp"] == 6
    assert ilo.do("gain-temp-hp", amount=2, replace=True)["temp_hp"] == 2


def test_new_temporary_hp_are_not_timed_because_the_last_ones_were(table):
    ilo = sheet(table.ann)
    job = table.depart(ilo)
    ilo.do("gain-temp-hp", amount=2, timed=True)
    advance(table, job)
    assert ilo.do("damage", amount=2)["hp"] == 8
    ilo.edit(temp_hp=5)
    advance(table, job)
    assert ilo["temp_hp"] == 0


def test_each_hit_die_heals_its_roll_plus_con(table):
    ilo = sheet(table.ann, level=3, hp_max=30, hp=1, scores={"con": 14})
    table.ann.post(f"{table.depart(ilo)}/interlude")
    rested = ilo.do("spend-hit-dice", (8, 3), (8, 6), count=2)
    assert (rested["hp"], rested["hit_dice"]) == (1 + 5 + 8, pools((8, 3, 1)))
    assert "has 1" in ilo.by(table.dm).refuses("spend-hit-dice", count=2, override=True)


def test_a_hit_die_never_hurts(free_table):
    ilo = sheet(free_table.ann, hp_max=10, hp=5, scores={"con": 6})
    assert ilo.do("spend-hit-dice", (8, 1))["hp"] == 5


def test_a_multiclass_character_picks_the_pool(free_table):
    ilo = sheet(free_table.ann, hit_dice=pools((10, 2, 2), (6, 3, 3)), hp=1)
    assert ilo["level"] == 5
    assert ilo.do("spend-hit-dice", (6, 4), sides="d6")["hit_dice"] == pools((10, 2, 2), (6, 3, 2))
    assert "d12" in ilo.refuses("spend-hit-dice", sides=12)


def test_with_the_job_cycle_hit_dice_wait_for_the_interlude(table):
    ilo = sheet(table.ann, hp=1)
    assert "sit a job out" in ilo.refuses("spend-hit-dice")
    job = table.depart(ilo)
    assert "interlude" in ilo.refuses("spend-hit-dice")
    table.ann.post(f"{job}/interlude")
    advance(table, job)
    assert "interlude" in ilo.refuses("spend-hit-dice")


def test_a_long_rest_gives_back_half_the_hit_dice_and_at_least_one(free_table):
    for level, regained in ((1, 1), (2, 1), (3, 1), (5, 2)):
        rested = sheet(free_table.ann, hit_dice=pools((8, level, 0))).do("rest", length="long")
        assert rested["hit_dice"] == pools((8, level, regained))
        assert f"regains {regained} Hit Di" in said(rested)


def test_a_long_rest_gives_back_the_largest_hit_dice_first(free_table):
    ilo = sheet(free_table.ann, hit_dice=pools((6, 4, 0), (12, 1, 0)))
    rested = ilo.do("rest", length="long")
    assert rested["hit_dice"] == pools((12, 1, 1), (6, 4, 1))
    assert "2 Hit Dice" in said(rested)


def test_a_house_rule_gives_all_the_hit_dice_back(table):
    table.house_rules(hit_dice_regained="all")
    ilo = sheet(table.ann, hit_dice=pools((8, 5, 0)))
    come_home(table, table.depart(ilo))
    assert ilo["hit_dice"] == pools((8, 5, 5))


def test_a_long_rest_restores_all_hp_and_one_level_of_exhaustion(free_table):
    ilo = sheet(free_table.ann, hp_max=20, hp=2)
    ilo.edit(exhaustion=2)
    assert ilo.do("rest", length="short")["hp"] == 2
    rested = ilo.do("rest", length="long")
    assert (rested["hp"], rested["exhaustion"]) == (20, 1)


def test_only_a_dm_gets_past_the_ban_on_long_rests_and_the_log_says_so(table):
    ilo = sheet(table.ann, hp=1)
    table.depart(ilo)
    assert "No long rest" in ilo.by(table.dm).refuses("rest", length="long")
    ilo.refuses("rest", length="long", override=True, status=403)
    rested = ilo.by(table.dm).do("rest", length="long", override=True)
    assert (rested["hp"], rested["event"]["overridden"]) == (8, True)


def test_the_dm_rests_all_the_living_at_once_but_not_in_a_fight(free_table):
    dm = free_table.dm
    ilo, tam = sheet(dm, hp=1), sheet(dm, "Tam")
    tam.do("mark-dead")
    dm.post("start-fight")
    assert "fight" in dm.refused(409, "POST rest", length="long")["message"]
    dm.post("end-fight")
    dm.post("rest", length="long")
    assert (ilo["hp"], tam["hp"]) == (8, 0)


def test_the_dm_heals_several_at_once_and_temporary_hp_do_not_add_up(table):
    ilo, tam = sheet(table.ann, hp_max=20, hp=4), sheet(table.bob, "Tam", hp_max=20, hp=18)
    tam.edit(temp_hp=9)
    table.dm.post("hand-out", characters=[ilo.id, tam.id], healing=6, temp_hp=5)
    assert [(each["hp"], each["temp_hp"]) for each in (ilo, tam)] == [(10, 5), (20, 9)]
    assert "something" in table.dm.refused(400, "POST hand-out", characters=[ilo.id])["message"]


def test_the_living_cannot_be_revived(table):
    assert "not dead" in sheet(table.dm).refuses("revive")


def test_a_sheet_says_how_exhausted_its_character_is(table):
    ilo = sheet(table.ann)
    ilo.edit(exhaustion=2)
    assert "Exhaustion 2" in table.ann.browser().get(table.ann.page(ilo.path)).text


@pytest.mark.parametrize(
    ("pools", "cause"),
    [([(8, 1, 2)], "More cannot be left"), ([(8, 1, 1), (8, 1, 1)], "one pool for each size")],
)
def test_hit_dice_that_make_no_sense_are_rejected(table, pools, cause):
    hit_dice = [dict(zip(("sides", "total", "left"), pool, strict=True)) for pool in pools]
    assert cause in sheet(table.ann, level=2).rejects_edit(hit_dice=hit_dice)


@pytest.mark.parametrize(("edition", "healed"), [("2014", 0), ("2024", 2)])
def test_each_hit_die_heals_at_least_1_only_in_2024(free_table, edition, healed):
    free_table.house_rules(edition=edition)
    ilo = sheet(free_table.ann, level=2, scores={"con": 6}, hp_max=10, hp=3)
    assert ilo.do("spend-hit-dice", (8, 1), (8, 2), count=2)["hp"] == 3 + healed
