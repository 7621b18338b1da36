"""A fight's combatants, in the order of their turns, with what stands behind each."""

from collections import defaultdict
from functools import cached_property
from math import floor
from typing import Self
from uuid import UUID

from django.db.models import Q

from campaigns.models import Fight, Member, Party
from campaigns.models.journal import depends_on
from characters.models import Character, Effect, Item
from characters.services.crowds import items_held
from fights.models import Combatant, Foe
from rules.abilities import Ability
from rules.difficulty import Weighing, weigh
from rules.monsters import Monster
from rules.refusal import Refusal
from rules.turns import HIGHEST_INITIATIVE, LOWEST_INITIATIVE, MOST_COMBATANTS, Side, precedence

LOSES_TIES = -1  # as a Dexterity


def rank(combatant: Combatant) -> tuple[float, float]:
    """Whoever has yet to roll comes last."""
    initiative = LOWEST_INITIATIVE - 1 if combatant.initiative is None else combatant.initiative
    return -float(initiative), -combatant.precedence


def dexterity_of(creature: Character | Monster | None) -> int:
    if isinstance(creature, Character):
        return int(creature.scores[Ability.DEX])
    return creature.score(Ability.DEX) if creature else LOSES_TIES


def company_of(party: Party) -> list[Character]:
    """Return those who are with it, the dead too."""
    clause, *values = party.in_sql()
    company = Character.raw_where(f"{clause} ORDER BY created", *values)
    for character in company:
        character.campaign = party.campaign
    return company


