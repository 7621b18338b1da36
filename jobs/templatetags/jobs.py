"""What a sheet shows of jobs. The sheet asks through these, so that it need not know of them."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from django import template
from django.db.models.functions import Lower
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from campaigns.models import Campaign, Member
from characters.models import Item
from characters.services.forecast import Prospect, prospects
from characters.templatetags.drawings import columns
from jobs.models import Finding, Job
from jobs.services.pacing import JOBS_CHARTED, PastBurn, past_jobs
from jobs.services.road import no_interlude
from rules.legs import Phase
from rules.scavenging import check_label

register = template.Library()
register.filter("check_label", check_label)
MOST_OFFERS_ON_A_SHEET = 3


@register.simple_tag
def job_under_way(member: Member) -> Job | None:
    return Job.under_way_in(member.campaign)


@register.simple_tag
def offers_to(member: Member) -> list[Job]:
    return list(
        member.campaign.jobs.filter(phase=Phase.OFFERED).select_related("client")[
            :MOST_OFFERS_ON_A_SHEET
        ]
    )


@register.simple_tag
def prospects_of(items: list[Item], campaign: Campaign, job: Job) -> list[Prospect]:
    return list(prospects(items, campaign.rates, job.stops_ahead).values())


@register.simple_tag
def doubts_of(items: list[Item], campaign: Campaign, job: Job) -> list[Prospect]:
    return [each for each in prospects_of(items, campaign, job) if each.doubtful]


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
        rows.append(
            (state, "step" if number == here else "false", spoken, "Rest" if rest else label)
        )
    return format_html_join(
        "", '<li class="{}" aria-current="{}" aria-label="{}"><span>{}</span></li>', rows
    )


@register.simple_tag
def findings_by_check(job: Job) -> list[tuple[str, list[Finding]]]:
    findings = job.findings.order_by(Lower("attempt"), "-total", "created")
    return [(name, list(alike)) for name, alike in groupby(findings, key=lambda each: each.attempt)]


@register.simple_tag
def burn_chart(history: Sequence[PastBurn]) -> Any:
    told = "; ".join(f"{job.title}, {job.burnt} of {job.total}" for job in history)
    spare = JOBS_CHARTED - len(history)
    heights = [max(Fraction(job.burnt, job.total), Fraction(1, 50)) for job in history] + [
        Fraction(0)
    ] * spare
    tones = ["poor" if job.over_half else "good" for job in history] + [""] * spare
    return columns(heights, f"Hit Dice burnt on past jobs: {told}.", tones, line=0.5)
