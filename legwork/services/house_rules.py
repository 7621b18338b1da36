"""What a change of house rules would do. The dialog and the API share it."""

from dataclasses import asdict
from typing import Any

from campaigns.fields import Choice, StrictSerializer
from campaigns.models import Campaign
from characters.services import switching
from characters.services.crowds import in_batches
from rules.house import PRESETS, HouseRules
from rules.switches import SWITCHES, Switch


def differences(old: HouseRules, new: HouseRules) -> list[tuple[Switch, object]]:
    return [(SWITCHES[key], now) for key, now in asdict(new).items() if now != getattr(old, key)]


def preview_switch(campaign: Campaign, preset: str = "") -> dict[str, Any]:
    """Return what a preset would change or, with none, the other inventory."""
    old = campaign.house
    other = {} if preset else {"inventory": "dice" if old.supply else "supply"}
    new = switching.rules_after(campaign, preset, other)
    converts = new.inventory != old.inventory
    rules = differences(old, new)
    preview = {
        "inventory": new.inventory,
        "converts": converts,
        "rules_changed": [f"{rule.title}: {rule.setting(now).lower()}" for rule, now in rules],
    }
    if not converts:
        return preview | {"conversions": [], "warnings": [], "left_out": 0, "undoable": True}
    holders, *rest = in_batches(campaign.characters.all())
    batch = switching.Batch(campaign, new, holders, first=True)
    return preview | {
        "conversions": [vars(each) | {"loss": each.loss(old)} for each in batch.planned],
        "warnings": batch.warnings,
        "left_out": sum(map(len, rest)),
        "undoable": not rest,
    }


class SwitchQuery(StrictSerializer):
    preset = Choice(PRESETS, required=False, help_text="Left out, only the inventory is switched.")
