from functools import cached_property
from typing import Any, ClassVar

from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from fights.serializers import FightSerializer
from fights.services.order import Order
from fights.services.telling import Telling


class TellingAction(Action):
    """An action of which players may be told only a part."""

    @cached_property
    def told(self) -> Telling:
        return Telling(self.event)


class FightAction(TellingAction):
    """What is done in a fight with turns: by a DM, unless it says otherwise."""

    reply: ClassVar[type[serializers.BaseSerializer[Any]] | None] = FightSerializer
    who = Who.DM
    span: ClassVar[Span | None] = Span.FIGHT

    @cached_property
    def order(self) -> Order:
        return Order.required(self.party)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Load the order first, which gives each combatant that is named its character or foe."""
        _ = self.order
        return attrs
