import pytest

from characters.importers.sheet import ReadItem
from rules.abilities import Ability, Skill, Training
from rules.classes import Casting, ClassLevel
from rules.health import HitDicePool
from rules.refusal import BadInput
from tests.importing.samples import SCORES, actor, effect, foundry_class, item, read

PER_LEVEL = "system.attributes.hp.bonuses.level"
OVERALL = "system.attributes.hp.bonuses.overall"


def test_a_plain_actor_is_read_without_warnings():
    sheet = read(actor(), {"system.attributes.hp.temp": 4})
    assert (sheet.name, sheet.class_name, sheet.level, sheet.xp) == ("Marta", "Fighter", 3, 900)
    assert (sheet.hp, sheet.hp_max, sheet.temp_hp) == (20, 26, 4)
    assert (sheet.scores, sheet.warnings) == (SCORES, [])


def test_several_classes_give_one_pool_a_size_and_the_first_class_leads():
    document = actor(foundry_class("Wizard", 6, 3, 3, spent=1), foundry_class("Ranger", 10, 5))
    sheet = read(document, {"system.details.originalClass": "Wizard"})
    assert (sheet.class_name, sheet.level) == ("Wizard 2 / Fighter 3 / Ranger 1", 6)
    assert sheet.hit_dice == [HitDicePool(10, 4, 4), HitDicePool(6, 2, 1)]
    assert sheet.hp_max == 26 + 5 + 5 + 7


def test_newer_hit_dice_and_keyed_advancement_are_read():
    steps = {"a": {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 12}}}
    system = {"levels": 2, "hd": {"denomination": "d12", "spent": 1}, "advancement": steps}
    sheet = read(actor(), {"items.0.system": system})
    assert (sheet.hit_dice, sheet.hp_max) == ([HitDicePool(12, 2, 1)], 14 + 9)


def test_a_typed_hp_maximum_wins():
    assert read(actor(), {"system.attributes.hp.max": 31, PER_LEVEL: "2"}).hp_max == 31


def test_levels_without_hp_take_the_average_and_say_so():
    sheet = read(actor(), {"items.0.system.advancement": []})
    assert sheet.hp_max == 12 + 8 + 8
    assert "average" in sheet.warnings[0]


def test_a_level_gives_at_least_one_hp():
    assert read(actor(), {"system.abilities.con.value": 1}).hp_max == 5 + 1 + 1


def test_hp_above_the_maximum_are_lowered_with_a_warning():
    sheet = read(actor(), {"system.attributes.hp.value": 31, "system.attributes.hp.tempmax": 5})
    assert (sheet.hp, sheet.hp_max, len(sheet.warnings)) == (26, 26, 2)


@pytest.mark.parametrize(
    ("formula", "bonus"),
    [
        ("+5", 5),
        (4, 4),
        ("@classes.fighter.levels", 3),
        ("2 * @details.level - 1", 5),
        ("max(1, floor(@details.level / 2) - 4)", 1),
        ("+1+ +2[luck]", 3),
    ],
)
def test_an_hp_bonus_may_be_a_simple_formula(formula, bonus):
    assert read(actor(), {OVERALL: formula}).hp_max == 26 + bonus


@pytest.mark.parametrize("formula", ["1d4", "1 / 0", "@scale.odd", "²", "1+", "(" * 999])
def test_a_harder_formula_is_left_out_with_a_warning(formula):
    sheet = read(actor(), {OVERALL: formula})
    assert (sheet.hp_max, len(sheet.warnings)) == (26, 1)


def test_tough_and_dwarven_toughness_add_up():
    tough = item("feat", "Tough", [effect("Tough", PER_LEVEL, "2")])
    changes = [{"key": PER_LEVEL, "type": "add", "value": 1}]
    dwarf = item("feat", "Dwarven Toughness", [{"transfer": True, "system": {"changes": changes}}])
    assert read(actor(tough, dwarf)).hp_max == 26 + 6 + 3


def test_an_effect_copied_to_the_actor_counts_once():
    tough = effect("Tough", PER_LEVEL, "2")
    assert read(actor(item("feat", "Tough", [tough])), {"effects": [tough]}).hp_max == 32


@pytest.mark.parametrize("state", [{"disabled": True}, {"transfer": False}])
def test_an_effect_that_is_off_or_meant_for_others_does_nothing(state):
    assert read(actor(item("feat", "Boon", [effect("Boon", OVERALL, "9", **state)]))).hp_max == 26


