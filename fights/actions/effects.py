from typing import Any

from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Name, Number, RowId, Several
from characters.models import Character, Effect
from characters.serializers import EffectSerializer
from characters.services import effects, inventory
from fights.fields import LastingFields, take_lasting
from fights.services import conditions
from fights.services.order import Order
from rules.abilities import Ability
from rules.conditions import INCAPACITATING, Condition
from rules.dice import Dice
from rules.refusal import BadInput, Refusal
from rules.trackers import Ending
from rules.words import listed, sentences


class AddEffect(Action, LastingFields):
    """Add a condition or another effect. Poisoned, Wound, Grave wound and Trauma are ready-made.

    Only the `condition` field makes one of the SRD's conditions: a name alone never does.
    """

    route = "POST characters/{character}/effects"
    reply = EffectSerializer
    creates = True
    span = Span.LEG

    name = Name(required=False, help_text="Left out, the condition’s.")
    condition = Choice(Condition, required=False)
    ends = Choice(Ending, required=False, help_text="Left out, with the leg.")
    jobs_left = Number(1, 100, required=False, help_text="How many jobs must be sat out.")
    hinders = Several(Choice(Ability), required=False, help_text="Their checks have disadvantage.")
    concentration = serializers.BooleanField(
        default=False, help_text="This character concentrates on it, and stops on any other."
    )
    targets = Several(
        RowId(Character.known_to),
        required=False,
        help_text="With `concentration`: who has it. Left out, the caster alone.",
    )

    def perform(self, dice: Dice, character: Character, concentration: bool, **values: Any) -> str:
        if "name" not in values and "condition" not in values:
            raise BadInput("Name the effect, or choose a condition.", field="name")
        if "name" not in values:
            values["name"] = values["condition"].label
        targets, lasting = values.pop("targets", []), take_lasting(values)
        if lasting:
            values["until"] = conditions.deadline(Order.required(self.party), **lasting)
        if concentration:
            return self.cast(character, targets or [character], values)
        if targets:
            raise BadInput("Others share an effect only through concentration.", field="targets")
        self.subject = effect = effects.add_effect(character, **values)
        self.event.notable = effect.ends is Ending.JOBS_SAT_OUT
        return sentences(*effects.gained(effect))

    def cast(self, caster: Character, targets: list[Character], values: dict[str, Any]) -> str:
        said = conditions.prepare_to_concentrate(Order.of(self.party), caster)
        others = [each for each in targets if each != caster]
        for each in others:
            self.refuse_unless_overridden(*inventory.apart(caster, each))
        own = values if caster in targets else values | {"condition": None, "hinders": []}
        self.subject = spell = effects.add_effect(caster, concentration=True, **own)
        held = [effects.add_effect(each, caster_id=caster.id, **values) for each in others]
        for effect in held:
            self.refuse_harm(effect)
        on_whom = f", on {listed(targets)}" if others else ""
        said.append(f"{caster} concentrates on {spell} ({spell.lasts}){on_whom}.")
        return sentences(
            *said, *(line for e in (*held, spell) for line in effects.after_gaining(e))
        )

    def refuse_harm(self, effect: Effect) -> None:
        """A friend's spell never takes someone else's character out of play."""
        target = effect.character
        sidelines = effect.condition in INCAPACITATING or effect.ends is Ending.JOBS_SAT_OUT
        if sidelines and not Character.played_by(self.member).contains(target):
            raise Refusal(f"Only the DM, or {target}’s own player, can put {effect} on them.")
