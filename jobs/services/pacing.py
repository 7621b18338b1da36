"""The Hit Dice gauge."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db import connection
from django.db.models import QuerySet

from campaigns.models import Campaign
from characters.models import Character, Tracker
from jobs.models import Encounter, Job
from jobs.models.encounter import Done
from rules import pacing
from rules.abilities import Ability
from rules.legs import Phase
from rules.making.throttle import ADVISED, Step
from rules.pacing import Advice, Burn
from rules.trackers import REFRESHED_BY_LONG_REST

JOBS_CHARTED = 12
END_OF_TIME = datetime(9999, 1, 1, tzinfo=UTC)
# By hand, since the dashboard asks after every tap.
LATEST_BURNS = f"""
    SELECT title, hit_dice_burnt, hit_dice_total FROM jobs_job
    WHERE campaign_id = %s AND phase = '{Phase.ENDED}' AND ended < %s
    ORDER BY ended DESC LIMIT {JOBS_CHARTED}
"""


@dataclass(frozen=True)
class PastBurn(Burn):
    title: str


@dataclass(frozen=True)
class Gauge:
    burn: Burn
    advice: Advice | None
    history: list[PastBurn]
    slots_left: int
    slots: int
    next_fight: Encounter | None

    @property
    def throttle(self) -> Step | None:
        return ADVISED.get(self.advice) if self.advice else None


def burn_of(job: Job, party: Iterable[Character], *, with_wounds: bool) -> Burn:
    """Wounds count as the Hit Dice that healing them would take."""
    if job.hit_dice_burnt is not None and job.hit_dice_total is not None:
        return Burn(job.hit_dice_burnt, job.hit_dice_total)
    burnt = total = 0
    for each in party:
        if not each.dead:
            total += each.level
            burnt += each.level - each.hit_dice_left
            if with_wounds:
                burnt += pacing.dice_to_heal(
                    each.hp_max - each.hp, each.pools, each.modifier(Ability.CON)
                )
    return Burn(burnt, total)


def record(job: Job) -> None:
    burn = burn_of(job, job.company, with_wounds=job.interlude_leg is None)
    job.change(hit_dice_burnt=burn.burnt, hit_dice_total=burn.total)


def past_jobs(campaign: Campaign) -> QuerySet[Job]:
    return campaign.jobs.filter(phase=Phase.ENDED).order_by("-ended")


def history(campaign: Campaign, before: datetime | None = None) -> list[PastBurn]:
    """Return the latest jobs' burns, oldest first."""
    with connection.cursor() as cursor:
        ended_by = connection.ops.adapt_datetimefield_value(before or END_OF_TIME)
        cursor.execute(LATEST_BURNS, [campaign.id.hex, ended_by])
        rows = cursor.fetchall()
    return [PastBurn(burnt or 0, total, title) for title, burnt, total in rows if total][::-1]


def next_fight(scenes: Iterable[Encounter]) -> Encounter | None:
    coming = (e for e in scenes if e.foes and Done.FIGHT not in e.done and not e.is_behind)
    return min(coming, key=lambda each: each.place, default=None)


def gauge(
    job: Job, party: list[Character], held: list[Tracker], scenes: Iterable[Encounter]
) -> Gauge:
    living = [each for each in party if not each.dead]
    trackers = [e for e in held if e.refresh in REFRESHED_BY_LONG_REST and not e.character.dead]
    weighed = [(each, pacing.weight_of_a_use(each.name, each.slot_level)) for each in trackers]
    uses = sum(each.maximum * weight for each, weight in weighed)
    left = sum(each.value * weight for each, weight in weighed)
    slots = [each for each in trackers if each.slot_level]
    burn, past = burn_of(job, party, with_wounds=True), history(job.campaign, job.ended)
    advice = pacing.advise(
        burn,
        past,
        drained=pacing.is_drained(uses - left, uses),
        rested_last=job.interlude_leg == job.leg_count,
        badly_hurt=pacing.is_badly_hurt([(each.hp, each.hp_max) for each in living]),
    )
    slots_left, slots_in_all = sum(e.value for e in slots), sum(e.maximum for e in slots)
    current = advice if job.is_under_way else None
    return Gauge(burn, current, past, slots_left, slots_in_all, next_fight(scenes))
