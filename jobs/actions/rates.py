from typing import Any

from rest_framework import serializers

from campaigns.actions.table import TableAction
from campaigns.fields import (
    RANGE_MESSAGES,
)
from rules.dice import Dice
from rules.forecast import MOST_USES_A_LEG
from rules.refusal import BadInput
from rules.wares import Group
from rules.words import listed


class SetUseRates(TableAction):
    """Change how many uses a leg the forecast expects of one character. Null: the usual rate."""

    route = "PATCH use-rates"

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {group.value: rate_field() for group in Group}

    def perform(self, dice: Dice, **changes: float | None) -> str:
        if not changes:
            raise BadInput("Name a rate to change.")
        inventory, kept = self.house.inventory, self.campaign.use_rates
        rates = (kept.get(inventory, {}) | changes).items()
        own = {group: round(rate, 2) for group, rate in rates if rate is not None}
        self.campaign.change(use_rates=kept | {inventory: own})
        told = listed(f"{group} {self.campaign.rates[Group(group)]:g}" for group in changes)
        return f"The forecast now expects, each leg: {told}."


def rate_field() -> serializers.FloatField:
    return serializers.FloatField(
        min_value=0,
        max_value=MOST_USES_A_LEG,
        allow_null=True,
        required=False,
        error_messages={**RANGE_MESSAGES, "invalid": "Give a number, such as 1.5."},
    )
