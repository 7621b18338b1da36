from rules.abilities import Skill
from rules.scavenging import OPEN_BY_DEFAULT, SKILL_FINDS, action_budget


def test_five_legs_at_level_4_give_eight_actions():
    assert action_budget(legs_present=5, level=4) == 8


def test_actions_grow_with_proficiency():
    assert action_budget(legs_present=5, level=5) == 9


def test_someone_who_joined_at_the_site_counts_no_legs():
    assert action_budget(legs_present=0, level=1) == 3


def test_survival_investigation_and_perception_are_open_by_default():
    assert set(OPEN_BY_DEFAULT) == {"survival", "investigation", "perception"}


def test_every_skill_can_find_something():
    assert set(SKILL_FINDS) == set(Skill)
