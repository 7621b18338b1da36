from rules.dice import Dice


def typed(**faces: int | list[int]) -> Dice:
    """Return real dice, read in the order given: `typed(d8=2)`, `typed(d10=[3, 7], d6=1)`."""
    return Dice(
        (int(die.removeprefix("d")), face)
        for die, shown in faces.items()
        for face in (shown if isinstance(shown, list) else [shown])
    )
