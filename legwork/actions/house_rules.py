"""Editing a campaign and its house rules, which reaches into every room."""

from dataclasses import asdict
from typing import Any

from rest_framework.serializers import CharField, ListField, UUIDField

from campaigns.actions.table import TableAction
from campaigns.engine.access import Who
from campaigns.engine.reads import reading
from campaigns.fields import Choice, Name, Strict
from campaigns.models import Campaign, Member
from campaigns.models.journal import depends_on
from campaigns.serializers import HouseRulesSerializer, Shown
from characters.services import switching
from rules.dice import Dice
from rules.house import PRESETS, HouseRules
from rules.refusal import Refusal
from rules.switches import SWITCHES, Switch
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
        new = switching.rules_after(self.campaign, preset, house_rules or {})
        if not new.job_cycle:
            depends_on(self.campaign, "job_id")
        if self.campaign.job_id and not new.job_cycle:
            raise Refusal("A job is under way. Bring the party home before leaving the job cycle.")
        converted = self.convert_items(new) if new.inventory != old.inventory else []
        self.campaign.name = name or self.campaign.name
        self.campaign.before_switch = switching.to_restore(self.campaign, new, house_rules or ())
        self.campaign.adopt(new)
        told = listed(switch.told(value) for switch, value in differences(old, new))
        said = [name and f"The campaign is now {name}.", told and f"House rules: {told}."]
        return sentences(*said, *converted) or "The house rules stay as they were."

    def convert_items(self, house: HouseRules) -> list[str]:
        depends_on(self.campaign, "job_id", "fighting", "item")
        if self.campaign.job_id or self.campaign.fighting:
            self.limit("The inventory is switched at home, in peace.")
        planned = switching.conversions(self.campaign, house)
        flags = switching.excesses(self.campaign, planned, house)
        for conversion in planned:
            conversion.apply()
        return [f"{counted(len(planned), 'item')} converted.", *flags]


def differences(old: HouseRules, new: HouseRules) -> list[tuple[Switch, object]]:
    return [(SWITCHES[key], now) for key, now in asdict(new).items() if now != getattr(old, key)]


def preview_switch(campaign: Campaign, preset: str = "") -> dict[str, Any]:
    """Return what a preset would change or, with none, the other inventory."""
    old = campaign.house
    other = {} if preset else {"inventory": "dice" if old.supply else "supply"}
    new = switching.rules_after(campaign, preset, other)
    converts = new.inventory != old.inventory
    planned = switching.conversions(campaign, new) if converts else []
    return {
        "inventory": new.inventory,
        "converts": converts,
        "rules_changed": [
            f"{rule.title}: {rule.setting(now).lower()}" for rule, now in differences(old, new)
        ],
        "conversions": [vars(each) | {"loss": each.loss(old)} for each in planned],
        "warnings": switching.excesses(campaign, planned, new) if converts else [],
    }


class ConversionSerializer(Shown):
    item = UUIDField(source="item.id")
    name = CharField(source="item.name")
    before = CharField(source="item.state")
    new_name = CharField(source="after.name")
    after = CharField(source="after.state")
    comes_back_as = CharField(source="loss", help_text="Blank where switching back restores it.")


class SwitchPreviewSerializer(Shown):
    inventory = CharField()
    rules_changed = ListField(child=CharField())
    conversions = ConversionSerializer(many=True)
    warnings = ListField(child=CharField())


class SwitchQuery(Strict):
    preset = Choice(PRESETS, required=False, help_text="Left out, only the inventory is switched.")


@reading("switch-inventory", SwitchPreviewSerializer, who=Who.DM, query=SwitchQuery)
def preview_inventory_switch(member: Member, preset: str = "") -> dict[str, Any]:
    """Show what every item and house rule would become in the other inventory, or a preset."""
    return preview_switch(member.campaign, preset)
