"""Who has signed up for an offer."""

from collections.abc import Collection

from django.db.models import F, QuerySet

from campaigns.models import Campaign, Member
from characters.models import Character
from jobs.models import Job
from jobs.services.weighing import likely_party
from rules.legs import Phase
from rules.sign_ups import Seating
from rules.words import listed


def with_seating(jobs: QuerySet[Job], campaign: Campaign) -> QuerySet[Job]:
    if not campaign.is_open:
        return jobs
    return jobs.select_related("dm").prefetch_related("sign_ups__character")


def offers_in(campaign: Campaign) -> QuerySet[Job]:
    """Return them with the soonest first."""
    offers = campaign.jobs.filter(phase=Phase.OFFERED).select_related("client")
    return with_seating(offers.order_by(F("starts_at").asc(nulls_last=True), "created"), campaign)


def news_since(before: Seating[Character], job: Job) -> list[str]:
    """Say who has moved up or back, and whether it has just filled."""
    now, said = job.seating, []
    if seated := [each for each in now.seated if each in before.waiting]:
        said.append(f"{listed(seated)} {'move' if seated[1:] else 'moves'} up to a seat.")
    if unseated := [each for each in now.waiting if each in before.seated]:
        said.append(f"{listed(unseated)} must wait for a seat.")
    if now.is_full and not before.is_full:
        said.append(f"{job} is full: {listed(now.seated)}.")
    return said


def going_on(job: Job, among: list[Character], ticked: Collection[str] = ()) -> list[Character]:
    """Unless a form has ticked others: those with seats, or else each player's first character."""
    if ticked:
        return [each for each in among if str(each.id) in ticked]
    if job.campaign.is_open:
        seated = job.seating.seated
        return [each for each in among if each in seated]
    return likely_party(job.campaign, among)


def hagglers(member: Member, job: Job) -> list[Character]:
    if member.campaign.is_open:
        return [each for each in job.seating.seated if each.playable_by(member)]
    return list(Character.played_by(member).filter(dead=False))
