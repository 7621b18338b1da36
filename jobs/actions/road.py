from collections import Counter
from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action, Reach
from campaigns.fields import Name, Number, RowId, Several
from campaigns.limits import MOST_CHARACTERS
from campaigns.models import Member, Party
from campaigns.models.journal import depends_on
from characters.models import Character, Home, Try
from characters.serializers import CharacterSerializer
from characters.services import receiving
from jobs.actions.planning import JobAction
from jobs.models import Job
from jobs.services import encounters, parties, presence, road
from rules.dice import Dice
from rules.legs import MOST_LEGS, Phase, next_stop
from rules.refusal import BadInput, Refusal
from rules.scenes import SceneKind
from rules.words import counted, listed, match_key, sentences


def too_many_characters(party: list[Character]) -> list[str]:
    players = Counter(
        each.owner for each in party if each.owner and not (each.dead or each.owner.is_dm)
    )
    return [
        f"{player} can bring one character a job." for player, count in players.items() if count > 1
    ]


def refuse_unless_under_way(job: Job) -> None:
    if not job.is_under_way:
        raise Refusal(f"{job} {'has not set out' if job.is_waiting else 'is over'}.")


class Depart(JobAction):
    """Set out on a planned or offered job."""

    route = "POST jobs/{job}/depart"
    reach = Reach.TABLE
    notable = True

    party = Several(  # type: ignore[assignment]  # DRF takes a field off its class
        RowId(Character.known_to),
        MOST_CHARACTERS,
        allow_empty=False,
        required=False,
        help_text="Only an open table can leave it out, for those who have seats.",
    )

    def perform(self, dice: Dice, job: Job, party: list[Character] | None = None) -> str:
        party = party or self.signed_up(job)
        if not job.is_waiting:
            raise Refusal(f"{job} {'is under way already' if job.is_under_way else 'is over'}.")
        for reason in parties.must_wait(job):
            raise Refusal(reason)
        for character in party:
            character.refuse_if_dead()
            presence.refuse_if_away(character)
        Party(campaign=self.campaign).refuse_without_room()
        self.refuse_unless_overridden(*too_many_characters(party))
        self.make_known(job, Phase.ROAD)
        said = parties.leave_home(self.campaign.at_home, party, dice)
        if self.campaign.is_open and not job.dm:
            job.change(dm=self.member)
        parties.send_out(job)
        for character in party:
            said += presence.bring_along(character, job)
        said += receiving.unload_the_parted(self.campaign, job.id)
        verb = "sets" if len(party) == 1 else "set"
        return sentences(
            f"{listed(party)} {verb} out on {job}: {counted(job.leg_count, 'leg')}.", *said
        )

    def signed_up(self, job: Job) -> list[Character]:
        depends_on(job, "signup", "seats")
        if seated := job.seating.seated:
            return seated
        nobody = "Nobody has signed up, so say who goes."
        fault = nobody if self.campaign.is_open else "This field is required."
        raise serializers.ValidationError({"party": fault})

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        table = member.campaign.get_absolute_url()
        return f"{table}?job={subject.id}" if member.campaign.is_open and subject else table


class MovingOn(JobAction):
    reach = Reach.TABLE

    from_leg = Number(
        0, MOST_LEGS + 2, required=False, help_text="If the job is elsewhere by now, it is refused."
    )

    def begin(self, job: Job, from_leg: int | None) -> None:
        refuse_unless_under_way(job)
        if from_leg not in (None, job.leg):
            raise Refusal(f"The job has moved on already: {job.whereabouts.lower()}.")
        self.concerns(job)


class Advance(MovingOn):
    """Move on to the next leg, the site or scavenging, and do the chores. A blank leg is rolled."""

    route = "POST jobs/{job}/advance"

    def perform(self, dice: Dice, job: Job, from_leg: int | None = None) -> str:
        self.begin(job, from_leg)
        phase, leg = next_stop(job.leg, job.leg_count, self.house)
        unrested = road.unrested(list(job.company))
        said = road.leave(job, dice) + road.enter(job, phase, leg, dice)
        self.event.secret = sentences(
            self.content_of_leg(job, dice),
            f"{listed(unrested)} left the interlude hurt, with no Hit Dice spent."
            if unrested
            else "",
            road.lasting_effects(job),
        )
        return sentences(f"{job.whereabouts}.", *said)

    def content_of_leg(self, job: Job, dice: Dice) -> str:
        leg = job.encounters.filter(table=SceneKind.LEG, number=job.leg).first()
        if leg is None:
            return ""
        depends_on(leg)
        return encounters.describe(leg) if leg.result else encounters.roll([leg], dice)


class Interlude(MovingOn):
    """Take the job's one short rest, in place of the next leg. Anyone in the party may call it."""

    route = "POST jobs/{job}/interlude"
    who = Who.ANYONE
    notable = True

    def perform(self, dice: Dice, job: Job, from_leg: int | None = None) -> str:
        self.begin(job, from_leg)
        if not (self.member.is_dm or job.company.filter(owner=self.member).exists()):
            raise PermissionDenied("Only a DM, or a player in the party, can call the interlude.")
        if job.leg >= job.leg_count:
            raise Refusal("The interlude takes the place of a leg, and none is left ahead.")
        self.refuse_unless_overridden(*road.no_interlude(job))
        said = road.leave(job, dice)
        job.change(
            earlier_interludes=job.interludes, interlude_leg=job.leg + 1, hit_dice_burnt=None
        )
        said += road.enter(job, Phase.ROAD, job.leg + 1, dice)
        self.event.secret = road.lasting_effects(job)
        return sentences(f"The party takes its interlude, in place of leg {job.leg}.", *said)


class CampAction(Action):
    """Take one camp action in the interlude, from the DM's list."""

    route = "POST characters/{character}/camp-action"
    reply = CharacterSerializer
    notable = True

    name = Name()

    def perform(self, dice: Dice, character: Character, name: str) -> str:
        character.refuse_if_dead()
        if not self.house.camp_actions:
            raise Refusal("This table plays without camp actions.")
        choices = Home.of(self.campaign).camp_actions
        chosen = next((each for each in choices if match_key(each) == match_key(name)), None)
        if chosen is None:
            raise BadInput(f"The camp actions are {listed(choices) or 'none'}.")
        if not character.resting:
            self.refuse_unless_overridden("A camp action is taken while resting in the interlude.")
        if Try.CAMP_ACTION in character.tries:
            self.refuse_unless_overridden(f"{character} has taken a camp action already.")
        character.note_try(Try.CAMP_ACTION)
        character.save()
        return f"{character}, in camp: {chosen}."
