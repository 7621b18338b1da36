"""What the shop and the dialogs about projects need."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest

from campaigns.models import Member
from campaigns.pages.base import Context
from characters.models import Character, Item
from characters.models.catalogue import Catalogue
from characters.services import receiving, shopping
from rules.capacity import Load
from rules.projects import READY_PROJECTS
from rules.refusal import Refusal
from rules.wares import Kind, Ware

SHELVES = {
    Kind.RESOURCE: "Things that run out",
    Kind.WEAPON: "Weapons",
    Kind.ARMOUR: "Armour and shields",
    Kind.SHIELD: "Armour and shields",
    Kind.TOOL: "Tools and instruments",
    Kind.CONTAINER: "Bags and packs",
    Kind.GEAR: "Other gear",
    Kind.GEM: "Other gear",
}
THINGS_IN_A_FORM = 3


class Offer(NamedTuple):
    ware: Ware
    item: Item
    line: shopping.BasketLine | None  # None where the row is full
    load: Load | None  # after buying, where that is more than now


def offer_of(ware: Ware, basket: shopping.Basket, held: list[Item], now: Load | None) -> Offer:
    item = receiving.row_for(basket.character, ware, held)
    try:
        line = basket.add(item, 1)
    except Refusal:
        return Offer(ware, item, None, None)
    after = basket.load_with(held) if now else None
    return Offer(ware, item, line, after if after and now and after.total > now.total else None)


def shop(request: HttpRequest, member: Member, character: Character) -> Context:
    """Every ware keeps its place, even when it is full, or has just been bought for the first time.

    So an open shop's address says how many `rows` the sheet had when it was opened.
    """
    catalogue, held = Catalogue(member.campaign), list(character.items.all())
    now = character.load_with(held, character.copper) if character.house.capacity else None
    asked = request.GET.get("rows", "")[:4]
    rows = int(asked) if asked.isdecimal() else len(held)
    usual = {item.ware.key for item in held[:rows] if item.runs_out and not item.improvised}
    shelves: dict[str, list[Offer]] = defaultdict(list)
    for ware in sorted(catalogue.goods(), key=lambda each: list(SHELVES).index(each.kind)):
        shelf = "" if ware.key in usual else SHELVES[ware.kind]
        shelves[shelf].append(offer_of(ware, shopping.Basket(character, catalogue), held, now))
    return {
        "usual": shelves.pop("", []),
        "shelves": dict(shelves),
        "rows": rows,
        "load": now,
        "shut": shopping.shop_is_shut(character),
        "carriers": catalogue.carriers(),
    }


def projects(request: HttpRequest, member: Member, character: Character) -> Context:
    return {"recipes": [e for e in READY_PROJECTS if character.house.job_cycle or not e.jobs]}


def project(request: HttpRequest, member: Member, character: Character) -> Context:
    recipe = next((each for each in READY_PROJECTS if each.name == request.GET.get("ready")), None)
    at_hand = member.campaign.items.filter(Q(character=character) | Q(character=None)).reverse()
    things = (
        e for e in at_hand if e.amount and not (recipe and recipe.sells and e.quantity is None)
    )
    return {
        "recipe": recipe,
        "things": {
            e.id: f"{e.goods()}{'' if e.character_id else ', in the stash'}" for e in things
        },
        "lines": [f"things.{index}." for index in range(THINGS_IN_A_FORM)],
        "goods": Catalogue(member.campaign).goods,
    }
