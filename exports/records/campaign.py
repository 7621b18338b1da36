"""A whole campaign file, and what must hold between its parts."""

from dataclasses import asdict
from typing import Any

from rest_framework.fields import BooleanField, FloatField

from campaigns import limits
from campaigns.fields import Choice, HouseRulesSerializer, Moment, Name
from campaigns.models.party import HOME
from characters.records.base import File, Many, Record, Tally, insist
from characters.records.sheet import WareRecord, refuse_other_inventory
from exports.records.characters import CampaignCharacter, CarrierRecord, HomeRecord
from exports.records.fields import Reference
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
    if_any = ("set_out",)

    set_out = Moment(allow_null=True)
    day = Tally()
    country = Choice(Country)
    fighting = BooleanField()
    shop_open = BooleanField()
    lacks_materials = BooleanField()


class PartyRecord(Record):
    needs = ("job",)

    job = Reference("job", source="job_id", allow_null=True)
    table = TableState(source="*")
    fight = FightRecord(allow_null=True)


def parties_in(file: dict[str, Any]) -> list[dict[str, Any]]:
    """`table` and `fight` are of the job under way that `other_parties` lacks, or else of home."""
    others = list(file.get("other_parties", ()))
    named = [each["job_id"] for each in others]
    out = [job["id"] for job in file.get("jobs", ()) if job["phase"] in UNDER_WAY]
    insist(len(set(named)) == len(named), "There are two parties in one place.")
    insist({*named} <= {None, *out}, "A party is on a job that is not under way.")
    first, *rest = [each for each in (*out, None) if each not in named] or [HOME]
    insist(
        first != HOME and not any(rest),
        "Only one job can be under way, besides those in other_parties.",
    )
    state = {name: file[name] for name in (*TableState.known_fields(), "fight") if name in file}
    return [state | {"job_id": first}, *others, *({"job_id": each} for each in rest)]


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
    clients = Many(ClientRecord(), limits.MOST_PEOPLE)
    jobs = Many(JobRecord(), limits.MOST_JOBS)
    prompts = Many(PromptRecord(), limits.MOST_PROMPTS)
    monsters = Many(MonsterRecord(), limits.MOST_MONSTERS)
    pictures = Many(PictureRecord(), limits.MOST_PICTURES)
    fight = FightRecord(allow_null=True)
    other_parties = Many(PartyRecord(), limits.MOST_PARTIES_OUT)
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
        attrs["parties"] = parties = parties_in(attrs)
        out = [each["job_id"] for each in parties if each["job_id"]]
        insist(house.open_table or not out[1:], "Only one job can be under way.")
        insist(house.job_cycle or not out, "A job is under way, but the job cycle is off.")
        for party in parties:
            fight = party.get("fight")
            is_going_on = fight is not None and not fight.get("over")
            insist(
                party.get("fighting") or not is_going_on,
                "There is a fight, but nobody is fighting.",
            )
            is_in_play = house.open_table or party["job_id"] or not out
            insist(
                is_in_play or not (fight or party.get("fighting")),
                "Only an open table fights at home while a party is out.",
            )
        for each in characters:
            away = each.get("on_job")
            insist(out or not away, f"{each['name']} is on a job, but none is under way.")
            insist(
                not (away and out[1:]) or each.get("last_job_id") in out,
                f"{each['name']} is on a job, but their last_job is not under way.",
            )
            busy = {each.get("rest_dice_spent"), each.get("scavenging_spent")} - {None}
            insist(away or not busy, f"{each['name']} is at home, but resting or scavenging.")
        ledger = attrs.get("ledger", [])
        for line in corrections(ledger, characters, home):
            ledger.append(line)
        return attrs | {"house_rules": asdict(house), "ledger": ledger}
