"""Keeping the cost of a request apart from the size of a campaign."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet

from campaigns.limits import MOST_ITEMS, MOST_ITEMS_AT_ONCE
from characters.models import Character, Item
from characters.models.item import RUNS_OUT


def one_by_one(characters: QuerySet[Character]) -> Iterator[Character]:
    """Load a few whole sheets at a time, and let each go once it has been used."""
    sheets = characters.prefetch_related("items", "trackers", "effects", "powers", "projects")
    for character in sheets.iterator(MOST_ITEMS_AT_ONCE // MOST_ITEMS):
        yield character
        # A sheet and its items point at each other, so they would wait for the collector.
        vars(character).pop("_prefetched_objects_cache", None)


def in_batches(
    characters: Iterable[Character], *conditions: Q, weight: int = 1
) -> list[list[Character]]:
    """Divide them, in order, so that no batch holds more such items than are loaded at once."""
    everyone, most = list(characters), MOST_ITEMS_AT_ONCE // weight
    if len(everyone) * MOST_ITEMS <= most:
        return [everyone]
    theirs = Item.objects.filter(*conditions, character__in=everyone).order_by()
    counts = dict(theirs.values_list("character").annotate(held=Count("*")))
    batches: list[list[Character]] = [[]]
    held = 0
    for character in everyone:
        more = counts.get(character.id, 0)
        if held + more > most:
            batches.append([])
            held = 0
        batches[-1].append(character)
        held += more
    return batches


def how_many_fit(characters: Iterable[Character]) -> int:
    """To show an item whole costs twice what it does to weigh it up."""
    return len(in_batches(characters, weight=2)[0])


class Laden(NamedTuple):
    held: dict[Character, list[Item]]
    left_out: int


def with_items(characters: Iterable[Character], *conditions: Q) -> Laden:
    """Load such items for the first characters. In any but a vast crowd, that is all of them."""
    first, *rest = in_batches(characters, *conditions)
    return laden(first, items_held(first, *conditions), rest)


def with_supplies_and_worn(characters: Iterable[Character]) -> Laden:
    """Do the same in plain SQL, for the dashboard. Matching text may let in a few other items."""
    first, *rest = in_batches(characters, RUNS_OUT | Q(equipped=True))
    among, has = ", ".join("%s" for _ in first) or "NULL", "CAST(traits AS TEXT) LIKE %s"
    wanted = f"character_id IN ({among}) AND (quantity IS NULL OR equipped OR {has} OR {has})"
    values = [*(each.id for each in first), '%"resource"%', '%"heals"%']
    items = Item.raw_where(f"{wanted} ORDER BY created", *values)
    return laden(first, with_holders(items, first), rest)


def laden(first: list[Character], items: list[Item], rest: list[list[Character]]) -> Laden:
    held: dict[Any, list[Item]] = {character: [] for character in first}
    for item in items:
        held[item.character].append(item)
    return Laden(held, left_out=sum(map(len, rest)))


def items_held(characters: Iterable[Character], *conditions: Q) -> list[Item]:
    """Load only the items that are wanted, in one query."""
    holders = list(characters)
    ids = [each.id for each in holders]
    return with_holders(list(Item.objects.filter(*conditions, character__in=ids)), holders)


def with_holders(items: list[Item], characters: list[Character]) -> list[Item]:
    holders = {each.id: each for each in characters}
    for item in items:
        item.character = holders[item.character_id]  # type: ignore[index]
    return items
