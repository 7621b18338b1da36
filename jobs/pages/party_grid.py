"""A character's row of the DM's grid, as plain values that are drawn only when they change."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.safestring import SafeString

from characters.models import Character, Effect, Item, Tracker
from characters.services.checks import Figures
from characters.templatetags.drawings import bar, emblem
from characters.templatetags.item_rows import mark
from characters.templatetags.powers import Tile, tiles
from rules.wares import Group
from rules.words import dotted

COLUMNS = (Group.AMMUNITION, Group.TORCHES, Group.RATIONS, Group.POTIONS, Group.OTHER)
MOST_IN_A_CELL = 3


class Marker(NamedTuple):
    id: str
    name: str
    state: str
    mark: SafeString


class Cell(NamedTuple):
    group: Group
    items: tuple[Marker, ...]
    more: int


class Vitals(NamedTuple):
    name: str
    emblem: SafeString
    caption: str
    hp: str
    bar: SafeString
    hit_dice: str
    ac: int
    ac_parts: str
    passive: int


class PartyRow(NamedTuple):
    character: Character
    id: str
    vitals: Vitals
    cells: tuple[Cell, ...]
    effects: list[Effect]
    slots: tuple[Tile, ...]


def cell(group: Group, items: list[Item]) -> Cell:
    """A cell shows the items that are nearest to running out."""
    lowest = sorted(items, key=lambda item: item.amount)[:MOST_IN_A_CELL]
    markers = tuple(Marker(str(item.id), item.name, item.state, mark(item)) for item in lowest)
    return Cell(group, markers, len(items) - len(markers))


def vitals_of(character: Character, items: list[Item]) -> Vitals:
    is_overloaded = character.house.capacity and character.load_with(items, character.copper).excess
    troubles = [
        "dead" if character.dead else "",
        f"exhaustion {character.exhaustion}" if character.exhaustion else "",
        "overloaded" if is_overloaded else "",
    ]
    temporary = f" +{character.temp_hp}" if character.temp_hp else ""
    ac = character.ac_in(items)
    return Vitals(
        name=character.name,
        emblem=emblem(character),
        caption=dotted(character.calling, *troubles),
        hp=f"{character.hp} / {character.hp_max}{temporary}",
        bar=bar(character.hp, character.hp_max),
        hit_dice=f"{character.hit_dice_left} / {character.level}",
        ac=ac.total,
        ac_parts=str(ac),
        passive=Figures(character, items).passive_perception,
    )


def party_row(
    character: Character, items: list[Item], effects: list[Effect], trackers: list[Tracker]
) -> PartyRow:
    held: dict[Group, list[Item]] = defaultdict(list)
    for item in items:
        if item.runs_out:
            held[item.ware.group if item.ware.group in COLUMNS else Group.OTHER].append(item)
    return PartyRow(
        character,
        id=str(character.id),
        vitals=vitals_of(character, items),
        cells=tuple(cell(group, held[group]) for group in COLUMNS),
        effects=[each for each in effects if each.character_id == character.id],
        slots=tiles(e for e in trackers if e.slot_level and e.character_id == character.id),
    )
