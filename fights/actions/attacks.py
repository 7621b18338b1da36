"""A character's attacks and hits, with a weapon or a power, on a target or on none."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.engine.action import Reach
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Number, RowId, Several
from campaigns.models import Event
from campaigns.models.journal import depends_on
from characters.actions.d20 import D20Action, situated
from characters.fields import HIGHEST_DC
from characters.models import Item, Power
from characters.serializers import ItemSerializer, PowerSerializer
from characters.services import damage, using
from characters.services.damage import Blow
from characters.services.resources import use_up
from fights.actions.base import TellingAction
from fights.fields import close_field, combatant_field
from fights.models import Combatant
from fights.services import asks, conditions, harming, reacting
from fights.services.harming import Damage
from fights.services.order import Order
from fights.services.striking import Means
from rules import combat, harm
from rules.asks import Stakes, Trial
from rules.conditions import against, makes_hits_critical
from rules.dice import Dice
from rules.powers import MOST_EXTRAS, PowerKind
from rules.refusal import BadInput, Refusal
from rules.words import dotted

CRITICAL_VERDICT = ", a critical hit"


class Strike(TellingAction):
    """What rolling to hit and rolling damage share."""

    target = combatant_field("A combatant’s id, in a fight with turns.")
    extras = Several(
        RowId(Power.played_by), MOST_EXTRAS, required=False, help_text="Powers that add dice."
    )

    @cached_property
    def order(self) -> Order | None:
        return Order.of(self.party)

    def takes_turns(self, means: Means) -> bool:
        if self.order is None or not means.attacker.is_with(self.party):
            return False
        self.reach = Reach.ROWS
        return True

    def aim(self, means: Means, target: Combatant) -> Combatant:
        """Refuse a target that cannot be had, and return the attacker's own place."""
        order = self.order or Order.required(self.party)
        target.refuse_unless_a_creature()
        if target.hidden:
            raise Refusal(f"Reveal {target} first.")
        if target.character and not target.playable_by(self.member):
            raise PermissionDenied(f"Only a DM can deal damage to {target}.")
        depends_on(order.fight, "turn_id")
        return order.enrol(means.attacker)

    def deal(
        self, dice: Dice, means: Means, blows: list[Blow], target: Combatant | None, critical: str
    ) -> int:
        harms, working = damage.roll(blows, dice, critical=critical == "double")
        self.event.detail = dotted(self.event.detail, working)
        blow = f"{means.attacker} {'lands a critical hit' if critical else 'hits'}"
        if target is None:
            self.told.say(f"{blow} with {means} for {harm.total(harms)}.")
        else:
            typed = [
                each._replace(damage_type=each.damage_type or means.usual_type) for each in harms
            ]
            dealt = Damage(typed, means.qualities, critical=bool(critical), is_a_hit=True)
            at = f"on {target}" if critical else target
            harming.hurt(target, dealt, self.told, f"{blow} {at} with {means} for")
        return harm.total(harms)


class AttackAction(Strike, D20Action):
    reach = Reach.NOTHING
    span = Span.TURN

    ac = Number(1, HIGHEST_DC, required=False, help_text="Of a target that is no combatant.")
    close = close_field()
    and_damage = serializers.BooleanField(
        default=False,
        help_text="Deal a hit on the `target` too. With real dice, or a critical hit with an "
        "improvised weapon, that is left for `hit`.",
    )

    @classmethod
    def follow_up(cls, event: Event) -> str:
        return "characters/critical.html" if f"{CRITICAL_VERDICT}." in event.summary else ""

    def attack(
        self,
        dice: Dice,
        means: Means,
        and_damage: bool,
        close: bool,
        target: Combatant | None = None,
        ac: int | None = None,
        extras: Sequence[Power] = (),
        two_handed: bool = False,
        **situation: Any,
    ) -> str:
        check, blows = (
            situated(means.to_hit(), **situation),
            means.blows(extras, two_handed=two_handed),
        )
        place = self.aim(means, target) if target else None
        if in_turns := self.takes_turns(means):
            self.refuse_unless_overridden(*means.out_of_ammunition())
        held = []
        if self.order and target:
            held, ac = conditions.conditions_of(self.order, target), self.order.ac_of(target)
        result = against(check, held, close=close).roll(dice)
        self.record(result)
        is_critical = result.face == combat.CRITICAL_FACE or makes_hits_critical(held, close=close)
        if ac is not None:
            self.event.success = combat.attack_hits(result.face, result.total, ac)
        if place and target:
            # A pad that asked for damage only after a hit would be a free probe of the AC.
            at_once = and_damage and not dice.are_real and not (is_critical and means.improvised)
            self.land(dice, means, blows, place, target, critical=is_critical, at_once=at_once)
        else:
            verdict = {None: "", True: ", a hit", False: ", a miss"}[self.event.success]
            verdict = CRITICAL_VERDICT if is_critical else verdict
            self.told.say(f"{means.attacker} attacks with {means}: {result.total}{verdict}.")
        self.told.say(means.shoot(dice) if in_turns else "")
        return self.told.summary()

    def land(
        self,
        dice: Dice,
        means: Means,
        blows: list[Blow],
        place: Combatant,
        target: Combatant,
        *,
        critical: bool,
        at_once: bool,
    ) -> None:
        owed = None
        if not self.event.success:
            self.told.say(f"{means.attacker} misses {target} with {means}.")
        elif at_once and blows:
            self.deal(dice, means, blows, target, "double" if critical else "")
        else:
            blow = "lands a critical hit on" if critical else "hits"
            self.told.say(f"{means.attacker} {blow} {target} with {means}.")
            owed = reacting.owing(place, means.row.id, target, critical=critical) if blows else None
        if self.event.success and means.improvised and not (owed and critical):
            using.put_off(means.improvised)
        if owed != place.owed:
            place.change(owed=owed)


