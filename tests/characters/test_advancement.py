from tests.characters.playing import come_home, sheet


def test_xp_earns_levels_even_in_mid_job(table):
    table.house_rules(advancement="xp")
    ilo = sheet(table.ann, xp=299)
    table.depart(ilo)
    assert "no level due" in ilo.refuses("level-up")
    table.dm.post("hand-out", characters=[ilo.id], xp=601)
    assert ilo["levels_due"] == 2
    after = ilo.do("level-up")
    assert (after["level"], after["levels_due"], after["xp"]) == (2, 1, 900)


def test_a_level_adds_a_hit_die_and_hp_averaged_rolled_or_typed(table):
    table.house_rules(advancement="xp")
    ilo = sheet(table.ann, xp=6500, hit_die=10, hp_max=12, hp=5, scores={"con": 14})
    assert ilo.do("level-up")["hp_max"] == 12 + 8
    assert ilo.do("level-up", (10, 3), roll_hp=True)["hp_max"] == 20 + 5
    assert ilo.do("level-up", hp=9)["hp_max"] == 25 + 11
    after = ilo.do("level-up", hit_die="d6")
    assert (after["hp_max"], after["hp"], after["proficiency_bonus"]) == (36 + 6, 42 - 7, 3)
    assert [(pool["sides"], pool["total"]) for pool in after["hit_dice"]] == [(10, 4), (6, 1)]


def test_a_level_that_the_dm_grants_is_taken_at_home(table):
    table.house_rules(advancement="dm")
    ilo = sheet(table.ann, xp=900)
    job = table.depart(ilo)
    table.dm.post("hand-out", characters=[ilo.id], levels=1)
    assert "at home" in ilo.refuses("level-up")
    come_home(table, job)
    after = ilo.do("level-up")
    assert (after["level"], after["levels_due"]) == (2, 0)


def test_a_level_spends_only_the_jobs_that_it_takes(table):
    ilo = sheet(table.ann, level=5)
    assert ilo.edit(job_credit=3)["levels_due"] == 1
    assert ilo.do("level-up")["job_credit"] == 1
    table.house_rules(advancement="linear")
    assert ilo["levels_due"] == 1


def test_there_is_no_level_21(table):
    assert "highest" in sheet(table.dm, level=20).refuses("level-up", override=True)


def test_without_the_job_cycle_levels_come_by_xp_or_the_dms_word(table):
    table.house_rules(job_cycle=False, advancement="linear")
    ilo = sheet(table.ann, xp=300)
    assert ilo.edit(job_credit=2)["levels_due"] == 0
    table.dm.post("hand-out", characters=[ilo.id], levels=1)
    assert ilo["levels_due"] == 1
    table.house_rules(advancement="xp")
    assert ilo["levels_due"] == 2


def test_a_sheet_counts_xp_towards_the_next_level(table):
    table.house_rules(advancement="xp")
    ilo = sheet(table.ann, level=3, xp=1000)
    more = table.ann.browser().get(table.ann.page(f"{ilo.path}/more"))
    assert "1,000 of 2,700 XP" in more.text
