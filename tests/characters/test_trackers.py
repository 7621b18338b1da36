from tests.characters.playing import advance, come_home, rolled, said, sheet

MOMENTS = ("leg", "short_rest", "long_rest", "dawn", "never")


def spent_trackers(table):
    ilo = sheet(table.ann)
    for moment in MOMENTS:
        ilo.track(moment, maximum=3, value=0, refresh=moment)
    return ilo


def full(character):
    return {each["name"] for each in character["trackers"] if each["value"] == each["maximum"]}


def effects(character):
    return {each["name"] for each in character["effects"]}


def test_a_tracker_counts_between_0_and_its_maximum(table):
    ki = sheet(table.ann).track("Ki", maximum=2)
    assert "full already" in ki.refuses("count", by=1)
    assert ki.do("count")["value"] == 1
    assert "only 1 left" in ki.refuses("count", by=-2)
    assert "maximum" in ki.rejects_edit(value=3)


def test_a_tracker_given_only_a_value_starts_full(table):
    assert sheet(table.ann).track("Ki", value=4)["maximum"] == 4


def test_lowering_a_maximum_lowers_the_value_with_it(table):
    assert sheet(table.ann).track("Ki", maximum=5).edit(maximum=2)["value"] == 2


def test_each_tracker_refreshes_at_its_own_moment(table):
    ilo = spent_trackers(table)
    job = table.depart(ilo)
    table.dm.post("start-fight")
    assert full(ilo) == set()
    advance(table, job)
    assert full(ilo) == {"leg"}
    table.ann.post(f"{job}/interlude")
    assert full(ilo) == {"leg", "short_rest"}
    table.dm.post("declare-dawn")
    assert full(ilo) == {"leg", "short_rest", "dawn"}


def test_a_long_rest_refreshes_all_but_those_that_never_do(table):
    ilo = spent_trackers(table)
    come_home(table, table.depart(ilo))
    assert full(ilo) == {"leg", "short_rest", "long_rest", "dawn"}


def test_a_leg_refreshes_by_an_amount_or_up_to_a_floor(table):
    ilo = sheet(table.ann)
    by_one = ilo.track("Focus", maximum=9, value=0, refresh="leg", refresh_by=1)
    to_four = ilo.track("Ki", maximum=9, value=1, refresh="leg", refresh_floor=4)
    job = table.depart(ilo)
    advance(table, job)
    advance(table, job)
    assert (by_one["value"], to_four["value"]) == (2, 4)


def test_a_long_rest_fills_what_a_leg_only_tops_up_but_a_wand_gains_its_amount(table):
    ilo = sheet(table.ann)
    ki = ilo.track("Ki", maximum=9, value=0, refresh="leg", refresh_floor=4)
    wand = ilo.track("Wand", maximum=7, value=0, refresh="dawn", refresh_by=3)
    come_home(table, table.depart(ilo))
    assert (ki["value"], wand["value"]) == (9, 3)


def test_without_legs_those_trackers_refresh_on_initiative(table):
    table.house_rules(job_cycle=False)
    ilo = spent_trackers(table)
    table.dm.post("start-fight")
    assert full(ilo) == {"leg"}


def test_inspiration_and_stress_are_ready_made_and_start_empty(table):
    ilo = sheet(table.ann)
    inspiration, stress = ilo.track("inspiration"), ilo.track(" STRESS ")
    assert (inspiration["value"], inspiration["maximum"], stress["value"]) == (0, 1, 0)
    stress.do("count", by=2)
    come_home(table, table.depart(ilo))
    assert (inspiration["value"], stress["value"]) == (0, 2)


def test_each_effect_ends_at_its_own_moment(table):
    ilo = sheet(table.ann)
    job = table.depart(ilo)
    ilo.suffer("Bless")
    ilo.suffer("Aid", ends="long_rest")
    curse = ilo.suffer("Curse", ends="dm")
    advance(table, job)
    assert effects(ilo) == {"Aid", "Curse"}
    come_home(table, job)
    assert effects(ilo) == {"Curse"}
    table.dm.delete(curse.path)
    assert effects(ilo) == set()


def test_wounds_heal_and_projects_advance_only_for_jobs_sat_out(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    wound, project = ilo.suffer("Broken arm", jobs_left=2), ilo.track("Downtime project")
    come_home(table, table.depart(ilo))
    assert (wound["jobs_left"], project["value"]) == (2, 0)
    come_home(table, table.depart(tam))
    assert (wound["jobs_left"], project["value"]) == (1, 1)
    assert "recovers from Broken arm" in said(come_home(table, table.depart(tam)))
    assert (effects(ilo), project["value"]) == (set(), 2)


def test_a_finished_project_goes_no_further(table):
    project = sheet(table.ann).track("Forge", maximum=1, refresh="job_sat_out")
    tam = sheet(table.bob, "Tam")
    assert project["value"] == 0
    for _ in range(2):
        come_home(table, table.depart(tam))
    assert project["value"] == 1


def test_an_effect_hinders_only_the_abilities_that_it_names(table):
    ilo = sheet(table.ann)
    assert ilo.suffer("trauma")["ends"] == "jobs_sat_out"
    assert rolled(ilo.do("check", skill="perception")) == [20, 20]
    assert rolled(ilo.do("check", skill="athletics")) == [20]


def test_a_number_of_jobs_is_never_dropped_in_silence(table):
    ilo = sheet(table.ann)
    assert "sat out" in ilo.rejects("effects", name="Limp", ends="leg", jobs_left=2)
    assert effects(ilo) == set()


def test_without_the_job_cycle_no_effect_waits_for_a_leg_or_a_job(table):
    table.house_rules(job_cycle=False)
    ilo = sheet(table.ann)
    assert [ilo.suffer(name)["ends"] for name in ("Bless", "Wound")] == ["long_rest", "dm"]
    ilo.do("rest", length="long")
    assert effects(ilo) == {"Wound"}
