"""A character in Legwork's own files, alone or as part of a campaign."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any, ClassVar

from drf_spectacular.utils import extend_schema_field
from rest_framework.fields import BooleanField, empty

from campaigns import limits
from campaigns.fields import Choice, Name, Notes, Number, Several
from characters.fields import (
    AcFormula,
    Class,
    DeathTally,
    HitDice,
    PowerFields,
    Scores,
    Skills,
    StandingBonus,
    Traits,
    checked_classes,
    sheet_number,
)
from characters.models.character import plain_scores
from characters.records.base import Copper, File, Many, Record, Tally, in_copper, insist
from rules.abilities import Ability, Training
from rules.advancement import HIGHEST_LEVEL
from rules.classes import HIGHEST_SLOT_LEVEL
from rules.conditions import Condition
from rules.dying import DeathSaves
from rules.emblems import Colour, Emblem
from rules.health import HIT_DIE_SIZES, MOST_HP, largest_first
from rules.powers import PowerKind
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
    if_any = ("slot_level", "pact", "feature", "follows")

    name = Name()
    value = Number()
    maximum = Number(1)
    refresh = Choice(Refresh)
    refresh_by = Number(1, allow_null=True)
    refresh_floor = Number(1, allow_null=True)
    slot_level = Number(1, HIGHEST_SLOT_LEVEL, allow_null=True)
    pact = BooleanField()
    feature = Name(allow_blank=True)
    follows = BooleanField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        insist(attrs["value"] <= attrs["maximum"], "The value cannot be above the maximum.")
        return attrs


class EffectRecord(Record):
    needs = ("name",)
    if_any: ClassVar[tuple[str, ...]] = ("condition", "concentration", "saves_due")

    name = Name()
    ends = Choice(Ending)
    jobs_left = Number(1, allow_null=True)
    hinders = Several(Choice(Ability))
    condition = Choice(Condition, allow_null=True)
    concentration = BooleanField()
    saves_due = Many(Number(1, MOST_HP), limits.LONGEST_LIST)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        insist(
            (attrs.get("ends") is Ending.JOBS_SAT_OUT) == bool(attrs.get("jobs_left")),
            "Give jobs_left if it ends with jobs_sat_out, and only then.",
        )
        return attrs


class PowerRecord(PowerFields):
    feature = Name(required=False, allow_blank=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind = attrs.get("kind")
        insist(kind is not PowerKind.EXTRA or attrs.get("damage"), "Extra dice need a damage.")
        insist(
            kind is not PowerKind.SAVE or attrs.get("saving_throw"), "A save needs a saving_throw."
        )
        return attrs


class HitPoints(Record):
    needs = ("current", "maximum")
    if_any = ("death_saves",)

    current = sheet_number("hp", source="hp")
    maximum = sheet_number("hp_max", source="hp_max")
    temporary = sheet_number("temp_hp", source="temp_hp")
    temporary_outlast_the_leg = BooleanField(source="temp_hp_timed")
    death_saves = DeathTally()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        insist(attrs["hp"] <= attrs["hp_max"], "The current HP cannot be above the maximum.")
        tally = attrs.pop("death_saves", DeathSaves())
        insist(not attrs["hp"] or tally == DeathSaves(), "Only someone at 0 HP has death saves.")
        return attrs | {"death_successes": tally.successes, "death_failures": tally.failures}


class Proficiencies(Record):
    skills = Skills()
    saves = Several(Choice(Ability))
    tools = Several(Name())
    weapons = Several(Name())


class ArmourClass(Record):
    if_any = ("formulas",)

    unarmoured = sheet_number("unarmoured_ac", allow_null=True, source="unarmoured_ac")
    bonus = sheet_number("ac_bonus", source="ac_bonus")
    formulas = Many(AcFormula(), limits.LONGEST_LIST, source="ac_formulas")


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
    if_any: ClassVar[tuple[str, ...]] = ("classes", "emblem", "colour", "bonuses", "powers")

    name = Name()
    class_name = Name(allow_blank=True)
    classes = Many(Class(), HIGHEST_LEVEL)
    background = Name(allow_blank=True)
    emblem = Choice(Emblem, allow_null=True)
    colour = Choice(Colour, allow_null=True)
    scores = Scores()
    hit_points = HitPoints(source="*")
    hit_dice = Many(HitDice(), len(HIT_DIE_SIZES))
    exhaustion = sheet_number("exhaustion")
    dead = BooleanField()
    proficiencies = Proficiencies(source="*")
    armour_class = ArmourClass(source="*")
    bonuses = Many(StandingBonus(), limits.LONGEST_LIST)
    advancement = Advancement(source="*")
    purse = Purse(source="*")
    points_spent = PointsSpent(source="*")
    food = Food(source="*")
    notes = Notes()
    items = Many(ItemRecord(), limits.MOST_ITEMS)
    trackers = Many(TrackerRecord(), limits.MOST_OF_ANYTHING_ELSE)
    effects = Many(EffectRecord(), limits.MOST_OF_ANYTHING_ELSE)
    powers = Many(PowerRecord(), limits.MOST_OF_ANYTHING_ELSE)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        pools = largest_first([pool for pool in attrs["hit_dice"] if pool.total])
        level = sum(pool.total for pool in pools)
        insist(len({pool.sides for pool in pools}) == len(pools), "Give one pool a size of die.")
        insist(1 <= level <= HIGHEST_LEVEL, f"There are 1 to {HIGHEST_LEVEL} Hit Dice in all.")
        classes = checked_classes(attrs.pop("classes", []))
        insist(
            not classes or sum(each.level for each in classes) == level,
            "There is one Hit Die for each level of the classes.",
        )
        spells = [each for each in attrs.get("effects", ()) if each.get("concentration")]
        insist(len(spells) <= 1, "A character concentrates on one effect at a time.")
        skills = attrs.get("skills", {}).items()
        return attrs | {
            "class_levels": [each.as_json() for each in classes],
            "level": level,
            "hit_dice": [asdict(pool) for pool in pools],
            "scores": plain_scores() | attrs.get("scores", {}),
            "skills": {skill: each for skill, each in skills if each is not Training.NONE},
        }


class CharacterFile(File):
    needs = (*File.needs, "inventory", "character")

    if_any = ("edition",)

    inventory = Choice(["dice", "supply"])
    edition = Choice(["2014", "2024"], allow_null=True, help_text="That its classes went by.")
    character = SheetRecord()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        refuse_other_inventory(attrs["character"].get("items", ()), attrs["inventory"])
        return attrs
