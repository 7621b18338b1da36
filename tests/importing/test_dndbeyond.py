import pytest

from characters.importers.sheet import ReadItem
from rules.abilities import Ability, Skill, Training
from rules.health import HitDicePool
from rules.refusal import BadInput
from tests.importing.samples import SCORES, beyond_class, character, gear, mod, read

FIGHTER = beyond_class("Fighter", 10, 3, {100: 1}, first=True)
SORCERER = beyond_class("Sorcerer", 6, 2, {200: 1}, spent=1)


def strength(document, changes=None):
    return read(document, changes).scores[Ability.STR]


def test_a_plain_character_is_read_without_warnings():
    sheet = read(character(), {"temporaryHitPoints": 4, "currencies": {"gp": 3, "ep": 1}})
    assert (sheet.name, sheet.class_name, sheet.level, sheet.xp) == ("Marta", "Fighter", 3, 900)
    assert (sheet.hp, sheet.hp_max, sheet.temp_hp, sheet.copper) == (20, 26, 4, 350)
    assert (sheet.scores, sheet.warnings) == (SCORES, [])


def test_no_account_name_is_kept_even_as_a_default_character_name():
    sheet = read(character(), {"name": "moss77's Character", "username": "moss77", "userId": 4321})
    assert sheet.name == "Unnamed character"
    assert "moss77" not in repr(sheet)
    assert "4321" not in repr(sheet)


def test_several_classes_are_listed_from_the_first_taken():
    sheet = read(character(), {"classes": [SORCERER, FIGHTER]})
    assert (sheet.class_name, sheet.level) == ("Fighter 3 / Sorcerer 2", 5)
    assert sheet.hit_dice == [HitDicePool(10, 3, 3), HitDicePool(6, 2, 1)]


def test_a_later_class_gives_no_saves():
    saves = [
        mod("proficiency", f"{name}-saving-throws", componentId=key, availableToMulticlass=False)
        for name, key in (("strength", 100), ("charisma", 200))
    ]
    sheet = read(character(), {"classes": [SORCERER, FIGHTER], "modifiers.class": saves})
    assert sheet.saves == [Ability.STR]


def test_a_feature_of_a_level_not_yet_reached_does_nothing():
    increase = mod("bonus", "strength-score", 2, componentId=101)
    assert strength(character(), {"modifiers.class": [increase]}) == 15


def test_bonuses_stop_at_twenty_unless_the_maximum_is_raised():
    bonus = mod("bonus", "strength-score", 9)
    assert strength(character(feat=[bonus])) == 20
    assert strength(character(feat=[bonus, mod("bonus", "ability-score-maximum", 2)])) == 22
    other = mod("bonus", "ability-score-maximum", 2, statId=6)
    assert strength(character(feat=[bonus, other])) == 20
    assert strength(character(feat=[bonus]), {"bonusStats": [{"id": 1, "value": 1}]}) == 21


def test_a_stacking_bonus_passes_twenty():
    feat = [mod("bonus", "strength-score", 9), mod("stacking-bonus", "strength-score", 2)]
    assert strength(character(feat=feat)) == 22


def test_an_option_is_not_taken_for_the_feature_with_the_same_id():
    increase = mod("bonus", "strength-score", 2, componentId=101, componentTypeId=258900837)
    assert strength(character(), {"modifiers.class": [increase]}) == 17


def test_an_overridden_score_wins():
    document = character(feat=[mod("set", "strength-score", 19)])
    assert strength(document, {"overrideStats": [{"id": 1, "value": 7}]}) == 7


def test_under_the_2024_rules_the_race_raises_no_score():
    document = character(
        race=[mod("bonus", "strength-score", 2)], feat=[mod("bonus", "strength-score", 1)]
    )
    assert strength(document) == 18
    granted = [{"name": "Soldier Ability Score Improvements"}]
    assert strength(document, {"background.definition.grantedFeats": granted}) == 16


@pytest.mark.parametrize(
    ("state", "score"),
    [
        ({"equipped": True, "attuned": True, "canAttune": True}, 19),
        ({"equipped": True, "canAttune": True}, 15),
        ({"equipped": True, "isConsumable": True}, 15),
        ({}, 15),
    ],
)
def test_only_an_item_in_use_changes_a_score(state, score):
    floor = [mod("set", "strength-score", 19)]
    inventory = [gear("Gauntlets", grantedModifiers=floor, **state)]
    assert strength(character(item=floor), {"inventory": inventory}) == score


