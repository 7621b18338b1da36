from typing import Any

from campaigns.fields import Upload
from campaigns.limits import LARGEST_JOB_FILE
from exports.services.job_files import make_job, read_job
from jobs.actions.planning import NewJob
from rules.dice import Dice
from rules.words import counted


class ImportJob(NewJob):
    """Plan a job from a file, in secret. Its monsters join the bestiary."""

    route = "POST jobs/import"
    read_ahead = read_job

    file = Upload(LARGEST_JOB_FILE, help_text="JSON: a job that Legwork exported.")

    def perform(self, dice: Dice, file: dict[str, Any]) -> str:
        self.subject = job = make_job(self.campaign, file)
        self.concerns(job)
        return f"{job} is planned, from a file: {counted(job.leg_count, 'leg')}."
