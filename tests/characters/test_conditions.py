import pytest

from tests.characters.playing import Thing, rolled, said, sheet

SAVES = {f"{each} save": {"saving_throw": each} for each in ("str", "dex", "wis")}
ROLLS = SAVES | {"check": {"skill": "arcana"}}


def outcome(event):
    if event["success"] is False:
        return "fails"
    return {(15,): "", (5, 15): "advantage" if event["total"] >= 15 else "disadvantage"}[
        tuple(sorted(roll["face"] for roll in event["rolls"]))
    ]


def roll(thing, verb, **values):
    """Offer one d20, and a second if it is asked for."""
    path = f"{thing.path}/{verb}"
    reply = thing.person.send("POST", path, values | {"rolls": [{"sides": 20, "face": 15}]})
    if reply.status_code == 200:
        return reply.json()["event"]
    return thing.do(verb, (20, 15), (20, 5), **values)["event"]


@pytest.mark.parametrize(
    ("condition", "bearing"),
    [
        ("poisoned", {"attack": "disadvantage", "check": "disadvantage"}),
        ("restrained", {"attack": "disadvantage", "dex save": "disadvantage"}),
        ("blinded", {"attack": "disadvantage"}),
        ("prone", {"attack": "disadvantage"}),
        ("invisible", {"attack": "advantage"}),
        ("stunned", {"str save": "fails", "dex save": "fails"}),
        ("paralyzed", {"str save": "fails", "dex save": "fails"}),
        ("frightened", {}),
        ("grappled", {}),
    ],
)
def test_a_condition_bears_on_the_rolls_that_it_should_and_says_so(table, condition, bearing):
    ilo = sheet(table.ann)
    ilo.do("effects", condition=condition)
    events = {name: roll(ilo, "check", **asked) for name, asked in ROLLS.items()}
    events["attack"] = roll(ilo.add("Club"), "attack")
    assert {name: outcome(each) for name, each in events.items() if outcome(each)} == bearing
    assert all(condition.capitalize() in events[name]["detail"] for name in bearing)


def test_what_turns_on_sight_is_a_reminder(table):
    ilo = sheet(table.ann)
    ilo.suffer("Dragon’s roar", condition="frightened")
    assert "if its source is in sight" in roll(ilo, "check", skill="arcana")["detail"]


def test_a_name_never_makes_a_condition(table):
    ilo = sheet(table.ann)
    assert ilo.suffer("Restrained")["condition"] is None
    assert outcome(roll(ilo, "check", saving_throw="dex")) == ""


def test_exhaustion_4_is_a_reminder_and_leaves_the_hp(table):
    ilo = sheet(table.ann, hp_max=20)
    ilo.edit(exhaustion=4)
    assert "counts as half" in table.ann.browser().get(table.ann.page(ilo.path)).text
    assert ilo["hp_max"] == 20


@pytest.fixture
def blessed(table):
    """Oake holds Bless on himself and Bram."""
    oake, bram = sheet(table.ann, "Oake", hp_max=200), sheet(table.bob, "Bram")
    oake.suffer("Bless", concentration=True, targets=[oake.id, bram.id], ends="dm")
    return oake, bram


def effects(*party):
    return [[each["name"] for each in character["effects"]] for character in party]


@pytest.mark.parametrize(
    ("edition", "damage", "dc"),
    [("2014", 21, 10), ("2014", 23, 11), ("2014", 90, 45), ("2024", 90, 30)],
)
def test_damage_asks_for_a_save(table, blessed, edition, damage, dc):
    table.house_rules(edition=edition)
    reply = blessed[0].do("damage", amount=damage)
    assert (reply["effects"][0]["saves_due"], rolled(reply)) == ([dc], [])
    assert f"DC {dc}" in said(reply)


def test_each_blow_is_its_own_save_and_a_failure_ends_it_on_everyone(table, blessed):
    oake, bram = blessed
    assert "no save to make" in oake.refuses("concentration-save")
    for amount in (3, 30):
        oake.do("damage", amount=amount)
    oake.do("concentration-save", (20, 10))
    assert effects(oake, bram) == [["Bless"], ["Bless"]]
    failure = oake.do("concentration-save", (20, 14))
    assert (effects(oake, bram), "ends on Bram" in said(failure)) == ([[], []], True)
    table.ann.undo(failure)
    assert (effects(oake, bram), oake["effects"][0]["saves_due"]) == ([["Bless"]] * 2, [15])


