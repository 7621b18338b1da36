"""Who is in the order: adding, changing, revealing and removing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import PartyAction, Reach
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Name, Notes, Number, notes_as_they_were
from campaigns.models.journal import remember
from characters.fields import HIGHEST_DC
from fights.actions.base import FightAction, TellingAction
from fights.fields import DefenceFields, MusterFields, initiative_field, targets_field
from fights.models import Combatant
from fights.serializers import CombatantSerializer, FightSerializer
from fights.services import mustering, turns
from fights.services.order import Order
from rules.dice import Dice
from rules.health import MOST_HP
from rules.recap import DeedKind
from rules.refusal import BadInput, Refusal
from rules.turns import Side
from rules.words import listed

OF_ANYONE = {"initiative", "move", "skips"}
OF_A_LINE = {*OF_ANYONE, "name", "hidden"}
LABELS = {"hp": "HP", "hp_max": "maximum HP", "ac": "AC"}
FIGURES = {"hp_max": "hp", "ac": "ac", **{name: name for name in DefenceFields.known_fields()}}


class AddFoes(TellingAction, PartyAction, MusterFields):
    """Add foes, allies or lines to the fight. A bare fight then has turns."""

    route = "POST combatants"
    reply = FightSerializer
    who = Who.DM
    span = Span.FIGHT

    def perform(self, dice: Dice, roll_hp: bool, foes: Sequence[dict[str, Any]] = ()) -> str:
        bands = mustering.bands_of(self.campaign, foes)
        if not bands:
            raise Refusal("Choose at least one to add.")
        was_bare = self.party.fighting and Order.of(self.party) is None
        order = Order.begin(self.party) if was_bare else Order.required(self.party)
        mustering.muster(order, bands, dice, self.told, roll_hp=roll_hp)
        if was_bare:
            self.reach = Reach.TABLE
            self.told.say("Roll initiative.")
        return self.told.summary()


class EditCombatant(FightAction, DefenceFields):
    """Change a place in the order, or a foe. A player may type their own initiative, at first.

    Players are not told of a change to a foe's figures, unless its state changes too.
    """

    route = "PATCH combatants/{combatant}"
    reply = CombatantSerializer
    who = Who.OWNER
    by_hand = True

    initiative = initiative_field()
    move = Choice(["up", "down"], help_text="One place, taking that one’s initiative.")
    skips = serializers.BooleanField(help_text="It loses its next turn, as for surprise.")
    hidden = serializers.BooleanField()
    name = Name(allow_blank=True, help_text="As players know it. Blank: its true name.")
    side = Choice([Side.FOE, Side.ALLY])
    hp = Number(0, MOST_HP)
    hp_max = Number(1, MOST_HP)
    ac = Number(0, HIGHEST_DC)
    notes = Notes()
    notes_was = notes_as_they_were()

    def perform(self, dice: Dice, combatant: Combatant, **changes: Any) -> str:
        self.refuse_what_does_not_fit(combatant, changes.keys())
        was_fought, known_as = combatant.is_being_fought, str(combatant)
        # Hiding comes first and revealing last, so that the other changes stay secret.
        is_going = changes.get("hidden") and not combatant.hidden
        if is_going:
            self.told.say(f"{combatant} is gone from sight.")
            combatant.change(hidden=True)
        if combatant.is_monster:
            self.edit_foe(combatant, changes)
        self.edit_place(combatant, changes)
        if changes.get("hidden") is False:
            mustering.reveal(self.order, [combatant], self.told)
        if is_going:
            turns.make_way(self.order, combatant, self.member, dice, self.told)
        if was_fought and not combatant.is_a_foe_in_sight:
            remember(DeedKind.FACED, known_as)
        if not (self.told.public or self.told.secret):
            raise Refusal("That changes nothing.")
        return self.told.summary()

    def refuse_what_does_not_fit(self, combatant: Combatant, names: Any) -> None:
        if not self.member.is_dm and (names - {"initiative"} or not self.house.typed_rolls):
            raise PermissionDenied("Only a DM can do that.")
        if not self.member.is_dm and self.order.fight.round and combatant.initiative is not None:
            raise PermissionDenied("Once the turns have begun, only a DM can change the order.")
        fitting = OF_A_LINE if combatant.side is Side.LINE else OF_ANYONE
        if not combatant.is_monster and (unfit := sorted(names - fitting)):
            raise BadInput(
                f"Only a foe or an ally has that, and {combatant} is neither.", field=unfit[0]
            )

    def edit_foe(self, combatant: Combatant, changes: dict[str, Any]) -> None:
        foe, state = combatant.foe, combatant.state
        self.refuse_stale_text(changes, "notes", foe.notes)
        figures = {FIGURES[name]: changes[name] for name in FIGURES if name in changes}
        if changes.get("hp", 0) > figures.get("hp", foe.monster.hp):
            raise BadInput("That is more than its maximum.", field="hp")
        if figures:
            foe.change(figures=replace(foe.monster, **figures).as_text())
        if "hp" in changes:
            foe.set_hp(changes["hp"])
        if "notes" in changes:
            foe.change(notes=changes["notes"])
        if edited := [LABELS.get(e, e) for e in ("hp", *FIGURES, "notes") if e in changes]:
            self.told.confide(f"{combatant} is changed: {listed(edited)}.")
        if combatant.state is not state:
            self.told.of(combatant, f"{combatant} is {combatant.state}.")
        if changes.get("side", combatant.side) is not combatant.side:
            combatant.change(side=changes["side"])
            now = "an ally" if combatant.side is Side.ALLY else "a foe"
            self.told.of(combatant, f"{combatant} is now {now}.")

    def edit_place(self, combatant: Combatant, changes: dict[str, Any]) -> None:
        if "name" in changes:
            self.rename(combatant, changes["name"])
        if "initiative" in changes:
            self.order.set_initiative(combatant, changes["initiative"])
            self.told.of(combatant, f"{combatant}’s initiative is {combatant.initiative}.")
        if "move" in changes:
            passed = self.order.move(combatant, up=changes["move"] == "up")
            where = "before" if changes["move"] == "up" else "after"
            self.told.of(combatant, f"{combatant} now goes {where} {passed}.")
        if changes.get("skips", combatant.skips) != combatant.skips:
            combatant.change(skips=changes["skips"])
            verb = "loses" if combatant.skips else "keeps"
            self.told.of(combatant, f"{combatant} {verb} the next turn.")

    def rename(self, combatant: Combatant, name: str) -> None:
        was = combatant.name
        combatant.change(name=name or (combatant.monster.name if combatant.is_monster else was))
        if combatant.name != was:
            if not combatant.hidden:
                mustering.give_numbers(self.order, [combatant])
            self.told.of(combatant, f"{was} is now called {combatant}.")


class RevealFoes(FightAction, PartyAction):
    """Bring hidden ones into the fight. With `targets` left out, that is all of them."""

    route = "POST reveal-foes"

    targets = targets_field()

    def perform(self, dice: Dice, targets: Sequence[Combatant] | None = None) -> str:
        hidden = [e for e in (self.order.in_order if targets is None else targets) if e.hidden]
        if not hidden:
            raise Refusal("Nobody is hidden." if targets is None else "None of those is hidden.")
        mustering.reveal(self.order, hidden, self.told)
        return self.told.summary()


class RemoveCombatant(FightAction):
    """Take someone out of the order. If the turn is theirs, it ends."""

    route = "DELETE combatants/{combatant}"
    reply = None

    def perform(self, dice: Dice, combatant: Combatant) -> str:
        self.told.of(combatant, f"{combatant} leaves the fight.")
        turns.make_way(self.order, combatant, self.member, dice, self.told)
        if combatant.is_being_fought:
            remember(DeedKind.FOUGHT, combatant)
        combatant.delete()
        return self.told.summary()
