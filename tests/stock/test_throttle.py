import pytest

from rules.bestiary import srd_monsters
from rules.making.casting import LineUp, Party
from rules.making.entries import Part
from rules.making.throttle import Step, throttled
from rules.refusal import Refusal
from rules.scenes import Foes

MONSTERS = srd_monsters("2014")
PARTY = Party.of(4, level=3)  # low is 600 XP, moderate 900, and high 1,600


def stepped(name, count, step, vigour=100, parts=()):
    foes = LineUp([(MONSTERS[name], count)])
    return throttled(foes, vigour, parts, MONSTERS, PARTY, step)


@pytest.mark.parametrize(
    ("orcs", "step", "then"),
    [(8, Step.EASIER, 6), (8, Step.HARDER, 10), (4, Step.HARDER, 7), (12, Step.EASIER, 8)],
)
def test_a_band_changes_by_as_few_as_reach_the_next_difficulty(orcs, step, then):
    """An orc is 100 XP. Of twelve, eight stay: more than two for each character is slow to run."""
    assert stepped("orc", orcs, step) == ([Foes("Orc", then)], 100)


def test_a_lone_monster_stays_alone_and_changes_in_vigour():
    (foes,), vigour = stepped("owlbear", 1, Step.HARDER)  # 700 XP
    assert foes == Foes("Owlbear")
    assert 900 < 7 * vigour <= 1600
    assert stepped("owlbear", 1, Step.EASIER, vigour) == ([foes], 100)


def test_a_scene_brings_in_only_those_whom_its_text_allows():
    parts = [Part(1, 1, ["Brown Bear", "Owlbear"])]
    assert stepped("brown bear", 1, Step.HARDER, parts=parts) == ([Foes("Owlbear")], 100)


def test_a_low_fight_can_be_made_easier_still():
    assert stepped("orc", 6, Step.EASIER) == ([Foes("Orc", 4)], 100)


def test_nothing_is_harder_than_deadly():
    with pytest.raises(Refusal, match="deadly already"):
        stepped("troll", 1, Step.HARDER)
