"""Who is in a fight, the order of their turns, and what lasts until one of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.words import match_key

MOST_COMBATANTS = 100
MOST_ROUNDS = 100  # that an effect can last
LOWEST_INITIATIVE, HIGHEST_INITIATIVE = -99, 199
LAIR_INITIATIVE = 20
AHEAD_OF_ANY_FOE = 100


class Side(StrEnum):
    CHARACTER = "character"
    FOE = "foe"
    ALLY = "ally"
    LINE = "line"  # a place in the order and no more, such as a lair action


class State(StrEnum):
    UNHURT = "unhurt"
    HURT = "hurt"
    BLOODIED = "bloodied"
    DOWN = "down"


def state_of(hp: int, hp_max: int) -> State:
    if not hp:
        return State.DOWN
    if hp * 2 <= hp_max:
        return State.BLOODIED
    return State.HURT if hp < hp_max else State.UNHURT


def precedence(side: Side, dexterity: int, arrival: int) -> float:
    """Ties go to characters, then to the higher Dexterity, and then to whoever came first."""
    return (AHEAD_OF_ANY_FOE if side is Side.CHARACTER else 0) + dexterity + 1 / (arrival + 2)


def numbered(name: str, taken: Collection[str], *, in_a_group: bool) -> str:
    """Return "Thug" for the only one, and otherwise the first number that is free."""
    keys = set(map(match_key, taken))
    is_first = keys.isdisjoint([match_key(name), match_key(f"{name} 1")])
    if is_first and match_key(f"{name} 2") not in keys:
        return f"{name} 1" if in_a_group else name
    names = (f"{name} {number}" for number in range(2, len(keys) + 3))
    return next(each for each in names if match_key(each) not in keys)


class Edge(StrEnum):
    START = "start"
    END = "end"


@dataclass(frozen=True)
class Deadline:
    """The start or end of someone's turn in a round. With nobody named, the round's own start."""

    round: int
    turn: str | None
    edge: str
    words: str

    def has_passed(self, order: Sequence[str], round_now: int, turn_now: str) -> bool:
        """Judge as a turn starts. If its creature has left the order, it lasts out the round."""
        if self.turn is None:
            return self.round <= round_now
        place = order.index(self.turn) if self.turn in order else len(order)
        moment = (self.round, place, self.edge == Edge.END)
        return moment <= (round_now, order.index(turn_now), False)


def after_rounds(rounds: int, round_now: int, turn_now: str | None) -> Deadline:
    last = max(1, round_now) + rounds
    return Deadline(last, turn_now, Edge.START, f"until round {last}")


def at_next_turn(
    edge: Edge, turn: str, name: str, order: Sequence[str], round_now: int, turn_now: str | None
) -> Deadline:
    is_to_come = turn_now is not None and order.index(turn) > order.index(turn_now)
    words = f"until the {edge} of {name}’s next turn"
    return Deadline(round_now if is_to_come else round_now + 1, turn, edge, words)
