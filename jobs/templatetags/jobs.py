"""What a sheet shows of jobs. The sheet asks through these, so that it need not know of them."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from django import template
from django.db.models.functions import Lower
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from campaigns.models import Campaign, Member
from campaigns.templatetags.formatting import percent
from campaigns.templatetags.icons import icon
from characters.models import Character, Item
from characters.services.forecast import Prospect, prospects
from characters.templatetags.drawings import columns
from jobs.models import Client, Finding, Job
from jobs.services.pacing import JOBS_CHARTED, PastBurn, past_jobs
from jobs.services.recap import excerpt
from jobs.services.road import no_interlude
from jobs.services.sign_ups import offers_in
from rules.scavenging import check_label
from rules.sign_ups import Seating
from rules.words import counted, listed, ordinal

register = template.Library()
register.filter("check_label", check_label)
register.filter("premise", excerpt)
MOST_OFFERS_ON_A_SHEET, MOST_OFFERS_ON_A_TAB = 3, 10


class Offers(NamedTuple):
    first: list[Job]
    more: bool


@register.simple_tag
def job_around(character: Character) -> Job | None:
    return Job.of(character.party)


@register.simple_tag
def offers_to(member: Member, in_full: object = False) -> Offers:
    most = MOST_OFFERS_ON_A_TAB if in_full else MOST_OFFERS_ON_A_SHEET
    offers = list(offers_in(member.campaign)[: most + 1])
    return Offers(offers[:most], more=len(offers) > most)


@register.simple_tag
def people_at_home(member: Member) -> list[Client]:
    return list(member.campaign.clients.filter(at_home=True))


@register.filter
def suits(job: Job, character: Character) -> bool:
    return job.offer.suits(character.level)


@register.filter
def place_of(seating: Seating[Character], character: Character) -> str:
    if character in seating.waiting:
        return f"{ordinal(seating.waiting.index(character) + 1)} in line"
    return "signed up" if character in seating.seated else ""


@register.simple_tag
def prospects_of(items: list[Item], campaign: Campaign, job: Job) -> list[Prospect]:
    return list(prospects(items, campaign.rates, job.stops_ahead).values())


@register.simple_tag
def doubts_of(items: list[Item], campaign: Campaign, job: Job) -> list[Prospect]:
    return [each for each in prospects_of(items, campaign, job) if each.doubtful]


class Odds(NamedTuple):
    name: str
    percent: str
    share: float
    warning: str
    left: str
    needed: int


def odds_of(prospect: Prospect) -> Odds:
    could_share = len(prospect.shares) > 1 and not prospect.doubtful
    ending = ", unless others share" if could_share else ""
    warning = f"{listed(prospect.running_dry)} may run out{ending}." if prospect.running_dry else ""
    left = counted(prospect.stock.mean, prospect.unit)
    share = round(float(prospect.chance or 0), 2)
    return Odds(prospect.name, percent(prospect.chance), share, warning, left, prospect.needed)


@register.filter
def at_risk(prospects: Sequence[Prospect]) -> tuple[Odds, ...]:
    return tuple(odds_of(each) for each in prospects if each.is_at_risk)


@register.filter
def not_at_risk(prospects: Sequence[Prospect]) -> tuple[Odds, ...]:
    return tuple(odds_of(each) for each in prospects if not each.is_at_risk)


@register.simple_tag
def last_job(member: Member) -> Job | None:
    return past_jobs(member.campaign).first()


@register.filter
def can_rest(job: Job) -> bool:
    return job.leg < job.leg_count and not no_interlude(job)


@register.filter
def named(number: int, pattern: str) -> str:
    """Name an input in a list, as `foes.{}.count`."""
    return pattern.format(number)


@register.simple_tag
def track(job: Job) -> SafeString:
    """Draw the stops from home to the site, as the items of a list."""
    stops = ["Home", *map(str, range(1, job.leg_count + 1)), "Site"]
    here = -1 if job.is_waiting else min(job.leg, job.leg_count + 1)
    rows = []
    for number, label in enumerate(stops):
        state = "past" if number < here else "here" if number == here else "ahead"
        rest = number in job.interludes
        spoken = "interlude" if rest else f"leg {label}" if label.isdigit() else label
        drawn = icon("rest") if rest else label if label.isdigit() else icon(label.lower())
        rows.append((state, "step" if number == here else "false", spoken, drawn))
    return format_html_join(
        "", '<li class="{}" aria-current="{}" aria-label="{}"><span>{}</span></li>', rows
    )


@register.simple_tag
def findings_by_check(job: Job) -> list[tuple[str, list[Finding]]]:
    findings = job.findings.order_by(Lower("attempt"), "-total", "created")
    return [(name, list(alike)) for name, alike in groupby(findings, key=lambda each: each.attempt)]


@register.filter
def finds(character: Character) -> list[Finding]:
    """Return what they have turned up on this job, and what the DM has yet to hand over."""
    theirs = Finding.objects.filter(job=character.job_id, character_id=character.id)
    return [each for each in theirs if each.found or (each.success and not each.settled)]


@register.simple_tag
def burn_chart(history: Sequence[PastBurn]) -> Any:
    told = "; ".join(f"{job.title}, {job.burnt} of {job.total}" for job in history)
    spare = JOBS_CHARTED - len(history)
    heights = [max(Fraction(job.burnt, job.total), Fraction(1, 50)) for job in history] + [
        Fraction(0)
    ] * spare
    tones = ["poor" if job.over_half else "good" for job in history] + [""] * spare
    return columns(heights, f"Hit Dice burnt on past jobs: {told}.", tones, line=0.5)
