"""The only source of chance."""

import secrets
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rules.refusal import BadInput, RollNeeded

MOST_DICE = 100
MOST_SIDES = 1000
HIGHEST_FACE_IS_PRINTED_0 = (10, 100)


@dataclass(frozen=True)
class Roll:
    sides: int
    face: int
    reason: str
    typed: bool
    secret: bool


class Dice:
    """Draws from the system's secure generator, or reads (sides, face) pairs off real dice."""

    def __init__(self, typed: Iterable[tuple[int, int]] | None = None) -> None:
        self.unread = None if typed is None else deque(typed)
        self.rolls: list[Roll] = []
        self.all_secret = False

    @property
    def are_real(self) -> bool:
        return self.unread is not None

    def leave_to_the_app(self) -> None:
        """There is no way back, since asking for a real die would take back the app's rolls."""
        self.refuse_surplus()
        self.unread = None

    @contextmanager
    def in_secret(self) -> Iterator[None]:
        before, self.all_secret = self.all_secret, True
        try:
            yield
        finally:
            self.all_secret = before

    def roll(self, sides: int, reason: str, *, secret: bool = False) -> int:
        if self.unread is None:
            face = secrets.randbelow(sides) + 1
        elif self.unread:
            face = read_face(sides, reason, *self.unread.popleft())
        else:
            raise RollNeeded(sides, reason)
        self.rolls.append(Roll(sides, face, reason, self.are_real, secret or self.all_secret))
        return face

    def refuse_surplus(self) -> None:
        if self.unread:
            given = len(self.rolls) + len(self.unread)
            raise BadInput(f"Too many rolls: {given} given, and {len(self.rolls)} needed.")


def read_face(sides: int, reason: str, typed_sides: int, face: int) -> int:
    if typed_sides != sides:
        raise BadInput(f"The roll for {reason} is a d{sides}, not a d{typed_sides}.")
    if face == 0 and sides in HIGHEST_FACE_IS_PRINTED_0:
        return sides
    if not 1 <= face <= sides:
        raise BadInput(f"A d{sides} shows 1 to {sides}, not {face}.")
    return face
