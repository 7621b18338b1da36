from typing import Any

from campaigns import limits
from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Choice, Name, Notes, Number, notes_as_they_were
from jobs.actions.planning import JobAction, recount_legs, refuse_leg_count
from jobs.models import Encounter, Job, Prompt
from jobs.serializers import EncounterSerializer, PromptSerializer
from jobs.services import encounters
from rules.dice import Dice
from rules.legs import RESULTS, Table
from rules.refusal import Refusal
from rules.words import counted, sentences


class RollLegs(JobAction):
    """Roll, in secret, every leg ahead that has no content yet."""

    route = "POST jobs/{job}/roll-legs"

    def perform(self, dice: Dice, job: Job) -> str:
        self.concerns(job, secretly=True)
        blank = job.encounters.filter(table=Table.LEG, number__gt=job.leg, result=None)
        if not blank:
            raise Refusal("Every leg ahead has its content.")
        return sentences(*(encounters.roll(leg, dice) for leg in blank))


class AddComplication(JobAction):
    """Add a secret complication to the site: the result given, or else a roll."""

    route = "POST jobs/{job}/complications"
    reply = EncounterSerializer
    creates = True

    result = Number(1, RESULTS, required=False)

    def perform(self, dice: Dice, job: Job, result: int | None = None) -> str:
        self.concerns(job, secretly=True)
        others = job.encounters.filter(table=Table.COMPLICATION)
        number = max((each.number for each in others), default=0) + 1
        self.subject = encounter = Encounter(job=job, table=Table.COMPLICATION, number=number)
        encounter.refuse_without_room()
        if result is None:
            return encounters.roll(encounter, dice)
        encounters.pick(encounter, result)
        return encounters.describe(encounter)


class EncounterAction(JobAction):
    reply = EncounterSerializer

    def tell(self, encounter: Encounter) -> str:
        """The event is public only if it changes what has been revealed."""
        public = encounters.retell(encounter.job)
        self.concerns(encounter.job, secretly=not public)
        self.event.notable = public
        if public:
            return sentences(self.revealed_as(encounter), encounter.prompt)
        return encounters.describe(encounter)

    def revealed_as(self, encounter: Encounter) -> str:
        """A complication's number would tell how many others there are."""
        name = encounter.row.name if encounter.row else ""
        return f"{encounter if encounter.is_leg else 'A complication'}: {name}."


class EditEncounter(EncounterAction):
    """Pick a leg's or complication's result, or change its prompt or your notes."""

    route = "PATCH encounters/{encounter}"

    result = Number(1, RESULTS)
    prompt = Name(limits.LONGEST_LINE, allow_blank=True)
    notes = Notes(help_text="Never revealed.")
    notes_was = notes_as_they_were()

    def perform(
        self, dice: Dice, encounter: Encounter, result: int | None = None, **changes: Any
    ) -> str:
        self.refuse_stale_text(changes, "notes", encounter.notes)
        if result and result != encounter.result:
            encounters.pick(encounter, result)
        encounter.change(**changes)
        return self.tell(encounter)


class RollEncounter(EncounterAction):
    """Roll or reroll a leg or a complication."""

    route = "POST encounters/{encounter}/roll"

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        encounters.roll(encounter, dice)
        return self.tell(encounter)


class NextPrompt(EncounterAction):
    """Keep the result, and take its next prompt."""

    route = "POST encounters/{encounter}/next-prompt"

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        prompts = encounters.prompts_for(encounter, result_of(encounter))
        at = prompts.index(encounter.prompt) if encounter.prompt in prompts else -1
        encounter.change(prompt=prompts[(at + 1) % len(prompts)])
        return self.tell(encounter)


def result_of(encounter: Encounter) -> int:
    if encounter.result is None:
        raise Refusal(f"Roll or pick {str(encounter).lower()} first.")
    return encounter.result


class RevealEncounter(EncounterAction):
    """Show the players a result and its prompt. Your notes stay yours."""

    route = "POST encounters/{encounter}/reveal"

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        result_of(encounter)
        if encounter.revealed:
            raise Refusal("The players have seen that already.")
        if encounter.job.is_secret:
            raise Refusal("Offer the job first.")
        if encounter.is_skipped:
            self.refuse_unless_overridden("The interlude took that leg’s place.")
        encounter.change(revealed=True)
        return self.tell(encounter)


class DropEncounter(JobAction):
    """Drop a complication, or a leg that is still ahead. Later legs move up."""

    route = "DELETE encounters/{encounter}"
    reply = None

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        job = encounter.job
        if not encounter.is_leg:
            encounter.delete()
            self.concerns(job, secretly=not encounters.retell(job))
            return "A complication is struck out."
        if encounter.number <= job.leg:
            raise Refusal("That leg has been reached, so it stays.")
        refuse_leg_count(job, job.leg_count - 1)
        self.concerns(job)
        encounter.delete()
        for later in job.encounters.filter(table=Table.LEG, number__gt=encounter.number):
            later.change(number=later.number - 1)
        job.change(leg_count=job.leg_count - 1)
        recount_legs(job)
        return f"{job} is now {counted(job.leg_count, 'leg')}."


class AddPrompt(Action):
    """Add a prompt of your own for one result. Yours come up before the usual ones."""

    route = "POST prompts"
    reply = PromptSerializer
    who = Who.DM
    creates = True

    table = Choice(Table, default=Table.LEG)
    result = Number(1, RESULTS)
    text = Name(limits.LONGEST_LINE)

    def perform(self, dice: Dice, **values: Any) -> str:
        self.subject = prompt = self.campaign.prompts.create(**values)
        self.event.dm_only = True
        return f"{prompt.row.name} has a new prompt."


class DeletePrompt(Action):
    """Delete a prompt of your own."""

    route = "DELETE prompts/{prompt}"
    who = Who.DM

    def perform(self, dice: Dice, prompt: Prompt) -> str:
        prompt.delete()
        self.event.dm_only = True
        return f"{prompt.row.name} loses a prompt."
