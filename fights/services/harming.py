"""Damage and healing for anyone in a fight."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models.journal import depends_on
from characters.models import Character
from characters.services import health, using
from fights.models import Combatant
from fights.services import reacting
from fights.services.telling import Telling
from rules import harm
from rules.formulas.arithmetic import LARGEST_TOTAL
from rules.harm import Defences, Harm
from rules.turns import State
from rules.words import listed


@dataclass(frozen=True)
class Damage:
    harms: Sequence[Harm]
    qualities: frozenset[str] = harm.MAGIC
    critical: bool = False
    is_a_hit: bool = False  # of an attack, which wears improvised armour
    overrule: bool = False  # a monster's defences


def hurt(target: Combatant, damage: Damage, told: Telling, blow: str = "") -> None:
    """`blow` begins the sentence, such as "Wren hits Thug 1 with Longbow for"."""
    if target.character:
        hurt_character(target, target.character, damage, told, blow)
        return
    was, defences = target.state, Defences() if damage.overrule else target.monster.defences
    dealt, reasons = defences.against(damage.harms, damage.qualities)
    if target.foe.healed > target.damage:  # as an undo beneath the DM's own change can leave it
        target.foe.set_hp(target.monster.hp)
    if target.hidden:  # players will be shown only what they saw dealt
        target.foe.set_hp(max(0, (target.hp or 0) - dealt))
    else:
        reacting.note_hit(target, dealt, told.event, struck=damage.is_a_hit)
        target.change(damage=min(LARGEST_TOTAL, target.damage + dealt))
    told.of(target, f"{blow} {dealt}." if blow else f"{target} takes {dealt} damage.")
    if target.state is not was and target.state in (State.BLOODIED, State.DOWN):
        told.of(target, f"{target} is {target.state}.")
    told.confide(f"{target} is {listed(reasons)}." if reasons else "")


def hurt_character(
    place: Combatant, character: Character, damage: Damage, told: Telling, blow: str
) -> None:
    amount = harm.total(damage.harms)
    reacting.note_hit(place, amount, told.event, critical=damage.critical, struck=damage.is_a_hit)
    take(character, damage, told, blow)
    for armour in using.improvised_armour(character) if damage.is_a_hit else ():
        using.put_off(armour)


def take(character: Character, damage: Damage, told: Telling, blow: str = "") -> None:
    """The types are told, since a sheet knows no resistances and its player must halve it."""
    amount, parts = harm.total(damage.harms), harm.by_type(damage.harms)
    kinds = listed(parts) if all(each.amount > 0 for each in parts) else amount
    if not amount:
        told.say(f"{blow or f'{character} takes'} no damage.")
        return
    opening = f"{blow} {kinds}" if blow else f"{character} takes {kinds} damage"
    told.say(health.damage(character, amount, critical=damage.critical, opening=opening))
    told.event.notable |= not character.hp


def heal(target: Combatant, amount: int, told: Telling) -> None:
    if target.character:
        told.say(health.heal(target.character, amount))
        return
    depends_on(target, "damage")
    target.foe.set_hp(min(target.monster.hp, (target.hp or 0) + amount))
    told.of(target, f"{target} is healed, and is {target.state}.")
    told.confide(f"{target}: {target.hp} / {target.hp_max} HP.")