@pytest.mark.parametrize(
    ("state", "hp_max"),
    [
        ({"equipped": True, "attunement": "required", "attuned": True}, 29),
        ({"equipped": True, "attunement": 2}, 29),
        ({"equipped": True, "attunement": 1}, 26),
        ({"equipped": False}, 26),
    ],
)
def test_gear_has_its_effect_only_when_equipped_and_attuned(state, hp_max):
    axe = item("weapon", "Axe", [effect("Vigour", PER_LEVEL, "1")], **state)
    assert read(actor(axe)).hp_max == hp_max


def test_skills_with_similar_keys_are_kept_apart():
    ranks = {"prc": 2, "per": 1, "prf": 0.5, "itm": 0}
    sheet = read(actor(), {f"system.skills.{key}.value": rank for key, rank in ranks.items()})
    assert sheet.skills == {
        Skill.PERCEPTION: Training.EXPERT,
        Skill.PERSUASION: Training.PROFICIENT,
        Skill.PERFORMANCE: Training.HALF,
    }


def test_a_jack_of_all_trades_is_half_trained_in_everything_else():
    sheet = read(actor(), {"flags.dnd5e.jackOfAllTrades": True, "system.skills.ath.value": 1})
    half = dict.fromkeys(Skill, Training.HALF)
    assert sheet.skills == half | {Skill.ATHLETICS: Training.PROFICIENT}


def test_effects_can_grant_proficiencies():
    keys = ("skills.sur.value", "abilities.wis.proficient", "tools.herb.value")
    effects = [effect(key, f"system.{key}", "1", 4) for key in keys]
    sheet = read(actor(), {"effects": effects, "system.abilities.str.proficient": 1})
    assert sheet.skills == {Skill.SURVIVAL: Training.PROFICIENT}
    assert (sheet.saves, sheet.tools) == ([Ability.STR, Ability.WIS], ["Herbalism kit"])


def test_tools_and_weapons_get_readable_names_in_every_version():
    changes = {
        "system.tools": {"thief": {"value": 2}, "lute": {"value": 1}, "disg": {"value": 0}},
        "system.traits.toolProf": {"value": ["navg", "thief"], "custom": "Bone Saw; Loom"},
        "system.traits.weaponProf.value": ["sim", "handcrossbow", "rapier"],
    }
    sheet = read(actor(), changes)
    assert sheet.tools == ["Bone saw", "Loom", "Lute", "Navigator's tools", "Thieves' tools"]
    assert sheet.weapons == ["simple", "Hand crossbow", "Rapier"]


def test_coins_and_gear_in_containers_are_counted():
    pouch = item("container", "Pouch", currency={"gp": 2})
    document = actor(pouch, item("loot", "Chalk", container="Pouch", quantity=0))
    sheet = read(document, {"system.currency": {"pp": 1, "gp": 1, "ep": 1, "sp": 1, "cp": 1}})
    assert sheet.copper == 1161 + 200
    assert sheet.items == [ReadItem("Pouch", 1), ReadItem("Chalk", 0)]


def test_prices_are_in_copper_for_one_piece():
    document = actor(
        item("consumable", "Arrows", quantity=40, identifier="arrows", price={"value": 1}),
        item("equipment", "Shield", equipped=True, price={"value": 1, "denomination": "pp"}),
        item("loot", "Soap", price=0.02),
    )
    assert read(document).items == [
        ReadItem("Arrows", 40, price=5),
        ReadItem("Shield", 1, worn=True, price=1000),
        ReadItem("Soap", 1, price=2),
    ]


def test_natural_weapons_and_spells_are_not_gear():
    document = actor(
        item("weapon", "Unarmed Strike (Monk)"),
        item("weapon", "Claws", weaponType="natural"),
        item("weapon", "Bite", type={"value": "natural"}),
        item("spell", "Light"),
    )
    assert read(document).items == []


def test_too_much_gear_is_cut_down_with_warnings():
    sheet = read(actor(*[item("loot", "Nail", quantity=10_000)] * 501))
    assert (sheet.items, len(sheet.warnings)) == ([ReadItem("Nail", 9999)] * 500, 2)


