import pytest

from rules.refusal import BadInput, Limit, Refusal, RollNeeded
from tests.rules.real_dice import typed


def test_each_way_of_saying_no_is_a_refusal_with_its_own_code():
    kinds = (Refusal, Limit, BadInput, RollNeeded)
    assert all(issubclass(kind, Refusal) for kind in kinds)
    assert len({kind.code for kind in kinds}) == 4


def test_when_real_dice_run_out_the_next_one_is_asked_for():
    with pytest.raises(RollNeeded, match="Roll a d8 for arrows") as needed:
        typed().roll(8, "arrows")
    assert (needed.value.sides, needed.value.reason) == (8, "arrows")
