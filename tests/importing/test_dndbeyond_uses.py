"""Classes, slots, limited uses and conditions."""

import pytest

from characters.importers.sheet import ReadSlots, ReadTracker
from rules.classes import Casting, ClassLevel
from rules.trackers import Refresh
from tests.importing.samples import beyond_class, character, gear, read

SHORT, LONG, DAWN, NEVER = Refresh.SHORT_REST, Refresh.LONG_REST, Refresh.DAWN, Refresh.NEVER
OLD_BOOK, NEW_BOOK = [{"sourceId": 2}], [{"sourceId": 145}]


def taken(name, level, features=None, subclass=None, first=False, **definition):
    entry = beyond_class(name, 8, level, first=first)
    entry["definition"] |= definition
    entry["definition"]["classFeatures"] = [
        {"id": key, "name": feature} for key, feature in (features or {}).items()
    ]
    return entry | {"subclassDefinition": subclass}


def rules(divisor, rounding=1, table=None):
    shares = {"multiClassSpellSlotDivisor": divisor, "multiClassSpellSlotRounding": rounding}
    return shares | {"levelSpellSlots": table}


def action(name, most, used=0, reset=2, feature=None, **uses):
    limited = {"maxUses": most, "numberUsed": used, "resetType": reset} | uses
    return {"name": name, "componentId": feature, "limitedUse": limited}


def spell(name, level, feature, used=0):
    return action("", 1, used, feature=feature) | {"definition": {"name": name, "level": level}}


def sheet_of(*classes, **changes):
    return read(character(), {"classes": list(classes)} | changes)


def test_classes_come_in_the_order_taken():
    sheet = sheet_of(taken("cleric", 1, canCastSpells=True), taken("Rogue", 2, first=True))
    assert sheet.classes == [ClassLevel("Rogue", 2), ClassLevel("Cleric", 1)]


@pytest.mark.parametrize(
    ("entry", "casting"),
    [
        (taken("Rogue", 3, spellRules=rules(3)), None),
        (taken("Rogue", 3, subclass={"canCastSpells": True}, spellRules=rules(3)), Casting.THIRD),
        (taken("Paladin", 3, canCastSpells=True, spellRules=rules(2, 2)), None),
        (taken("Witch", 3, canCastSpells=True, spellRules=rules(1)), Casting.FULL),
        (taken("Warden", 3, canCastSpells=True, spellRules=rules(2)), Casting.HALF),
        (taken("Tinker", 3, canCastSpells=True, spellRules=rules(2, 2)), Casting.ARTIFICER),
        (taken("Sworn", 3, canCastSpells=True, spellRules=rules(1, 1, [[0, 2]] * 4)), Casting.PACT),
    ],
)
def test_casting_is_given_only_where_it_is_not_the_classs_own(entry, casting):
    assert sheet_of(entry).classes[0].casting is casting


@pytest.mark.parametrize(
    ("name", "sources", "edition"),
    [
        ("Bard", OLD_BOOK, "2014"),
        ("Bard", NEW_BOOK, "2024"),
        ("Bard", [], ""),
        ("Sage", NEW_BOOK, ""),
    ],
)
def test_the_edition_is_that_of_the_classs_book(name, sources, edition):
    assert sheet_of(taken(name, 1, sources=sources)).edition == edition


def test_spent_slots_are_read_and_pact_slots_only_at_their_present_level():
    sheet = sheet_of(
        *(taken("Wizard", 3), taken("Warlock", 3)),
        spellSlots=[{"level": 1, "used": 9}, {"level": 2, "used": 1}, {"level": 3, "used": 1}],
        pactMagic=[{"level": 1, "used": 2}, {"level": 2, "used": 1}],
    )
    assert sheet.slots == [ReadSlots(1, 4), ReadSlots(2, 1), ReadSlots(None, 1)]


def test_a_homebrew_table_sets_the_maximum():
    witch = taken("Witch", 1, canCastSpells=True, spellRules=rules(1, 1, [[0, 0], [2, 1]]))
    assert sheet_of(witch).slots == [ReadSlots(1, 0), ReadSlots(2, 0, maximum=1)]


def test_pact_slots_that_grow_slower_than_a_warlocks_are_a_tracker():
    table = rules(3, 1, [[0, 0]] * 3 + [[1, 0]] * 4 + [[0, 2]])
    hunter = taken("Hunter", 7, subclass={"canCastSpells": True}, spellRules=table)
    sheet = sheet_of(hunter, pactMagic=[{"level": 2, "used": 1}])
    assert (sheet.slots, sheet.trackers) == ([], [ReadTracker("Pact spells", 2, 1, SHORT)])
    assert sheet.warnings == ["The 2nd-level pact slots of “Hunter” are a tracker."]


@pytest.mark.parametrize(
    ("most", "uses", "expected"),
    [
        (3, {}, [3]),
        (1, {"statModifierUsesId": 1}, [1 + 2]),
        (0, {"statModifierUsesId": 6}, [1]),
        (5, {"statModifierUsesId": 3, "operator": 2}, [5 * 2]),
        (0, {"useProficiencyBonus": True}, [2]),
        (3, {"useProficiencyBonus": True, "proficiencyBonusOperator": 2}, [3 * 2]),
        (-1, {}, []),
    ],
)
def test_uses_grow_with_a_score_or_with_proficiency(most, uses, expected):
    sheet = read(character(), {"actions.race": [action("Breath", most, **uses)]})
    assert [tracker.maximum for tracker in sheet.trackers] == expected


