"""Attacks that are no item, and named extra dice."""

from typing import Any

from campaigns.engine.action import Action
from characters.fields import PowerFields
from characters.models import Character, Power
from characters.serializers import PowerSerializer
from characters.services.effects import ready_made
from rules.dice import Dice
from rules.powers import READY_POWERS, PowerKind
from rules.refusal import BadInput


class PowerAction(Action, PowerFields):
    reply = PowerSerializer

    def settle(self, power: Power, values: dict[str, Any]) -> None:
        power.change(**values)
        if power.kind is PowerKind.EXTRA and not power.damage:
            raise BadInput("Give the dice that it adds, such as 3d6.", field="damage")
        if power.kind is PowerKind.SAVE and not power.saving_throw:
            raise BadInput("Say which save it forces.", field="saving_throw")


class AddPower(PowerAction):
    """Add an attack that is no item, or named extra dice. Some cantrips are ready-made."""

    route = "POST characters/{character}/powers"
    creates = True

    def perform(self, dice: Dice, character: Character, name: str, **given: Any) -> str:
        implied = {"kind": PowerKind.SAVE} if given.get("saving_throw") or given.get("dc") else {}
        self.subject = power = Power(character=character)
        self.settle(power, ready_made(name, READY_POWERS) | implied | given)
        return f"{character} adds {power}."


class EditPower(PowerAction):
    """Change a power by hand. One that a class brought then stops following it."""

    route = "PATCH powers/{power}"
    by_hand = True

    def perform(self, dice: Dice, power: Power, **changes: Any) -> str:
        self.settle(power, changes | {"feature": ""})
        return f"{power.character}’s {power}: edited."


class DeletePower(Action):
    """Take a power off a sheet."""

    route = "DELETE powers/{power}"

    def perform(self, dice: Dice, power: Power) -> str:
        power.delete()
        return f"{power.character} no longer has {power}."
