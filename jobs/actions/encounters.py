"""Preparing scenes: rolling, writing, redrawing and dropping them."""

from typing import Any

from campaigns.fields import Choice, Number, Upload, notes_as_they_were
from campaigns.limits import LARGEST_PICTURE
from campaigns.templatetags.markdown import without_markdown
from jobs.actions.planning import JobAction, recount_legs, refuse_leg_count
from jobs.fields import SceneFields
from jobs.models import Encounter, Job
from jobs.models.encounter import Done
from jobs.serializers import EncounterSerializer
from jobs.services import drawing, encounters, making, pictures, showing, writing
from jobs.services.weighing import Scales
from rules.dice import Dice
from rules.legs import RESULTS
from rules.making import stock
from rules.making.throttle import Step
from rules.refusal import BadInput, Refusal
from rules.scenes import MOST_SITE_SCENES, SceneKind
from rules.words import counted, sentences

ALREADY = {
    Done.FIGHT: "That fight has been started already.",
    Done.LOOT: "That loot has been handed out already.",
}


class RollLegs(JobAction):
    """Roll, in secret, every leg ahead that has no content yet."""

    route = "POST jobs/{job}/roll-legs"

    def perform(self, dice: Dice, job: Job) -> str:
        self.concerns(job, secretly=True)
        blank = list(job.encounters.filter(table=SceneKind.LEG, number__gt=job.leg, result=None))
        if not blank:
            raise Refusal("Every leg ahead has its content.")
        return encounters.roll(blank, dice)


class AddComplication(JobAction):
    """Add a secret complication to the site: the result given, or else a roll."""

    route = "POST jobs/{job}/complications"
    reply = EncounterSerializer
    creates = True

    result = Number(1, RESULTS, required=False)

    def perform(self, dice: Dice, job: Job, result: int | None = None) -> str:
        self.concerns(job, secretly=True)
        self.subject = encounter = encounters.another(job, SceneKind.COMPLICATION)
        if result is None:
            return encounters.roll([encounter], dice)
        encounters.pick([encounter], [result])
        return encounters.describe(encounter)


class AddScene(JobAction, SceneFields):
    """Add a secret scene to the site. With nothing given, one is drawn for its kind of site."""

    route = "POST jobs/{job}/scenes"
    reply = EncounterSerializer
    creates = True

    def perform(self, dice: Dice, job: Job, **parts: Any) -> str:
        self.concerns(job, secretly=True)
        self.subject = encounter = encounters.another(job, SceneKind.SITE)
        if parts:
            writing.write(encounter, parts)
        else:
            drawing.redraw_site_scene(encounter)
        return encounters.describe(encounter)


class EncounterAction(JobAction):
    reply = EncounterSerializer

    def tell(self, encounter: Encounter, secret: str = "", public: str = "") -> str:
        """The event is public only if it changes what has been shown."""
        if not showing.retell(encounter.job):
            self.concerns(encounter.job, secretly=True)
            return secret or encounters.describe(encounter)
        if encounter.revealed and not public:
            return self.tell_everyone(encounter)
        self.concerns(encounter.job)
        return public or f"{encounter.job}: what was shown is changed."

    def tell_everyone(self, encounter: Encounter) -> str:
        self.concerns(encounter.job)
        self.event.notable = True
        if encounter.text_only or not encounter.row:
            return f"{self.place_of(encounter)}: {without_markdown(encounter.prompt)}"
        # A complication's number would tell how many others there are.
        named = f"{encounter if encounter.is_leg else 'A complication'}: {encounter.row.name}."
        return sentences(named, without_markdown(encounter.prompt))

    def place_of(self, encounter: Encounter) -> str:
        return str(encounter) if encounter.is_leg else "At the site"

    def redraw_at_the_site(self, encounter: Encounter) -> None:
        if not drawing.plot_in([encounter]):
            drawing.redraw_site_scene(encounter)
            return
        if not encounter.job.is_secret:
            raise Refusal("The players know what this job is. Edit the scene, or use the throttle.")
        if making.has_own_story(encounter.job):
            self.refuse_unless_overridden("That would replace your own brief and notes on the job.")
        making.change_the_story(encounter)

    def refuse_if_unrolled(self, encounter: Encounter) -> None:
        if encounter.result is None:
            raise Refusal(f"Roll or pick {str(encounter).lower()} first.")


