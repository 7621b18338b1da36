"""A DM's own prompts."""

from typing import Any

from campaigns import limits
from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Choice, Name, Number
from jobs.models import Prompt
from jobs.serializers import PromptSerializer
from rules.dice import Dice
from rules.legs import RESULTS, Table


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
