"""Joining, leaving, dying and reviving, in any phase."""

from django.core.exceptions import PermissionDenied

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Number, RowId
from characters.models import Character
from characters.serializers import CharacterSerializer
from characters.services import effects, receiving
from fights.services import asks
from fights.services.ending import leave_fight
from fights.services.order import Order
from jobs.actions.planning import JobAction
from jobs.actions.road import refuse_unless_under_way, too_many_characters
from jobs.models import Job
from jobs.services import presence, road
from rules.dice import Dice
from rules.health import MOST_HP
from rules.recap import DeedKind
from rules.refusal import Refusal
from rules.words import sentences


class JoinParty(JobAction):
    """Bring a latecomer in at the present leg. A player may bring their own character.

    At an open table, only a DM brings anyone in.
    """

    route = "POST jobs/{job}/join"
    who = Who.ANYONE
    notable = True

    character = RowId(Character.played_by)

    def perform(self, dice: Dice, job: Job, character: Character) -> str:
        if self.house.open_table and not self.member.is_dm:
            raise PermissionDenied("At an open table, the DM brings a latecomer in.")
        refuse_unless_under_way(job)
        character.refuse_if_dead()
        if character.on_job and character.job_id == job.id:
            raise Refusal(f"{character} is in the party already.")
        presence.refuse_if_away(character)
        self.refuse_unless_overridden(
            *too_many_characters([*job.company.filter(owner=character.owner), character])
        )
        self.concerns(job)
        if (order := Order.of(job.party)) and not order.place_of(character):
            order.refuse_without_room(1)
        said = leave_fight(character, dice) + presence.bring_along(character, job)
        said += receiving.unload_the_parted(self.campaign, job.id)
        if order:
            order.enrol(character)
        return sentences(f"{character} joins the party.", *said)


class LeaveParty(JobAction):
    """Send a character home in mid-job. They still count as having gone."""

    route = "POST jobs/{job}/leave"
    notable = True

    character = RowId(Character.known_to)

    def perform(self, dice: Dice, job: Job, character: Character) -> str:
        if not (job.is_under_way and character.on_job and character.job_id == job.id):
            raise Refusal(f"{character} is not in the party.")
        self.concerns(job)
        said = road.leave_alone(character, dice) if self.campaign.is_open else []
        presence.send_home(character)
        said += receiving.unload_the_parted(self.campaign, job.id)
        return sentences(f"{character} leaves the party.", *said)


class MarkDead(Action):
    """Mark a character as dead. Their sheet stays, to be looted or revived."""

    route = "POST characters/{character}/mark-dead"
    reply = CharacterSerializer
    who = Who.DM
    notable = True

    def perform(self, dice: Dice, character: Character) -> str:
        character.refuse_if_dead()
        character.change(dead=True, hp=0, temp_hp=0)
        character.remember(DeedKind.DIED)
        presence.drop_out(character)
        asks.withdraw([character])
        return sentences(f"{character} dies.", *effects.break_concentration(character))


class Revive(Action):
    """Bring a character back to life."""

    route = "POST characters/{character}/revive"
    reply = CharacterSerializer
    who = Who.DM
    notable = True

    hp = Number(1, MOST_HP, default=1)

    def perform(self, dice: Dice, character: Character, hp: int) -> str:
        if not character.dead:
            raise Refusal(f"{character} is not dead.")
        character.change(dead=False)
        character.set_hp(min(hp, character.hp_max))
        character.remember(DeedKind.REVIVED)
        job = Job.of(character.party) if character.on_job else None
        said = presence.arrive(character, job) if job else []
        return sentences(f"{character} lives again, with {character.hp} HP.", *said)
