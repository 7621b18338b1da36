"""The DM's dashboard."""

from contextlib import suppress
from functools import cached_property

from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.engine.access import Who
from campaigns.models import Fight, Member, Party
from campaigns.pages.base import page, show
from campaigns.services.recent import Recent
from characters.models import Character, Effect, Tracker
from characters.services.checks import PASSIVE_BASE
from characters.services.crowds import Laden, with_items, with_supplies_and_worn
from characters.services.forecast import Prospect, party_prospects
from fights.models import Ask
from fights.pages.board import FightBoard
from fights.services import asks
from fights.services.order import company_of
from jobs.models import Job
from jobs.pages.party_grid import COLUMNS, PartyRow, party_row
from jobs.pages.scenes import SceneCard, Stage, card_of
from jobs.services import pacing, road, sequels
from jobs.services.sign_ups import with_seating
from jobs.services.weighing import Scales
from rules.combat import UNARMOURED_AC
from rules.legs import UNDER_WAY, WAITING, Phase, next_stop
from rules.refusal import Refusal
from rules.trackers import Ending

LINES_OF_LOG = 10
MOST_JOBS_WAITING = 6
MOST_SHOWN_AT_A_CLUB = 24  # of those at home, who may be hundreds
ONWARD = {Phase.ROAD: "Next leg", Phase.SITE: "To the site", Phase.SCAVENGING: "Scavenge"}


class Dashboard:
    """What the dashboard's parts show, each worked out only if it is asked for."""

    columns = COLUMNS

    def __init__(self, member: Member) -> None:
        self.member, self.campaign, self.party = member, member.campaign, member.party

    @cached_property
    def job(self) -> Job | None:
        return Job.of(self.party)

    @cached_property
    def fight(self) -> Fight | None:
        return Fight.latest_in(self.party)

    def asks(self) -> list[Ask]:
        return asks.owed_by(self.everyone)

    @cached_property
    def everyone(self) -> list[Character]:
        if self.campaign.is_open:
            return company_of(self.party)
        everyone = Character.raw_by("campaign_id", [self.campaign.id])  # a DM sees them all
        for character in everyone:
            character.campaign = self.campaign
        return everyone

    @cached_property
    def company(self) -> list[Character]:
        return [
            each
            for each in self.everyone
            if each.is_with(self.party) and (each.on_job or not each.dead)
        ]

    @cached_property
    def laden(self) -> Laden:
        # Most of a party's items are gear, which matters here only if it is weighed or worn.
        load = with_items if self.campaign.house.capacity else with_supplies_and_worn
        if not (self.campaign.is_open and self.party.job_id is None):
            return load(self.company)
        held, left_out = load(self.company[:MOST_SHOWN_AT_A_CLUB])
        return Laden(held, left_out + len(self.company[MOST_SHOWN_AT_A_CLUB:]))

    def onward(self) -> str:
        """Name the next stop, if there is one before home."""
        with suppress(Refusal):
            if job := self.job:
                return ONWARD[next_stop(job.leg, job.leg_count, self.campaign.house)[0]]
        return ""

    @cached_property
    def rows(self) -> list[PartyRow]:
        held = self.laden.held.items()
        return [party_row(each, items, self.effects, self.trackers) for each, items in held]

    @cached_property
    def shows_defences(self) -> bool:
        """A party of names alone has none worth a column."""
        return any(
            (row.vitals.ac, row.vitals.passive) != (UNARMOURED_AC, PASSIVE_BASE)
            for row in self.rows
        )

    @cached_property
    def shows_slots(self) -> bool:
        return any(row.slots for row in self.rows)

    @cached_property
    def trackers(self) -> list[Tracker]:
        return Tracker.on(*self.company)

    @cached_property
    def at_home(self) -> list[Character]:
        return [each for each in self.everyone if not (each.on_job or each.dead)]

    @cached_property
    def waiting(self) -> list[Job]:
        """Return the plans whose turn has come, the offers, and then the other plans."""
        jobs = self.campaign.jobs.filter(phase__in=WAITING).select_related("client")
        soonest = F("starts_at").asc(nulls_last=True)
        led_to = sequels.with_what_led_to_them(jobs, self.campaign)
        in_order = led_to.order_by(F("led_to_by").asc(nulls_last=True), "phase", soonest, "created")
        return list(with_seating(in_order, self.campaign)[:MOST_JOBS_WAITING])

    @cached_property
    def stage(self) -> Stage | None:
        return Stage(self.job, Scales(self.campaign, self.everyone)) if self.job else None

    @cached_property
    def effects(self) -> list[Effect]:
        return Effect.on(*self.company)

    @cached_property
    def lasting_effects(self) -> list[Effect]:
        return [each for each in self.effects if each.ends is Ending.DM and not each.character.dead]

    def unrested(self) -> list[Character]:
        return road.unrested(self.company)

    @cached_property
    def prospects(self) -> list[Prospect]:
        return party_prospects(self.campaign, self.laden, self.party.stops_ahead)

    @cached_property
    def gauge(self) -> pacing.Gauge | None:
        if self.stage is None:
            return None
        return pacing.gauge(self.stage.job, self.company, self.trackers, self.stage.scenes)

    def next_fight(self) -> SceneCard | None:
        scene = self.gauge and self.gauge.next_fight
        return card_of(scene, self.stage.scales) if scene and self.stage else None

    @cached_property
    def first_steps(self) -> dict[str, bool] | None:
        """Say which are done, until the first departure or, with no jobs, the first character."""
        campaign = self.campaign
        has_begun = campaign.last_job_id or campaign.parties_out
        if has_begun or self.party.fighting or (self.everyone and not campaign.house.job_cycle):
            return None
        return {"characters": bool(self.everyone), "job": bool(self.waiting)}

    def living(self) -> list[Character]:
        return [each for each in self.company if not each.dead]


