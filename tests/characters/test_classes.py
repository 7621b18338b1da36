import pytest

from tests.characters.playing import Thing, named, said, sheet


def slots(character):
    held = sorted(
        (e for e in character["trackers"] if e["slot_level"]), key=lambda e: e["slot_level"]
    )
    return [(each["value"], each["maximum"]) for each in held if not each["pact"]]


def tracker(character, name):
    return Thing(character.person, "trackers", named(character["trackers"], name)["id"])


def taking(**levels):
    return [{"name": name.capitalize(), "level": level} for name, level in levels.items()]


def test_a_level_5_wizard_has_4_3_and_2_slots(table):
    for how in ({"kit": "wizard", "level": 5}, {"classes": [{"name": " wizard", "level": 5}]}):
        isolde = sheet(table.ann, **how)
        assert slots(isolde) == [(4, 4), (3, 3), (2, 2)]
        assert (isolde["classes"], isolde["class_name"]) == (taking(wizard=5), "Wizard")
        assert isolde["hit_dice"] == [{"sides": 6, "total": 5, "left": 5}]


def test_a_name_alone_shows_none_of_it(table):
    ilo = sheet(table.ann)
    assert ilo["classes"] == ilo["trackers"] == ilo["powers"] == ilo["classes_on_offer"] == []
    seen = table.ann.browser().get(table.ann.page(ilo.path)).text
    grid = table.dm.browser().get(table.dm.page()).text
    assert not [
        words for words in ("Spells and powers", "death save", "Track the") if words in seen
    ]
    assert not [words for words in ("Slots", "Passive") if words in grid]


def test_two_classes_set_the_level_the_hit_dice_and_the_usual_hp(table):
    ilo = sheet(table.ann, classes=taking(fighter=2, warlock=3))
    assert (ilo["level"], ilo["class_name"]) == (5, "Fighter 2 / Warlock 3")
    assert (ilo["hp_max"], [pool["total"] for pool in ilo["hit_dice"]]) == (10 + 6 + 3 * 5, [2, 3])
    pact = tracker(ilo, "Pact slots")
    assert (pact["maximum"], pact["slot_level"], pact["pact"], pact["refresh"]) == (
        2,
        2,
        True,
        "short_rest",
    )


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"classes": taking(wizzard=3)}, "Did you mean Wizard?"),
        ({"classes": taking(wizard=15, rogue=6)}, "21 levels"),
        ({"classes": taking(wizard=0)}, "The least is 1"),
        ({"classes": [*taking(bard=1), {"name": "BARD", "level": 1}]}, "each class once"),
        ({"classes": taking(wizard=3), "level": 4}, "level 3, not 4"),
        ({"classes": [{"name": "Wizard"}]}, "level"),
    ],
)
def test_classes_that_make_no_sense_are_refused_by_cause(table, values, cause):
    ilo = sheet(table.ann)
    assert cause in ilo.rejects_edit(**values)
    assert (ilo["level"], ilo["trackers"]) == (1, [])


def test_a_class_of_ones_own_needs_only_its_hit_die(table):
    ilo = sheet(table.ann, classes=[{"name": "Witch", "level": 3, "hit_die": 6, "casting": "full"}])
    assert slots(ilo) == [(4, 4), (2, 2)]


def test_they_follow_level_and_scores_and_keep_what_was_spent(table):
    ilo = sheet(table.ann, kit="bard", level=2)
    tracker(ilo, "Spell slots").do("count", by=-2)
    tracker(ilo, "Bardic Inspiration").do("count")
    ilo.edit(level=5, scores={"cha": 20})
    inspiration = tracker(ilo, "Bardic Inspiration")
    assert slots(ilo) == [(2, 4), (3, 3), (2, 2)]
    assert (inspiration["value"], inspiration["maximum"], inspiration["refresh"]) == (
        4,
        5,
        "short_rest",
    )
    ilo.edit(level=1)
    assert slots(ilo) == [(0, 2)]


def test_one_that_is_edited_or_taken_off_stays_so_until_they_are_put_back(table):
    ilo = sheet(table.ann, kit="paladin", level=2)
    tracker(ilo, "Lay on Hands").edit(maximum=12)
    tracker(ilo, "Spell slots").edit(value=1, maximum=2)  # which changes only the value
    table.ann.delete(tracker(ilo, "Divine Sense").path)
    ilo.edit(level=3)
    assert {each["name"]: each["maximum"] for each in ilo["trackers"]} == {
        "Spell slots": 3,
        "Lay on Hands": 12,
        "Channel Divinity": 1,
    }
    ilo.do("follow-classes")
    assert (tracker(ilo, "Lay on Hands")["value"], tracker(ilo, "Divine Sense")["value"]) == (13, 3)


def test_a_level_up_takes_a_class_and_brings_what_it_gives(table):
    ilo = sheet(table.ann, kit="wizard", level=4)
    table.dm.post("hand-out", characters=[ilo.id], levels=3)
    assert "3rd-level slots 2" in said(ilo.do("level-up"))
    assert "Did you mean Fighter?" in ilo.rejects("level-up", class_name="fihgter")
    reply = ilo.do("level-up", (10, 9), class_name="fighter", roll_hp=True)
    assert (ilo["classes"], ilo["class_name"]) == (
        taking(wizard=5, fighter=1),
        "Wizard 5 / Fighter 1",
    )
    assert tracker(ilo, "Second Wind")["maximum"] == 1
    table.ann.undo(reply)
    assert (ilo["classes"], len(ilo["trackers"])) == (taking(wizard=5), 4)


