"""How sheets, items and home are shown."""

from typing import Any

from django.db.models import prefetch_related_objects
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, IntegerField, ListField, UUIDField

from campaigns.fields import Choice
from campaigns.serializers import ReplySerializer
from characters.fields import AcFormula, Class, DeathTally, HitDice, Scores, StandingBonus, Traits
from characters.models import Carrier, CatalogueEntry, Character, Entry, Item
from characters.services.checks import Figures
from characters.services.classes import on_offer
from rules.abilities import Ability, Training
from rules.arms import DamageType
from rules.conditions import Condition
from rules.dying import Life
from rules.emblems import Colour, Emblem
from rules.powers import PowerKind
from rules.resources import ResourceDie
from rules.trackers import Ending, Refresh
from rules.turns import Edge


class NameSerializer(ReplySerializer):
    id = UUIDField()
    name = CharField()


class WareSerializer(Traits):
    name = CharField()
    stock = IntegerField(allow_null=True, help_text="How many the shop has. Null: no end of them.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        ware = instance.ware if isinstance(instance, CatalogueEntry) else instance
        return super().to_representation(ware)


class OddsSerializer(ReplySerializer):
    mean_uses = IntegerField(source="uses.mean")
    median_uses = IntegerField(source="uses.median")
    nine_in_ten = IntegerField(source="uses.nine_in_ten", help_text="It lasts at least this long.")
    unit = CharField(help_text="What one use is: a turn, scene, day, hit or use.")


class ItemSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id", allow_null=True, help_text="Null in the stash.")
    name = CharField()
    die = Choice(ResourceDie, source="face", allow_null=True, help_text="Null if it is counted.")
    boxes = IntegerField(allow_null=True)
    quantity = IntegerField(allow_null=True)
    odds = OddsSerializer(source="*")
    improvised = BooleanField()
    equipped = BooleanField()
    marked = BooleanField(help_text="Used in this fight, and rolled at its end.")
    can_recover = BooleanField(source="recoverable", help_text="A box was just lost.")
    carrier = UUIDField(source="carrier_id", allow_null=True)
    carried = IntegerField(help_text="Boxes or pieces on the carrier; 1 for a die.")
    notes = CharField()
    traits = Traits(source="ware")


class TrackerSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id")
    name = CharField()
    value = IntegerField()
    maximum = IntegerField()
    refresh = Choice(Refresh)
    refresh_by = IntegerField(allow_null=True)
    refresh_floor = IntegerField(allow_null=True)
    slot_level = IntegerField(allow_null=True, help_text="Null unless they are spell slots.")
    pact = BooleanField()
    feature = CharField(help_text="Such as `rage` or `slots-3`. Blank unless a class brought it.")
    follows = BooleanField(help_text="It follows the level and scores.")


class DeadlineSerializer(ReplySerializer):
    round = IntegerField()
    turn = UUIDField(allow_null=True, help_text="A combatant's id. Null: as the round starts.")
    edge = Choice(Edge)
    words = CharField()


class EffectSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id")
    name = CharField()
    ends = Choice(Ending)
    jobs_left = IntegerField(allow_null=True)
    hinders = ListField(child=Choice(Ability), help_text="Their checks have disadvantage.")
    condition = Choice(Condition, allow_null=True)
    concentration = BooleanField(help_text="This character is concentrating on it.")
    saves_due = ListField(child=IntegerField(), help_text="The DCs that damage has asked for.")
    caster = UUIDField(source="caster_id", allow_null=True, help_text="Another who holds it up.")
    until = DeadlineSerializer(allow_null=True, help_text="The turn of a fight that ends it.")


class PowerSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id")
    name = CharField()
    kind = Choice(PowerKind)
    ability = Choice(Ability, allow_null=True)
    to_hit = IntegerField(source="attack_bonus", allow_null=True, help_text="For an `attack`.")
    dc = IntegerField(source="save_dc", allow_null=True, help_text="For a `save`.")
    saving_throw = Choice(Ability, allow_null=True)
    damage = CharField(help_text="As it was given.")
    formula = CharField(allow_null=True, help_text="The damage as it is rolled now.")
    damage_type = Choice(DamageType, allow_null=True)
    grows = BooleanField()
    adds_modifier = BooleanField()
    half = BooleanField(help_text="A successful save takes half the damage.")
    feature = CharField(help_text="Blank unless it follows a class.")


class AcPartSerializer(ReplySerializer):
    name = CharField()
    amount = IntegerField()


class LoadSerializer(ReplySerializer):
    total = IntegerField()
    capacity = IntegerField()
    boxes = IntegerField()
    gear = IntegerField()
    coin = IntegerField()
    excess = IntegerField()
    strain_dc = IntegerField(allow_null=True, help_text="Of the Strength check to move.")
    loose = IntegerField(help_text="Neither worn, in hand nor in a container.")


class ChangeSerializer(ReplySerializer):
    what = CharField()
    before = CharField()
    after = CharField()


class HomecomingSerializer(ReplySerializer):
    job = CharField()
    outcome = CharField()
    changes = ChangeSerializer(many=True)


class YieldSerializer(ReplySerializer):
    item = CharField()
    quantity = IntegerField()
    copper = IntegerField()
    note = CharField()


class ProjectSerializer(ReplySerializer):
    id = UUIDField()
    character = UUIDField(source="character_id")
    name = CharField()
    jobs = IntegerField(help_text="How many must be sat out, in all.")
    jobs_done = IntegerField()
    gives = YieldSerializer(source="*")


class CharacterSerializer(ReplySerializer):
    id = UUIDField()
    owner = UUIDField(source="owner_id", allow_null=True, help_text="A member's id.")
    name = CharField()
    class_name = CharField()
    background = CharField()
    emblem = Choice(Emblem, source="look.emblem")
    colour = Choice(Colour, source="look.colour")
    classes = Class(many=True)
    classes_on_offer = serializers.SerializerMethodField(
        help_text="With no `classes`, those that `class_name` seems to mean."
    )
    level = IntegerField()
    xp = IntegerField()
    job_credit = IntegerField(help_text="Jobs done towards the next level.")
    levels_due = IntegerField()
    proficiency_bonus = IntegerField()
    scores = Scores()
    skills = serializers.DictField(child=Choice(Training))
    saves = ListField(child=Choice(Ability))
    tools = ListField(child=CharField())
    weapons = ListField(child=CharField())
    ac = IntegerField()
    ac_bonus = IntegerField()
    ac_parts = serializers.SerializerMethodField(help_text="They add up to `ac`, the base first.")
    unarmoured_ac = IntegerField(source="ac_without_armour", allow_null=True)
    ac_formulas = AcFormula(many=True)
    bonuses = StandingBonus(many=True)
    initiative = serializers.SerializerMethodField(help_text="The bonus.")
    passive_perception = serializers.SerializerMethodField()
    hp = IntegerField()
    hp_max = IntegerField()
    temp_hp = IntegerField()
    temp_hp_timed = BooleanField()
    hit_die = IntegerField()
    hit_dice = HitDice(many=True)
    exhaustion = IntegerField()
    dead = BooleanField()
    life = Choice(Life, help_text="`lost`: the DM is asked to mark the death.")
    death_saves = DeathTally()
    copper = IntegerField()
    debt = IntegerField()
    items = ItemSerializer(many=True)
    trackers = TrackerSerializer(many=True)
    projects = ProjectSerializer(many=True)
    effects = EffectSerializer(many=True)
    powers = PowerSerializer(many=True)
    load = IntegerField(source="load.total")
    capacity = IntegerField(source="scores.str")
    load_details = LoadSerializer(source="load")
    boxes = IntegerField()
    supply_score = IntegerField()
    retrieval_points = IntegerField(help_text="Left.")
    crafting_points = IntegerField(help_text="Left.")
    improvising_budget = serializers.SerializerMethodField()
    job = UUIDField(source="job_id", allow_null=True, help_text="Null at home.")
    resting = BooleanField(help_text="In the interlude, and able to spend Hit Dice.")
    scavenging_actions = IntegerField(help_text="Left.")
    forager = BooleanField()
    eats_iron_first = BooleanField()
    fed_today = BooleanField(help_text="They eat nothing more when the day passes.")
    days_hungry = IntegerField()
    days_on_iron = IntegerField()
    working_on = UUIDField(allow_null=True, help_text="The item that their next rest goes to.")
    flashback = BooleanField()
    flashback_used = BooleanField()
    homecoming = HomecomingSerializer(allow_null=True)
    notes = CharField()

    def to_representation(self, instance: Any) -> dict[str, Any]:
        prefetch_related_objects([instance], "items")  # the AC, load and boxes each read them
        return super().to_representation(instance)

    @extend_schema_field(Class(many=True))
    def get_classes_on_offer(self, character: Character) -> Any:
        return [each.as_json() for each in on_offer(character)]

    @extend_schema_field(AcPartSerializer(many=True))
    def get_ac_parts(self, character: Character) -> Any:
        parts = character.ac_in(character.items.all()).parts
        return [{"name": name, "amount": amount} for name, amount in parts]

    def get_initiative(self, character: Character) -> int:
        return Figures(character).initiative

    def get_passive_perception(self, character: Character) -> int:
        return Figures(character).passive_perception

    def get_improvising_budget(self, character: Any) -> int | None:
        return max(character.budgets.values(), default=None)


class CarriedSerializer(ReplySerializer):
    item = UUIDField(source="id")
    name = CharField()
    carried = IntegerField()


class CarrierSerializer(ReplySerializer):
    id = UUIDField()
    name = CharField()
    kind = CharField()
    employer = UUIDField(source="employer_id", allow_null=True, help_text="Null: the party's.")
    capacity = IntegerField()
    load = IntegerField()
    wage = IntegerField()
    owed = IntegerField()
    items = serializers.SerializerMethodField(help_text="Those on sheets that you can read.")

    @extend_schema_field(CarriedSerializer(many=True))
    def get_items(self, carrier: Carrier) -> Any:
        return CarriedSerializer(carrier.items_seen_by(self.member), many=True).data


class HomeSerializer(ReplySerializer):
    id = UUIDField()
    name = CharField()
    copper = IntegerField(help_text="The party purse.")
    upkeep = IntegerField(help_text="For each living character, at each homecoming.")
    camp_actions = ListField(child=CharField())
    flashbacks = serializers.DictField(child=ListField(child=CharField()))
    stash = serializers.SerializerMethodField()

    @extend_schema_field(ItemSerializer(many=True))
    def get_stash(self, home: Any) -> Any:
        return ItemSerializer(Item.visible_to(self.member).filter(character=None), many=True).data


class LedgerLineSerializer(ReplySerializer):
    id = UUIDField()
    at = serializers.DateTimeField()
    character = UUIDField(
        source="character_id", allow_null=True, help_text="Null: the party purse."
    )
    holder = CharField()
    job = UUIDField(source="job_id", allow_null=True)
    kind = Choice(Entry)
    memo = CharField()
    copper = IntegerField(help_text="The change to the purse.")
    debt = IntegerField(help_text="The change to the debt.")


class ImportedCharacterSerializer(CharacterSerializer):
    warnings = ListField(
        child=CharField(), source="import_warnings", help_text="What was guessed or left out."
    )
