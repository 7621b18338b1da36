"""What the actions that roll a d20 share."""

from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.fields import Number
from characters.fields import MOST_BONUS
from rules.checks import Check


class D20Action(Action):
    """An action that makes a d20 roll, to which the situation may add."""

    advantage = serializers.BooleanField(required=False)
    disadvantage = serializers.BooleanField(required=False)
    bonus = Number(-MOST_BONUS, MOST_BONUS, required=False)


def situated(
    check: Check, advantage: bool = False, disadvantage: bool = False, bonus: int = 0
) -> Check:
    source = "the situation"
    if advantage:
        check = check.helped_by(source)
    if disadvantage:
        check = check.hindered_by(source)
    return check.plus(bonus, source)
