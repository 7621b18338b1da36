"""Characters, home and carriers in a campaign file, with the state that play has left them in."""

from typing import Any
from uuid import uuid4

from rest_framework.fields import BooleanField

from campaigns import limits
from campaigns.fields import Choice, Moment, Name, Number, Several
from characters.fields import MOST_CARRIED
from characters.models import Item, Try
from characters.models.character import MOST_REMEMBERED, REMEMBERED
from characters.records.base import Copper, Many, Record, Tally, insist
from characters.records.sheet import EffectRecord, ItemRecord, SheetRecord
from exports.records.fields import Key, Mention, Reference, Sentences
from exports.records.fights import DeadlineRecord
from rules.formulas.arithmetic import LARGEST_TOTAL
from rules.home import Outcome
from rules.legs import MOST_LEGS
from rules.projects import MOST_JOBS_SAT_OUT

MOST_CHANGES = 1000


class ItemInPlay(Record):
    marked = BooleanField()
    recoverable = BooleanField()
    was_rations = BooleanField()
    tries = Several(Choice(Try))
    carrier = Reference("carrier", source="carrier_id", allow_null=True)
    carried = Number()


class CampaignItem(ItemRecord):
    key = Key("item")
    in_play = ItemInPlay(source="*")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs = super().validate(attrs)
        carried = attrs.get("carried", 0)
        insist(bool(carried) == bool(attrs.get("carrier_id")), "Give carrier and carried together.")
        insist(carried <= Item(**attrs).pieces, "A carrier cannot hold more of it than there is.")
        return attrs


class Budgets(Record):
    def get_fields(self) -> dict[str, Any]:
        return {each.value: Number(-LARGEST_TOTAL, LARGEST_TOTAL, required=False) for each in Try}


class CardLine(Record):
    needs = ("what", "before", "after")

    what = Name()
    before = Sentences()
    after = Sentences()


class HomecomingCard(Record):
    needs = ("job", "outcome", "changes")

    job = Name()
    outcome = Choice(Outcome)
    at = Name()
    went = BooleanField()
    changes = Many(CardLine(), MOST_CHANGES)


class CampaignEffect(EffectRecord):
    if_any = (*EffectRecord.if_any, "caster", "until")

    caster = Mention("character", source="caster_id", allow_null=True)
    until = DeadlineRecord(allow_null=True)


class LastImport(Record):
    def get_fields(self) -> dict[str, Any]:
        return {name: Many(Sentences(), MOST_REMEMBERED, required=False) for name in REMEMBERED}


class CharacterInPlay(Record):
    if_any = ("last_import", "last_job", "home_since")

    on_job = BooleanField()
    last_job = Mention("job", source="last_job_id", allow_null=True)
    home_since = Moment(allow_null=True)
    legs_present = Several(Number(1, MOST_LEGS))
    interlude_dice_spent = Tally(source="rest_dice_spent", allow_null=True)
    scavenging_spent = Tally(allow_null=True)
    tries = Several(Choice(Try))
    improvising_totals = Budgets(source="budgets")
    fed_today = BooleanField()
    working_on = Mention("item", allow_null=True)
    flashback_prepared = BooleanField(source="flashback")
    flashback_used = BooleanField()
    homecoming = HomecomingCard(allow_null=True)
    last_import = LastImport()


class ProjectRecord(Record):
    needs = ("name",)

    name = Name()
    jobs = Number(0, MOST_JOBS_SAT_OUT)
    jobs_done = Number(0, MOST_JOBS_SAT_OUT)
    item = Name(allow_blank=True)
    quantity = Number(1)
    copper = Copper()
    note = Name(limits.LONGEST_LINE, allow_blank=True)


class CampaignCharacter(SheetRecord):
    if_any = (*SheetRecord.if_any, "projects")

    key = Key("character")
    items = Many(CampaignItem(), limits.MOST_ITEMS)
    effects = Many(CampaignEffect(), limits.MOST_OF_ANYTHING_ELSE)
    projects = Many(ProjectRecord(), limits.MOST_OF_ANYTHING_ELSE)
    in_play = CharacterInPlay(source="*")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {"id": uuid4()} | super().validate(attrs)  # the ledger needs one, key or no key


class CarrierRecord(Record):
    needs = ("name", "kind", "capacity")

    key = Key("carrier")
    name = Name()
    kind = Name()
    employer = Reference("character", source="employer_id", allow_null=True)
    capacity = Number(0, MOST_CARRIED)
    wage = Copper()
    owed = Copper()


class FlashbackList(Record):
    needs = ("class_name", "objects")

    class_name = Name(limits.LONGEST_LINE)  # folding a name's case can lengthen it
    objects = Several(Name(), allow_empty=False)


class HomeRecord(Record):
    name = Name()
    copper = Copper()
    upkeep = Copper()
    camp_actions = Several(Name())
    flashbacks = Many(FlashbackList(), limits.LONGEST_LIST)
    stash = Many(CampaignItem(), limits.MOST_ITEMS)
