"""Effects on anyone in a fight, and the turns that end them.

A character's are rows of their sheet. A monster's are listed on its combatant. One that is given
twice, by two casters or for two spans, is kept twice, so that each ends in its own time.
"""

import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any
from uuid import UUID

from campaigns.limits import LONGEST_LIST, MOST_OF_ANYTHING_ELSE
from campaigns.models.journal import depends_on
from characters.models import Character, Effect
from characters.services import effects
from fights.models import Combatant
from fights.services.order import Order
from fights.services.telling import Telling
from rules import turns
from rules.conditions import REMINDERS_OF_A_TARGET, Condition
from rules.refusal import BadInput
from rules.turns import Deadline, Edge
from rules.words import match_key

Until = dict[str, Any]  # a `Deadline`, as it is stored


@dataclass(frozen=True)
class Held:
    name: str
    condition: Condition | None = None
    until: Until | None = None
    caster: str | None = None  # a character's id: it holds while they concentrate on `name`
    concentration: bool = False  # it is a character's own spell

    def __str__(self) -> str:
        return self.name

    def as_values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("name", "condition", "until", "caster")}

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "Held":
        condition = Condition(values["condition"]) if values["condition"] else None
        return cls(values["name"], condition, values["until"], values["caster"])

    def is_kept_up_by(self, effects: Iterable[Effect]) -> bool:
        spells = ((str(each.character_id), each.name) for each in effects if each.concentration)
        return self.caster is None or (self.caster, self.name) in spells

    @property
    def lasts(self) -> str:
        return str(self.until["words"]) if self.until else ""

    @property
    def last_round(self) -> float:
        return float(self.until["round"]) if self.until else math.inf

    @property
    def lingers(self) -> bool:
        """Say whether a spell leaves anything behind it."""
        return bool(self.condition or self.until or self.caster)

    @property
    def in_words(self) -> str:
        label = self.condition.label if self.condition else self.name
        return label if label == self.name else f"{label}, from {self.name}"


def held_by(order: Order, combatant: Combatant) -> list[Held]:
    if combatant.character_id:
        effects_on_them = order.effects[combatant.character_id]
        return [Held(e.name, e.condition, e.until, None, e.concentration) for e in effects_on_them]
    return once_each(e for e in map(Held.from_values, combatant.effects) if is_kept_up(order, e))


def once_each(held: Iterable[Held]) -> list[Held]:
    """Of those that are alike, show the one that lasts longest."""
    longest: dict[tuple[str, Condition | None], Held] = {}
    for each in held:
        key = match_key(each.name), each.condition
        if key not in longest or each.last_round >= longest[key].last_round:
            longest[key] = each
    return list(longest.values())


def is_kept_up(order: Order, held: Held) -> bool:
    return held.is_kept_up_by(order.effects[UUID(held.caster)] if held.caster else ())


def conditions_of(order: Order, combatant: Combatant) -> list[Condition]:
    held = [each.condition for each in held_by(order, combatant) if each.condition]
    is_down = combatant.character and not combatant.character.hp
    return [*held, Condition.UNCONSCIOUS] if is_down else held


def distance_matters(order: Order, targets: Iterable[Combatant]) -> bool:
    held = (each for target in targets for each in conditions_of(order, target))
    return not REMINDERS_OF_A_TARGET.keys().isdisjoint(held)


def give(target: Combatant, held: Held, told: Telling, *, overrule: bool = False) -> None:
    if target.character:
        told.say(*give_character(target.character, held))
    elif held.condition in target.monster.condition_immunities and not overrule:
        told.of(target, f"{target} is unaffected.")
        told.confide(f"{target} cannot be {held.condition}.")
    else:
        if held.as_values() not in target.effects:
            target.change(effects=[*target.effects, held.as_values()][-LONGEST_LIST:])
        verb, lasts = "is" if held.condition else "has", f" ({held.lasts})" if held.until else ""
        told.of(target, f"{target} {verb} {held.in_words}{lasts}.")


