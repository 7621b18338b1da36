from typing import Any

from campaigns.engine.access import Who
from campaigns.engine.action import Action, Reach
from campaigns.fields import Choice, Name, Number, RowId
from campaigns.models.journal import depends_on
from characters.actions.d20 import D20Action, situated
from characters.models import Character
from characters.services import checks
from jobs.actions.planning import JobAction, SecretNotes
from jobs.models import Client, Job
from jobs.serializers import ClientSerializer
from rules import home
from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill
from rules.dice import Dice
from rules.legs import Phase
from rules.money import MOST_COPPER, format_money
from rules.refusal import Refusal
from rules.words import sentences


class ClientAction(SecretNotes):
    reply = ClientSerializer
    who = Who.DM

    name = Name()
    standing = Number(-home.BEST_STANDING, home.BEST_STANDING, required=False)


class AddClient(ClientAction):
    """Add a client, who is a secret until one of their jobs is offered."""

    route = "POST clients"
    creates = True

    def perform(self, dice: Dice, name: str, standing: int = 0, **notes: Any) -> str:
        self.subject = client = self.campaign.clients.create(name=name, standing=standing)
        self.take_notes(client, notes)
        self.event.dm_only = True
        return f"{client} is a new client."


class EditClient(ClientAction):
    """Change a client."""

    route = "PATCH clients/{client}"

    def perform(self, dice: Dice, client: Client, **changes: Any) -> str:
        noted = self.take_notes(client, changes)
        name, standing = client.name, client.standing
        client.change(**changes)
        public = sentences(
            f"{name} is now called {client}." if client.name != name else "",
            client.standing_told if client.standing != standing else "",
        )
        self.event.dm_only = client.is_secret or not public
        return public or f"{client}: {'your notes are changed' if noted else 'nothing is changed'}."


class DeleteClient(Action):
    """Delete a client. Their jobs stay."""

    route = "DELETE clients/{client}"
    who = Who.DM
    reach = Reach.TABLE

    def perform(self, dice: Dice, client: Client) -> str:
        self.event.dm_only = client.is_secret
        for job in client.jobs.all():
            job.change(client=None)
        client.delete()
        return f"{client} is a client no more."


class Haggle(JobAction, D20Action):
    """Haggle over an offer, once: a Charisma check against DC 15 less the client's standing."""

    route = "POST jobs/{job}/haggle"
    who = Who.ANYONE
    notable = True

    character = RowId(Character.played_by)
    skill = Choice(SKILLS_BY_ABILITY[Ability.CHA], default=Skill.PERSUASION)

    def perform(
        self, dice: Dice, job: Job, character: Character, skill: Skill, **situation: Any
    ) -> str:
        character.refuse_if_dead()
        depends_on(job, "phase")
        if job.phase is not Phase.OFFERED:
            raise Refusal("The party can haggle only over an offer, before it leaves.")
        if job.haggled_percent is not None:
            self.refuse_unless_overridden("The party has haggled over this job already.")
        self.concerns(job)
        result = situated(checks.skill_check(character, skill), **situation).roll(dice)
        self.record(result, job.haggling_dc)
        percent = home.haggled_percent(result.total, job.haggling_dc)
        job.change(
            haggled_percent=percent, pay=min(MOST_COPPER, home.haggled_pay(job.pay, percent))
        )
        change = (
            f"{'rises' if percent > 0 else 'falls'} by {abs(percent)}% to"
            if percent
            else "stays at"
        )
        return f"{character} haggles over {job}: the pay {change} {format_money(job.pay)}."
