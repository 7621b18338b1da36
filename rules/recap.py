"""Telling a job as a story: what is worth remembering, and the words for it."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.words import listed

LONGEST_QUOTATION = 500


class DeedKind(StrEnum):
    FOUGHT = "fought"
    FACED = "faced"  # a foe that went from sight or changed sides, and may yet be back
    FELL = "fell"
    STOOD = "stood"  # after all: a reaction took back their last fall
    DIED = "died"
    REVIVED = "revived"
    RAN_OUT = "ran_out"
    BROKE = "broke"
    FOUND = "found"


class Deed(NamedTuple):
    kind: DeedKind
    what: str  # a foe, a character, an item or some loot


OF_CHARACTERS = {
    DeedKind.FELL: "went down",
    DeedKind.DIED: "died",
    DeedKind.REVIVED: "came back to life",
}
OF_ITEMS = {DeedKind.RAN_OUT: "ran out", DeedKind.BROKE: "broke"}


def told(deeds: Iterable[Deed]) -> list[str]:
    """Return one scene's deeds, as a sentence for each kind."""
    named: dict[DeedKind, list[str]] = {kind: [] for kind in DeedKind}
    for kind, what in deeds:
        named[kind].append(what)
        if kind is DeedKind.STOOD and what in named[DeedKind.FELL]:
            named[DeedKind.FELL].remove(what)
    named[DeedKind.FELL] = [e for e in named[DeedKind.FELL] if e not in named[DeedKind.DIED]]
    fought = named[DeedKind.FOUGHT]
    fought += [each for each in dict.fromkeys(named[DeedKind.FACED]) if each not in fought]
    foes = Counter(re.sub(r" #?\d+$", "", each) for each in fought)
    said = [f"They fought {with_counts(foes)}."] if foes else []
    for kind, verb in (OF_CHARACTERS | OF_ITEMS).items():
        if named[kind]:
            said.append(f"{listed(dict.fromkeys(named[kind]))} {verb}.")
    if found := named[DeedKind.FOUND]:
        said.append(f"They found {listed(found)}.")
    return said


def with_counts(names: Counter[str]) -> str:
    return listed(name if count == 1 else f"{name} ×{count}" for name, count in names.items())


def quotation(text: str) -> str:
    """Keep as many whole sentences as a chat has room for."""
    if len(text) <= LONGEST_QUOTATION:
        return text
    fits = text[:LONGEST_QUOTATION]
    whole, stop, _ = fits.rpartition(". ")
    return f"{whole}." if stop else f"{fits.rpartition(' ')[0] or fits}…"
