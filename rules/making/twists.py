"""At the site, every success is followed by a "but", and every failure by an "and"."""

from random import Random

from rules.abilities import Ability
from rules.making import stock
from rules.words import sentences


def twist_for(ability: Ability, success: bool | None, luck: Random) -> str:
    """With no DC, the outcome is the DM's to say, so both are offered."""
    written = stock.twists()[ability]
    return sentences(
        "" if success is False else f"Yes, but {luck.choice(written['but'])}",
        "" if success else f"No, and {luck.choice(written['and'])}",
    )