class EditEncounter(EncounterAction, SceneFields):
    """Change a scene. A new `result` brings a scene from the stock, unless a `prompt` is given."""

    route = "PATCH encounters/{encounter}"

    result = Number(1, RESULTS)
    number = Number(1, MOST_SITE_SCENES, help_text="A site scene’s place among the others.")
    prompt_was = notes_as_they_were()
    guide_was = notes_as_they_were()
    notes_was = notes_as_they_were()

    def perform(
        self, dice: Dice, encounter: Encounter, result: int = 0, number: int = 0, **changes: Any
    ) -> str:
        for name in ("prompt", "guide", "notes"):
            self.refuse_stale_text(changes, name, getattr(encounter, name))
        if encounter.is_of_the_site and result:
            raise BadInput("A scene of the site has no result.", field="result")
        if number and number != encounter.number:
            writing.move(encounter, number)
        if result and result != encounter.result:
            writing.change_result(encounter, result, has_own_text="prompt" in changes)
        writing.write(encounter, changes)
        return self.tell(encounter)


class RollEncounter(EncounterAction):
    """Roll or reroll a leg or a complication, or draw another scene for a part of the site.

    For the scene that a made job's story ends in, that brings a new title, client, brief and notes.
    """

    route = "POST encounters/{encounter}/roll"

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        self.refuse_without_the_cycle()
        if encounter.is_of_the_site:
            self.redraw_at_the_site(encounter)
        else:
            encounters.roll([encounter], dice)
        return self.tell(encounter)


class NextPrompt(EncounterAction):
    """Keep the result, and take its next scene."""

    route = "POST encounters/{encounter}/next-prompt"

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        if encounter.is_of_the_site:
            self.redraw_at_the_site(encounter)
        else:
            self.refuse_if_unrolled(encounter)
            entries = stock.results(encounter.table)[encounter.result or 0]
            drawing.turn_to_the_next(encounter, entries)
        return self.tell(encounter)


class Throttle(EncounterAction):
    """Make a coming fight a step easier or harder: by who is in it, or else by their HP."""

    route = "POST encounters/{encounter}/throttle"

    step = Choice(Step)

    def perform(self, dice: Dice, encounter: Encounter, step: Step) -> str:
        if not encounter.foes:
            raise Refusal(f"{encounter} has no fight.")
        if Done.FIGHT in encounter.done:
            self.refuse_unless_overridden(ALREADY[Done.FIGHT])
        self.concerns(encounter.job, secretly=True)
        scales = Scales(self.campaign)
        writing.throttle(encounter, step, scales)
        weighing = scales.weighing(encounter)
        return f"{encounter} is {step}: {encounter.foes_told}, {weighing and weighing.difficulty}."


class SetPicture(EncounterAction):
    """Give a scene a secret picture, in place of any that it has."""

    route = "POST encounters/{encounter}/picture"
    read_ahead = pictures.read_upload

    file = Upload(LARGEST_PICTURE, help_text="A JPEG, PNG or WebP. It is kept as a WebP.")

    def perform(self, dice: Dice, encounter: Encounter, file: bytes) -> str:
        encounter.change(picture_id=pictures.keep(self.campaign, file), picture_shown=False)
        pictures.refuse_past_limits(encounter.job)
        return self.tell(encounter, f"{encounter} has a picture.", "A picture is put away.")


class RemovePicture(EncounterAction):
    """Take a scene's picture away, from the players too."""

    route = "DELETE encounters/{encounter}/picture"

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        if not encounter.picture_id:
            raise Refusal(f"{encounter} has no picture.")
        encounter.change(picture_id=None, picture_shown=False)
        return self.tell(encounter, f"{encounter} loses its picture.", "A picture is put away.")


class DropEncounter(JobAction):
    """Drop a part of the site, a complication, or a leg that is still ahead. Later ones move up."""

    route = "DELETE encounters/{encounter}"
    reply = None

    def perform(self, dice: Dice, encounter: Encounter) -> str:
        job = encounter.job
        if encounter.is_leg:
            if encounter.number <= job.leg:
                raise Refusal("That leg has been reached, so it stays.")
            refuse_leg_count(job, job.leg_count - 1)
        encounter.delete()
        if encounter.table is not SceneKind.COMPLICATION:
            encounters.renumber(list(job.encounters.filter(table=encounter.table)))
        if not encounter.is_leg:
            self.concerns(job, secretly=not showing.retell(job))
            return f"A {encounter.noun} is struck out."
        self.concerns(job)
        job.change(leg_count=job.leg_count - 1)
        recount_legs(job)
        return f"{job} is now {counted(job.leg_count, 'leg')}."
