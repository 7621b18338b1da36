import pytest

from rules.classes import (
    KNOWN_CLASSES,
    Casting,
    ClassLevel,
    classes_in_title,
    fit_to_level,
    hit_dice_of,
    pact_slots,
    spell_slots,
)
from rules.features import class_trackers, feature_named
from rules.health import HitDicePool
from rules.powers import class_powers

SCORES = {"str": 10, "dex": 14, "con": 10, "int": 10, "wis": 14, "cha": 16}
EDITIONS = ("2014", "2024")


def of(**levels):
    return [ClassLevel(name.capitalize(), level) for name, level in levels.items()]


def uses(edition="2014", scores=SCORES, **levels):
    due = class_trackers(of(**levels), scores, edition).values()
    return {each.name: each.maximum for each in due if not each.slot_level}


# The caster levels at which each slot of a spell level is gained.
GAINED_AT = [
    (1, 1, 2, 3),
    (3, 3, 4),
    (5, 5, 6),
    (7, 8, 9),
    (9, 10, 18),
    (11, 19),
    (13, 20),
    (15,),
    (17,),
]


@pytest.mark.parametrize("name", ["Bard", "Cleric", "Druid", "Sorcerer", "Wizard"])
def test_a_full_caster_has_the_tables_slots_at_every_level(name):
    for level in range(1, 21):
        expected = [sum(level >= at for at in gains) for gains in GAINED_AT if level >= gains[0]]
        for edition in EDITIONS:
            assert spell_slots([ClassLevel(name, level)], edition) == expected


@pytest.mark.parametrize(
    ("classes", "in_2014", "in_2024"),
    [
        (of(paladin=1), [], [2]),
        (of(ranger=5), [4, 2], [4, 2]),
        (of(paladin=20), [4, 3, 3, 3, 2], [4, 3, 3, 3, 2]),
        (of(artificer=1), [2], [2]),
        (of(fighter=20), [], []),
        (of(paladin=5, fighter=3), [4, 2], [4, 2]),  # one caster, so its own table
        (of(paladin=5, warlock=5), [4, 2], [4, 2]),
        (of(paladin=5, ranger=1), [4, 2], [4, 3]),  # in 2014 that ranger does not yet cast
        (of(paladin=5, sorcerer=1), [4, 2], [4, 3]),
        (of(paladin=3, ranger=3), [3], [4, 3]),
        (of(artificer=3, wizard=1), [4, 2], [4, 2]),
        ([ClassLevel("Fighter", 2, casting=Casting.THIRD)], [], []),
        ([ClassLevel("Fighter", 4, casting=Casting.THIRD)], [3], [3]),
        ([ClassLevel("Rogue", 19, casting=Casting.THIRD)], [4, 3, 3, 1], [4, 3, 3, 1]),
        ([ClassLevel("Fighter", 4, casting=Casting.THIRD), *of(wizard=1)], [3], [3]),
    ],
)
def test_other_casters_and_mixtures(classes, in_2014, in_2024):
    assert [spell_slots(classes, edition) for edition in EDITIONS] == [in_2014, in_2024]


def test_pact_slots_grow_in_level_and_then_in_number():
    found = [pact_slots(of(warlock=level, wizard=3)) for level in (1, 2, 3, 9, 10, 11, 17)]
    assert found == [(1, 1), (2, 1), (2, 2), (2, 5), (2, 5), (3, 5), (4, 5)]


@pytest.mark.parametrize(
    ("edition", "name", "feature", "by_level"),
    [
        ("2014", "barbarian", "Rage", {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: None}),
        ("2024", "barbarian", "Rage", {2: 2, 20: 6}),
        ("2014", "bard", "Bardic Inspiration", {1: 3, 20: 3}),
        ("2014", "cleric", "Channel Divinity", {1: None, 2: 1, 6: 2, 18: 3}),
        ("2024", "cleric", "Channel Divinity", {2: 2, 6: 3, 18: 4}),
        ("2014", "druid", "Wild Shape", {1: None, 2: 2, 19: 2, 20: None}),
        ("2024", "druid", "Wild Shape", {2: 2, 6: 3, 17: 4}),
        ("2014", "fighter", "Second Wind", {1: 1, 20: 1}),
        ("2024", "fighter", "Second Wind", {1: 2, 4: 3, 10: 4}),
        ("2024", "fighter", "Action Surge", {1: None, 2: 1, 17: 2}),
        ("2014", "fighter", "Indomitable", {8: None, 9: 1, 13: 2, 17: 3}),
        ("2014", "monk", "Ki", {1: None, 2: 2, 20: 20}),
        ("2024", "monk", "Focus Points", {7: 7}),
        ("2014", "paladin", "Lay on Hands", {1: 5, 20: 100}),
        ("2014", "paladin", "Divine Sense", {1: 4}),
        ("2024", "paladin", "Channel Divinity", {2: None, 3: 2, 11: 3}),
        ("2024", "ranger", "Favored Enemy", {1: 2, 5: 3, 17: 6}),
        ("2014", "rogue", "Stroke of Luck", {19: None, 20: 1}),
        ("2014", "sorcerer", "Sorcery Points", {1: None, 2: 2, 19: 19, 20: 20}),
        ("2014", "warlock", "Mystic Arcanum, 9th", {16: None, 17: 1}),
        ("2024", "wizard", "Arcane Recovery", {1: 1, 20: 1}),
    ],
)
def test_a_features_uses_go_by_its_classs_level(edition, name, feature, by_level):
    found = {level: uses(edition, **{name: level}).get(feature) for level in by_level}
    assert found == by_level