def test_a_level_after_homecoming_puts_its_new_slots_on_the_card(table):
    ilo = sheet(table.ann, kit="cleric")
    table.dm.post(f"{table.depart(ilo)}/finish", outcome="completed")
    changes = ilo.do("level-up")["homecoming"]["changes"]
    assert {"what": "Channel Divinity", "before": "none", "after": "1 of 1"} in changes


def test_an_older_sheet_changes_only_when_its_player_accepts(table):
    ilo = sheet(table.ann, class_name="Monk 2 / Wizard 3", level=5, unarmoured_ac=10)
    ilo.track("Spell slots", value=1)
    ilo.track("ki points", maximum=2, value=0)
    ilo.edit(scores={"int": 18})
    assert (ilo["classes"], ilo["classes_on_offer"]) == ([], taking(monk=2, wizard=3))
    assert "4 and 2 spell slots" in table.ann.browser().get(table.ann.page(ilo.path)).text
    ilo.by(table.bob).refuses("follow-classes", status=403)
    before = table.ann.get(ilo.path)
    reply = ilo.do("follow-classes")
    assert (slots(ilo), tracker(ilo, "Ki")["value"]) == ([(3, 4), (2, 2)], 0)
    assert len(ilo["trackers"]) == 4
    table.ann.undo(reply)
    assert table.ann.get(ilo.path) == before


def test_with_no_class_there_is_nothing_to_follow(table):
    assert "classes first" in sheet(table.ann, class_name="Witch").refuses("follow-classes")


def test_changing_the_edition_changes_the_tables(table):
    ilo = sheet(table.ann, kit="fighter")
    tracker(ilo, "Second Wind").do("count")
    reply = table.house_rules(edition="2024")
    wind = tracker(ilo, "Second Wind")
    assert (wind["value"], wind["maximum"], wind["refresh_by"]) == (1, 2, 1)
    table.dm.undo(reply)
    assert wind["maximum"] == 1


def test_a_short_rest_gives_back_pact_slots_and_no_others(table):
    ilo = sheet(table.ann, classes=taking(warlock=1, sorcerer=1))
    for each in ("Pact slots", "Spell slots"):
        tracker(ilo, each).do("count")
    table.ann.post(f"{table.depart(ilo)}/interlude")
    assert (tracker(ilo, "Pact slots")["value"], slots(ilo)) == (1, [(1, 2)])


def test_pacing_counts_slots_by_their_levels(table):
    """Of 4 + 6 + 6 and Arcane Recovery, half is 8.5."""
    ilo = sheet(table.ann, kit="wizard", level=5)
    pacing = f"{table.depart(ilo)}/pacing"
    tracker(ilo, "3rd-level slots").do("count", times=2)
    tracker(ilo, "2nd-level slots").do("count")
    assert "room to press" in table.dm.get(pacing)["advice"]
    tracker(ilo, "1st-level slots").do("count")
    gauge = table.dm.get(pacing)
    assert ("drained" in gauge["advice"], gauge["slots_left"], gauge["slots"]) == (True, 5, 9)


@pytest.mark.parametrize(("edition", "bare_check"), [("2014", 1), ("2024", 0)])
def test_jack_of_all_trades_adds_half_proficiency(table, edition, bare_check):
    table.house_rules(edition=edition)
    ilo = sheet(table.ann, classes=taking(bard=2), skills={"stealth": "proficient"})
    asked = [{"skill": "arcana"}, {"skill": "stealth"}, {"saving_throw": "str"}]
    asked += [{"ability": "str"}, {"tool": "Lute"}, {"initiative": True}]
    bonuses = [ilo.do("check", (20, 10), **each)["event"]["total"] - 10 for each in asked]
    assert bonuses == [1, 2, 0, *[bare_check] * 3]
    assert ilo["passive_perception"] == 11


def test_a_level_with_only_another_hit_die_brings_no_slots_and_leaves_the_title(table):
    ilo = sheet(table.ann, kit="wizard")
    table.dm.post("hand-out", characters=[ilo.id], levels=2)
    ilo.do("level-up", hit_die=10)
    ilo.do("level-up", hit_die=10)
    assert (ilo["level"], ilo["class_name"], slots(ilo)) == (3, "Wizard", [(2, 2)])
    assert {each["sides"]: each["total"] for each in ilo["hit_dice"]} == {10: 2, 6: 1}


def test_a_hit_die_set_by_hand_is_the_next_levels_too(table):
    ilo = sheet(table.ann, kit="wizard")
    ilo.edit(hit_die=10)
    table.dm.post("hand-out", characters=[ilo.id], levels=1)
    ilo.do("level-up")
    assert [(each["sides"], each["total"]) for each in ilo["hit_dice"]] == [(10, 2)]


def test_a_kit_under_a_multiclass_title_has_the_titles_slots(table):
    ilo = sheet(table.ann, kit="wizard", class_name="Fighter 2 / Wizard 1", level=3)
    assert (ilo["classes"], slots(ilo)) == (taking(fighter=2, wizard=1), [(2, 2)])


def test_edited_extra_dice_can_be_made_to_follow_again(table):
    ilo = sheet(table.ann, kit="rogue")
    table.ann.patch(f"powers/{ilo['powers'][0]['id']}", damage="2d6")
    ilo.edit(level=9)
    assert [each["damage"] for each in ilo["powers"]] == ["2d6"]
    ilo.do("follow-classes")
    assert [each["damage"] for each in ilo["powers"]] == ["5d6"]


def test_a_typed_level_says_that_hp_did_not_follow(table):
    path = f"characters/{sheet(table.ann, kit='wizard', scores={'con': 10}).id}"
    reminder = "Maximum HP stays 6; the average at this level is 22."
    assert reminder in table.ann.patch(path, level=5)["event"]["summary"]
    assert "stays" not in table.ann.patch(path, level=6, hp_max=30)["event"]["summary"]
