"""Coming home and doing business: pay, debt, selling, clients and haggling."""

from enum import StrEnum

from rules.house import HouseRules
from rules.money import percent_rounded_up

BEST_STANDING = 3
HAGGLING_BASE_DC = 15
HAGGLING_MARGIN = 5
HAGGLING_WIN, HAGGLING_TRIUMPH, HAGGLING_BLUNDER = 10, 25, -10
CAMP_ACTIONS = ("Cook a hot meal", "Tend wounds", "Mend gear", "Study the map", "Tell a story")


class Outcome(StrEnum):
    COMPLETED = "completed"
    FAILED = "failed"
    ABANDONED = "abandoned"


def split_pay(pay: int, shares: int) -> tuple[int, int]:
    """Return each share, and what is left for the party purse."""
    return divmod(pay, shares) if shares else (0, pay)


def interest_on(debt: int, house: HouseRules) -> int:
    return percent_rounded_up(debt, house.debt_interest_percent)


def sale_price(price: int, quantity: int, in_a_package: int = 1) -> int:
    return price * quantity // (2 * in_a_package)


def standing_after(standing: int, outcome: Outcome) -> int:
    change = 1 if outcome is Outcome.COMPLETED else -1
    return max(-BEST_STANDING, min(BEST_STANDING, standing + change))


def haggling_dc(standing: int) -> int:
    return HAGGLING_BASE_DC - standing


def haggled_percent(total: int, dc: int) -> int:
    if total >= dc + HAGGLING_MARGIN:
        return HAGGLING_TRIUMPH
    if total >= dc:
        return HAGGLING_WIN
    return HAGGLING_BLUNDER if total <= dc - HAGGLING_MARGIN else 0


def haggled_pay(pay: int, percent: int) -> int:
    return pay * (100 + percent) // 100
