"""One job as a file: what a DM prepared, and nothing of who played it."""

from typing import Any

from campaigns import limits
from campaigns.fields import Choice, Name, Notes, Several
from characters.records.base import Copper, File, Many, insist
from exports.records.fights import MonsterRecord
from exports.records.jobs import PlainPrize
from exports.records.scenes import (
    PictureRecord,
    SceneRecord,
    SettingRecord,
    refuse_past,
    refuse_results,
)
from jobs.fields import CheckName
from rules.legs import MOST_LEGS, Proximity
from rules.scenes import MOST_SITE_SCENES
from rules.words import match_key

MOST_SCENES = MOST_LEGS + MOST_SITE_SCENES + limits.LONGEST_LIST


class JobFile(File):
    is_stored = False
    needs = (*File.needs, "title", "legs")
    if_any = ("client", "setting", "prizes", "monsters", "pictures")

    title = Name()
    client = Name(allow_blank=True, allow_null=True)
    brief = Notes()
    dm_notes = Notes()
    proximity = Choice(Proximity)
    pay = Copper()
    setting = SettingRecord()
    legs = Many(SceneRecord(), MOST_LEGS, allow_empty=False)
    site = Many(SceneRecord(), MOST_SITE_SCENES)
    complications = Many(SceneRecord(), limits.LONGEST_LIST)
    open_checks = Several(CheckName())
    prizes = Many(PlainPrize(), limits.MOST_OF_ANYTHING_ELSE)
    monsters = Many(MonsterRecord(), limits.MOST_MONSTERS)
    pictures = Many(PictureRecord(), MOST_SCENES)

    def validate_site(self, scenes: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return refuse_results(scenes)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        self.context["minting"].refuse_dangling()
        refuse_past(limits.PICTURES_OF_A_JOB, attrs.get("pictures", ()))
        names = [match_key(each["name"]) for each in attrs.get("monsters", ())]
        insist(len(set(names)) == len(names), "There are two monsters of one name.")
        return attrs
