"""A character in Legwork's own files, alone or as part of a campaign."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.fields import BooleanField, empty

from campaigns import limits
from campaigns.fields import Choice, Name, Notes, Number, Several
from characters.fields import HitDice, Scores, Skills, Traits, sheet_number
from characters.models.character import plain_scores
from characters.records.base import Copper, File, Many, Record, Tally, in_copper, insist
from rules.abilities import Ability, Training
from rules.advancement import HIGHEST_LEVEL
from rules.health import HIT_DIE_SIZES, largest_first
from rules.resources import LADDER, ResourceDie
from rules.supply import MOST_BOXES
from rules.trackers import Ending, Refresh
from rules.wares import Ware

WAYS_TO_COUNT = ("die", "boxes", "quantity")


class WareRecord(Traits):
    """Only the figures that differ from those of plain gear are written."""

    name = Name()
    stock = Number(required=False, allow_null=True)

    def get_fields(self) -> dict[str, Any]:
        return in_copper(super().get_fields())

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return Ware.from_traits(instance).as_traits()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return Ware.from_traits(attrs).as_traits()


@extend_schema_field({"oneOf": [{"type": "string"}, {"type": "integer"}]})
class UsualAmount(Number):
    """Written as the item is counted: "d12" for a die, and otherwise a number."""

    def get_attribute(self, instance: Any) -> Any:
        return LADDER[instance.usual] if instance.die else instance.usual

    def to_representation(self, value: Any) -> Any:
        return value

    def run_validation(self, data: Any = empty) -> Any:
        return ResourceDie(data) if data in LADDER else super().run_validation(data)


class ItemRecord(Record):
    needs = ("name",)

    name = Name()
    die = Choice(ResourceDie, allow_null=True)
    boxes = Number(0, MOST_BOXES, allow_null=True)
    quantity = Number(allow_null=True)
    usual = UsualAmount()
    equipped = BooleanField()
    improvised = BooleanField()
    notes = Name(limits.LONGEST_LINE, allow_blank=True)
    ware = WareRecord(source="traits")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        written = super().to_representation(instance)
        return {name: value for name, value in written.items() if value is not None}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        ways = [way for way in WAYS_TO_COUNT if attrs.get(way) is not None]
        insist(len(ways) == 1, "Give exactly one of die, boxes and quantity.")
        insist("die" in ways or not attrs.get("improvised"), "Improvised gear has a die.")
        usual = attrs.get("usual", attrs[ways[0]])
        if isinstance(usual, ResourceDie):
            insist("die" in ways, "“usual” is a die only for an item on a die.")
            usual = usual.rank
        else:
            insist("die" not in ways, "For an item on a die, “usual” is a die.")
            insist("quantity" in ways or usual <= MOST_BOXES, "“usual” is too many boxes.")
        return {"traits": {"name": attrs["name"]}} | attrs | {"usual": usual}


def refuse_other_inventory(items: Iterable[Mapping[str, Any]], inventory: str) -> None:
    way, fault = {
        "dice": ("boxes", "is in boxes, but the inventory is resource dice"),
        "supply": ("die", "is on a die, but the inventory is Supply"),
    }[inventory]
    for item in items:
        insist(item.get(way) is None or item.get("improvised"), f"“{item['name']}” {fault}.")


class TrackerRecord(Record):
    needs = ("name", "value", "maximum")

    name = Name()
    value = Number()
    maximum = Number(1)
    refresh = Choice(Refresh)
    refresh_by = Number(1, allow_null=True)
    refresh_floor = Number(1, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        insist(attrs["value"] <= attrs["maximum"], "The value cannot be above the maximum.")
        return attrs


class EffectRecord(Record):
    needs = ("name",)

    name = Name()
    ends = Choice(Ending)
    jobs_left = Number(1, allow_null=True)
    hinders = Several(Choice(Ability))

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        insist(
            (attrs.get("ends") is Ending.JOBS_SAT_OUT) == bool(attrs.get("jobs_left")),
            "Give jobs_left if it ends with jobs_sat_out, and only then.",
        )
        return attrs


class HitPoints(Record):
    needs = ("current", "maximum")

    current = sheet_number("hp", source="hp")
    maximum = sheet_number("hp_max", source="hp_max")
    temporary = sheet_number("temp_hp", source="temp_hp")
    temporary_outlast_the_leg = BooleanField(source="temp_hp_timed")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        insist(attrs["hp"] <= attrs["hp_max"], "The current HP cannot be above the maximum.")
        return attrs


class Proficiencies(Record):
    skills = Skills()
    saves = Several(Choice(Ability))
    tools = Several(Name())
    weapons = Several(Name())


class ArmourClass(Record):
    unarmoured = sheet_number("unarmoured_ac", allow_null=True, source="unarmoured_ac")
    bonus = sheet_number("ac_bonus", source="ac_bonus")


class Advancement(Record):
    xp = sheet_number("xp")
    job_credit = Tally()
    levels_granted = Tally()


class Purse(Record):
    copper = Copper()
    debt = Copper()


class PointsSpent(Record):
    retrieval = Tally(source="retrieval_spent")
    crafting = Tally(source="crafting_spent")


class Food(Record):
    forager = BooleanField()
    eats_iron_first = BooleanField()
    days_hungry = Tally()
    days_on_iron = Tally()


class SheetRecord(Record):
    """What a character takes from table to table. Their level is their number of Hit Dice."""

    needs = ("name", "hit_points", "hit_dice")

    name = Name()
    class_name = Name(allow_blank=True)
    background = Name(allow_blank=True)
    scores = Scores()
    hit_points = HitPoints(source="*")
    hit_dice = Many(HitDice(), len(HIT_DIE_SIZES))
    exhaustion = sheet_number("exhaustion")
    dead = BooleanField()
    proficiencies = Proficiencies(source="*")
    armour_class = ArmourClass(source="*")
    advancement = Advancement(source="*")
    purse = Purse(source="*")
    points_spent = PointsSpent(source="*")
    food = Food(source="*")
    notes = Notes()
    items = Many(ItemRecord(), limits.MOST_ITEMS)
    trackers = Many(TrackerRecord(), limits.MOST_OF_ANYTHING_ELSE)
    effects = Many(EffectRecord(), limits.MOST_OF_ANYTHING_ELSE)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        pools = largest_first([pool for pool in attrs["hit_dice"] if pool.total])
        level = sum(pool.total for pool in pools)
        insist(len({pool.sides for pool in pools}) == len(pools), "Give one pool a size of die.")
        insist(1 <= level <= HIGHEST_LEVEL, f"There are 1 to {HIGHEST_LEVEL} Hit Dice in all.")
        skills = attrs.get("skills", {}).items()
        return attrs | {
            "level": level,
            "hit_dice": [asdict(pool) for pool in pools],
            "scores": plain_scores() | attrs.get("scores", {}),
            "skills": {skill: each for skill, each in skills if each is not Training.NONE},
        }


class CharacterFile(File):
    needs = (*File.needs, "inventory", "character")

    inventory = Choice(["dice", "supply"])
    character = SheetRecord()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        refuse_other_inventory(attrs["character"].get("items", ()), attrs["inventory"])
        return attrs
