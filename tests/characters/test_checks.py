from tests.characters.playing import rolled, sheet, total

SKILLS = {
    "str": "Athletics",
    "dex": "Acrobatics, Sleight of Hand, Stealth",
    "int": "Arcana, History, Investigation, Nature, Religion",
    "wis": "Animal Handling, Insight, Medicine, Perception, Survival",
    "cha": "Deception, Intimidation, Performance, Persuasion",
}
SCORES = {"str": 7, "dex": 9, "con": 11, "int": 12, "wis": 15, "cha": 20}
MODIFIERS = {"str": -2, "dex": -1, "con": 0, "int": 1, "wis": 2, "cha": 5}


def test_all_18_skills_add_their_own_modifier(table):
    ilo = sheet(table.ann, scores=SCORES)
    for ability, skills in SKILLS.items():
        for skill in skills.split(", "):
            assert total(ilo.do("check", (20, 10), skill=skill)) == 10 + MODIFIERS[ability], skill


def test_the_six_saves_add_proficiency_where_there_is_some(table):
    ilo = sheet(table.ann, scores=SCORES, saves=["Wisdom"], level=9)
    for ability, modifier in (MODIFIERS | {"wis": 2 + 4}).items():
        assert total(ilo.do("check", (20, 10), saving_throw=ability)) == 10 + modifier


def test_proficiency_counts_once_and_expertise_twice(table):
    ilo = sheet(table.ann, level=5, skills={"stealth": "expert", "arcana": "proficient"})
    assert total(ilo.do("check", (20, 10), skill="arcana")) == 13
    assert total(ilo.do("check", (20, 10), skill="stealth", bonus="−1")) == 15


def test_a_tool_check_knows_the_tool_however_it_is_typed(table):
    ilo = sheet(table.ann, scores=SCORES, tools=["thieves’ tools"])
    assert total(ilo.do("check", (20, 10), tool=" THIEVES TOOLS", ability="dex")) == 10 - 1 + 2
    assert total(ilo.do("check", (20, 10), tool="Smith's tools")) == 10 + 1


def test_a_check_succeeds_at_its_dc_and_a_natural_20_or_1_is_nothing_special(table):
    ilo = sheet(table.ann)
    for face, dc, success in ((12, 12, True), (11, 12, False), (20, 21, False), (1, 1, True)):
        assert ilo.do("check", (20, face), ability="str", dc=dc)["event"]["success"] is success


def test_advantage_takes_the_higher_die_and_disadvantage_the_lower(table):
    ilo = sheet(table.ann)
    assert total(ilo.do("check", (20, 4), (20, 17), skill="arcana", advantage=True)) == 17
    assert total(ilo.do("check", (20, 4), (20, 17), skill="arcana", disadvantage=True)) == 4


def test_disadvantages_do_not_stack_and_one_advantage_cancels_them_all(table):
    ilo = sheet(table.ann)
    ilo.edit(exhaustion=1)
    ilo.suffer("Poisoned")
    ilo.add("Chain mail", equipped=True)
    hindered = ilo.do("check", skill="stealth")
    assert rolled(hindered) == [20, 20]
    for source in ("exhaustion", "Poisoned", "Chain mail"):
        assert source in hindered["event"]["detail"]
    assert rolled(ilo.do("check", skill="stealth", advantage=True)) == [20]


def test_exhaustion_hinders_checks_from_level_1_and_saves_from_3(table):
    ilo = sheet(table.ann)
    ilo.edit(exhaustion=2)
    assert rolled(ilo.do("check", skill="arcana")) == [20, 20]
    assert rolled(ilo.do("check", saving_throw="con")) == [20]
    ilo.edit(exhaustion=3)
    assert rolled(ilo.do("check", saving_throw="con")) == [20, 20]


def test_in_2024_exhaustion_takes_2_a_level_instead(table):
    table.house_rules(edition="2024")
    ilo = sheet(table.ann)
    ilo.edit(exhaustion=3)
    assert total(ilo.do("check", (20, 10), skill="arcana")) == 4
    assert total(ilo.do("check", (20, 10), saving_throw="con")) == 4


def test_a_check_names_one_thing(table):
    ilo = sheet(table.ann)
    assert "one skill" in ilo.rejects("check")
    assert "one skill" in ilo.rejects("check", skill="arcana", saving_throw="con")
    assert "athletics" in ilo.rejects("check", skill="juggling")


def test_dice_roll_as_people_type_them(table):
    for formula, rolls, expected in (
        ("D20 + 5 + D6", [(20, 11), (6, 2)], 18),
        ("d6", [(6, 4)], 4),
        ("4d6kh3", [(6, 1), (6, 5), (6, 3), (6, 6)], 14),
        ("2d4−1", [(4, 1), (4, 3)], 3),
    ):
        faces = [{"sides": sides, "face": face} for sides, face in rolls]
        assert total(table.ann.post("roll", formula=formula, rolls=faces)) == expected


def test_absurd_dice_are_refused(table):
    assert "100" in table.ann.refused(400, "POST roll", formula="9999999d6")["message"]
    assert "sides" in table.ann.refused(400, "POST roll", formula="1d0")["message"]


def test_only_a_dm_rolls_in_secret(table):
    ilo = sheet(table.ann)
    ilo.refuses("check", skill="insight", secret=True, status=403)
    before = table.ann.all("events")
    assert ilo.by(table.dm).do("check", skill="insight", secret=True)["event"]["dm_only"]
    table.dm.post("roll", formula="d20", secret=True)
    assert table.ann.all("events") == before
