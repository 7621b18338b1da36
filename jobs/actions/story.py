"""The players' own lines in a job's recap."""

from campaigns.engine.access import Who
from campaigns.fields import Name, RowId
from campaigns.limits import LONGEST_LINE
from campaigns.models.journal import depends_on
from characters.models import Character
from jobs.actions.planning import JobAction
from jobs.models import Job, StoryLine
from jobs.serializers import StoryLineSerializer
from jobs.services.recap import tellers
from rules.dice import Dice
from rules.refusal import Refusal


class AddStory(JobAction):
    """Add a line of story to a job, as a character who went on it. A DM may speak for themself."""

    route = "POST jobs/{job}/story"
    reply = StoryLineSerializer
    who = Who.ANYONE
    creates = True

    text = Name(LONGEST_LINE)
    character = RowId(Character.played_by, required=False, help_text="Left out, your own who went.")

    def perform(self, dice: Dice, job: Job, text: str, character: Character | None = None) -> str:
        if not job.went:
            raise Refusal(f"{job} has not set out.")
        depends_on(job, "went")
        self.concerns(job)
        went = tellers(self.member, job)
        if not (character or self.member.is_dm):
            character = next(iter(went), None)
        if character not in went and (character or not self.member.is_dm):
            raise Refusal(f"Only those who went on {job} can add to its story.")
        self.subject = line = job.story_lines.create(
            author_id=self.member.id,
            character_id=character.id if character else None,
            teller=str(character or self.member),
            text=text,
        )
        return f"{line.teller} adds to the story of {job}: “{text}”"


class DeleteStory(JobAction):
    """Take a line out of a job's story: your own or, for a DM, anyone's."""

    route = "DELETE story/{storyline}"
    reply = None
    who = Who.OWNER

    def perform(self, dice: Dice, storyline: StoryLine) -> str:
        self.concerns(storyline.job)
        storyline.delete()
        return f"A line of {storyline.teller}’s is struck from the story of {storyline.job}."
