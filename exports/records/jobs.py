"""Clients and jobs in a campaign file. A job holds its secrets, where a DM exported it."""

from typing import Any
from uuid import uuid4

from rest_framework.fields import BooleanField

from campaigns import limits
from campaigns.fields import Choice, Moment, Name, Notes, Number, Several
from characters.fields import HIGHEST_DC
from characters.records.base import Copper, Many, Record, Tally, insist
from exports.records.fields import Key, Mention, Reference, Sentences
from exports.records.scenes import EncounterRecord, SettingRecord, refuse_results
from rules.advancement import HIGHEST_LEVEL
from rules.formulas.arithmetic import LARGEST_TOTAL
from rules.home import BEST_STANDING, Outcome
from rules.legs import MOST_LEGS, RESULTS, Phase, Proximity, Table, legs_in
from rules.resources import LADDER
from rules.scenes import MOST_SITE_SCENES
from rules.sign_ups import MOST_SEATS

MOST_FINDINGS = 10_000
MOST_WHO_WENT = 1000


class ClientRecord(Record):
    needs = ("name",)
    if_any = ("description", "picture", "at_home")

    key = Key("client")
    name = Name()
    standing = Number(-BEST_STANDING, BEST_STANDING)
    description = Name(limits.LONGEST_LINE, allow_blank=True)
    picture = Reference("picture", source="picture_id", allow_null=True)
    at_home = BooleanField()
    dm_notes = Notes()


class PlainPrize(Record):
    needs = ("check", "dc")

    check = Name(source="attempt")
    dc = Number(1, HIGHEST_DC)
    item = Name(allow_blank=True)
    quantity = Number(1)
    found = Number(1, allow_null=True)
    die = Choice(LADDER[1:], allow_null=True)
    copper = Copper()


class PrizeRecord(PlainPrize):
    key = Key("prize")


class FindingRecord(Record):
    if_any = ("settled", "story")
    needs = ("character", "character_name", "attempt")

    character = Mention("character", source="character_id")
    character_name = Name()
    attempt = Name()
    total = Number(-LARGEST_TOTAL, LARGEST_TOTAL, allow_null=True)
    success = BooleanField(allow_null=True)
    prize = Mention("prize", source="prize_id", allow_null=True)
    found = Sentences()
    settled = BooleanField()
    story = Name(limits.LONGEST_LINE, allow_blank=True)


class Scavenging(Record):
    open_checks = Several(Name())
    planned_checks = Several(Name(), allow_null=True)
    prizes = Many(PrizeRecord(), limits.MOST_OF_ANYTHING_ELSE)
    findings = Many(FindingRecord(), MOST_FINDINGS)


class Named(Record):
    """A character as they were called at the time."""

    needs = ("character", "name")

    character = Mention("character", source="id")
    name = Name(allow_blank=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, str]:
        return {"id": str(attrs["id"]), "name": attrs["name"]}


class Progress(Record):
    phase = Choice(Phase)
    leg = Number(0, MOST_LEGS + 2)
    interlude_leg = Number(1, MOST_LEGS, allow_null=True)
    earlier_interludes = Several(Number(1, MOST_LEGS))
    outcome = Choice(Outcome, allow_null=True)
    unpaid = BooleanField()
    ended = Moment(allow_null=True)
    hit_dice_burnt = Tally(allow_null=True)
    hit_dice_total = Tally(allow_null=True)


class OfferRecord(Record):
    starts_at = Moment(allow_null=True)
    seats = Number(1, MOST_SEATS, allow_null=True)
    min_level = Number(1, HIGHEST_LEVEL, allow_null=True)
    max_level = Number(1, HIGHEST_LEVEL, allow_null=True)
    sign_ups = Many(Reference("character"), limits.MOST_CHARACTERS)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        signed, lowest = attrs.get("sign_ups", ()), attrs.get("min_level") or 1
        insist(len(set(signed)) == len(signed), "A character has signed up twice.")
        insist(lowest <= (attrs.get("max_level") or lowest), "min_level is above max_level.")
        return attrs


class StoryRecord(Record):
    needs = ("teller", "text")

    character = Mention("character", source="character_id", allow_null=True)
    teller = Name()
    text = Name(limits.LONGEST_LINE)


class JobRecord(Record):
    needs = ("title", "legs")
    if_any = ("setting", "site", "offer", "follows", "story")

    key = Key("job")
    title = Name()
    client = Reference("client", source="client_id", allow_null=True)
    brief = Notes()
    dm_notes = Notes()
    proximity = Choice(Proximity)
    pay = Copper()
    haggled_percent = Number(-100, 100, allow_null=True)
    offer = OfferRecord(source="*")
    follows = Mention("job", source="follows_id", allow_null=True)
    setting = SettingRecord()
    progress = Progress(source="*")
    went = Many(Named(), MOST_WHO_WENT)
    legs = Many(EncounterRecord(), MOST_LEGS, allow_empty=False)
    site = Many(EncounterRecord(), MOST_SITE_SCENES)
    complications = Many(EncounterRecord(), limits.LONGEST_LIST)
    scavenging = Scavenging(source="*")
    story = Many(StoryRecord(), limits.MOST_OF_ANYTHING_ELSE)

    def validate_site(self, scenes: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return refuse_results(scenes)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        phase, leg = attrs.get("phase", Phase.PLANNED), attrs.get("leg", 0)
        leg_count = len(attrs["legs"])
        interlude = max([attrs.get("interlude_leg") or 0, *attrs.get("earlier_interludes", ())])
        insist(leg in legs_in(phase, leg_count), f"Leg {leg} does not fit the phase “{phase}”.")
        insist(interlude <= min(leg, leg_count), "The interlude is on a leg that was not reached.")
        insist(
            (phase is Phase.ENDED) == bool(attrs.get("outcome")) == bool(attrs.get("ended")),
            "Give outcome and ended for a job that has ended, and only then.",
        )
        return {"id": uuid4()} | attrs | {"phase": phase, "leg_count": leg_count}


class PromptRecord(Record):
    needs = ("table", "result", "text")

    table = Choice(Table)
    result = Number(1, RESULTS)
    text = Name(limits.LONGEST_LINE)
