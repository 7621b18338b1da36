"""What an action would do, and its odds, through the API."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import CharField, FloatField, IntegerField, ListField

from campaigns.engine.reads import read
from campaigns.fields import Choice, StrictSerializer
from campaigns.models import Member
from campaigns.serializers import ReplySerializer
from characters.fields import Amounts
from characters.models import Character, Item
from characters.serializers import LoadSerializer, OddsSerializer
from characters.services import shopping
from characters.services.forecast import pool_name, sheet_prospects
from characters.services.improvising import Attempt, Sought, parts_of
from characters.services.resources import Payment, possible_retrieval, restock_options
from rules.resources import ResourceDie


def obstacles_field() -> ListField:
    return ListField(child=CharField(), help_text="Why the rules would refuse it now.")


class WaySerializer(ReplySerializer):
    pay_with = Choice(Payment)
    becomes = CharField(source="state")
    price = IntegerField()
    uses_gained = IntegerField()
    obstacles = obstacles_field()


class ReachSerializer(ReplySerializer):
    die = Choice(ResourceDie)
    dc = IntegerField()
    chance = FloatField(help_text="Of this die or a better one.")
    uses_gained = IntegerField()


class RetrievalSerializer(ReplySerializer):
    reach = ReachSerializer(many=True)
    obstacles = obstacles_field()


class ItemOddsSerializer(ReplySerializer):
    odds = OddsSerializer()
    distribution = ListField(child=FloatField(), help_text="The chance of exactly 0, 1, 2… uses.")
    chance_to_last = FloatField(allow_null=True, help_text="For the rest of the job. Null at home.")
    ways = WaySerializer(many=True)
    retrieval = RetrievalSerializer(allow_null=True)


@read("items/{item}/odds", ItemOddsSerializer)
def get_item_odds(member: Member, item: Item) -> dict[str, Any]:
    """Show how long an item will last, and each way to get more, with its cost or its chance."""
    holder = item.character
    prospect = sheet_prospects(holder, holder.items.all()).get(pool_name(item)) if holder else None
    return {
        "odds": item,
        "distribution": item.uses.distribution(),
        "chance_to_last": prospect and prospect.chance,
        "ways": restock_options(item),
        "retrieval": possible_retrieval(item),
    }


class BuildSerializer(ReplySerializer):
    build = serializers.DictField(help_text="The fields to send to the improvise action.")
    dc = IntegerField()
    chance = FloatField()


class BuildsSerializer(ReplySerializer):
    budget = IntegerField(allow_null=True)
    obstacles = obstacles_field()
    builds = BuildSerializer(many=True)


class BuildQuery(StrictSerializer):
    kind = Choice(Sought, default=Sought.WEAPON)


@read("characters/{character}/builds", BuildsSerializer, query=BuildQuery)
def list_builds(member: Member, character: Character, kind: Sought) -> dict[str, Any]:
    """List what can be improvised: every legal build or, with a budget, those that it covers."""
    attempt = Attempt(character, kind)
    check = attempt.perception()
    builds = [
        {"build": parts_of(build), "dc": attempt.dc(build), "chance": attempt.chance(build, check)}
        for build in attempt.builds()
    ]
    obstacles = attempt.obstacles if attempt.budget is None else attempt.out_of_place
    return {"budget": attempt.budget, "obstacles": obstacles, "builds": builds}


class LineSerializer(ReplySerializer):
    name = CharField(source="item.name")
    purchases = IntegerField(help_text="Below 0 for what goes to the stash.")
    becomes = CharField(source="state")
    price = IntegerField()
    uses_gained = IntegerField()


class BasketSerializer(ReplySerializer):
    lines = LineSerializer(many=True)
    total = IntegerField()
    boxes = IntegerField(help_text="Afterwards.")
    supply_score = IntegerField(source="character.supply_score")
    load = LoadSerializer(help_text="Afterwards.")
    obstacles = obstacles_field()


@read("characters/{character}/restock-kit", BasketSerializer)
def preview_restock_kit(member: Member, character: Character) -> shopping.Basket:
    """Show what restocking the usual kit would buy, and its total."""
    return shopping.usual_kit(character)


class OutfitQuery(StrictSerializer):
    amounts = serializers.CharField(
        default="{}", max_length=10_000, help_text="As for the action, in JSON."
    )

    def validate_amounts(self, text: str) -> Any:
        try:
            return Amounts().run_validation(serializers.JSONField(binary=True).run_validation(text))
        except RecursionError:
            raise serializers.ValidationError("The JSON is nested too deeply.") from None


@read("characters/{character}/outfit", BasketSerializer, query=OutfitQuery)
def preview_outfit(
    member: Member, character: Character, amounts: dict[str, int]
) -> shopping.Basket:
    """Show what outfitting would cost, and where it would leave both limits."""
    return shopping.outfit(character, amounts)
