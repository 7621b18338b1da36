"""The campaign's own monsters. Players never learn of these events."""

from typing import Any

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Name, Notes, notes_as_they_were
from campaigns.models.journal import depends_on
from fights.fields import FiguresFields
from fights.models import Creature
from fights.serializers import MonsterSerializer
from fights.services.mustering import Bestiary
from rules import bestiary
from rules.dice import Dice
from rules.monsters import Monster, revised
from rules.refusal import BadInput


class MonsterAction(Action, FiguresFields):
    reply = MonsterSerializer
    who = Who.DM

    notes = Notes()

    def keep(self, creature: Creature, monster: Monster, notes: str) -> None:
        depends_on(self.campaign, Creature.fact_of(monster.name))
        if Bestiary(self.campaign).own.get(monster.key, creature) != creature:
            raise BadInput(f"You have a monster called {monster} already.", field="name")
        creature.change(name=monster.name, figures=monster.as_text(), notes=notes)
        self.event.dm_only = True


class AddMonster(MonsterAction):
    """Make a monster, new or from a copy. It stands in for any of the SRD's with its name."""

    route = "POST monsters"
    creates = True

    copy_of = Name(required=False, help_text="A monster to start from. Else give `ac` and `hp`.")

    def perform(self, dice: Dice, copy_of: str = "", notes: str | None = None, **given: Any) -> str:
        if copy_of:
            known = Bestiary(self.campaign)
            original = bestiary.named(copy_of, known.monsters, "copy_of")
            notes = known.notes_on(original) if notes is None else notes
        elif missing := [name for name in ("ac", "hp") if name not in given]:
            raise BadInput("Give its AC and HP, or a monster to copy.", field=missing[0])
        else:
            original = Monster(given["name"], given["ac"], given["hp"])
        self.subject = creature = Creature(campaign=self.campaign)
        self.keep(creature, revised(original, given), notes or "")
        return f"{creature} joins the bestiary."


class EditMonster(MonsterAction):
    """Change one of your monsters. Foes that were made from it keep their figures."""

    route = "PATCH monsters/{creature}"

    notes_was = notes_as_they_were()

    def perform(self, dice: Dice, creature: Creature, **changes: Any) -> str:
        self.refuse_stale_text(changes, "notes", creature.notes)
        notes = changes.pop("notes", creature.notes)
        self.keep(creature, revised(creature.monster, changes), notes)
        return f"{creature} is changed in the bestiary."


class DeleteMonster(Action):
    """Take one of your monsters out of the bestiary."""

    route = "DELETE monsters/{creature}"
    who = Who.DM

    def perform(self, dice: Dice, creature: Creature) -> str:
        creature.delete()
        self.event.dm_only = True
        return f"{creature} leaves the bestiary."
