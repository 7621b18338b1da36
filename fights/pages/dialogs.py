"""What a fight's dialogs need beyond the row that they are about."""

from dataclasses import dataclass
from itertools import count, takewhile

from django.http import HttpRequest

from campaigns.limits import LONGEST_NAME
from campaigns.models import Member
from campaigns.pages.base import Context
from characters.models import Character, Power, Tracker
from characters.services import chores, damage
from characters.templatetags.powers import in_order, label_of
from fights.models import Combatant
from fights.pages.cards import card_of
from fights.services.conditions import held_by
from fights.services.mustering import Bestiary
from fights.services.order import Order
from rules.abilities import Ability, Skill
from rules.arms import DamageType
from rules.conditions import Condition
from rules.difficulty import weigh
from rules.monsters import Monster
from rules.powers import PowerKind, spell_level, with_a_slot
from rules.turns import MOST_COMBATANTS, Side, State
from rules.words import match_key

MOST_FOUND = 40
CHOICES = {"abilities": list(Ability), "skills": list(Skill), "conditions": list(Condition)}


def creatures(order: Order | None, member: Member) -> list[Combatant]:
    """Return those who can be a target. Fallen monsters come last."""
    seen = order.seen_by(member) if order else []
    standing = (e for e in seen if e.is_monster or (e.character and not e.character.dead))
    return sorted(standing, key=lambda each: each.is_monster and each.state is State.DOWN)


def names_by_id(combatants: list[Combatant]) -> dict[str, str]:
    return {str(each.id): str(each) for each in combatants}


@dataclass
class Chosen:
    monster: Monster
    count: int = 0
    hidden: bool = False
    is_an_ally: bool = False
    disguise: str = ""


def chosen_so_far(request: HttpRequest, known: Bestiary) -> list[Chosen]:
    """The form holds the choice, and each tap on − or + sends it back with `more` or `fewer`."""
    asked, chosen = request.GET, {}
    for row in takewhile(lambda row: f"{row}name" in asked, (f"foes.{n}." for n in count())):
        if monster := known.monsters.get(match_key(asked[f"{row}name"])):
            typed = asked.get(f"{row}count", "")[:4]
            chosen[monster.key] = Chosen(
                monster,
                count=int(typed) if typed.isdecimal() else 1,
                hidden=f"{row}hidden" in asked,
                is_an_ally=f"{row}side" in asked,
                disguise=asked.get(f"{row}disguise", ""),
            )
    for name, step in (("more", 1), ("fewer", -1)):
        if monster := known.monsters.get(match_key(asked.get(name, ""))):
            entry = chosen.setdefault(monster.key, Chosen(monster))
            entry.count = min(MOST_COMBATANTS, entry.count + step)
    return [each for each in chosen.values() if each.count > 0]


def add_foes(request: HttpRequest, member: Member) -> Context:
    known, order = Bestiary(member.campaign), Order.of(member.party)
    chosen, found = (
        chosen_so_far(request, known),
        known.search(request.GET.get("search", "")[:LONGEST_NAME]),
    )
    levels = order.levels if order else [each.level for each in chores.present(member.party)]
    xp = sum(each.monster.xp * each.count for each in chosen if not each.is_an_ally)
    return {
        "found": found[:MOST_FOUND],
        "not_shown": len(found[MOST_FOUND:]),
        "own": known.own,
        "chosen": chosen,
        "weighing": weigh(xp + (order.foes_xp if order else 0), levels) if levels else None,
        "sides": {Side.FOE: "Foe", Side.ALLY: "Ally", Side.LINE: "A line, such as a lair action"},
    }


def combatant(request: HttpRequest, member: Member, combatant: Combatant) -> Context:
    order = Order.required(member.party)
    place = order.combatants[order.combatants.index(combatant)]
    return {
        "place": place,
        "is_present": place == order.present,
        "card": card_of(place) if place.is_monster else None,
        "held": held_by(order, place),
        "damage_types": list(DamageType),
        "targets": names_by_id([each for each in creatures(order, member) if each != place]),
        "sides": {Side.FOE: "Foe", Side.ALLY: "Ally"},
    }


def initiative(request: HttpRequest, member: Member) -> Context:
    everyone = Order.required(member.party).seen_by(member)
    in_rows = sorted(everyone, key=lambda each: each.side is not Side.CHARACTER)
    return {"rows": [(f"totals.{index}", each) for index, each in enumerate(in_rows)]}


def condition(request: HttpRequest, member: Member) -> Context:
    order, chosen = Order.required(member.party), request.GET.getlist("targets")
    targets = creatures(order, member)
    held = (e.name for each in targets if str(each.id) in chosen for e in held_by(order, each))
    return CHOICES | {"targets": names_by_id(targets), "chosen": chosen, "held": sorted(set(held))}


def ask(request: HttpRequest, member: Member) -> Context:
    party, chosen = chores.present(member.party), request.GET.getlist("targets")
    everyone = creatures(Order.of(member.party), member)
    selected = [each for each in everyone if str(each.id) in chosen]
    return CHOICES | {
        "party": party,
        "asked": [each.character for each in selected] if selected else party,
        "monsters": names_by_id([each for each in everyone if each.is_monster]),
        "chosen": chosen,
    }


def cast(request: HttpRequest, member: Member, character: Character) -> Context:
    powers = Power.on(character)
    power = next((each for each in powers if str(each.id) == request.GET.get("power")), None)
    least = spell_level(power.name) if power else 1
    trackers = in_order(Tracker.on(character))
    slots = {str(e.id): e for e in trackers if e.value and (e.slot_level or 0) >= least}
    slot = slots.get(request.GET.get("slot", next(iter(slots), "")))
    dealt = str(damage.of_power(power) or "") if power else ""
    everyone = creatures(Order.required(member.party), member)
    in_sight = [each for each in everyone if not each.hidden]
    return CHOICES | {
        "power": power,
        "damage": with_a_slot(power.name, dealt, slot.slot_level or 0) if power and slot else dealt,
        "dc": (power or Power(character=character, kind=PowerKind.SAVE)).save_dc,
        "foes": names_by_id(
            [e for e in in_sight if e.side is Side.FOE and e.state is not State.DOWN]
        ),
        "friends": names_by_id([each for each in in_sight if each.side is not Side.FOE]),
        "chosen": request.GET.getlist("target"),
        "slots": {"": "No slot"} | {key: label_of(each) for key, each in slots.items()},
        "slot": slot or "",
    }
