import pytest

from rules.flashbacks import FLASHBACKS
from rules.kits import KITS
from rules.legs import Table
from rules.prompts import PROMPTS

EVERY_PROMPT = [prompt for table in PROMPTS.values() for row in table.values() for prompt in row]


@pytest.mark.parametrize("table", Table)
def test_every_face_of_the_d10_has_six_prompts(table):
    counts = {face: len(prompts) for face, prompts in PROMPTS[table].items()}
    assert counts == dict.fromkeys(range(1, 11), 6)


def test_no_prompt_appears_twice():
    assert len(set(EVERY_PROMPT)) == len(EVERY_PROMPT)


def test_a_prompt_is_short_enough_to_read_at_a_glance():
    assert [prompt for prompt in EVERY_PROMPT if len(prompt) >= 200] == []


def test_each_class_has_a_short_list_of_flashback_items():
    assert set(FLASHBACKS) == {"any", *KITS}
    assert {len(items) for items in FLASHBACKS.values()} <= {3, 4}


def test_a_flashback_item_fits_on_one_line():
    assert [item for items in FLASHBACKS.values() for item in items if len(item) > 80] == []