@pytest.mark.parametrize(
    "ending",
    [
        lambda oake, dm: oake.do("damage", amount=200),
        lambda oake, dm: oake.edit(hp=0),
        lambda oake, dm: oake.do("effects", condition="incapacitated"),
        lambda oake, dm: dm.post("hand-out", characters=[oake.id], condition="stunned"),
        lambda oake, dm: oake.suffer("Hex", concentration=True),
        lambda oake, dm: oake.by(dm).do("mark-dead"),
        lambda oake, dm: dm.delete(f"effects/{oake['effects'][0]['id']}"),
        lambda oake, dm: dm.delete(oake.path),
    ],
)
def test_whatever_ends_concentration_ends_it_on_the_others(table, blessed, ending):
    oake, bram = blessed
    ending(oake, table.dm)
    assert bram["effects"] == []


def test_another_casters_spell_of_the_same_name_stays(table, blessed):
    oake, bram = blessed
    vey = sheet(table.ann, "Vey")
    vey.suffer("Bless", concentration=True, targets=[bram.id])
    oake.do("damage", amount=200)
    assert [each["caster"] for each in bram["effects"]] == [vey.id]


def test_a_spell_on_another_does_not_give_its_caster_the_condition(table):
    vey, bram = sheet(table.ann), sheet(table.ann, "Bram")
    hold = vey.suffer("Hold", concentration=True, condition="paralyzed", targets=[bram.id])
    assert (hold["condition"], bram["effects"][0]["condition"]) == (None, "paralyzed")


def test_a_spell_that_was_dropped_cannot_come_back_without_its_caster(table, blessed):
    oake, bram = blessed
    dropped = table.bob.delete(f"effects/{bram['effects'][0]['id']}")
    assert effects(oake) == [["Bless"]]
    oake.do("damage", amount=200)
    assert (
        table.bob.refused(409, f"POST events/{dropped['event']['id']}/undo")["code"] == "in_the_way"
    )


def test_a_save_that_is_never_made_holds_up_nothing(table, blessed):
    oake, bram = blessed
    job = table.depart(oake, bram)
    oake.do("damage", amount=5)
    table.dm.post(f"{job}/advance")
    assert Thing(table.ann, "effects", oake["effects"][0]["id"])["saves_due"] == []


def test_nobody_concentrates_while_down_or_shares_an_effect_without_it(table):
    ilo, bram = sheet(table.ann, hp=0), sheet(table.bob)
    assert "no state" in ilo.refuses("effects", name="Bless", concentration=True)
    assert "concentration" in bram.rejects("effects", name="Wet", targets=[ilo.id])
    assert "Name the effect" in bram.rejects("effects")


@pytest.mark.parametrize("harm", [{"condition": "paralyzed"}, {"name": "Geas", "jobs_left": 3}])
def test_only_the_dm_takes_anothers_character_out_of_play_with_a_spell(table, harm):
    ilo, vey = sheet(table.ann), sheet(table.bob, "Vey")
    spell = {"concentration": True, "targets": [vey.id], **harm}
    assert "Only the DM" in ilo.refuses("effects", **spell)
    assert ilo["effects"] == vey["effects"] == []
    ilo.by(table.dm).do("effects", **spell)
    assert len(vey["effects"]) == 1


@pytest.mark.parametrize("condition", ["petrified", "unconscious"])
def test_the_petrified_and_the_unconscious_fail_dexterity_saves(table, condition):
    ilo = sheet(table.ann)
    ilo.do("effects", condition=condition)
    assert ilo.do("check", (20, 20), saving_throw="dex", dc=5)["event"]["success"] is False


def test_in_2024_exhaustion_4_has_no_reminder(table):
    table.house_rules(edition="2024")
    ilo = sheet(table.ann, hp_max=20)
    ilo.edit(exhaustion=4)
    assert "counts as half" not in table.ann.browser().get(table.ann.page(ilo.path)).text
