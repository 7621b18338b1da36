"""Previewing a switch of inventory through the API."""

from typing import Any

from rest_framework.serializers import BooleanField, CharField, IntegerField, ListField, UUIDField

from campaigns.engine.access import Who
from campaigns.engine.reads import read
from campaigns.models import Member
from campaigns.serializers import ReplySerializer
from legwork.services.house_rules import SwitchQuery, preview_switch


class ConversionSerializer(ReplySerializer):
    item = UUIDField(source="item.id")
    name = CharField(source="item.name")
    before = CharField(source="item.state")
    new_name = CharField(source="after.name")
    after = CharField(source="after.state")
    comes_back_as = CharField(source="loss", help_text="Blank where switching back restores it.")


class SwitchPreviewSerializer(ReplySerializer):
    inventory = CharField()
    rules_changed = ListField(child=CharField())
    conversions = ConversionSerializer(many=True)
    warnings = ListField(child=CharField())
    left_out = IntegerField(help_text="Characters past the first 5,000 items, who are not shown.")
    undoable = BooleanField(help_text="False where any are left out.")


@read("switch-inventory", SwitchPreviewSerializer, who=Who.DM, query=SwitchQuery)
def preview_inventory_switch(member: Member, preset: str = "") -> dict[str, Any]:
    """Show what every item and house rule would become in the other inventory, or a preset."""
    return preview_switch(member.campaign, preset)
