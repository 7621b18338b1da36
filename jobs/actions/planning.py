from dataclasses import replace
from typing import Any, ClassVar

from django.urls import reverse
from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import (
    Choice,
    Money,
    Name,
    Notes,
    Number,
    RowId,
    notes_as_they_were,
)
from campaigns.models import Member
from campaigns.models.journal import depends_on
from jobs.fields import OfferFields, SettingFields
from jobs.models import Client, Job, SecretNote
from jobs.serializers import JobSerializer
from jobs.services import encounters, sequels, sign_ups
from jobs.services.clients import client_called
from rules.dice import Dice
from rules.legs import MOST_LEGS, Phase, Proximity, roll_leg_count
from rules.money import format_money
from rules.refusal import Refusal
from rules.sign_ups import time_told
from rules.words import counted, listed, sentences

SECRET_TERMS = ("dm_notes", "dm_notes_was", "terrain", "site", "follows")
OFFER_TERMS = ("starts_at", "seats", "min_level", "max_level", "dm_id")


class JobAction(Action):
    """A DM's action on a job, which is as secret as the job is."""

    reply: ClassVar[type[serializers.BaseSerializer[Any]] | None] = JobSerializer
    who = Who.DM

    def refuse_without_the_cycle(self) -> None:
        if not self.house.job_cycle:
            raise Refusal("This table plays without the job cycle.")

    def concerns(self, job: Job, *, secretly: bool = False) -> None:
        self.refuse_without_the_cycle()
        self.event.job_id, self.event.dm_only = job.id, secretly or job.is_secret
        if job.client and not self.event.dm_only:
            job.client.rely_on_what_is_shown()  # an offer makes its client known

    def make_known(self, job: Job, phase: Phase) -> None:
        """What players have been shown must not be taken back by a secret undo."""
        depends_on(job, "title", "brief", "client_id", "proximity", "pay", *OFFER_TERMS)
        job.change(phase=phase)
        self.concerns(job)


class NewJob(JobAction):
    creates = True

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        return subject.get_absolute_url() if subject else None


class SecretNotes(Action):
    dm_notes = Notes()
    dm_notes_was = notes_as_they_were()

    def take_notes(self, subject: Job | Client, changes: dict[str, Any]) -> bool:
        """Take the DM's notes out of the changes and save them. Say whether there were any."""
        note = SecretNote.on(subject)
        self.refuse_stale_text(changes, "dm_notes", note.text)
        if "dm_notes" not in changes:
            return False
        note.change(text=changes.pop("dm_notes"))
        return True


class JobTerms(JobAction, SecretNotes, SettingFields, OfferFields):
    title = Name()
    brief = Notes(help_text="What the players are told, in Markdown.")
    client = RowId(Client.visible_to, required=False, allow_null=True)
    new_client = Name(required=False, help_text="In place of `client`: the name of one to add.")
    proximity = Choice(Proximity, required=False)
    leg_count = Number(1, MOST_LEGS, required=False)
    legs = Choice(
        ["roll", "typical"],
        required=False,
        help_text="In place of a `leg_count`. A new job with neither rolls.",
    )
    pay = Money(required=False)
    follows = RowId(
        Job.visible_to,
        required=False,
        allow_null=True,
        help_text="When that job is completed, you are reminded to offer this one.",
    )

    def count_legs(self, values: dict[str, Any], proximity: Proximity, dice: Dice) -> None:
        way = values.pop("legs", None)
        if way and "leg_count" not in values:
            values["leg_count"] = leg_count_by(way, values.get("proximity", proximity), dice)

    def take_client(self, values: dict[str, Any]) -> None:
        if name := values.pop("new_client", ""):
            values["client"] = client_called(self.campaign, name)

    def take_setting(self, job: Job, values: dict[str, Any]) -> bool:
        """Take it out of the values, and save it with the notes. Say whether there was any."""
        setting = {
            name: values.pop(name) for name in SettingFields.known_fields() if name in values
        }
        if setting:
            SecretNote.on(job).change(**setting)
        if "follows" not in values:
            return bool(setting)
        sequels.follow(job, values.pop("follows"))
        return True


def refuse_backward_levels(job: Job, values: dict[str, Any]) -> None:
    levels = {name: values[name] for name in ("min_level", "max_level") if name in values}
    if levels:
        depends_on(job, "min_level", "max_level")
    replace(job.offer, **levels).refuse_backward_levels()


def leg_count_by(way: str, proximity: Proximity, dice: Dice) -> int:
    return roll_leg_count(proximity, dice) if way == "roll" else proximity.typical


class PlanJob(JobTerms, NewJob):
    """Plan a job, in secret until it is offered or departs."""

    route = "POST jobs"

    def perform(self, dice: Dice, **values: Any) -> str:
        self.subject = job = Job(campaign=self.campaign)
        job.refuse_without_room()
        self.concerns(job)
        secrets = {name: values.pop(name) for name in SECRET_TERMS if name in values}
        self.refuse_stale_text(secrets, "dm_notes", "")  # before the legs are rolled
        refuse_backward_levels(job, values)
        self.take_client(values)
        values.setdefault("legs", "roll")
        self.count_legs(values, job.proximity, dice)
        job.change(**values)
        self.take_notes(job, secrets)
        self.take_setting(job, secrets)
        encounters.fit_legs(job)
        return f"{job} is planned: {counted(job.leg_count, 'leg')}."


