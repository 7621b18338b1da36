"""Money is whole copper."""

import re
from fractions import Fraction

from rules.refusal import BadInput
from rules.words import tidied

COINS = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
METALS = {"platinum": "pp", "gold": "gp", "electrum": "ep", "silver": "sp", "copper": "cp"}
SPELLINGS = {coin: coin for coin in COINS} | METALS | {"g": "gp", "s": "sp", "c": "cp"}
MOST_COPPER = 10**12
LONGEST_SUM = 100
AMOUNT = re.compile(
    r"(?P<number>(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+) ?"
    r"(?:(?P<coin>[a-z]+)(?: pieces?)?\.?(?:, ?| and | ?\+ ?| ?)|$)",
    re.ASCII,
)
# Much of the world writes 1,200 as 1.200.
POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def parse_money(typed: str) -> int:
    """Read `12`, `1.5gp`, `3 GP 5 sp` or `1,200 gp` as copper. A bare number is gold."""
    if len(typed) > LONGEST_SUM:
        raise BadInput(f"A sum of money is at most {LONGEST_SUM} characters long.")
    text = tidied(typed)
    copper, position = Fraction(0), 0
    while position < len(text) or not position:
        amount = AMOUNT.match(text, position)
        # A bare number after other coins ("3 gp 5") could be meant as any coin.
        coin = amount and SPELLINGS.get(amount["coin"] or ("" if position else "gp"))
        if not amount or not coin:
            raise BadInput(f"“{typed.strip()}” is not a sum of money. Try 12, 1.5 gp or 3 gp 5 sp.")
        if POINT_OR_THOUSANDS.fullmatch(amount["number"]):
            raise BadInput(f"“{amount['number']}” can be read two ways. Write it like 1200 or 1.2.")
        copper += Fraction(amount["number"].replace(",", "")) * COINS[coin]
        position = amount.end()
    if copper.denominator != 1:
        raise BadInput(f"“{typed.strip()}” is not a whole number of copper pieces.")
    if copper > MOST_COPPER:
        raise BadInput(f"A sum of money is at most {format_money(MOST_COPPER)}.")
    return int(copper)


def fewest_coins(copper: int) -> dict[str, int]:
    gold, rest = divmod(copper, COINS["gp"])
    silver, rest = divmod(rest, COINS["sp"])
    return {"gp": gold, "sp": silver, "cp": rest}


def format_money(copper: int) -> str:
    coins = [f"{count:,} {coin}" for coin, count in fewest_coins(abs(copper)).items() if count]
    return ("\u2212" if copper < 0 else "") + (" ".join(coins) or "0 gp")


def percent_rounded_up(copper: int, percent: int) -> int:
    return -(-copper * percent // 100)
