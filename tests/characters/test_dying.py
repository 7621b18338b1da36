import pytest

from tests.characters.playing import said, sheet


@pytest.fixture
def ilo(table):
    ilo = sheet(table.ann, hp_max=20)
    ilo.do("damage", amount=25)
    return ilo


def state(character):
    return character["life"], *character["death_saves"].values()


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([], ("dying", 0, 0)),
        ([10, 9], ("dying", 1, 1)),
        ([1], ("dying", 0, 2)),
        ([10, 2, 19, 12], ("stable", 3, 1)),
        ([9, 9, 1], ("lost", 0, 3)),
        ([9, 12, 20], ("up", 0, 0)),
    ],
)
def test_death_saves_are_tallied(ilo, faces, expected):
    for face in faces:
        ilo.do("death-save", (20, face))
    assert (state(ilo), ilo["hp"], ilo["dead"]) == (expected, int(20 in faces), False)


def test_only_the_dying_make_one(table, ilo):
    assert "not dying" in sheet(table.ann).refuses("death-save")
    ilo.by(table.bob).refuses("death-save", status=403)
    ilo.do("stabilise")
    assert "stable" in ilo.refuses("death-save")


def test_a_1_fails_and_a_bonus_to_saves_counts(ilo):
    ilo.add("Ring", equipped=True, traits={"save_bonus": 12})
    ilo.do("death-save", (20, 2))
    assert ilo.do("death-save", (20, 1))["event"]["success"] is False
    assert state(ilo) == ("dying", 1, 2)


def test_damage_while_down_is_a_failure_and_a_critical_hit_two(ilo):
    assert state(ilo.do("damage", amount=1)) == ("dying", 0, 1)
    assert "if the DM says so" in said(ilo.do("damage", amount=1, critical=True))
    assert (state(ilo), ilo["dead"]) == (("lost", 0, 3), False)


@pytest.mark.parametrize(("amount", "life"), [(5 + 3 + 19, "dying"), (5 + 3 + 20, "lost")])
def test_damage_left_over_that_reaches_the_maximum_asks_the_dm(table, amount, life):
    ilo = sheet(table.ann, hp=5, hp_max=20)
    ilo.do("gain-temp-hp", amount=3)
    assert ilo.do("damage", amount=amount)["life"] == life
    assert ("Mark as dead" in table.dm.browser().get(table.dm.page()).text) == (life == "lost")


def test_a_healers_kit_makes_them_stable_until_they_are_hurt_again(table, ilo):
    ilo.do("death-save", (20, 1))
    kit = sheet(table.bob).add("Healer's kit", die="d8")
    assert "Ilo is stable" in said(kit.do("use", (8, 5), character=ilo.id))
    assert state(ilo.do("damage", amount=1)) == ("dying", 0, 1)


def test_with_supply_bandages_do_the_same(supply_table):
    ilo = sheet(supply_table.ann, hp=0)
    sheet(supply_table.bob).add("Bandages", boxes=2).do("use", character=ilo.id)
    assert ilo["life"] == "stable"


@pytest.mark.parametrize(
    "healing",
    [
        lambda ilo, dm: ilo.do("heal", amount=1),
        lambda ilo, dm: ilo.edit(hp=3),
        lambda ilo, dm: ilo.add("Potion of healing", die="d4").do("use"),
        lambda ilo, dm: ilo.by(dm).do("rest", length="long", override=True),
        lambda ilo, dm: ilo.by(dm).do("level-up", override=True),
        lambda ilo, dm: (ilo.by(dm).do("mark-dead"), ilo.by(dm).do("revive")),
    ],
)
def test_any_healing_clears_the_tally(table, ilo, healing):
    ilo.edit(death_saves={"successes": 2, "failures": 3})
    healing(ilo, table.dm)
    assert state(ilo) == ("up", 0, 0)
    assert "0 HP" in ilo.rejects_edit(death_saves={"successes": 1, "failures": 0})


def test_the_blow_cannot_be_undone_from_under_a_death_save(table):
    ilo = sheet(table.ann, hp_max=20)
    blow = ilo.do("damage", amount=20)
    save = ilo.do("death-save", (20, 5))
    assert table.ann.refused(409, f"POST events/{blow['event']['id']}/undo")["code"] == "in_the_way"
    table.ann.undo(save)
    table.ann.undo(blow)
    assert state(ilo) == ("up", 0, 0)


@pytest.mark.parametrize(
    ("verb", "values"),
    [("heal", {"amount": 1}), ("spend-hit-dice", {}), ("rest", {"length": "long"})],
)
def test_getting_up_after_three_failures_is_never_unremarked(table, ilo, verb, values):
    table.house_rules(job_cycle=False)
    ilo.edit(level=2, hp_max=20, hp=0)
    assert "death saves" not in said(ilo.do(verb, **values))
    ilo.do("damage", amount=40)
    assert "Ilo had failed three death saves" in said(ilo.do(verb, **values))


def test_someone_who_is_down_fails_strength_and_dexterity_saves(ilo):
    def passes(ability):
        return ilo.do("check", (20, 19), saving_throw=ability, dc=10)["event"]["success"]

    assert [passes(each) for each in ("str", "dex", "wis")] == [False, False, True]
