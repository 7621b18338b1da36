"""The hits that someone has lately taken, and halving one or calling it a miss."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from campaigns.limits import LONGEST_LIST
from campaigns.models import Event
from characters.services import health, using
from fights.models import Combatant
from fights.services import steadying
from rules.dying import DeathSaves
from rules.reactions import TURN_ENDS_TO_REACT, Landed, Reaction, Vitals, falls, relive
from rules.recap import DeedKind
from rules.words import sentences

Hit = dict[str, Any]


def landed(hit: Hit) -> Landed:
    before = hit["before"] | {"saves": DeathSaves(**hit["before"]["saves"])}
    return Landed(Vitals(**before), hit["amount"], hit["critical"])


def note_hit(
    target: Combatant, amount: int, event: Event, *, critical: bool = False, struck: bool = False
) -> None:
    """Call it before the damage is dealt. Only a round's hits are kept, and the last turn's."""
    fight = target.fight
    hit = {
        "event": str(event.id),
        "round": fight.round,
        "turns_ended": fight.turns_ended,
        "amount": amount,
        "critical": critical,
        "struck": struck,
        "answered": False,
        "before": asdict(health.vitals_of(target.character)) if target.character else None,
    }
    kept = [each for each in target.hits if each["round"] == fight.round or is_fresh(target, each)]
    target.change(hits=[*kept, hit][-LONGEST_LIST:])


def is_fresh(target: Combatant, hit: Hit) -> bool:
    return bool(target.fight.turns_ended - hit["turns_ended"] < TURN_ENDS_TO_REACT)


def open_hits(target: Combatant) -> list[Hit]:
    """Return, oldest first, those that can still be reacted to."""
    return [e for e in target.hits if e["amount"] and not e["answered"] and is_fresh(target, e)]


def owing(attacker: Combatant, with_id: UUID, target: Combatant, *, critical: bool) -> Hit:
    """Describe a hit whose damage is still to be rolled."""
    ids = {"with": str(with_id), "target": str(target.id)}
    return ids | {"critical": critical, "turns_ended": attacker.fight.turns_ended}


def owed_by(attacker: Combatant) -> Hit | None:
    return attacker.owed if attacker.owed and is_fresh(attacker, attacker.owed) else None


def react(target: Combatant, hit: Hit, reaction: Reaction) -> str:
    hits, at = [dict(each) for each in target.hits], target.hits.index(hit)
    was, amount = hit["amount"], reaction.of(hit["amount"])
    missed = reaction is Reaction.MISS
    hits[at] |= {"amount": amount, "answered": True, "struck": hit["struck"] and not missed}
    said = f"calls a hit of {was} a miss" if missed else f"halves a hit of {was} to {amount}"
    character = target.character
    if character is None:
        target.change(hits=hits, damage=max(0, target.damage - was + amount))
        return f"{target} {said}, and is {target.state}."
    since, vitals = list(map(landed, target.hits[at:])), health.vitals_of(character)
    *between, now = relive(since, amount, vitals, character.hp_max)
    for later, before in zip(hits[at + 1 :], between, strict=True):
        later["before"] = asdict(before)
    relived = list(map(landed, hits[at:]))
    for _ in range(falls(since, vitals, character.hp_max) - falls(relived, now, character.hp_max)):
        character.remember(DeedKind.STOOD)
    target.change(hits=hits)
    character.change(hp=now.hp, temp_hp=now.temp_hp, death_saves=now.saves)
    if not any(each["struck"] and each["round"] == target.fight.round for each in hits):
        for armour in using.improvised_armour(character):
            using.spare(armour)
    return sentences(
        f"{character} {said}: {health.standing(character)}.",
        *steadying.steady_concentration(character, hits[at:], was),
    )