@pytest.mark.parametrize(("written", "name"), [("Hermit", "Hermit"), ("a1B2c3D4e5F6g7H8", "")])
def test_an_old_background_is_text_but_never_an_id(written, name):
    assert read(actor(), {"system.details.background": written}).background == name


@pytest.mark.parametrize(
    ("source", "forager"),
    [
        (item("background", "Outlander (variant)"), True),
        (item("background", "Guide"), True),
        (item("background", "Exile", description={"value": "<h3>Feature: Wanderer</h3>"}), True),
        (item("feat", "Background: Wanderer"), True),
        (item("feat", "Fey Wanderer"), False),
        (item("background", "Sage"), False),
    ],
)
def test_foragers_are_recognised(source, forager):
    assert read(actor(source)).forager is forager


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"type": "npc"}, "monster"),
        ({"type": "vehicle"}, "vehicle"),
        ({"_stats.systemId": "pf2e"}, "pf2e"),
        ({"items": []}, "no class"),
        ({"items": "none"}, "“items” should be a list, but it is text"),
        ({"system.abilities.str.value": [1]}, "system.abilities.str.value” should be a number"),
        ({"system.abilities.str.value": None}, "str.value” is missing"),
        ({"system.abilities.str.value": 31}, "from 1 to 30"),
        ({"system.abilities.str.value": float("nan")}, "it is NaN"),
        ({"system.abilities.str.value": 10.5}, "whole number"),
        ({"items.0.system.levels": 21}, "from 1 to 20"),
        ({"items.0.system.hitDice": "d7"}, "a Hit Die is"),
        ({"system.currency.gp": -1}, "currency.gp” is out of range"),
        ({OVERALL: "9999"}, "HP maximum is out of range"),
    ],
)
def test_a_broken_actor_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BadInput, match=cause):
        read(actor(), changes)


def test_an_older_file_keeps_a_tools_proficiency_on_the_tool():
    tools = [item("tool", "Smith's Tools", proficient=1), item("tool", "Lute", proficient=0)]
    assert read(actor(*tools)).tools == ["Smith's tools"]


def test_diamond_soul_gives_every_save():
    assert read(actor(), {"flags.dnd5e.diamondSoul": True}).saves == list(Ability)


def test_the_layout_from_before_2_0_is_read():
    document = actor(item("weapon", "Spear", equipped=True, attackBonus=1))
    document["system"]["attributes"] = {"hp": {"value": 9, "max": 25}, "ac": {"value": 15}}
    document["items"][0]["system"]["spellcasting"] = "third"
    for each in (document, *document["items"]):
        each["data"] = each.pop("system")
    sheet = read(document, {"effects": [effect("Ward", "data.attributes.ac.value", 1)]})
    assert (sheet.hp_max, sheet.ac, sheet.edition, sheet.warnings) == (25, 16, "2014", [])
    assert sheet.classes == [ClassLevel("Fighter", 3, casting=Casting.THIRD)]
    assert sheet.items == [ReadItem("Spear", 1, worn=True, traits={"attack_bonus": 1})]


def test_a_translated_class_is_known_by_its_identifier():
    changes = {"items.0.name": "Kämpfer", "items.0.system.identifier": "fighter"}
    assert read(actor(), changes).classes == [ClassLevel("Fighter", 3)]


@pytest.mark.parametrize(("progression", "casting"), [("third", Casting.THIRD), ("none", None)])
def test_a_subclass_may_bring_spellcasting(progression, casting):
    spells = {"progression": progression}
    knight = item("subclass", "Knight", classIdentifier="fighter", spellcasting=spells)
    assert read(actor(knight)).classes == [ClassLevel("Fighter", 3, casting=casting)]


def test_a_class_of_the_tables_own_keeps_its_die_and_casting():
    changes = {"items.0.name": "Witch", "items.0.system.spellcasting.progression": "pact"}
    assert read(actor(), changes).classes == [ClassLevel("Witch", 3, 10, Casting.PACT)]


@pytest.mark.parametrize(
    ("changes", "edition"),
    [
        ({"items.0.system.source.rules": "2024"}, "2024"),
        ({"_stats.systemVersion": "3.3.1"}, "2014"),
        ({"_stats.systemVersion": "4.1.0"}, ""),
    ],
)
def test_the_edition_is_the_classs_or_follows_from_the_files_age(changes, edition):
    assert read(actor(), changes).edition == edition