class Order:
    """It holds secrets. Show a member only what `seen_by` returns, and no foe's figures."""

    def __init__(self, fight: Fight) -> None:
        self.fight, self.campaign = fight, fight.campaign
        self.company = company_of(fight.party)
        self.combatants = Combatant.raw_where("fight_id = %s", fight.id)
        characters = {each.id: each for each in self.company}
        in_this_fight = "combatant_id IN (SELECT id FROM fights_combatant WHERE fight_id = %s)"
        foes = {each.combatant_id: each for each in Foe.raw_where(in_this_fight, fight.id)}
        for each in self.combatants:
            each.fight = fight
            each.character = characters.get(each.character_id) if each.character_id else None
            if each.id in foes:
                each.foe = foes[each.id]

    @classmethod
    def of(cls, party: Party) -> Self | None:
        fight = Fight.under_way_in(party)
        return cls(fight) if fight else None

    @classmethod
    def required(cls, party: Party) -> Self:
        if order := cls.of(party):
            return order
        if party.fighting:
            raise Refusal("This fight has no turns yet. Add foes, or call for initiative.")
        raise Refusal("There is no fight under way.")

    @classmethod
    def begin(cls, party: Party) -> Self:
        """Give a fight its turns. In a vast crowd, each character joins by rolling initiative."""
        party.rely_on("job_id", "company", "fight")
        if last := Fight.latest_in(party):
            last.delete()
        fight = Fight(campaign=party.campaign, job_id=party.job_id)
        fight.save()
        order = cls(fight)
        for character in order.living if len(order.living) < MOST_COMBATANTS else ():
            order.enrol(character)
        return order

    @property
    def in_order(self) -> list[Combatant]:
        return sorted(self.combatants, key=rank)

    @property
    def at_hand(self) -> list[Combatant]:
        return [each for each in self.in_order if each.is_here or each.id == self.fight.turn_id]

    @property
    def in_sight(self) -> list[Combatant]:
        return [each for each in self.at_hand if not each.hidden]

    def seen_by(self, member: Member) -> list[Combatant]:
        return self.at_hand if member.is_dm else self.in_sight

    @property
    def present(self) -> Combatant | None:
        """Return the one whose turn it is."""
        return next((each for each in self.combatants if each.id == self.fight.turn_id), None)

    def following(self) -> tuple[list[Combatant], list[Combatant]]:
        """Return those who take turns: the rest of this round's, and all of the next."""
        in_order, present, ahead = self.in_order, self.present, []
        if present:
            reached = tuple(self.fight.moved_from or rank(present))
            ahead = [each for each in in_order if rank(each) > reached and each != present]
        return [e for e in ahead if e.takes_turns], [e for e in in_order if e.takes_turns]

    @property
    def living(self) -> list[Character]:
        return [each for each in self.company if not each.dead]

    def place_of(self, character: Character) -> Combatant | None:
        return next((each for each in self.combatants if each.character_id == character.id), None)

    def enrol(self, character: Character) -> Combatant:
        character.refuse_if_dead()
        if not character.is_with(self.fight.party):
            raise Refusal(f"{character} is not where the fight is.")
        if place := self.place_of(character):
            return place
        self.refuse_without_room(1)
        depends_on(self.fight, Combatant.fact_of(character.id))
        place = Combatant(side=Side.CHARACTER, character_id=character.id, name=character.name)
        place.character = character
        return self.add(place, dexterity_of(character))

    def add(self, combatant: Combatant, dexterity: int) -> Combatant:
        combatant.fight = self.fight
        combatant.precedence = self.free_precedence(combatant.side, dexterity)
        combatant.save()
        self.combatants.append(combatant)
        return combatant

    def free_precedence(self, side: Side, dexterity: int) -> float:
        taken = {each.precedence for each in self.combatants}
        arrivals = range(len(taken), 2 * len(taken) + 1)
        offered = (precedence(side, dexterity, arrival) for arrival in arrivals)
        return next(each for each in offered if each not in taken)

    def set_initiative(self, combatant: Combatant, total: int) -> None:
        """Its ties go by the rule again, wherever it had been moved to."""
        self.put_at(combatant, total)
        creature = combatant.monster if combatant.is_monster else combatant.character
        by_the_rule = self.free_precedence(combatant.side, dexterity_of(creature))
        if floor(by_the_rule) != floor(combatant.precedence):  # the fraction is who came first
            combatant.change(precedence=by_the_rule)

    def put_at(self, combatant: Combatant, total: int) -> None:
        """If the turn is theirs, the round still goes on from where it had got to."""
        if combatant.id == self.fight.turn_id and not self.fight.moved_from:
            self.fight.change(moved_from=list(rank(combatant)))
        combatant.change(initiative=max(LOWEST_INITIATIVE, min(HIGHEST_INITIATIVE, total)))

    def move(self, combatant: Combatant, *, up: bool) -> Combatant:
        """Put it just past its neighbour, and return them. No other combatant is written."""
        among = [e for e in self.in_order if e.is_here and (combatant.hidden or not e.hidden)]
        if not up:
            among.reverse()
        ahead = among[: among.index(combatant)] if combatant in among else []
        if not ahead:
            raise Refusal(f"{combatant} is {'first' if up else 'last'} already.")
        passed = ahead.pop()
        if passed.initiative is None:
            raise Refusal(f"{passed} has yet to roll initiative.")
        beyond = passed.precedence + (1 if up else -1)
        if ahead and ahead[-1].initiative == passed.initiative:
            beyond = ahead[-1].precedence
        self.put_at(combatant, passed.initiative)
        combatant.change(precedence=(passed.precedence + beyond) / 2)
        return passed

    def refuse_without_room(self, more: int) -> None:
        if len(self.combatants) + more > MOST_COMBATANTS:
            raise Refusal(f"The limit is {MOST_COMBATANTS} combatants in a fight.")

    @cached_property
    def effects(self) -> dict[UUID, list[Effect]]:
        """Return the characters' effects, as they were when first asked for."""
        by_character = defaultdict(list)
        for effect in Effect.on(*self.company):
            by_character[effect.character_id].append(effect)
        return by_character

    @cached_property
    def worn(self) -> dict[UUID | None, list[Item]]:
        by_character = defaultdict(list)
        for item in items_held(self.company, Q(equipped=True)):
            by_character[item.character_id].append(item)
        return by_character

    def ac_of(self, combatant: Combatant) -> int | None:
        if character := combatant.character:
            return character.ac_in(self.worn[character.id]).total
        return combatant.monster.ac if combatant.is_monster else None

    @property
    def foes_xp(self) -> int:
        return sum(each.monster.xp for each in self.combatants if each.side is Side.FOE)

    @property
    def levels(self) -> list[int]:
        return [e.character.level for e in self.combatants if e.character and not e.character.dead]

    @property
    def weighing(self) -> Weighing:
        return weigh(self.foes_xp, self.levels)
