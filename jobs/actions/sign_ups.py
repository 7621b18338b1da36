"""Signing up for an open table's offers."""

from campaigns.engine.access import Who
from campaigns.fields import RowId
from campaigns.models.journal import depends_on
from characters.models import Character
from jobs import models
from jobs.actions.planning import JobAction
from jobs.actions.road import too_many_characters
from jobs.models import Job
from jobs.services.sign_ups import news_since
from rules.dice import Dice
from rules.legs import Phase
from rules.refusal import Refusal
from rules.words import ordinal, sentences


class SigningAction(JobAction):
    who = Who.ANYONE

    character = RowId(Character.played_by)

    def refuse_unless_on_offer(self, job: Job) -> None:
        if not self.house.open_table:
            raise Refusal("This table plays without sign-ups. A DM can turn on Open table.")
        if not job.is_waiting:
            raise Refusal(f"{job} {'has set out' if job.is_under_way else 'is over'}.")
        if job.phase is not Phase.OFFERED:
            raise Refusal("Offer the job first.")
        self.concerns(job)


class SignUp(SigningAction):
    """Sign a character up for an offer, at an open table. Past its seats, they wait."""

    route = "POST jobs/{job}/sign-up"

    def perform(self, dice: Dice, job: Job, character: Character) -> str:
        self.refuse_unless_on_offer(job)
        character.refuse_if_dead()
        before = job.seating
        own = list(self.campaign.characters.filter(owner=character.owner))
        depends_on(job, *(models.SignUp.fact_of(each.id) for each in own))
        signed = [each for each in before.in_order if each in own]
        if character in signed:
            raise Refusal(f"{character} has signed up already.")
        self.refuse_unless_overridden(*too_many_characters([*signed, character]))
        if not job.offer.suits(character.level):
            self.refuse_unless_overridden(
                f"{job} is for {job.offer.levels}, and {character} is level {character.level}."
            )
        job.sign_ups.create(character=character)
        if before.is_full:
            return f"{character} is {ordinal(len(before.waiting) + 1)} in line for {job}."
        return sentences(f"{character} signs up for {job}.", *news_since(before, job))


class DropOut(SigningAction):
    """Take a character off an offer. The first who is waiting moves up."""

    route = "POST jobs/{job}/drop-out"

    def perform(self, dice: Dice, job: Job, character: Character) -> str:
        self.refuse_unless_on_offer(job)
        before, sign_up = job.seating, job.sign_ups.filter(character=character).first()
        if sign_up is None:
            raise Refusal(f"{character} has not signed up.")
        sign_up.delete()
        return sentences(f"{character} drops out of {job}.", *news_since(before, job))