@pytest.mark.parametrize(("reset", "refresh"), [(1, SHORT), (2, LONG), (3, DAWN), (4, NEVER)])
def test_a_feats_uses_keep_what_is_spent_and_when_they_return(reset, refresh):
    sheet = read(character(), {"actions.feat": [action("Luck", 3, 2, reset)]})
    assert sheet.trackers == [ReadTracker("Luck", 3, 2, refresh)]


def test_a_feature_of_a_later_level_has_no_uses():
    assert read(character(), {"actions.class": [action("Later", 1, feature=101)]}).trackers == []


def test_an_action_is_matched_to_its_classs_pool():
    barbarian = taken("Barbarian", 15, {1: "Rage", 2: "Persistent Rage"}, sources=NEW_BOOK)
    actions = [action("Rage (Enter)", 5, 2, feature=1), action("Rage: Regain", 1, 1, feature=2)]
    assert sheet_of(barbarian, actions={"class": actions}).trackers == [
        ReadTracker("Rage", 5, 2, SHORT, refresh_by=1),
        ReadTracker("Persistent Rage", 1, 1),
    ]
    actions = [action("Font of Magic: Sorcery Points", 4, 1), action("Sorcery Points", 4)]
    sheet = sheet_of(taken("Sorcerer", 4), actions={"class": actions})
    assert sheet.trackers == [ReadTracker("Sorcery Points", 4, 1)]


@pytest.mark.parametrize(
    ("book", "expected"),
    [
        (OLD_BOOK, [("Channel Divinity", 1)]),
        (NEW_BOOK, [("Channel Divinity", 0), ("Channel Divinity (Paladin)", 1)]),
    ],
)
def test_a_cleric_and_paladin_has_one_pool_in_2014_and_two_in_2024(book, expected):
    classes = [taken("Cleric", 6, {1: ""}, sources=book), taken("Paladin", 3, {2: ""})]
    actions = [action("Channel Divinity", 2, key - 1, feature=key) for key in (1, 2)]
    trackers = sheet_of(*classes, actions={"class": actions}).trackers
    assert [(tracker.name, tracker.spent) for tracker in trackers] == expected


def test_a_feats_pool_is_on_top_of_a_classs():
    actions = {"class": [action("Tricks", 4)], "feat": [action("Tricks", 1)]}
    trackers = read(character(), {"actions": actions}).trackers
    assert trackers == [ReadTracker("Tricks", 4), ReadTracker("Tricks (Feat)", 1)]


def test_an_action_that_restores_slots_is_not_named_as_if_it_were_them():
    actions = {"class": [action("Regain a Pact Slot", 1, feature=1)]}
    sheet = sheet_of(taken("Warlock", 2, {1: "Dark Bargain"}), actions=actions)
    assert sheet.trackers == [ReadTracker("Dark Bargain", 1)]


def test_a_spell_cast_without_a_slot_has_its_own_use_or_its_features():
    spells = {"class": [spell("Eyebite", 6, 1, used=1)], "race": [spell("Darkness", 2, 1)]}
    sheet = sheet_of(taken("Warlock", 11, {1: "Mystic Arcanum (Level 6 Spell)"}), spells=spells)
    assert sheet.trackers == [ReadTracker("Darkness", 1), ReadTracker("Mystic Arcanum, 6th", 1, 1)]


def test_each_wand_has_its_charges_and_a_potion_has_none():
    words = {"resetTypeDescription": "It regains 1d6 + 1 expended charges daily."}
    inventory = [
        gear("Wand") | action("", 7, 3, "Dawn", **words),
        gear("Wand") | action("", 7, 0, "Long Rest"),
        gear("Beads") | action("", 6, 1, "Consumable"),
        gear("Potion") | action("", 1, 0, "Consumable"),
    ]
    sheet = read(character(), {"inventory": inventory})
    assert sheet.trackers == [
        ReadTracker("Wand", 7, 3, DAWN, refresh_by=4),
        ReadTracker("Wand (2)", 7),
        ReadTracker("Beads", 6, 1, NEVER),
    ]
    assert sheet.warnings == ["“Wand” regains the average of its roll: 4."]


def test_conditions_and_exhaustion_are_read_by_their_ids():
    sheet = read(character(), {"conditions": [{"id": 11}, {"id": 4, "level": 2}, {"id": 12}]})
    assert (sheet.conditions, sheet.exhaustion) == (["poisoned", "prone"], 2)


@pytest.mark.parametrize(
    ("damage", "stable", "tally"), [(26, False, (1, 2)), (26, True, (3, 0)), (25, False, (0, 0))]
)
def test_death_saves_count_only_while_down(damage, stable, tally):
    saves = {"successCount": 1, "failCount": 2, "isStabilized": stable}
    assert read(character(), {"removedHitPoints": damage, "deathSaves": saves}).death_saves == tally