class EditJob(JobTerms):
    """Change a job. On the road, `leg_count` adds or drops legs at the far end."""

    route = "PATCH jobs/{job}"

    brief_was = notes_as_they_were()
    warn = serializers.BooleanField(help_text="Refuse, as a limit, to drop legs that are prepared.")

    def perform(self, dice: Dice, job: Job, warn: bool = False, **changes: Any) -> str:
        self.refuse_stale_text(changes, "brief", job.brief)
        refuse_backward_levels(job, changes)
        self.refuse_without_the_cycle()
        seating = job.seating
        noted = self.take_notes(job, changes) | self.take_setting(job, changes)
        self.take_client(changes)
        if "legs" in changes and not job.is_waiting:
            raise Refusal("The party has left, so type the number of legs.")
        if warn and changes.get("legs") == "roll" and "leg_count" not in changes:
            fewest = changes.get("proximity", job.proximity).fewest
            self.warn_of("A low roll would drop", encounters.prepared_beyond(job, fewest))
        self.count_legs(changes, job.proximity, dice)
        changes = {name: value for name, value in changes.items() if value != getattr(job, name)}
        dropped = ""
        if "leg_count" in changes:
            refuse_leg_count(job, changes["leg_count"])
            dropped = encounters.prepared_beyond(job, changes["leg_count"])
        if warn:
            self.warn_of("That would drop", dropped)
        job.change(**changes)
        self.concerns(job, secretly=not changes)
        if "leg_count" in changes:
            recount_legs(job)
        if "title" in changes and job.is_under_way:
            job.party.change(title=job.title)
        if not changes:
            return f"{job}: {'your notes are changed' if noted else 'nothing is changed'}."
        self.event.secret = sentences(
            f"Dropped: {dropped}." if dropped else "",
            "Your notes are changed too." if noted else "",
        )
        terms = listed(dict.fromkeys(describe_term(job, name) for name in changes))
        return sentences(f"{job} changes: {terms}.", *sign_ups.news_since(seating, job))

    def warn_of(self, opening: str, legs: str) -> None:
        if legs:
            self.refuse_unless_overridden(f"{opening} what you prepared: {legs}.")


def refuse_leg_count(job: Job, leg_count: int) -> None:
    if not (job.is_waiting or job.phase is Phase.ROAD):
        raise Refusal("The road is behind them, so its legs cannot change.")
    if leg_count < max(1, job.leg):
        raise Refusal(f"The job must keep at least {counted(max(1, job.leg), 'leg')}.")


def recount_legs(job: Job) -> None:
    encounters.fit_legs(job)
    if job.is_under_way:
        job.party.change(stops_ahead=job.stops_ahead)


def describe_term(job: Job, name: str) -> str:
    told = {
        "leg_count": counted(job.leg_count, "leg"),
        "pay": f"pay of {format_money(job.pay)}",
        "client": f"for {job.client}" if job.client else "no client",
        "proximity": f"proximity {job.proximity}",
        "starts_at": f"set for {time_told(job.starts_at)}" if job.starts_at else "no date",
        "seats": counted(job.seats, "seat") if job.seats else "no limit of seats",
        "dm": f"run by {job.dm or 'any DM'}",
        **dict.fromkeys(["min_level", "max_level"], job.offer.levels or "any level"),
    }
    return told.get(name, f"a new {name}")


class DeleteJob(JobAction):
    """Delete a job that has not set out."""

    route = "DELETE jobs/{job}"
    reply = None

    def perform(self, dice: Dice, job: Job) -> str:
        if not job.is_waiting:
            raise Refusal(
                "Bring the party home first."
                if job.is_under_way
                else "A past job stays in the story."
            )
        self.concerns(job)
        job.delete()
        return f"{job} is off the board."

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        return reverse("jobs", args=[member.campaign_id])


class OfferJob(JobAction, OfferFields):
    """Show a planned job to the players: its title, client, pay and number of legs."""

    route = "POST jobs/{job}/offer"

    def perform(self, dice: Dice, job: Job, **terms: Any) -> str:
        if job.phase is not Phase.PLANNED:
            raise Refusal(f"The players know of {job} already.")
        refuse_backward_levels(job, terms)
        job.change(**terms)
        self.make_known(job, Phase.OFFERED)
        said = f"On offer: {job}, {counted(job.leg_count, 'leg')}, for {format_money(job.pay)}."
        if not self.house.open_table:
            return said
        return f"{said} Sign-ups are open{f': {job.offer}' if str(job.offer) else ''}."


class WithdrawJob(JobAction):
    """Take an offer back, so that the job is a secret plan again. Its sign-ups go."""

    route = "POST jobs/{job}/withdraw"

    def perform(self, dice: Dice, job: Job) -> str:
        if job.phase is not Phase.OFFERED:
            raise Refusal(f"{job} is not on offer.")
        self.concerns(job)
        depends_on(job, "pay", "haggled_percent")  # or a player's undo could reach a secret job
        depends_on(job, "signup")
        for each in job.sign_ups.all():
            each.delete()
        job.change(phase=Phase.PLANNED)
        return f"{job} is no longer on offer."
