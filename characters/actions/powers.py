"""Attacks that are no item, and named extra dice."""

from collections.abc import Sequence
from typing import Any

from campaigns.engine.action import Action, Reach
from campaigns.fields import Choice
from characters.actions.combat import AttackAction, extras_field
from characters.fields import PowerFields
from characters.models import Character, Power
from characters.serializers import PowerSerializer
from characters.services import checks, damage
from characters.services.effects import ready_made
from rules.dice import Dice
from rules.powers import READY_POWERS, PowerKind
from rules.refusal import BadInput, Refusal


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


class PowerAttack(AttackAction):
    """Roll to hit with an attack that is no item."""

    route = "POST powers/{power}/attack"
    reply = PowerSerializer

    def perform(self, dice: Dice, power: Power, **asked: Any) -> str:
        power.character.refuse_if_dead()
        if power.kind is not PowerKind.ATTACK:
            raise Refusal(f"{power} {power.kind.label}, and has no roll to hit.")
        outcome = self.attack(dice, checks.power_roll(power), **asked)
        return f"{power.character} attacks with {power}: {outcome}."


class PowerHit(Action):
    """Roll a power's damage. For one that forces a save, the log gives the DC."""

    route = "POST powers/{power}/hit"
    reply = PowerSerializer
    reach = Reach.NOTHING

    critical = Choice(["double"], required=False, help_text="On a critical hit.")
    extras = extras_field()

    def perform(
        self, dice: Dice, power: Power, critical: str = "", extras: Sequence[Power] = ()
    ) -> str:
        character, save = power.character, power.saving_throw
        character.refuse_if_dead()
        if power.kind is PowerKind.SAVE and critical:
            raise BadInput("What forces a save has no critical hit.", field="critical")
        own = damage.of_power(power)
        blows = [*([own] if own else []), *damage.of_extras(character, extras)]
        if blows:
            self.event.total, self.event.detail = damage.roll(blows, dice, critical=bool(critical))
        if power.kind is PowerKind.SAVE and save:
            cost = f", or {self.event.total} damage" if blows else ""
            return f"{character} casts {power}: a {save.label} save, DC {power.save_dc}{cost}."
        if not blows:
            raise Refusal(f"{power} deals no damage.")
        blow = "lands a critical hit" if critical else "hits"
        return f"{character} {blow} with {power} for {self.event.total}."
