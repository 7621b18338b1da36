"""The SRD's conditions, and what each does to the d20 rolls of whoever has it."""

from collections.abc import Iterable
from enum import StrEnum

from rules.abilities import Ability
from rules.checks import Check, RollKind

CONCENTRATION_DC = 10
HIGHEST_CONCENTRATION_DC_2024 = 30
HP_HALVED_AT_EXHAUSTION = 4


class Condition(StrEnum):
    BLINDED = "blinded"
    CHARMED = "charmed"
    DEAFENED = "deafened"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    INCAPACITATED = "incapacitated"
    INVISIBLE = "invisible"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    PRONE = "prone"
    RESTRAINED = "restrained"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def gist(self) -> str:
        return GISTS[self]


HELPLESS = (Condition.PARALYZED, Condition.PETRIFIED, Condition.STUNNED, Condition.UNCONSCIOUS)
INCAPACITATING = (Condition.INCAPACITATED, *HELPLESS)
HINDERS_ATTACKS = (Condition.BLINDED, Condition.POISONED, Condition.PRONE, Condition.RESTRAINED)
EASY_TO_HIT = (Condition.BLINDED, Condition.RESTRAINED, *HELPLESS)
BODILY = (Ability.STR, Ability.DEX)

NO_ACTIONS = "No actions or reactions."
FAILS = "Strength and Dexterity saves fail."
GISTS = {
    Condition.BLINDED: "Attacks have disadvantage, and a check that needs sight fails.",
    Condition.CHARMED: "You cannot attack whoever charmed you.",
    Condition.DEAFENED: "A check that needs hearing fails.",
    Condition.FRIGHTENED: "Checks and attacks have disadvantage while you can see what you fear.",
    Condition.GRAPPLED: "You cannot move.",
    Condition.INCAPACITATED: NO_ACTIONS,
    Condition.INVISIBLE: "Attacks have advantage.",
    Condition.PARALYZED: f"{NO_ACTIONS} {FAILS} A hit from within 5 feet is critical.",
    Condition.PETRIFIED: f"{NO_ACTIONS} {FAILS} Halve all damage.",
    Condition.POISONED: "Attacks and checks have disadvantage.",
    Condition.PRONE: "Attacks have disadvantage.",
    Condition.RESTRAINED: "You cannot move. Attacks and Dexterity saves have disadvantage.",
    Condition.STUNNED: f"{NO_ACTIONS} {FAILS}",
    Condition.UNCONSCIOUS: f"{NO_ACTIONS} {FAILS} A hit from within 5 feet is critical.",
}

# What turns on who is where, which only the table knows.
IN_SIGHT = "disadvantage if its source is in sight"
REMINDERS: dict[tuple[Condition, RollKind], str] = {
    (Condition.BLINDED, "check"): "it fails if it needs sight",
    (Condition.DEAFENED, "check"): "it fails if it needs hearing",
    (Condition.CHARMED, "attack"): "not against the charmer",
    (Condition.FRIGHTENED, "check"): IN_SIGHT,
    (Condition.FRIGHTENED, "attack"): IN_SIGHT,
    **{(each, "attack"): "no actions or reactions" for each in INCAPACITATING},
}
REMINDERS_OF_A_TARGET = {
    Condition.PRONE: "advantage from within 5 feet, and otherwise disadvantage",
    Condition.PARALYZED: "a hit from within 5 feet is critical",
    Condition.UNCONSCIOUS: "a hit from within 5 feet is critical",
}
REMINDERS_2024 = REMINDERS | {
    (Condition.GRAPPLED, "attack"): "disadvantage, except against the grappler",
    (Condition.INVISIBLE, "attack"): "no advantage against one who can see you",
}


def with_conditions(
    check: Check,
    kind: RollKind,
    ability: Ability | None,
    conditions: Iterable[Condition],
    edition: str,
) -> Check:
    reminders = REMINDERS_2024 if edition == "2024" else REMINDERS
    for each in dict.fromkeys(conditions):
        if hinders(each, kind, ability):
            check = check.hindered_by(each.label)
        if each is Condition.INVISIBLE and kind == "attack":
            check = check.helped_by(each.label)
        if each in HELPLESS and kind == "save" and ability in BODILY:
            check = check.doomed_by(each.label)
        if reminder := reminders.get((each, kind)):
            check = check.noting(f"{each.label}: {reminder}")
    return check


def against(check: Check, conditions: Iterable[Condition], *, close: bool = False) -> Check:
    """Add what a target's conditions do to an attack. Unless it is said to be close, who knows."""
    for each in dict.fromkeys(conditions):
        source = f"a target that is {each}"
        if each in EASY_TO_HIT or (close and each is Condition.PRONE):
            check = check.helped_by(source)
        if each is Condition.INVISIBLE:
            check = check.hindered_by(source)
        if not close and each in REMINDERS_OF_A_TARGET:
            check = check.noting(f"{source}: {REMINDERS_OF_A_TARGET[each]}")
    return check


def makes_hits_critical(conditions: Iterable[Condition], *, close: bool) -> bool:
    return close and not {Condition.PARALYZED, Condition.UNCONSCIOUS}.isdisjoint(conditions)


def hinders(condition: Condition, kind: RollKind, ability: Ability | None) -> bool:
    if kind == "attack":
        return condition in HINDERS_ATTACKS
    if kind == "save":
        return condition is Condition.RESTRAINED and ability is Ability.DEX
    return condition is Condition.POISONED


def on_initiative(check: Check, conditions: Iterable[Condition], edition: str) -> Check:
    for each in dict.fromkeys(conditions) if edition == "2024" else ():
        if each in INCAPACITATING:
            check = check.hindered_by(each.label)
        if each is Condition.INVISIBLE:
            check = check.helped_by(each.label)
    return check


def concentration_dc(damage: int, edition: str) -> int:
    dc = max(CONCENTRATION_DC, damage // 2)
    return min(dc, HIGHEST_CONCENTRATION_DC_2024) if edition == "2024" else dc


def exhaustion_reminder(level: int, edition: str) -> str:
    halved = edition == "2014" and level >= HP_HALVED_AT_EXHAUSTION
    return "Your maximum HP counts as half." if halved else ""