def test_tough_counts_every_level_and_a_class_feature_only_its_own():
    changes = {
        "classes": [FIGHTER, SORCERER],
        "modifiers.feat": [mod("bonus", "hit-points-per-level", 2)],
        "modifiers.race": [mod("bonus", "hit-points-per-level", 1)],
        "modifiers.class": [mod("bonus", "hit-points-per-level", 1, componentId=200)],
    }
    assert read(character(), changes).hp_max == 20 + 5 * (2 + 2 + 1) + 2


def test_a_typed_hp_maximum_replaces_the_sum_and_a_modifier_adds_to_it():
    sheet = read(character(), {"overrideHitPoints": 40, "bonusHitPoints": 5})
    assert (sheet.hp, sheet.hp_max, len(sheet.warnings)) == (39, 45, 1)


def test_damage_stops_at_no_hp():
    assert read(character(), {"removedHitPoints": 99}).hp == 0


def test_the_best_training_counts_and_a_typed_one_wins():
    feat = [
        mod("half-proficiency", "ability-checks"),
        mod("expertise", "sleight-of-hand"),
        mod("proficiency", "sleight-of-hand"),
        mod("proficiency", "athletics"),
    ]
    typed = [{"typeId": 26, "valueId": key, "value": rank} for key, rank in (("2", 1), ("15", 3))]
    expected = dict.fromkeys(set(Skill) - {Skill.ATHLETICS}, Training.HALF)
    expected |= {Skill.SLEIGHT_OF_HAND: Training.EXPERT, Skill.SURVIVAL: Training.PROFICIENT}
    assert read(character(feat=feat), {"characterValues": typed}).skills == expected


def test_a_save_can_be_granted_by_hand():
    typed = [{"typeId": 41, "valueId": "5", "value": 3}]
    assert read(character(), {"characterValues": typed}).saves == [Ability.WIS]


def test_tools_and_weapons_get_readable_names():
    race = [
        mod("proficiency", subtype, entityTypeId=kind, friendlySubtypeName=name)
        for subtype, kind, name in (
            ("thieves-tools", 2103445194, "Thieves’ Tools"),
            ("choose-a-gaming-set", 2103445194, "Choose a Gaming Set"),
            ("martial-weapons", 660121713, "Martial Weapons"),
            ("crossbow-hand", 1782728300, "Crossbow, Hand"),
        )
    ]
    custom = [{"type": 2, "name": "Loom", "proficiencyLevel": 3}, {"type": 3, "name": "Elvish"}]
    sheet = read(character(race=race), {"customProficiencies": custom})
    assert sheet.tools == ["Thieves' tools", "Loom"]
    assert sheet.weapons == ["martial", "Hand crossbow"]


def test_a_bundle_is_priced_by_the_piece_and_a_renamed_item_keeps_its_new_name():
    inventory = [
        gear("Arrows", quantity=35, cost=1.0, bundleSize=20),
        gear("Longsword", key=2, equipped=True, filterType="Weapon", cost=15),
    ]
    typed = [{"typeId": 8, "valueId": "2", "value": "Thorn"}]
    sheet = read(character(), {"inventory": inventory, "characterValues": typed})
    assert sheet.items == [
        ReadItem("Arrows", 35, price=5, bundle=20),
        ReadItem("Thorn", 1, True, 1500, base="Longsword"),
    ]
    assert sheet.warnings == []


def test_a_custom_item_listed_twice_is_read_once():
    custom = [{"id": 7, "name": "Odd key"}, {"id": 8, "name": "Map", "quantity": 2, "cost": 0.5}]
    inventory = [gear("Odd key", id=7, isCustomItem=True)]
    sheet = read(character(), {"inventory": inventory, "customItems": custom})
    assert sheet.items == [ReadItem("Odd key", 1), ReadItem("Map", 2, price=50)]


def test_an_outlander_is_a_forager():
    assert read(character(), {"background.definition.name": "Outlander"}).forager


def test_a_custom_background_with_the_wanderer_feature_makes_a_forager():
    custom = {"name": "Exile", "featuresBackground": {"featureName": "Wanderer"}}
    background = {"hasCustomBackground": True, "definition": None, "customBackground": custom}
    sheet = read(character(), {"background": background})
    assert (sheet.background, sheet.forager) == ("Exile", True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"classes": []}, "no class"),
        ({"classes": [FIGHTER] * 7}, "total level is out of range"),
        ({"name": 5}, "“name” should be text, but it is a number"),
        ({"baseHitPoints": "many"}, "“baseHitPoints” should be a number"),
        ({"bonusStats": [{"id": 1, "value": 20}]}, "Strength is out of range"),
        ({"currencies.pp": 10**12}, "money"),
    ],
)
def test_a_broken_character_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BadInput, match=cause):
        read(character(), changes)
