import pytest

from tests.characters.playing import Thing, named, said, sheet, total


def power(character, name):
    return Thing(character.person, "powers", named(character["powers"], name)["id"])


@pytest.mark.parametrize(
    "name", ["Longsword +1", "+1 longsword", "Longsword, (+1)", "LONG SWORD+1"]
)
def test_a_bonus_in_a_weapons_name_is_understood(table, name):
    ilo = sheet(table.ann, scores={"str": 16}, weapons=["Longsword"])
    sword = ilo.add(name)
    assert (sword["name"], total(sword.do("attack", (20, 10)))) == ("Longsword +1", 10 + 3 + 2 + 1)
    hit = sword.do("hit", (8, 5))
    assert (total(hit), hit["event"]["detail"]) == (5 + 3 + 1, "1d8+4 slashing damage")


def test_a_magic_weapon_can_be_handed_out_or_renamed_but_not_bought(table):
    ilo = sheet(table.ann, copper="100 gp")
    table.dm.post("hand-out", characters=[ilo.id], item="Longbow +2")
    traits = ilo.item("Longbow +2")["traits"]
    assert (traits["attack_bonus"], traits["shoots"], traits["damage_type"]) == (
        2,
        "Arrows",
        "piercing",
    )
    assert ilo.add("Dagger").edit(name="Fang +3")["traits"]["damage_bonus"] == 3
    assert "catalogue has no" in ilo.rejects("buy", name="Longsword +1")


def test_a_critical_hit_doubles_extra_dice_too(table):
    ilo = sheet(table.ann, kit="rogue", level=5)
    faces = [(6, 1), (6, 2), *[(6, 3)] * 6]
    extras = [power(ilo, "Sneak Attack").id]
    hit = ilo.item("Shortsword").do("hit", *faces, critical="double", extras=extras)
    assert total(hit) == 1 + 2 + 2 + 18
    assert "6d6 from Sneak Attack: 18" in hit["event"]["detail"]


def test_extra_dice_must_be_the_attackers_own(table):
    ilo, other = sheet(table.ann, kit="wizard"), sheet(table.ann, kit="rogue")
    for wrong in (power(other, "Sneak Attack"), power(ilo, "Fire Bolt")):
        assert "extra dice" in ilo.item("Dagger").rejects("hit", extras=[wrong.id])


def test_a_cantrip_follows_its_casters_level_and_score(table):
    ilo = sheet(table.ann, kit="wizard", level=4)
    bolt = power(ilo, "Fire Bolt")
    assert (bolt["to_hit"], bolt["formula"]) == (2 + 2, "1d10")
    ilo.edit(level=11, scores={"int": 20})
    assert bolt.do("attack", (20, 6), ac=15)["event"]["success"] is True
    assert total(bolt.do("hit", (10, 1), (10, 2), (10, 3))) == 6


def test_a_cantrip_may_force_a_save_instead(table):
    ilo = sheet(table.ann, kit="cleric")
    flame = power(ilo, "Sacred Flame")
    assert "a Dexterity save, DC 12, or 7 damage" in said(flame.do("hit", (8, 7)))
    assert "no roll to hit" in flame.refuses("attack")
    assert flame.edit(dc=15)["dc"] == 15


def test_a_power_says_what_it_lacks(table):
    ilo = sheet(table.ann)
    assert "dice that it adds" in ilo.rejects("powers", name="Spite", kind="extra")
    assert "which save" in ilo.rejects("powers", name="Toll", dc=13)
    assert ilo["powers"] == []


def test_a_classs_extra_dice_follow_it_until_they_are_edited(table):
    ilo = sheet(table.ann, kit="rogue")
    sneak = power(ilo, "Sneak Attack")
    ilo.edit(level=3)
    assert sneak["damage"] == "2d6"
    sneak.edit(damage="2d8")
    ilo.edit(level=9)
    assert [each["damage"] for each in ilo["powers"]] == ["2d8"]


def test_ac_adds_up_from_all_its_sources(table):
    defense = {"name": "Defense", "to": "ac_in_armour", "amount": 1}
    ilo = sheet(table.ann, scores={"dex": 18}, bonuses=[defense])
    assert ilo["ac"] == 14
    for name in ("Half plate +1", "Shield +2"):
        ilo.add(name, equipped=True)
    ilo.add("Cloak", equipped=True, traits={"ac_bonus": 1})
    ilo.add("Ring", traits={"ac_bonus": 1})
    ilo.add("Bracers", equipped=True, traits={"ac_bonus": 2, "unarmoured_only": True})
    assert [tuple(each.values()) for each in ilo["ac_parts"]] == [
        ("Half plate armour +1", 16),
        ("DEX", 2),
        ("Shield +2", 4),
        ("Cloak", 1),
        ("Defense", 1),
    ]
    assert ilo["ac"] == 24
    page = table.ann.browser().get(table.ann.page(f"{ilo.path}/gear")).text
    assert "+1 (16), DEX +2, Shield +2 (+4), Cloak +1, Defense +1" in page


