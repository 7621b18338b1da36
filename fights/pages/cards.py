"""A monster's figures as its card shows them. Plain values, so that a card is drawn once."""

from typing import NamedTuple

from fights.models import Combatant, Foe
from rules.abilities import Ability
from rules.monsters import Deed, Monster, Timing
from rules.traits import gist_of
from rules.words import counted, dotted, listed, signed


class DeedRow(NamedTuple):
    name: str
    figures: str
    verb: str
    uses: str
    is_spent: bool
    other_ways: tuple[tuple[int, str], ...]


class Card(NamedTuple):
    id: str  # of its combatant, if it has one
    name: str
    kind: str
    scores: tuple[
        tuple[str, str, str], ...
    ]  # the ability, its modifier, and its save if it differs
    lines: tuple[tuple[str, str], ...]
    deeds: tuple[DeedRow, ...]
    plain_deeds: tuple[DeedRow, ...]  # with nothing to roll
    notes: str


def deed_row(deed: Deed, foe: Foe | None) -> DeedRow:
    save = f"DC {deed.dc} {deed.saving_throw.upper()}" if deed.saving_throw else ""
    if deed.to_hit is None:
        figures = [save, deed.ways[0], "or half" if deed.half and deed.damage else ""]
    else:
        figures = [signed(deed.to_hit), deed.ways[0], dotted(save, deed.save_damage)]
    left = foe.uses_left(deed) if foe else deed.most_uses
    is_legendary = deed.kind is Timing.LEGENDARY
    uses = dotted(
        deed.kind
        if deed.kind not in (Timing.ACTION, Timing.TRAIT) and deed.kind not in deed.name
        else "",
        f"costs {deed.cost}" if deed.cost > 1 else "",
        f"{'recharge' if left else 'spent, recharges on'} {deed.recharge}+"
        if deed.recharge
        else "",
        f"{left} of {deed.per_day}" if deed.per_day and not deed.recharge else "",
    )
    return DeedRow(
        deed.name,
        dotted(*figures, deed.note) or gist_of(deed.name),
        "Use" if deed.to_hit is None else "Attack",
        uses,
        is_spent=left == 0 or bool(foe and is_legendary and foe.legendary_left < deed.cost),
        other_ways=tuple(enumerate(deed.ways, start=1))[1:],
    )


def has_figures(deed: Deed) -> bool:
    return deed.needs_a_target or bool(deed.note)


def defences_in_words(defences: list[str]) -> str:
    """Name once a qualifier that several types share."""
    by_qualifier: dict[str, list[str]] = {}
    for each in defences:
        kind, _, qualifier = each.partition(" ")
        by_qualifier.setdefault(qualifier, []).append(kind)
    return "; ".join(f"{words} {listed(kinds)}".strip() for words, kinds in by_qualifier.items())


def card_for(monster: Monster, notes: str = "", foe: Foe | None = None) -> Card:
    legendary = foe.legendary_left if foe else monster.legendary_uses
    lines = {
        "Resists": defences_in_words(monster.resistances),
        "Immune": dotted(
            defences_in_words(monster.immunities), listed(monster.condition_immunities)
        ),
        "Vulnerable": defences_in_words(monster.vulnerabilities),
        "Multiattack": monster.multiattack,
        "Legendary": f"{counted(legendary, 'action')} left" if monster.legendary_uses else "",
    }
    scores = tuple(
        (
            each.upper(),
            signed(monster.modifier(each)),
            signed(monster.save(each)) if monster.save(each) != monster.modifier(each) else "",
        )
        for each in Ability
    )
    return Card(
        id="",
        name=monster.name,
        kind=dotted(
            f"{monster.size} {monster.type}".strip().capitalize(),
            monster.speed,
            f"AC {monster.ac}",
            f"passive {monster.passive_perception}",
            f"{monster.xp:,} XP" if monster.xp else "",
        ),
        scores=scores if monster.scores else (),
        lines=(
            *((each, gist_of(each)) for each in monster.traits),
            *((name, words) for name, words in lines.items() if words),
        ),
        deeds=tuple(deed_row(each, foe) for each in monster.actions if has_figures(each)),
        plain_deeds=tuple(deed_row(e, foe) for e in monster.actions if not has_figures(e)),
        notes=notes,
    )


def card_of(combatant: Combatant) -> Card:
    card = card_for(combatant.monster, combatant.foe.notes, combatant.foe)
    name = f"{combatant} ({card.name})" if combatant.is_disguised else combatant.name
    return card._replace(id=str(combatant.id), name=name)
