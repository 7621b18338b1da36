"""The ways in which the rules say no. Each carries a sentence for a person."""


class Refusal(Exception):
    """What was asked makes no sense in the game as it stands."""

    code = "refused"


class Limit(Refusal):
    """A limit of time, place, tries or cost, which a DM may override."""

    code = "limit"


class BadInput(Refusal):
    """What was typed is wrong, whatever the state of the game."""

    code = "invalid"

    def __init__(self, *sentence: str, field: str = "") -> None:
        super().__init__(*sentence)
        self.field = field  # the input at fault, where it is one


class RollNeeded(Refusal):
    """The typed faces ran out before the action was done."""

    code = "roll_needed"

    def __init__(self, sides: int, reason: str) -> None:
        super().__init__(f"Roll a d{sides} for {reason}.")
        self.sides = sides
        self.reason = reason
