"""Editing a campaign and its house rules, which reaches into every room."""

from dataclasses import asdict
from typing import Any

from rest_framework.serializers import CharField, ListField, UUIDField

from campaigns.access import Who
from campaigns.actions.table import TableAction
from campaigns.fields import Choice, Name
from campaigns.models import Campaign, Member
from campaigns.readings import reading
from campaigns.serializers import HouseRulesSerializer, Shown
from characters import switching
from rules.dice import Dice
from rules.house import PRESETS, HouseRules, amended
from rules.refusal import Refusal
from rules.switches import SWITCHES
from rules.words import counted, listed, sentences


class EditCampaign(TableAction):
    """Rename a campaign or change its house rules. Changing `inventory` converts every item."""

    route = "PATCH "

    name = Name()
    preset = Choice(PRESETS, help_text="Sets every house rule, before `house_rules` is applied.")
    house_rules = HouseRulesSerializer(help_text="Only those to change.")

    def perform(
        self,
        dice: Dice,
        name: str = "",
        preset: str = "",
        house_rules: dict[str, Any] | None = None,
    ) -> str:
        old = self.house
        new = amended(PRESETS.get(preset, old), **house_rules or {})
        if self.campaign.job_id and not new.job_cycle:
            raise Refusal("A job is under way. Bring the party home before leaving the job cycle.")
        converted = self.convert_items(new) if new.inventory != old.inventory else []
        self.campaign.name = name or self.campaign.name
        self.campaign.adopt(new)
        told = [
            SWITCHES[key].told(value)
            for key, value in asdict(new).items()
            if value != getattr(old, key)
        ]
        said = [f"The campaign is now {name}."] * bool(name) + [
            f"House rules: {listed(told)}."
        ] * bool(told)
        return sentences(*said, *converted) or "The house rules stay as they were."

    def convert_items(self, house: HouseRules) -> list[str]:
        if self.campaign.job_id or self.campaign.fighting:
            self.limit("The inventory is switched at home, in peace.")
        planned = switching.conversions(self.campaign, house)
        flags = switching.excesses(self.campaign, planned, house)
        for conversion in planned:
            conversion.apply()
        return [f"{counted(len(planned), 'item')} converted.", *flags]


def other_inventory(campaign: Campaign) -> dict[str, Any]:
    house = switching.switched(campaign.house)
    planned = switching.conversions(campaign, house)
    return {
        "inventory": house.inventory,
        "conversions": planned,
        "warnings": switching.excesses(campaign, planned, house),
    }


class ConversionSerializer(Shown):
    item = UUIDField(source="item.id")
    name = CharField(source="item.name")
    before = CharField(source="item.state")
    new_name = CharField(source="after.name")
    after = CharField(source="after.state")


class SwitchPreviewSerializer(Shown):
    inventory = CharField()
    conversions = ConversionSerializer(many=True)
    warnings = ListField(child=CharField())


@reading("switch-inventory", SwitchPreviewSerializer, who=Who.DM)
def preview_inventory_switch(member: Member) -> dict[str, Any]:
    """Show what every item would become in the other inventory."""
    return other_inventory(member.campaign)
