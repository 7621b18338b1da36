from tests.characters.playing import advance, said, sheet, total


def improvised(character, damage, *properties):
    name = " ".join([damage, *properties])
    build = {"damage": damage, "durability": "d4", "properties": list(properties)}
    character.do("improvise-weapon", (20, 20), name=name, **build)
    return character.item(name)


def test_only_the_dm_starts_and_ends_a_fight_and_only_once(table):
    table.ann.refused(403, "POST start-fight")
    assert "no fight" in table.dm.refused(409, "POST end-fight")["message"]
    assert table.dm.post("start-fight")["fighting"]
    assert "already" in table.dm.refused(409, "POST start-fight")["message"]
    table.ann.refused(403, "POST end-fight")
    assert not table.dm.post("end-fight")["fighting"]


def test_the_end_of_a_leg_ends_a_fight(table):
    job = table.depart(sheet(table.ann))
    table.dm.post("start-fight")
    advance(table, job)
    assert not table.ann.get("")["fighting"]


def test_an_attack_adds_proficiency_only_with_the_proficiency_named(table):
    ilo = sheet(table.ann, scores={"str": 16}, weapons=["Simple weapons"])
    simple, martial = improvised(ilo, "d6"), improvised(ilo, "d8")
    assert [total(each.do("attack", (20, 10))) for each in (simple, martial)] == [15, 13]
    ilo.edit(weapons=["martial"])
    assert [total(each.do("attack", (20, 10))) for each in (simple, martial)] == [13, 15]


def test_finesse_and_bows_use_dex(table):
    ilo = sheet(table.ann, scores={"str": 8, "dex": 18}, weapons=["longbows"])
    assert total(improvised(ilo, "d4", "finesse").do("attack", (20, 10))) == 14
    assert total(ilo.add("Longbow").do("attack", (20, 10))) == 16


def test_an_attack_is_judged_against_an_ac_and_a_20_always_hits(table):
    club = sheet(table.ann).add("Club")
    for face, ac, hits in ((12, 12, True), (11, 12, False), (20, 30, True), (1, 1, False)):
        assert club.do("attack", (20, face), ac=ac)["event"]["success"] is hits
    assert "critical" in said(club.do("attack", (20, 20)))


def test_durability_is_rolled_once_after_a_turn_in_which_the_weapon_hit(table):
    leg = improvised(sheet(table.ann, scores={"str": 14}), "d6", "versatile")
    assert leg.do("attack", (20, 2))["die"] == "d4"
    first = leg.do("hit", (6, 5), again=True)
    assert (total(first), first["die"]) == (7, "d4")
    second = leg.do("hit", (8, 8), (4, 2), two_handed=True)
    assert (total(second), second["die"]) == (10, "last")


def test_a_critical_hit_doubles_the_dice_or_spares_the_durability_roll(table):
    leg = improvised(sheet(table.ann, scores={"str": 14}), "d6")
    assert total(leg.do("hit", (6, 5), critical="spare")) == 7
    doubled = leg.do("hit", (6, 5), (6, 3), (4, 1), critical="double")
    assert (total(doubled), doubled["die"]) == (10, "last")


def test_a_proper_weapon_never_wears(table):
    sword = sheet(table.ann).add("Greatsword")
    assert sword.do("hit", (6, 1), (6, 1))["quantity"] == 1
    assert "improvised" in sword.rejects("hit", critical="spare")


def test_a_broken_weapon_and_a_bedroll_make_no_attack(table):
    ilo = sheet(table.ann)
    leg = improvised(ilo, "d6")
    leg.edit(die="empty")
    assert "left" in leg.refuses("attack")
    assert "no damage" in ilo.add("Bedroll").refuses("hit")
