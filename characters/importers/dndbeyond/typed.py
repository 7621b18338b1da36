"""What the player typed over D&D Beyond's own figures: the file's `characterValues`."""

from collections import defaultdict
from enum import IntEnum

from characters.importers.fields import Field

LARGEST_TYPED = 10**9


class Box(IntEnum):
    """A value's `typeId`."""

    AC = 1
    AC_MAGIC_BONUS = 2
    AC_OTHER_BONUS = 3
    BASE_AC = 4
    PASSIVE_PERCEPTION = 5
    NAME = 8
    DAMAGE_BONUS = 10
    DAMAGE = 11
    TO_HIT_BONUS = 12
    TO_HIT = 13
    OFF_HAND = 18
    COST = 19
    SKILL = 23
    SKILL_OTHER_BONUS = 24
    SKILL_MAGIC_BONUS = 25
    SKILL_TRAINING = 26
    SKILL_ABILITY = 27
    PACT_WEAPON = 28
    HEX_WEAPON = 29
    DIE_SIDES = 30
    DIE_COUNT = 31
    SAVE = 38
    SAVE_OTHER_BONUS = 39
    SAVE_MAGIC_BONUS = 40
    SAVE_TRAINING = 41


class Typed:
    def __init__(self, character: Field) -> None:
        self.absent = character.child("characterValues", None)
        self.values: defaultdict[tuple[str, str], dict[str, Field]] = defaultdict(dict)
        for entry in character["characterValues"].entries():
            if not entry["value"].blank:
                place = entry["typeId"].code(), entry["valueId"].code()
                self.values[place][entry["valueTypeId"].code()] = entry["value"]

    def find(self, box: Box, key: str = "", kind: str = "") -> Field:
        """`key` is the id of the thing changed. Things of two kinds may share one."""
        by_kind = self.values.get((str(box.value), key), {})
        if not kind:
            return next(iter(by_kind.values()), self.absent)
        return by_kind.get(kind, by_kind.get("", self.absent))

    def on_item(self, box: Box, item: Field) -> Field:
        key = item["id"].code()
        return self.find(box, key, item["entityTypeId"].code()) if key else self.absent


def figure(typed: Field) -> int:
    return typed.whole(-LARGEST_TYPED, LARGEST_TYPED, 0)
