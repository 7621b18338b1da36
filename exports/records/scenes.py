"""Scenes and their pictures, in a campaign's file or a job's."""

import binascii
from base64 import b64decode, b64encode
from typing import Any, ClassVar

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import BooleanField

from campaigns import limits
from campaigns.fields import Choice, Name, Notes, Number, Several
from characters.records.base import Copper, Many, Record, Tally, in_copper, insist
from exports.records.fields import Key, Reference
from jobs.fields import MOST_LINES, CheckFields, FoesFields, GoodsFields, whole_check
from jobs.models.encounter import Done
from jobs.services import pictures
from rules.advancement import HIGHEST_LEVEL
from rules.legs import RESULTS
from rules.making.casting import LARGEST_PARTY
from rules.refusal import BadInput
from rules.scenes import LEAST_VIGOUR, MOST_VIGOUR, USUAL_VIGOUR, SceneKind, Site, Terrain
from rules.turns import MOST_COMBATANTS

Values = dict[str, Any]
LISTS = {SceneKind.LEG: "legs", SceneKind.SITE: "site", SceneKind.COMPLICATION: "complications"}


@extend_schema_field({"type": "string", "format": "byte"})
class PictureData(serializers.Field[bytes, str, str, Any]):
    converted = 0.0  # megapixels: one field reads all of a file's pictures

    def to_representation(self, value: bytes) -> str:
        return b64encode(value).decode()

    def to_internal_value(self, data: Any) -> bytes:
        """One that Legwork wrote is kept as it is, and so loses nothing more."""
        try:
            content = b64decode("".join(data.split()), validate=True)
            with pictures.opened(content) as image:
                if pictures.is_as_stored(image):
                    return content
                self.count(pictures.megapixels(image))
                return pictures.re_encoded(image)
        except (AttributeError, binascii.Error, ValueError):
            raise serializers.ValidationError("A picture is written in Base64.") from None
        except BadInput as fault:
            raise serializers.ValidationError(str(fault)) from None

    def count(self, megapixels: float) -> None:
        """A picture of a few hundred bytes can take a second to convert."""
        most = limits.MOST_MEGAPIXELS_TO_CONVERT
        self.converted += megapixels
        insist(
            self.converted <= most,
            f"The limit is {most} megapixels of pictures that need converting.",
        )


class PictureRecord(Record):
    needs = ("key", "base64")

    key = Key("picture")
    base64 = PictureData(source="content")

    def validate(self, attrs: Values) -> Values:
        return attrs | {"size": len(attrs["content"])}


def refuse_past(most: int, held: Any) -> None:
    size = sum(each["size"] for each in held)
    insist(size <= most, f"The limit is {most // limits.MEGABYTE} MB of pictures.")


class CheckRecord(CheckFields):
    def to_representation(self, instance: Values) -> Values:
        return {name: instance[name] for name in self.known_fields() if name in instance}

    def validate(self, attrs: Values) -> Any:
        check = whole_check(attrs)
        insist(check, "A check needs a skill or a saving_throw.")
        return check


class GoodsRecord(GoodsFields):
    def get_fields(self) -> Values:
        return in_copper(super().get_fields())


class SceneRecord(Record):
    """What a DM prepared."""

    if_any: ClassVar[tuple[str, ...]] = (
        "title",
        "guide",
        "foes",
        "vigour",
        "check",
        "copper",
        "loot",
        "picture",
        "drawn",
    )

    result = Number(1, RESULTS, allow_null=True)
    title = Name(allow_blank=True)
    prompt = Notes(limits.LONGEST_PROMPT)
    guide = Notes()
    dm_notes = Notes(source="notes")
    foes = Many(FoesFields(), MOST_LINES)
    vigour = Number(LEAST_VIGOUR, MOST_VIGOUR)
    check = CheckRecord(source="trial", allow_null=True)
    copper = Copper()
    loot = Many(GoodsRecord(), MOST_LINES)
    picture = Reference("picture", source="picture_id", allow_null=True)
    drawn = Name(allow_blank=True, help_text="Its title in the stock, if it came from there.")

    def to_representation(self, instance: Any) -> Values:
        written = super().to_representation(instance)
        return {k: v for k, v in written.items() if (k, v) != ("vigour", USUAL_VIGOUR)}

    def validate_foes(self, foes: list[Values]) -> list[Values]:
        count = sum(each["count"] for each in foes)
        insist(count <= MOST_COMBATANTS, f"The limit is {MOST_COMBATANTS} combatants in a fight.")
        return [each for each in foes if each["count"]]


class EncounterRecord(SceneRecord):
    """A scene, and what has been done with it."""

    if_any = (*SceneRecord.if_any, "text_only", "picture_shown", "done", "recency")

    rolled = BooleanField()
    revealed = BooleanField()
    text_only = BooleanField()
    picture_shown = BooleanField()
    done = Several(Choice(Done))
    recency = Tally()

    def validate(self, attrs: Values) -> Values:
        is_named = attrs.get("revealed") and not attrs.get("text_only")
        insist(attrs.get("result") or not is_named, "What is revealed has a result.")
        insist(attrs.get("picture_id") or not attrs.get("picture_shown"), "It has no picture.")
        return attrs


class SettingRecord(Record):
    """What a job's scenes and finds are drawn to fit."""

    terrain = Choice(Terrain, allow_null=True)
    site = Choice(Site, allow_null=True)
    level = Number(1, HIGHEST_LEVEL, allow_null=True)
    party_size = Number(1, LARGEST_PARTY, allow_null=True)


def refuse_results(scenes: list[Values]) -> list[Values]:
    insist(not any(each.get("result") for each in scenes), "A scene of the site has no result.")
    return scenes
