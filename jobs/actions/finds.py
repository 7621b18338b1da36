from jobs.actions.planning import JobAction
from jobs.fields import FindFields
from jobs.models import Job
from jobs.services import finds
from rules.dice import Dice
from rules.refusal import Refusal
from rules.words import sentences


class GiveFinds(JobAction, FindFields):
    """Give the finds that scavenging has drawn: all as suggested, or those that `finds` names."""

    route = "POST jobs/{job}/give-finds"

    def perform(self, dice: Dice, job: Job, **given: dict[str, str]) -> str:
        self.concerns(job)
        choices = finds.choices(job, given.get("finds", {}), of_all=not given)
        if not choices:
            raise Refusal("No such find is waiting to be given.")
        said = finds.give(job, choices)
        self.event.notable = bool(said)
        over = finds.close(job, finds.picked_clean(job, job.open_checks))
        return sentences(*said or ["A search turns up nothing worth keeping."], over)
