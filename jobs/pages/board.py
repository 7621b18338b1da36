"""The job board, and a job's own page."""

from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.functional import SimpleLazyObject

from campaigns.models import Event, Member
from campaigns.pages.base import View, page, show
from characters.models import Character
from characters.services import ledger
from jobs.models import Client, Job
from jobs.pages.scenes import cards_of
from jobs.services import pacing, recap, sequels
from jobs.services.forecast import forecast_of
from jobs.services.sign_ups import going_on, hagglers, with_seating
from jobs.services.weighing import Scales
from rules.legs import Phase
from rules.making.jobs import MOST_LEGS_MADE

PAST_JOBS_A_PAGE = 20


@page()
def board_page(request: HttpRequest, member: Member) -> HttpResponse:
    if not member.campaign.house.job_cycle:
        raise Http404("This table plays without jobs. A DM can turn them on, under House rules.")
    campaign, jobs = member.campaign, Job.visible_to(member).select_related("client")
    past = Paginator(pacing.past_jobs(campaign), PAST_JOBS_A_PAGE).get_page(request.GET.get("page"))
    takings = ledger.takings(campaign, [job.id for job in past])
    return show(
        request,
        member,
        "jobs/board.html",
        parts=["board"],
        jobs=sequels.with_what_led_to_them(
            with_seating(jobs.exclude(phase=Phase.ENDED), campaign), campaign
        ),
        past=past,
        profits={job_id: sum(kinds.values()) for job_id, kinds in takings.items()},
        clients=Client.visible_to(member),
        history=pacing.history(campaign) if member.is_dm else [],
    )


@page()
def chronicle_page(request: HttpRequest, member: Member) -> HttpResponse:
    in_order = Paginator(recap.chronicle(member.campaign), recap.JOBS_AT_ONCE)
    jobs = in_order.get_page(request.GET.get("page"))
    recaps = recap.recaps_of(list(jobs))
    return show(request, member, "jobs/chronicle.html", ["chronicle"], jobs=jobs, recaps=recaps)


def leading_home_if_withdrawn(view: View) -> View:
    """A player who was reading an offer goes back to their sheet. Others learn nothing of it."""

    @wraps(view)
    def wrapped(request: HttpRequest, campaign: UUID, job: UUID) -> HttpResponse:
        response = view(request, campaign=campaign, job=job)
        if response.status_code != 404 or "parts" in request.GET:
            return response
        seat = Member.objects.filter(user=request.user.pk, campaign=campaign, gone=False).first()
        if not (seat and Event.visible_to(seat).filter(job_id=job).exists()):
            return response
        messages.info(request, "That job is no longer on offer.")
        return redirect(seat.campaign)

    return wrapped


@leading_home_if_withdrawn
@page()
def job_page(request: HttpRequest, member: Member, job: Job) -> HttpResponse:
    takings = ledger.takings(member.campaign, [job.id])[job.id]
    scales = Scales(job.campaign)
    scenes = cards_of(job, scales) if member.is_dm else []
    choices = list(Character.visible_to(member).filter(dead=False)) if job.is_waiting else []
    going = going_on(job, choices, request.GET.getlist("party")) if job.is_waiting else []
    return show(
        request,
        member,
        "jobs/job.html",
        parts=["job"],
        job=job,
        scenes=scenes,
        blanks_ahead=any(e.is_leg and e.number > job.leg and not e.result for e, _ in scenes),
        legs_again=min(job.leg_count, MOST_LEGS_MADE),
        party=lambda: [each for each in scales.living if each.job_id == job.id],
        dm_notes=getattr(job, "secret_note", None) if member.is_dm else None,
        recap=SimpleLazyObject(lambda: recap.recap_of(job)),
        tellers=lambda: member.is_dm or recap.tellers(member, job),
        sequels=sequels.following(job) if member.is_dm else [],
        may_haggle=lambda: not member.campaign.is_open or hagglers(member, job),
        going=going,
        choices=[] if member.campaign.is_open else choices,
        takings={kind: copper for kind, copper in takings.items() if copper},
        profit=sum(takings.values()),
        forecast=SimpleLazyObject(
            lambda: forecast_of(member, job, [e.id for e in going])._asdict()
        ),
    )
