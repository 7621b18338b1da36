"""Bringing monsters into a fight, and out of hiding."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from campaigns.limits import LONGEST_NAME
from campaigns.models import Campaign
from fights.models import Combatant, Creature, Foe
from fights.services.order import Order, dexterity_of
from fights.services.telling import Telling
from rules import bestiary
from rules.checks import Check
from rules.dice import Dice
from rules.formulas import parse_formula
from rules.health import MOST_HP
from rules.monsters import MOST_ACTIONS, Deed, Monster
from rules.turns import LAIR_INITIATIVE, Side, numbered
from rules.words import listed, match_key

ROOM_FOR_A_NUMBER = 5
OR_TYPE_IT = "For one of your own, give its AC and HP, or make it a line."


class Bestiary:
    """The campaign's own monsters, which stand in for any of the SRD's with the same name."""

    def __init__(self, campaign: Campaign) -> None:
        self.edition = campaign.house.edition
        self.own = {match_key(e.name): e for e in Creature.raw_by("campaign_id", [campaign.id])}

    @cached_property
    def monsters(self) -> dict[str, Monster]:
        own = {key: each.monster for key, each in self.own.items()}
        return {**bestiary.srd_monsters(self.edition), **own}

    def find(self, name: str) -> Monster | None:
        """Look in the other edition too, since a scene outlasts a change of edition or of table."""
        own = self.own.get(match_key(name))
        return own.monster if own else bestiary.in_either_edition(name, self.edition)

    def notes_on(self, monster: Monster) -> str:
        return self.own[monster.key].notes if monster.key in self.own else ""

    def search(self, words: str) -> list[Monster]:
        found = bestiary.matching(words, self.monsters.values())
        return found if words.strip() else sorted(found, key=lambda e: e.key not in self.own)


@dataclass(frozen=True)
class Band:
    """Some of one kind, about to join."""

    name: str
    monster: Monster | None  # a line has none
    count: int = 1
    side: Side = Side.FOE
    hidden: bool = False
    initiative: int | None = None
    notes: str = ""


def bands_of(campaign: Campaign, foes: Sequence[Mapping[str, Any]]) -> list[Band]:
    if not foes:
        return []
    known = Bestiary(campaign)
    bands = (band_of(each, known, f"foes.{index}.name") for index, each in enumerate(foes))
    return [band for band in bands if band.count]


def band_of(asked: Mapping[str, Any], known: Bestiary, field: str) -> Band:
    """An AC and HP together make a monster on the spot, unless the name is known."""
    name, side = asked["name"], asked.get("side", Side.FOE)
    how = {key: asked[key] for key in ("count", "hidden", "initiative") if key in asked}
    if side is Side.LINE:
        return replace(
            Band(asked.get("disguise") or name, None, side=side, initiative=LAIR_INITIATIVE), **how
        )
    figures = {key: asked[key] for key in ("ac", "hp", "xp") if key in asked}
    if {"ac", "hp"} <= figures.keys() and match_key(name) not in known.monsters:
        monster = Monster(name, **figures)
    else:
        monster = replace(bestiary.named(name, known.monsters, field, OR_TYPE_IT), **figures)
    if "hp" in figures:
        monster = replace(monster, hit_dice="")
    if "to_hit" in asked or asked.get("damage"):
        attack = Deed("Attack", to_hit=asked.get("to_hit", 0), damage=asked.get("damage", ""))
        others = [e for e in monster.actions if match_key(e.name) != match_key(attack.name)]
        monster = replace(monster, actions=[attack, *others][:MOST_ACTIONS])
    notes = asked.get("notes") or known.notes_on(monster)
    return Band(asked.get("disguise") or monster.name, monster, side=side, notes=notes, **how)


def muster(
    order: Order, bands: Sequence[Band], dice: Dice, told: Telling, *, roll_hp: bool
) -> None:
    order.refuse_without_room(sum(band.count for band in bands))
    with dice.in_secret():
        totals = initiatives(order, bands, dice)
        if roll_hp:
            dice.leave_to_the_app()
        joined = [
            join(order, band, total, rolled(band.monster, dice) if roll_hp else band.monster)
            for band, total in zip(bands, totals, strict=True)
            for _ in range(band.count)
        ]
    hidden = [each for each in joined if each.hidden]
    tell_apart(order, hidden)
    announce(order, [each for each in joined if not each.hidden], told)
    told.confide(f"Hidden: {listed(hidden)}." if hidden else "")
    if order.foes_xp:
        told.confide(f"Difficulty: {order.weighing.difficulty}, at {order.foes_xp:,} XP.")


def initiatives(order: Order, bands: Sequence[Band], dice: Dice) -> list[int]:
    """Those of one kind, on one side, share a roll: with any who are there already, too."""
    shared = {(e.side, e.monster.key): e.initiative or 0 for e in order.combatants if e.is_monster}
    totals = []
    for band in bands:
        if band.initiative is not None or band.monster is None:
            totals.append(band.initiative or 0)
            continue
        kind = band.side, band.monster.key
        if kind not in shared:
            check = Check(f"{band.monster}’s initiative", band.monster.initiative)
            shared[kind] = check.roll(dice).total
        totals.append(shared[kind])
    return totals


def rolled(monster: Monster | None, dice: Dice) -> Monster | None:
    if monster is None or not monster.hit_dice:
        return monster
    hp = parse_formula(monster.hit_dice).roll(dice, f"{monster}’s HP")
    return replace(monster, hp=max(1, min(MOST_HP, hp)))


def join(order: Order, band: Band, initiative: int, monster: Monster | None) -> Combatant:
    name = band.name[: LONGEST_NAME - ROOM_FOR_A_NUMBER]
    combatant = Combatant(side=band.side, name=name, hidden=band.hidden)
    order.add(combatant, dexterity_of(monster))
    order.put_at(combatant, initiative)
    if monster:
        Foe(combatant=combatant, figures=monster.as_text(), notes=band.notes).save()
    return combatant


def tell_apart(order: Order, hidden: Sequence[Combatant]) -> None:
    """Number hidden ones of a kind for the DM, as "Thug #2", until they are revealed."""
    taken = {each.name for each in order.combatants if each.hidden and each not in hidden}
    for each in hidden:
        names = (f"{each.name} #{number}" for number in range(2, len(taken) + 2))
        each.change(name=next(name for name in (each.name, *names) if name not in taken))
        taken.add(each.name)


def give_numbers(order: Order, arrivals: Sequence[Combatant]) -> None:
    """Numbers go only to those in sight, since a gap would tell of a hidden one."""
    taken = [str(each) for each in order.combatants if not each.hidden and each not in arrivals]
    kinds = [match_key(each.name) for each in arrivals]
    for each, kind in zip(arrivals, kinds, strict=True):
        name = each.name[: LONGEST_NAME - ROOM_FOR_A_NUMBER]
        each.change(name=numbered(name, taken, in_a_group=kinds.count(kind) > 1))
        taken.append(each.name)


def announce(order: Order, arrivals: Sequence[Combatant], told: Telling) -> None:
    give_numbers(order, arrivals)
    if arrivals:
        told.say(f"{listed(arrivals)} {'join' if arrivals[1:] else 'joins'} the fight.")


def reveal(order: Order, combatants: Sequence[Combatant], told: Telling) -> None:
    hidden = [each for each in combatants if each.hidden]
    for each in hidden:
        each.change(hidden=False, name=re.sub(r" #\d+$", "", each.name))
    announce(order, hidden, told)