def give_character(character: Character, held: Held) -> list[str]:
    """The dice may have been rolled by now, so a full sheet is no reason to refuse."""
    own_spell = effects.concentration_of(character) if held.caster == str(character.id) else None
    if own_spell:
        own_spell.change(condition=held.condition)
        return effects.gained(own_spell)
    if character.effects.count() >= MOST_OF_ANYTHING_ELSE:
        return [f"{character}’s sheet has no room for {held}."]
    given = {"condition": held.condition, "until": held.until}
    caster_id = UUID(held.caster) if held.caster else None
    return effects.gained(effects.add_effect(character, held.name, caster_id=caster_id, **given))


def take_off(order: Order, target: Combatant, name: str, told: Telling) -> bool:
    """End whatever has this name, or is this condition. Say whether there was any."""
    key = match_key(name)
    if target.character:
        ending = [e for e in Effect.on(target.character) if key in (match_key(e.name), e.condition)]
        told.say(*map(effects.end_and_say, ending))
        return bool(ending)
    gone = [e for e in target.effects if key in (match_key(e["name"]), e["condition"])]
    drop(order, target, gone, told)
    return bool(gone)


def take_back(order: Order, monster: Combatant, name: str, told: Telling) -> None:
    """End only the last of this name that it was given."""
    named = [each for each in monster.effects if match_key(each["name"]) == match_key(name)]
    drop(order, monster, named[-1:], told)


def drop(order: Order, target: Combatant, gone: list[dict[str, Any]], told: Telling) -> None:
    if gone:
        target.change(effects=[each for each in target.effects if each not in gone])
        left = {match_key(each.name) for each in held_by(order, target)}
        ended = dict.fromkeys(e["name"] for e in gone if match_key(e["name"]) not in left)
        told.of(target, *(f"{name} ends on {target}." for name in ended))


def prepare_to_concentrate(order: Order | None, caster: Character) -> list[str]:
    """End their last spell, and leave none of it on a monster for the next to bring back."""
    effects.refuse_unless_able_to_concentrate(caster)
    for each in order.combatants if order else ():
        kept = [held for held in each.effects if held["caster"] != str(caster.id)]
        if kept != each.effects:
            each.change(effects=kept)
    return effects.break_concentration(caster)


def deadline(
    order: Order,
    rounds: int | None = None,
    until_turn: Combatant | None = None,
    until: Edge = Edge.START,
) -> Until | None:
    fight = order.fight
    if rounds and until_turn:
        raise BadInput("Give a number of rounds or a turn, not both.", field="rounds")
    if until_turn and until_turn.hidden:
        raise BadInput(f"{until_turn} is hidden, and takes no turn.", field="until_turn")
    if not (rounds or until_turn):
        return None
    depends_on(fight, "turn_id")
    now = fight.round, str(fight.turn_id) if fight.turn_id else None
    if until_turn is None:
        return asdict(turns.after_rounds(rounds or 1, *now))
    ids = [str(each.id) for each in order.in_order]
    return asdict(turns.at_next_turn(until, str(until_turn.id), str(until_turn), ids, *now))


def timed_effects(order: Order) -> list[Effect]:
    """Those who share a spell come before its caster, whose own effect would end theirs."""
    party = {each.id: each for each in order.company}
    among = ", ".join("%s" for _ in party) or "NULL"
    clauses = f'character_id IN ({among}) AND "until" IS NOT NULL ORDER BY concentration, created'
    timed = Effect.raw_where(clauses, *party)
    for effect in timed:
        effect.character = party[effect.character_id]
    return timed


def expire(order: Order, told: Telling) -> None:
    """End what does not outlast the start of the present turn."""
    ids, fight = [str(each.id) for each in order.in_order], order.fight

    def is_over(until: Until | None) -> bool:
        return bool(until and Deadline(**until).has_passed(ids, fight.round, str(fight.turn_id)))

    told.say(*(effects.end_and_say(each) for each in timed_effects(order) if is_over(each.until)))
    for combatant in order.combatants:
        drop(order, combatant, [e for e in combatant.effects if is_over(e["until"])], told)