@pytest.mark.parametrize(
    ("name", "with_shield"), [("Monk", 10 + 2 + 2), ("Barbarian", 10 + 2 + 4 + 2)]
)
def test_only_a_monks_formula_is_lost_with_a_shield(table, name, with_shield):
    ilo = sheet(table.ann, classes=[{"name": name, "level": 1}])
    ilo.edit(scores={"dex": 14, "con": 18, "wis": 18})
    assert ilo["ac"] == 16
    ilo.add("Shield", equipped=True)
    assert ilo["ac"] == with_shield


def test_a_formula_counts_in_armour_only_if_it_says_so(table):
    scales = {"name": "Scales", "base": 13, "adds": ["dex"]}
    ilo = sheet(table.ann, scores={"dex": 14}, ac_formulas=[scales])
    ilo.add("Leather armour", equipped=True)
    assert (ilo["ac"], ilo.edit(ac_formulas=[scales | {"with_armour": True}])["ac"]) == (13, 15)


def test_standing_bonuses_reach_what_they_name(table):
    targets = {"ranged_attacks": 2, "perception": 1, "passive_perception": 5, "wis_save": 3}
    ilo = sheet(
        table.ann, bonuses=[{"name": "x", "to": k, "amount": n} for k, n in targets.items()]
    )
    rolls = [ilo.add(name).do("attack", (20, 10)) for name in ("Longbow", "Club")]
    rolls += [ilo.do("check", (20, 10), saving_throw=each) for each in ("wis", "int")]
    assert ([total(each) for each in rolls], ilo["passive_perception"]) == ([12, 10, 13, 10], 16)


@pytest.mark.parametrize(
    ("edition", "level", "weapon", "damage"),
    [
        ("2014", 1, "Quarterstaff", "1d6+4"),
        ("2014", 4, "Dagger", "1d4+4"),
        ("2014", 5, "Dagger", "1d6+4"),
        ("2014", 11, "Shortsword +1", "1d8+5"),
        ("2014", 11, "Greatclub", "1d8+1"),
        ("2014", 11, "Scimitar", "1d6+4"),
        ("2014", 17, "Darts", "1d4+4"),
        ("2024", 1, "Club", "1d6+4"),
        ("2024", 1, "Greatclub", "1d8+4"),
        ("2024", 11, "Scimitar", "1d10+4"),
        ("2024", 11, "Longsword", "1d8+1"),
    ],
)
def test_a_monk_weapon_takes_dexterity_and_the_martial_arts_die(
    table, edition, level, weapon, damage
):
    table.house_rules(edition=edition)
    monk = [{"name": "Monk", "level": level}]
    ilo = sheet(table.ann, classes=monk, scores={"str": 12, "dex": 18})
    assert ilo.add(weapon).do("hit")["event"]["detail"].startswith(f"{damage} ")


@pytest.mark.parametrize("worn", ["Shield", "Leather armour"])
def test_martial_arts_is_lost_with_armour_or_a_shield(table, worn):
    monk = [{"name": "Monk", "level": 1}]
    ilo = sheet(table.ann, classes=monk, scores={"str": 12, "dex": 18}, weapons=["simple"])
    spear = ilo.add("Spear")
    assert total(spear.do("attack", (20, 10))) == 10 + 4 + 2
    ilo.add(worn, equipped=True)
    assert total(spear.do("attack", (20, 10))) == 10 + 1 + 2


def test_magic_darts_keep_their_bonus_beside_plain_ones(table):
    ilo, vey = sheet(table.ann, weapons=["simple"]), sheet(table.ann, "Vey")
    assert ilo.add("Dart +1", die="d6").do("hit")["event"]["detail"] == "1d4+1 piercing damage"
    vey.add("Darts", die="d8")
    ilo.add("Darts", die="d6", traits={"attack_bonus": 2}).do("give", character=vey.id)
    held = sorted((each["die"], each["traits"]["attack_bonus"]) for each in vey["items"])
    assert held == [("d6", 2), ("d8", 0)]