def test_a_low_score_still_gives_one_use():
    assert uses(scores=SCORES | {"cha": 3}, bard=1) == {"Bardic Inspiration": 1}


def test_channel_divinity_is_one_pool_in_2014_and_two_in_2024():
    def pools(edition):
        return [n for name, n in uses(edition, paladin=3, cleric=6).items() if "Channel" in name]

    assert (pools("2014"), pools("2024")) == ([2], [2, 3])


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_class_at_every_level_has_trackers_that_are_known_by_their_own_names(edition):
    for name in KNOWN_CLASSES:
        for level in range(1, 21):
            for feature, due in class_trackers([ClassLevel(name, level)], SCORES, edition).items():
                assert (feature_named(due.name), due.maximum > 0) == (feature, True)


@pytest.mark.parametrize(
    ("name", "edition", "by_level"),
    [
        ("rogue", "2014", {1: "1d6", 2: "1d6", 5: "3d6", 20: "10d6"}),
        ("barbarian", "2014", {8: "2", 9: "3", 16: "4"}),
        ("monk", "2014", {1: "1d4", 5: "1d6", 11: "1d8", 17: "1d10"}),
        ("monk", "2024", {4: "1d6", 17: "1d12"}),
    ],
)
def test_sneak_attack_rage_and_martial_arts_grow(name, edition, by_level):
    for level, damage in by_level.items():
        (power,) = class_powers(of(**{name: level}), SCORES, edition).values()
        assert power.damage == damage


@pytest.mark.parametrize(
    ("written", "classes"),
    [
        (" WIZARD ", of(wizard=5)),
        ("Wizard (Evoker)", of(wizard=5)),
        ("Wizard 4", of(wizard=5)),
        ("Fighter 2 / Wizard 3", of(fighter=2, wizard=3)),
        ("Fighter 1 / Wizard 3", []),
        ("Fighter / Wizard", []),
        ("Fighter 2 / Blood Hunter 3", []),
        ("Witch", []),
        ("", []),
    ],
)
def test_a_title_gives_classes_only_where_it_is_clear(written, classes):
    assert classes_in_title(written, 5) == classes


def test_a_level_set_by_hand_falls_on_the_main_class():
    assert fit_to_level(of(fighter=2, wizard=3), 8) == of(fighter=2, wizard=6)
    assert fit_to_level(of(fighter=2, wizard=3), 1) == of(fighter=1)


def test_changing_class_gives_back_no_hit_dice():
    held = [HitDicePool(8, 4, 1)]
    assert hit_dice_of(of(wizard=3, fighter=1), held) == [
        HitDicePool(10, 1, 1),
        HitDicePool(6, 3, 0),
    ]


@pytest.mark.parametrize(
    ("name", "feature", "in_2014", "in_2024"),
    [
        ("barbarian", "rage", "long_rest", "short_rest 1"),
        ("cleric", "channel-divinity", "short_rest", "short_rest 1"),
        ("druid", "wild-shape", "short_rest", "short_rest 1"),
        ("fighter", "action-surge", "short_rest", "short_rest"),
        ("fighter", "indomitable", "long_rest", "long_rest"),
        ("monk", "ki", "short_rest", "short_rest"),
        ("paladin", "lay-on-hands", "long_rest", "long_rest"),
        ("sorcerer", "sorcery-points", "long_rest", "long_rest"),
        ("wizard", "arcane-recovery", "long_rest", "long_rest"),
    ],
)
def test_each_feature_has_its_own_refresh(name, feature, in_2014, in_2024):
    due = [class_trackers(of(**{name: 9}), SCORES, each)[feature] for each in ("2014", "2024")]
    assert [f"{e.refresh} {e.refresh_by or ''}".strip() for e in due] == [in_2014, in_2024]
