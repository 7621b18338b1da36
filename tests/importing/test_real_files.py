"""Real exports are other people's work, so they are read where they lie."""

import os
from pathlib import Path

import pytest

from characters.importers.files import load_json, read_sheet
from characters.importers.sheet import ReadItem
from rules.abilities import Ability, Skill, Training
from rules.health import HitDicePool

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