def own_party(member: Member) -> Party:
    """Return the last to leave of those that this DM runs, or that nobody does, or else home."""
    campaign = member.campaign
    theirs = campaign.jobs.filter(Q(dm=member) | Q(dm=None), phase__in=UNDER_WAY)
    job_ids = set(theirs.values_list("id", flat=True))
    return next((e for e in reversed(campaign.parties) if e.job_id in job_ids), campaign.at_home)


def dashboard(request: HttpRequest, member: Member, *, with_the_fight: bool) -> HttpResponse:
    """A fight with turns fills the same parts, so an open page turns into it and back."""
    campaign = member.campaign
    if campaign.is_open and "job" not in request.GET and "parts" not in request.GET:
        return redirect(f"{request.path}?job={own_party(member).key}")
    if campaign.is_open:
        asked = (each for each in campaign.parties if each.key == request.GET.get("job"))
        # Once its job has ended, a table's address shows home.
        member.chosen_party = (
            next(asked, campaign.at_home) if "job" in request.GET else own_party(member)
        )
    board = Dashboard(member)
    fight = board.fight if with_the_fight and board.party.fighting else None
    return show(
        request,
        member,
        "jobs/dashboard.html",
        parts=["steps", "road", "party", "recent"],
        board=board,
        fighting=FightBoard(member, fight) if fight and not fight.over else None,
        recent=Recent(member, LINES_OF_LOG, campaign.last_job_id),
    )


@page(Who.DM)
def overview_page(request: HttpRequest, member: Member) -> HttpResponse:
    """The road and the party, while a fight has the table."""
    return dashboard(request, member, with_the_fight=False)


@page()
def table_page(request: HttpRequest, member: Member) -> HttpResponse:
    """A DM's table is the dashboard. A player's is their sheet or, failing one, the roster."""
    if member.is_dm:
        return dashboard(request, member, with_the_fight=True)
    living = list(Character.played_by(member).filter(dead=False))
    in_play = [each for each in living if each.on_job] or living
    return redirect(in_play[0]) if len(in_play) == 1 else redirect("roster", member.campaign_id)
