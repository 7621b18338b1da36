from collections.abc import Sequence
from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Name, Number, RowId
from campaigns.models.journal import depends_on
from characters.fields import HIGHEST_DC
from characters.models import Character, Power, Tracker
from characters.services import effects
from fights.actions.base import FightAction
from fights.fields import (
    DamageText,
    LastingFields,
    refuse_unless_creatures,
    take_lasting,
    targets_field,
)
from fights.models import Combatant
from fights.services import asks, conditions, harming
from fights.services.conditions import Held, Until
from fights.services.harming import Damage
from rules import harm
from rules.abilities import Ability
from rules.asks import Stakes, Trial
from rules.conditions import Condition
from rules.dice import Dice
from rules.powers import PowerKind
from rules.refusal import BadInput, Refusal


class Cast(FightAction, LastingFields):
    """Cast a spell on several foes, as one event. The app rolls their saves, in secret.

    With no `saving_throw` it simply lands, and with no `targets` it is on the caster. A character
    among the targets is asked for the save.
    """

    route = "POST characters/{character}/cast"
    who = Who.OWNER
    span = Span.TURN

    name = Name()
    targets = targets_field()
    saving_throw = Choice(Ability, required=False)
    dc = Number(1, HIGHEST_DC, required=False, help_text="Left out, by the sheet.")
    damage = DamageText()
    half = serializers.BooleanField(default=False, help_text="A successful save takes half.")
    condition = Choice(Condition, required=False, help_text="For those who fail.")
    concentration = serializers.BooleanField(default=False)
    slot = RowId(Tracker.visible_to, required=False, help_text="A tracker to spend one use of.")

    def perform(
        self,
        dice: Dice,
        character: Character,
        name: str,
        targets: Sequence[Combatant] = (),
        **spell: Any,
    ) -> str:
        save, lasting = spell.get("saving_throw"), take_lasting(spell)
        if targets or save or spell.get("damage"):
            self.refuse_what_cannot_be(character, targets, save)
        elif lasting or "condition" in spell:
            targets = [self.order.enrol(character)]
        character.refuse_if_dead()
        until = conditions.deadline(self.order, **lasting)
        spent = spend(spell["slot"], character) if "slot" in spell else ""
        dc = spell.get("dc") or Power(character=character, kind=PowerKind.SAVE).save_dc
        trial = Trial(saving_throw=save, dc=dc) if save else None
        self.told.say(f"{character} casts {name}{f': {trial}' if trial else ''}.", spent)
        if spell["concentration"]:
            self.concentrate(character, name, until)
        caster = str(character.id) if spell["concentration"] else None
        held = Held(name, spell.get("condition"), until, caster)
        harms = harm.roll_damage(spell.get("damage", ""), dice)
        if harms:
            self.event.total, self.event.detail = harm.total(harms), f"{spell['damage']} damage"
        if trial:
            dice.leave_to_the_app()
            stakes = Stakes(harms, spell["half"], spell=held.as_values())
            asks.put_to(self.order, targets, trial, stakes, dice, self.told)
            return self.told.summary()
        for each in targets:
            if harms:
                harming.hurt(each, Damage(harms), self.told)
            if held.lingers or not harms:
                conditions.give(each, held, self.told)
        return self.told.summary()

    def refuse_what_cannot_be(
        self, caster: Character, targets: Sequence[Combatant], save: Ability | None
    ) -> None:
        depends_on(self.order.fight, "turn_id")
        self.order.enrol(caster)
        refuse_unless_creatures(targets)
        for each in targets:
            if each.hidden:
                raise Refusal(f"Reveal {each} first.")
            if each.character and not save and not each.playable_by(self.member):
                raise PermissionDenied(f"With no save, only a DM can put that on {each}.")
        asks.refuse_without_room(each.character for each in targets if each.character)

    def concentrate(self, caster: Character, name: str, until: Until | None) -> None:
        self.told.say(*conditions.prepare_to_concentrate(self.order, caster))
        spell = effects.add_effect(caster, name, concentration=True, until=until)
        spell.change(name=name, hinders=[])  # whatever a ready-made effect of that name would do
        spell.refuse_without_room(more=0)


def spend(slot: Tracker, caster: Character) -> str:
    if slot.character_id != caster.id:
        raise BadInput(f"That is not on {caster}’s sheet.", field="slot")
    if not slot.value:
        raise Refusal(f"{caster}’s {slot}: none left.")
    slot.change(value=slot.value - 1)
    return f"{slot}: {slot.value} of {slot.maximum}."
