"""A whole campaign file, and what must hold between its parts."""

from dataclasses import asdict
from typing import Any

from rest_framework.fields import BooleanField, FloatField

from campaigns import limits
from campaigns.fields import Choice, HouseRulesSerializer, Name
from characters.records.base import File, Many, Record, Tally, insist
from characters.records.sheet import WareRecord, refuse_other_inventory
from exports.records.characters import CampaignCharacter, CarrierRecord, HomeRecord
from exports.records.fights import AskRecord, FightRecord, MonsterRecord
from exports.records.history import MOST_LINES, EventRecord, LedgerRecord, corrections
from exports.records.jobs import ClientRecord, JobRecord, PromptRecord
from exports.records.scenes import PictureRecord, refuse_past
from rules.days import Country
from rules.forecast import MOST_USES_A_LEG
from rules.house import HouseRules
from rules.legs import UNDER_WAY
from rules.wares import Group
from rules.words import match_key


class Rates(Record):
    def get_fields(self) -> dict[str, Any]:
        return {
            group.value: FloatField(min_value=0, max_value=MOST_USES_A_LEG, required=False)
            for group in Group
        }


class UseRates(Record):
    dice = Rates()
    supply = Rates()


class TableState(Record):
    day = Tally()
    country = Choice(Country)
    fighting = BooleanField()
    shop_open = BooleanField()
    lacks_materials = BooleanField()


class CampaignFile(File):
    needs = (*File.needs, "name")

    name = Name()
    house_rules = HouseRulesSerializer()
    before_switch = HouseRulesSerializer()
    use_rates = UseRates()
    table = TableState(source="*")
    catalogue = Many(WareRecord(), limits.MOST_WARES)
    characters = Many(CampaignCharacter(), limits.MOST_CHARACTERS)
    carriers = Many(CarrierRecord(), limits.MOST_OF_ANYTHING_ELSE)
    home = HomeRecord()
    clients = Many(ClientRecord(), limits.MOST_OF_ANYTHING_ELSE)
    jobs = Many(JobRecord(), limits.MOST_JOBS)
    prompts = Many(PromptRecord(), limits.MOST_PROMPTS)
    monsters = Many(MonsterRecord(), limits.MOST_MONSTERS)
    pictures = Many(PictureRecord(), limits.MOST_PICTURES)
    fight = FightRecord(allow_null=True)
    asks = Many(AskRecord(), limits.MOST_CHARACTERS * limits.LONGEST_LIST)
    ledger = Many(LedgerRecord(), MOST_LINES)
    log = Many(EventRecord(), MOST_LINES)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        self.context["minting"].refuse_dangling()
        refuse_past(limits.PICTURES_OF_A_CAMPAIGN, attrs.get("pictures", ()))
        house = HouseRules(**attrs.get("house_rules", {}))
        characters, home = attrs.get("characters", []), attrs.get("home", {})
        refuse_other_inventory(home.get("stash", ()), house.inventory)
        for each in characters:
            refuse_other_inventory(each.get("items", ()), house.inventory)
        wares = [match_key(ware["name"]) for ware in attrs.get("catalogue", ())]
        insist(len(set(wares)) == len(wares), "The catalogue has two wares of one name.")

        monsters = [match_key(each["name"]) for each in attrs.get("monsters", ())]
        insist(len(set(monsters)) == len(monsters), "There are two monsters of one name.")
        fight = attrs.get("fight")
        is_going_on = fight is not None and not fight.get("over")
        insist(
            attrs.get("fighting") or not is_going_on, "There is a fight, but nobody is fighting."
        )
        under_way = sum(job["phase"] in UNDER_WAY for job in attrs.get("jobs", ()))
        insist(under_way <= 1, "Only one job can be under way.")
        insist(house.job_cycle or not under_way, "A job is under way, but the job cycle is off.")
        for each in characters:
            away = each.get("on_job")
            insist(under_way or not away, f"{each['name']} is on a job, but none is under way.")
            busy = {each.get("rest_dice_spent"), each.get("scavenging_spent")} - {None}
            insist(away or not busy, f"{each['name']} is at home, but resting or scavenging.")
        ledger = attrs.get("ledger", [])
        for line in corrections(ledger, characters, home):
            ledger.append(line)
        return attrs | {"house_rules": asdict(house), "ledger": ledger}
