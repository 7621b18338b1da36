"""The DM's view of a fight with turns."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils.safestring import SafeString

from campaigns.models import Fight, Member
from characters.models import Character, Effect, Item, Tracker
from characters.services.checks import Figures
from characters.services.crowds import items_held
from characters.templatetags.drawings import bar
from characters.templatetags.item_rows import mark
from characters.templatetags.powers import pips, tally
from fights.models import Ask, Combatant
from fights.pages.cards import Card, card_of
from fights.services import asks, rolling
from fights.services.conditions import distance_matters, held_by
from fights.services.order import Order
from fights.templatetags.fights import badge_of
from rules.dying import Life
from rules.turns import Side, State
from rules.wares import Group
from rules.words import dotted

LIFE_IN_WORDS = {Life.DYING: "Dying", Life.STABLE: "Stable", Life.LOST: "Three failures"}


class Tag(NamedTuple):
    words: str
    tone: str


class OrderRow(NamedTuple):
    id: str
    initiative: str
    name: str
    badge: SafeString
    classes: str
    caption: str
    tags: tuple[Tag, ...]
    ac: int | None = None
    hp: str = ""
    bar: SafeString | None = None
    marks: SafeString | None = None
    marks_in_words: str = ""


class FightBoard:
    """What the fight's parts show, each worked out only if it is asked for."""

    def __init__(self, member: Member, fight: Fight) -> None:
        self.member, self.fight = member, fight

    @cached_property
    def order(self) -> Order:
        return Order(self.fight)

    @cached_property
    def items(self) -> dict[Character | None, list[Item]]:
        """Return what is worn, which the order would otherwise load again, and ammunition."""
        held = defaultdict(list)
        for item in items_held(
            self.order.company, Q(equipped=True) | Q(traits__group=Group.AMMUNITION)
        ):
            held[item.character].append(item)
        return held

    @cached_property
    def slots(self) -> list[Tracker]:
        return [each for each in Tracker.on(*self.order.company) if each.slot_level]

    def rows(self) -> list[OrderRow]:
        return [self.row(each) for each in self.order.seen_by(self.member)]

    def row(self, combatant: Combatant) -> OrderRow:
        is_out = not (combatant.takes_turns or combatant.hidden)
        classes = {
            "now": combatant.id == self.fight.turn_id,
            "out": is_out,
            "unrevealed": combatant.hidden,
        }
        row = OrderRow(
            id=str(combatant.id),
            initiative="–" if combatant.initiative is None else str(combatant.initiative),
            name=str(combatant),
            badge=badge_of(combatant),
            classes=" ".join([combatant.side, *(name for name, is_so in classes.items() if is_so)]),
            caption="hidden from players" if combatant.hidden else "",
            tags=self.tags(combatant),
        )
        if combatant.character:
            return self.of_a_character(row, combatant.character)
        if not combatant.is_monster:
            return row
        monster, hp = combatant.monster, combatant.hp
        caption = dotted(
            row.caption,
            f"truly {monster}" if combatant.is_disguised else "",
            "ally" if combatant.side is Side.ALLY else monster.challenge,
            "down" if combatant.state is State.DOWN else "",
        )
        return row._replace(
            caption=caption, ac=monster.ac, hp=f"{hp} / {monster.hp}", bar=bar(hp, monster.hp)
        )

    def tags(self, combatant: Combatant) -> tuple[Tag, ...]:
        tags = [Tag("Loses a turn", "")] if combatant.skips else []
        for held in held_by(self.order, combatant):
            rounds = held.until["round"] - self.fight.round if held.until else 0
            left = f"{rounds} rounds" if rounds > 1 else ""
            tone = "spell" if held.concentration else "condition" if held.condition else ""
            tags.append(
                Tag(
                    dotted(f"Concentrating: {held}" if held.concentration else held.in_words, left),
                    tone,
                )
            )
        return tuple(dict.fromkeys(tags))

    def of_a_character(self, row: OrderRow, character: Character) -> OrderRow:
        items = self.items[character]
        temporary = f" +{character.temp_hp}" if character.temp_hp else ""
        row = row._replace(
            ac=character.ac_in(items).total,
            hp=f"{character.hp} / {character.hp_max}{temporary}",
            bar=bar(character.hp, character.hp_max),
        )
        if character.dead:
            return row._replace(caption="Dead")
        if not character.hp:
            caption, marks = LIFE_IN_WORDS[character.life], tally(character.death_saves)
            return row._replace(caption=caption, classes=f"{row.classes} fallen", marks=marks)
        slots = [each for each in self.slots if each.character_id == character.id]
        left, most = sum(each.value for each in slots), sum(each.maximum for each in slots)
        quivers = [each for each in items if each.ware.group is Group.AMMUNITION][:1]
        marks = SafeString(
            "".join([pips(left, most, "slots") if most else "", *map(mark, quivers)])
        )
        return row._replace(
            caption=f"Passive {Figures(character, items).passive_perception}",
            marks=marks,
            marks_in_words=dotted(
                f"{left} of {most} slots" if most else "", *(each.goods() for each in quivers)
            ),
        )

    @cached_property
    def card(self) -> Card | None:
        """Return the present monster's, or else one that may act out of turn or is next."""
        present = self.order.present
        if present and present.is_monster:
            return card_of(present)
        this_round, every_round = self.order.following()
        hidden = [each for each in self.order.in_order if each.hidden]
        waiting = [each for each in (*this_round, *every_round, *hidden) if each.is_monster]
        legendary = [each for each in waiting if each.foe.legendary_left]
        return card_of((legendary or waiting)[0]) if waiting else None

    def distance_matters(self) -> bool:
        return distance_matters(self.order, (e for e in self.order.combatants if e.takes_turns))

    def unrolled(self) -> list[Combatant]:
        return rolling.yet_to_roll(self.order)

    def has_hidden(self) -> bool:
        return any(each.hidden for each in self.order.combatants)

    def outside(self) -> list[Character]:
        return [each for each in self.order.living if self.order.place_of(each) is None]

    def asks(self) -> list[Ask]:
        return asks.owed_by(self.order.company)

    def shaken(self) -> list[Effect]:
        return [e for theirs in self.order.effects.values() for e in theirs if e.saves_due]

    def dying(self) -> list[Character]:
        """Return the one whose death save is due, and any whose death is the DM's to mark."""
        present = self.order.present
        return [
            each
            for each in self.order.living
            if each.life is Life.LOST
            or (each.life is Life.DYING and present and present.character == each)
        ]
