import pytest

from rules.dice import Dice, Roll
from rules.refusal import BadInput
from tests.rules.real_dice import typed


def test_a_die_shows_every_face_and_no_other():
    dice = Dice()
    assert {dice.roll(4, "luck") for _ in range(500)} == {1, 2, 3, 4}


def test_a_drawn_roll_is_not_marked_as_typed():
    dice = Dice()
    face = dice.roll(20, "luck", secret=True)
    assert dice.rolls == [Roll(20, face, "luck", typed=False, secret=True)]


def test_real_dice_are_read_in_order_and_marked_as_typed():
    dice = typed(d8=[2, 7])
    assert [dice.roll(8, "arrows"), dice.roll(8, "arrows")] == [2, 7]
    assert [roll.typed for roll in dice.rolls] == [True, True]


@pytest.mark.parametrize("face", [0, 9, -1])
def test_a_face_that_a_d8_does_not_have_is_refused(face):
    with pytest.raises(BadInput, match="1 to 8"):
        typed(d8=face).roll(8, "arrows")


def test_the_zero_on_a_d10_or_d100_is_its_highest_face():
    assert typed(d10=0).roll(10, "torches") == 10
    assert typed(d100=0).roll(100, "luck") == 100


def test_the_wrong_die_is_refused():
    with pytest.raises(BadInput, match="d6, not a d8"):
        typed(d8=3).roll(6, "arrows")


def test_a_roll_too_many_is_refused():
    dice = typed(d6=[3, 4])
    dice.roll(6, "arrows")
    with pytest.raises(BadInput, match="2 given, and 1 needed"):
        dice.refuse_surplus()


def test_just_enough_rolls_are_accepted():
    for dice in (typed(d6=3), Dice()):
        dice.roll(6, "arrows")
        dice.refuse_surplus()