class Attack(AttackAction):
    """Roll to attack with a weapon. In a fight with turns, the turn's end rolls its ammunition."""

    route = "POST items/{item}/attack"
    reply = ItemSerializer

    two_handed = serializers.BooleanField(default=False, help_text="With `and_damage`.")

    def perform(self, dice: Dice, item: Item, **asked: Any) -> str:
        return self.attack(dice, Means.weapon(item), **asked)


class PowerAttack(AttackAction):
    """Roll to hit with an attack that is no item."""

    route = "POST powers/{power}/attack"
    reply = PowerSerializer

    def perform(self, dice: Dice, power: Power, **asked: Any) -> str:
        means = Means.power(power)
        if power.kind is not PowerKind.ATTACK:
            raise Refusal(f"{power} {power.kind.label}, and has no roll to hit.")
        return self.attack(dice, means, **asked)


class HitAction(Strike):
    def collect(self, means: Means, target: Combatant | None) -> dict[str, Any] | None:
        """Return the hit whose damage this is, if an attack on this target left one owing."""
        place = self.aim(means, target) if target else None
        owed = reacting.owed_by(place) if place else None
        if not (place and target and owed):
            return None
        if (owed["with"], owed["target"]) != (str(means.row.id), str(target.id)):
            return None
        place.change(owed=None)
        return owed


class Hit(HitAction):
    """Roll a weapon's damage, and deal it to the `target`. A 20 on that target doubles the dice.

    An improvised weapon's durability is rolled next or, in a fight with turns, when the turn ends.
    """

    route = "POST items/{item}/hit"
    reply = ItemSerializer

    critical = Choice(
        ["double", "spare"],
        required=False,
        help_text="On a critical hit: double the dice, or spare an improvised weapon its roll.",
    )
    two_handed = serializers.BooleanField(default=False)
    again = serializers.BooleanField(
        default=False, help_text="Another hit follows this turn, so durability waits for that one."
    )

    def perform(
        self,
        dice: Dice,
        item: Item,
        two_handed: bool,
        again: bool,
        critical: str = "",
        extras: Sequence[Power] = (),
        target: Combatant | None = None,
    ) -> str:
        if critical == "spare" and not item.improvised:
            raise BadInput("Only an improvised weapon has a durability roll to spare.")
        means = Means.weapon(item)
        blows, owed = means.blows(extras, two_handed=two_handed), self.collect(means, target)
        critical = critical or ("double" if owed and owed["critical"] else "")
        if (in_turns := self.takes_turns(means)) and not owed:
            self.refuse_unless_overridden(*means.out_of_ammunition(is_in_flight=True))
            means.note_shot()
        self.event.total = self.deal(dice, means, blows, target, critical)
        if item.improvised and critical != "spare":
            if in_turns:
                using.put_off(item)
            elif not again:
                self.told.say(use_up(item, dice))
        return self.told.summary()


class PowerHit(HitAction):
    """Roll a power's damage, and deal it to the `target`, who makes any save that it forces."""

    route = "POST powers/{power}/hit"
    reply = PowerSerializer
    reach = Reach.NOTHING

    critical = Choice(["double"], required=False, help_text="On a critical hit.")

    def perform(
        self,
        dice: Dice,
        power: Power,
        critical: str = "",
        extras: Sequence[Power] = (),
        target: Combatant | None = None,
    ) -> str:
        means = Means.power(power)
        if power.kind is PowerKind.SAVE and critical:
            raise BadInput("What forces a save has no critical hit.", field="critical")
        blows, owed = means.blows(extras), self.collect(means, target)
        if target:
            self.reach = Reach.ROWS
        if power.kind is PowerKind.SAVE and power.saving_throw:
            self.force_a_save(dice, power, blows, target)
        elif blows:
            critical = critical or ("double" if owed and owed["critical"] else "")
            self.event.total = self.deal(dice, means, blows, target, critical)
        else:
            raise Refusal(f"{power} deals no damage.")
        return self.told.summary()

    def force_a_save(
        self, dice: Dice, power: Power, blows: list[Blow], target: Combatant | None
    ) -> None:
        trial = Trial(saving_throw=power.saving_throw, dc=power.save_dc)
        harms: list[harm.Harm] = []
        if target and target.character:
            asks.refuse_without_room([target.character])
        if blows:
            harms, self.event.detail = damage.roll(blows, dice, critical=False)
            self.event.total = harm.total(harms)
        cost = f", or {self.event.total} damage" if blows else ""
        self.told.say(f"{power.character} casts {power}: {trial}{cost}.")
        if self.order and target:
            dice.leave_to_the_app()
            stakes = Stakes(harms, power.half, spell=conditions.Held(power.name).as_values())
            asks.put_to(self.order, [target], trial, stakes, dice, self.told)
