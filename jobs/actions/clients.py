from copy import copy
from typing import Any

from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action, Reach
from campaigns.fields import Choice, Name, Number, RowId, Upload
from campaigns.limits import LARGEST_PICTURE, LONGEST_LINE
from campaigns.models.journal import depends_on
from characters.actions.d20 import D20Action, situated
from characters.models import Character
from characters.services import checks
from jobs.actions.planning import JobAction, SecretNotes
from jobs.models import Client, Job, SignUp
from jobs.serializers import ClientSerializer
from jobs.services import pictures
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
    description = Name(LONGEST_LINE, required=False, allow_blank=True, help_text="One line.")
    at_home = serializers.BooleanField(required=False, help_text="Players can find them there.")


class AddClient(ClientAction):
    """Add one of the campaign's people. Unless at home, they are secret until they offer a job."""

    route = "POST clients"
    creates = True

    def perform(self, dice: Dice, **values: Any) -> str:
        notes = {name: values.pop(name) for name in SecretNotes._declared_fields if name in values}
        self.subject = client = self.campaign.clients.create(**values)
        self.take_notes(client, notes)
        self.event.dm_only = not client.at_home
        return whereabouts(client) if client.at_home else f"{client} is a new client."


def whereabouts(client: Client) -> str:
    return f"{client} {'can now' if client.at_home else 'can no longer'} be found at home."


class EditClient(ClientAction):
    """Change one of the campaign's people."""

    route = "PATCH clients/{client}"

    def perform(self, dice: Dice, client: Client, **changes: Any) -> str:
        noted = self.take_notes(client, changes)
        was, was_secret = copy(client), client.is_secret
        client.change(**changes)
        if client.at_home != was.at_home:
            client.rely_on_what_is_shown()
            depends_on(client, "standing")
            if was_secret:  # so what they were called, or thought, before is no news
                return whereabouts(client)
            if client.is_secret:  # nor is what they are called now
                return f"{was} can no longer be found at home."
        public = sentences(
            f"{was} is now called {client}." if client.name != was.name else "",
            client.standing_told if client.standing != was.standing else "",
            f"{client} is described anew." if client.description != was.description else "",
            whereabouts(client) if client.at_home != was.at_home else "",
        )
        self.event.dm_only = was_secret or not public
        return public or f"{client}: {'your notes are changed' if noted else 'nothing is changed'}."


class SetClientPicture(Action):
    """Give one of the campaign's people a picture. Players see it if they know of them."""

    route = "POST clients/{client}/picture"
    reply = ClientSerializer
    who = Who.DM
    read_ahead = pictures.read_upload

    file = Upload(LARGEST_PICTURE, help_text="A JPEG, PNG or WebP. It is kept as a WebP.")

    def perform(self, dice: Dice, client: Client, file: bytes) -> str:
        client.change(picture_id=pictures.keep(self.campaign, file))
        pictures.make_room(self.campaign)
        self.event.dm_only = client.is_secret
        return f"{client} has a picture."


class RemoveClientPicture(Action):
    """Take the picture of one of the campaign's people away."""

    route = "DELETE clients/{client}/picture"
    reply = ClientSerializer
    who = Who.DM

    def perform(self, dice: Dice, client: Client) -> str:
        if not client.picture_id:
            raise Refusal(f"{client} has no picture.")
        client.change(picture_id=None)
        self.event.dm_only = client.is_secret
        return f"{client}’s picture is put away."


class DeleteClient(Action):
    """Delete one of the campaign's people. Their jobs stay."""

    route = "DELETE clients/{client}"
    who = Who.DM
    reach = Reach.TABLE

    def perform(self, dice: Dice, client: Client) -> str:
        self.event.dm_only = client.is_secret
        for job in client.jobs.all():
            job.change(client=None)
        client.delete()
        return f"{client} is struck from the campaign’s people."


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
        if self.house.open_table:
            depends_on(job, SignUp.fact_of(character.id))
            if character not in job.seating.seated:
                self.refuse_unless_overridden(
                    "Only those who have signed up, and have a seat, may haggle."
                )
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
