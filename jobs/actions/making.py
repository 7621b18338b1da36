"""Make me a job."""

from typing import Any

from campaigns.fields import Choice, Number
from jobs.actions.planning import JobAction, NewJob, leg_count_by
from jobs.fields import PartyFields, SettingFields
from jobs.models import Job, SecretNote
from jobs.services import making
from jobs.services.drawing import luck_of
from jobs.services.weighing import Scales
from rules.dice import Dice
from rules.legs import Proximity
from rules.making.jobs import MOST_LEGS_MADE
from rules.refusal import Refusal
from rules.scenes import Site, Terrain
from rules.words import counted, dotted


class MakingAction(JobAction, SettingFields, PartyFields):
    proximity = Choice(Proximity, required=False)
    leg_count = Number(1, MOST_LEGS_MADE, required=False)
    legs = Choice(["roll", "typical"], default="roll", help_text="In place of a `leg_count`.")

    def make(self, job: Job, dice: Dice, legs: str, leg_count: int = 0, **given: Any) -> str:
        """What is left out stays as it was. What is then unknown is the table's, or is drawn."""
        self.concerns(job)
        job.change(proximity=given.pop("proximity", job.proximity))
        note, usual, luck = (
            SecretNote.on(job),
            Scales(self.campaign).usual_party,
            luck_of(job.campaign),
        )
        note.change(**given)
        site = note.site or luck.choice(list(Site))
        note.change(
            terrain=note.terrain or luck.choice(list(Terrain)),
            site=site,
            level=note.level or usual.level,
            party_size=note.party_size or usual.size,
        )
        making.make(job, site, lambda: leg_count or leg_count_by(legs, job.proximity, dice), dice)
        return f"{job} is ready: {dotted(note.terrain, site, counted(job.leg_count, 'leg'))}."


class GenerateJob(MakingAction, NewJob):
    """Make a whole job, planned in secret. A `terrain` or `site` that is left out is drawn.

    Real dice cover the number of legs and each d10. They never choose a scene or a foe.
    """

    route = "POST jobs/generate"

    def perform(self, dice: Dice, **terms: Any) -> str:
        self.subject = job = Job(campaign=self.campaign, leg_count=1)
        job.refuse_without_room()
        return self.make(job, dice, **terms)


class RemakeJob(MakingAction):
    """Make a job that is still secret anew, in place of its story, scenes and pay."""

    route = "POST jobs/{job}/remake"

    def perform(self, dice: Dice, job: Job, **terms: Any) -> str:
        if not job.is_secret:
            raise Refusal(f"The players know of {job}. Make another, or reroll its parts.")
        if making.has_own_story(job) or any(map(making.is_own_work, job.encounters.all())):
            self.refuse_unless_overridden("That would replace what you have written or added.")
        return self.make(job, dice, **terms)
