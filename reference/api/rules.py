"""The rules' own tables and odds, the same for every campaign."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponseBase
from django.urls import URLPattern, path
from rest_framework.request import Request
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DictField,
    FloatField,
    IntegerField,
    ListField,
)

from campaigns.api.base import TokenView
from campaigns.api.lists import ListQuery
from campaigns.api.schema import described, page_of
from campaigns.fields import Choice, HouseRulesSerializer, Name
from campaigns.serializers import ReplySerializer
from characters.serializers import WareSerializer
from fights.serializers import FiguresSerializer
from rules import legs, odds
from rules.bestiary import matching, srd_monsters
from rules.catalogue import CATALOGUE
from rules.house import EDITIONS, PRESETS
from rules.kits import KITS
from rules.resources import ResourceDie
from rules.supply import BOX_COUNTS, die_for
from rules.switches import what_a_purchase_buys
from rules.words import counted


class TableRowSerializer(ReplySerializer):
    table = Choice(legs.Table)
    result = IntegerField()
    name = CharField()
    stake = CharField()


class ProximitySerializer(ReplySerializer):
    name = CharField(source="value")
    formula = CharField()
    typical = IntegerField()


class UsesSerializer(ReplySerializer):
    name = CharField()
    die = Choice(ResourceDie)
    boxes = IntegerField(allow_null=True, help_text="Null for a resource die.")
    last_use = BooleanField()
    mean_uses = IntegerField(source="uses.mean")
    median_uses = IntegerField(source="uses.median")
    nine_in_ten = IntegerField(source="uses.nine_in_ten")
    variance = FloatField(source="uses.variance")
    distribution = ListField(child=FloatField(), source="uses.distribution")


class PresetSerializer(ReplySerializer):
    name = CharField()
    house_rules = HouseRulesSerializer()
    a_purchase = CharField()


class KitSerializer(ReplySerializer):
    name = CharField()
    blurb = CharField()
    hit_die = IntegerField()
    gear = DictField(child=IntegerField())
    dice = DictField(child=Choice(ResourceDie))
    boxes = DictField(child=IntegerField())


def list_wares() -> list[Any]:
    """List the usual catalogue, before any DM's changes."""
    return list(CATALOGUE.values())


def list_table_rows() -> list[Any]:
    """List the ten leg results and the ten complications."""
    return [
        {"table": table, "result": row.face, "name": row.name, "stake": row.stake}
        for table, rows in legs.TABLES.items()
        for row in rows.values()
    ]


def list_proximities() -> list[Any]:
    """List how many legs each proximity gives."""
    return list(legs.Proximity)


def list_odds() -> list[Any]:
    """List the exact uses in every die, with and without the last use, and in 1 to 5 boxes."""
    dice = [
        {
            "name": die.value,
            "die": die,
            "boxes": None,
            "last_use": last,
            "uses": odds.uses_on_die(die, last_use=last),
        }
        for last in (True, False)
        for die in ResourceDie
    ]
    boxes = [
        {
            "name": counted(n, "box", "boxes"),
            "die": die_for(n),
            "boxes": n,
            "last_use": False,
            "uses": odds.uses_in_boxes(n),
        }
        for n in BOX_COUNTS
    ]
    return [*dice, *boxes]


def list_presets() -> list[Any]:
    """List the three presets."""
    return [
        {"name": name, "house_rules": house, "a_purchase": what_a_purchase_buys(house)}
        for name, house in PRESETS.items()
    ]


def list_kits() -> list[Any]:
    """List the starter kits."""
    return list(KITS.values())


def table_route(name: str, load: Callable[[], list[Any]], shown: type) -> URLPattern:
    class RulesView(TokenView):
        @described(
            f"list-rules-{name}",
            "rules",
            {200: page_of(shown)},
            description=load.__doc__,
            parameters=[ListQuery],
        )
        def get(self, request: Request) -> HttpResponseBase:
            return self.paged(load(), shown)

    return path(f"rules/{name}", RulesView.as_view())


class MonsterQuery(ListQuery):
    edition = Choice(EDITIONS, default=EDITIONS[0], help_text="2014 is SRD 5.1; 2024 is 5.2.1.")
    search = Name(default="", help_text="Words of a name, type or size, and a CR: `undead 1/2`.")


class MonstersView(TokenView):
    list_query = MonsterQuery

    @described(
        "list-rules-monsters",
        "rules",
        {200: page_of(FiguresSerializer)},
        description="List the SRD's monsters.",
        parameters=[MonsterQuery],
    )
    def get(self, request: Request) -> HttpResponseBase:
        asked = self.query(MonsterQuery)
        found = matching(asked["search"], srd_monsters(asked["edition"]).values())
        return self.paged(found, FiguresSerializer)


ROUTES = [
    path("rules/monsters", MonstersView.as_view()),
    table_route("catalogue", list_wares, WareSerializer),
    table_route("tables", list_table_rows, TableRowSerializer),
    table_route("proximities", list_proximities, ProximitySerializer),
    table_route("odds", list_odds, UsesSerializer),
    table_route("presets", list_presets, PresetSerializer),
    table_route("kits", list_kits, KitSerializer),
]
