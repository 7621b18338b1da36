from collections.abc import Sequence
from typing import Any

from campaigns.engine.lateness import Span
from campaigns.fields import Name, Number
from campaigns.models.journal import depends_on
from characters.actions.d20 import D20Action, situated
from fights.actions.base import FightAction
from fights.fields import MOST_WAYS, close_field, refuse_unless_creatures, targets_field
from fights.models import Combatant
from fights.services import asks, conditions, harming, monster_saves, mustering, rolling
from fights.services.harming import Damage
from rules import combat, harm
from rules.asks import Stakes, Trial
from rules.checks import Check
from rules.conditions import against, makes_hits_critical
from rules.dice import Dice
from rules.monsters import LEGENDARY_RESISTANCE, Deed, Timing
from rules.refusal import BadInput, Refusal
from rules.turns import State
from rules.words import counted, listed, match_key


class FoeActs(FightAction, D20Action):
    """Use one of a foe's or an ally's actions: an attack on each target, or one save for them all.

    Players learn what came of it, and never its name, rolls or DC. A hidden foe is revealed.
    """

    route = "POST combatants/{combatant}/act"
    span = Span.TURN

    action = Name(help_text="Its name, among the monster’s `actions`.")
    targets = targets_field()
    close = close_field()
    way = Number(1, MOST_WAYS, default=1, help_text="Which damage, where an `or` gives several.")

    def perform(
        self,
        dice: Dice,
        combatant: Combatant,
        action: str,
        way: int,
        close: bool,
        targets: Sequence[Combatant] = (),
        **situation: Any,
    ) -> str:
        deed = deed_named(combatant, action)
        if way > len(deed.ways):
            raise BadInput(f"{deed.name} has {counted(len(deed.ways), 'way')}.", field="way")
        if deed.needs_a_target:
            refuse_unless_creatures(targets)
            asks.refuse_without_room(each.character for each in targets if each.character)
        depends_on(self.order.fight, "turn_id")
        self.spend(combatant, deed)
        mustering.reveal(self.order, [combatant], self.told)
        self.told.confide(f"{combatant} uses {deed.name}." if deed.to_hit is None else "")
        if deed.name == LEGENDARY_RESISTANCE:
            monster_saves.pass_after_all(self.order, combatant, self.told)
        with dice.in_secret():
            if deed.to_hit is not None:
                check = situated(Check(deed.name, deed.to_hit), **situation)
                for each in targets:
                    self.attack(dice, combatant, deed, deed.ways[way - 1], check, each, close)
            elif deed.saving_throw:
                self.force_a_save(dice, combatant, deed, deed.ways[way - 1], targets)
            elif deed.damage:
                harms = harm.roll_damage(deed.ways[way - 1], dice)
                for each in targets:
                    harming.hurt(each, Damage(harms), self.told, f"{combatant} harms {each} for")
        return self.told.summary()

    def spend(self, combatant: Combatant, deed: Deed) -> None:
        foe, is_legendary = combatant.foe, deed.kind is Timing.LEGENDARY
        if combatant.state is State.DOWN:
            self.refuse_unless_overridden(f"{combatant} is down.")
        if foe.uses_left(deed) == 0:
            fault = "has not recharged" if deed.recharge else "has no uses left"
            self.refuse_unless_overridden(f"{deed.name} {fault}.")
        if is_legendary and deed.cost > foe.legendary_left:
            left = counted(foe.legendary_left, "legendary action")
            self.refuse_unless_overridden(
                f"{combatant} has {left} left, and that takes {deed.cost}."
            )
        if most := deed.most_uses:
            used = min(most, foe.spent.get(deed.uses_key, 0) + 1)
            foe.change(spent=foe.spent | {deed.uses_key: used})
        if is_legendary:
            foe.change(
                legendary_spent=min(foe.monster.legendary_uses, foe.legendary_spent + deed.cost)
            )

    def attack(
        self,
        dice: Dice,
        attacker: Combatant,
        deed: Deed,
        dealt: str,
        check: Check,
        target: Combatant,
        close: bool,
    ) -> None:
        held = conditions.conditions_of(self.order, target)
        check = rolling.as_it_is(self.order, attacker, check, "attack")
        result = against(check, held, close=close).roll(dice)
        ac = self.order.ac_of(target) or 0
        self.told.confide(f"{result}, against AC {ac}.")
        if not combat.attack_hits(result.face, result.total, ac):
            self.told.of(target, f"{attacker} misses {target}.")
            return
        critical = result.face == combat.CRITICAL_FACE or makes_hits_critical(held, close=close)
        blow = f"{attacker} {'lands a critical hit on' if critical else 'hits'} {target} for"
        harms = harm.roll_damage(dealt, dice, critical=critical)
        qualities = harm.MAGIC if attacker.monster.has("Magic Weapons") else harm.PLAIN_WEAPON
        harming.hurt(target, Damage(harms, qualities, critical, is_a_hit=True), self.told, blow)
        if deed.saving_throw:
            self.force_a_save(dice, attacker, deed, deed.save_damage, [target])

    def force_a_save(
        self, dice: Dice, attacker: Combatant, deed: Deed, dealt: str, targets: Sequence[Combatant]
    ) -> None:
        trial = Trial(saving_throw=deed.saving_throw, dc=deed.dc, secret_dc=True)
        stakes = Stakes(harm.roll_damage(dealt, dice), deed.half)
        self.told.confide(f"DC {deed.dc}.", str(stakes))
        asks.put_to(self.order, targets, trial, stakes, dice, self.told, by=attacker)


def deed_named(combatant: Combatant, name: str) -> Deed:
    deeds = combatant.monster.actions if combatant.is_monster else []
    if not deeds:
        raise Refusal(f"{combatant} has no actions here. Deal its damage by hand.")
    for each in deeds:
        if match_key(each.name) == match_key(name):
            return each
    raise BadInput(f"Choose {listed((each.name for each in deeds), 'or')}.", field="action")
