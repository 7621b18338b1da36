"""Real exports are other people's work, so they are read where they lie."""

import os
from pathlib import Path

import pytest

from characters.importers.files import load_json, read_sheet
from characters.importers.sheet import ReadItem
from rules.abilities import Ability, Skill, Training
from rules.health import HitDicePool
from tests.exporting.files import upload

FOLDER = os.environ.get("LEGWORK_SAMPLE_CHARACTERS")

pytestmark = pytest.mark.skipif(
    not FOLDER, reason="Set LEGWORK_SAMPLE_CHARACTERS to a folder of real exports."
)


def read(name):
    return read_sheet(load_json(Path(FOLDER, f"{name}.json").read_bytes()))


@pytest.mark.parametrize(
    ("name", "level", "scores", "hp", "sides", "copper"),
    [
        ("foundry-2.4-rogue", 1, [10, 15, 16, 12, 14, 8], (11, 11), 8, 500),
        ("foundry-3.0-ranger", 1, [8, 17, 14, 11, 13, 12], (12, 12), 10, 500),
        ("foundry-5.3-rogue", 11, [10, 20, 14, 17, 12, 8], (91, 91), 8, 22600),
        ("dndbeyond-monk", 8, [12, 20, 16, 10, 15, 10], (58, 67), 8, 3002),
    ],
)
def test_a_real_file_gives_its_known_figures(name, level, scores, hp, sides, copper):
    sheet = read(name)
    assert [sheet.scores[ability] for ability in Ability] == scores
    assert (sheet.level, (sheet.hp, sheet.hp_max), sheet.copper) == (level, hp, copper)
    assert sheet.hit_dice == [HitDicePool(sides, level, level)]


def test_the_rogue_has_her_tools_and_arrows_at_five_copper():
    sheet = read("foundry-5.3-rogue")
    assert sheet.tools == ["Calligrapher's supplies", "Thieves' tools"]
    assert ReadItem("Arrows", 60, price=5) in sheet.items


def test_the_monk_has_a_skill_added_by_hand_and_a_save_from_a_feat():
    sheet = read("dndbeyond-monk")
    assert sheet.skills[Skill.RELIGION] is Training.PROFICIENT
    assert sheet.saves == [Ability.STR, Ability.DEX, Ability.CON]


@pytest.mark.parametrize(
    ("name", "level", "hp", "ac", "slots", "pact"),
    [
        ("foundry-2.0-sorcerer", 1, 8, 14, [2], None),
        ("foundry-2.1-fighter", 1, 12, 19, [], None),
        ("foundry-2.4-rogue", 1, 11, 13, [], None),
        ("foundry-3.0-ranger", 1, 12, 14, [], None),
        ("foundry-5.3-rogue", 11, 91, 12 + 1 + 5, [], None),  # studded leather, enchanted
        ("foundry-legacy-items", 6, 60, 13, [4, 3, 3], None),
        ("dndbeyond-monk", 8, 67, 17, [], None),
        ("dndbeyond-elven-chain", 10, 43, 17, [4, 3, 3, 3, 2], None),
        ("dndbeyond-wizard", 15, 122, 11, [4, 3, 3, 3, 2, 1, 1, 1], None),
        ("dndbeyond-warlock", 7, 45, 15, [], (2, 4)),
        ("dndbeyond-three-classes", 10, 82, 16, [4, 2], (2, 3)),
    ],
)
def test_a_real_file_makes_a_sheet_with_its_ac_and_slots(table, name, level, hp, ac, slots, pact):
    sheet = upload(table.ann, "characters/import", Path(FOLDER, f"{name}.json").read_bytes())
    spells = [each for each in sheet["trackers"] if each["slot_level"]]
    assert (sheet["level"], sheet["hp_max"], sheet["ac"]) == (level, hp, ac)
    assert [each["maximum"] for each in spells if not each["pact"]] == slots
    assert next(((e["maximum"], e["slot_level"]) for e in spells if e["pact"]), None) == pact


def test_slots_that_are_spent_in_a_real_file_arrive_spent(table):
    content = Path(FOLDER, "foundry-legacy-items.json").read_bytes()
    trackers = upload(table.ann, "characters/import", content)["trackers"]
    assert [each["value"] for each in trackers if each["slot_level"]] == [2, 3, 1]
