"""The job board, a job's own page, and their dialogs."""

from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.models import Event, Member
from campaigns.pages.base import Context, View, page, show
from characters.models import Character, Home
from characters.pages.dialogs import loot_choices
from characters.services import checks, ledger
from characters.services.forecast import party_prospects
from jobs.api.reads import get_forecast
from jobs.models import Client, Encounter, Job, Prompt
from jobs.services import pacing, recap, road
from jobs.services.scavenging import open_checks
from rules import advancement, scavenging
from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill
from rules.catalogue import TOOLS
from rules.dice import MOST_DICE
from rules.home import Outcome
from rules.legs import MOST_LEGS, TABLES, Phase, Proximity, Table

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
        jobs=jobs.exclude(phase=Phase.ENDED),
        past=past,
        profits={job_id: sum(kinds.values()) for job_id, kinds in takings.items()},
        clients=Client.visible_to(member),
        history=pacing.history(campaign) if member.is_dm else [],
    )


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
        return redirect(seat.campaign.path)

    return wrapped


@leading_home_if_withdrawn
@page()
def job_page(request: HttpRequest, member: Member, job: Job) -> HttpResponse:
    takings = ledger.takings(member.campaign, [job.id])[job.id]
    encounters = list(job.encounters.all()) if member.is_dm else []
    highlights = recap.highlights(job)
    return show(
        request,
        member,
        "jobs/job.html",
        job=job,
        encounters=encounters,
        blanks_ahead=any(each.number > job.leg and not each.result for each in encounters),
        dm_notes=getattr(job, "secret_note", None) if member.is_dm else None,
        highlights=highlights,
        markdown=lambda: recap.markdown(job, highlights),
        takings={kind: copper for kind, copper in takings.items() if copper},
        profit=sum(takings.values()),
        prospects=lambda: get_forecast.load(member, job),
    )


def terms(request: HttpRequest, member: Member, job: Job | None = None) -> Context:
    proximities = {each: f"{each} ({each.formula})" for each in Proximity}
    return {
        "proximities": proximities,
        "ways_to_count": {"roll": "Roll for them", "typical": "The typical number"},
        "most_legs": MOST_LEGS,
        "clients": Client.visible_to(member),
    }


def depart(request: HttpRequest, member: Member, job: Job) -> Context:
    """Tick each player's first character, until the DM says otherwise."""
    living = list(Character.known_to(member).filter(dead=False).prefetch_related("items"))
    if "party" in request.GET:
        party = [each for each in living if str(each.id) in request.GET.getlist("party")]
    else:
        firsts = {each.owner_id: each for each in reversed(living)}
        party = [
            each
            for each in living
            if each.owner_id in (None, member.id) or firsts[each.owner_id] == each
        ]
    return {
        "living": living,
        "party": party,
        "prospects": party_prospects(member.campaign, party, job.stops_ahead),
    }


def interlude(request: HttpRequest, member: Member, job: Job) -> Context:
    return {"obstacles": road.no_interlude(job)}


def finish(request: HttpRequest, member: Member, job: Job) -> Context:
    """The outcome sets the first state of the pay and the credit, so a change redraws the form."""
    living = list(Character.known_to(member).filter(dead=False))
    reached = Outcome.ABANDONED if job.phase is Phase.ROAD else Outcome.COMPLETED
    outcome = request.GET.get("outcome", reached)
    return {
        "outcomes": list(Outcome),
        "outcome": outcome,
        "completed": outcome == Outcome.COMPLETED,
        "counts_jobs": advancement.counts_jobs(member.campaign.house),
        "living": living,
        "went": [each["id"] for each in job.went],
        "in_debt": any(each.debt for each in living)
        and member.campaign.house.debt_interest_percent,
        "wages_due": member.campaign.carriers.filter(owed__gt=0).exists(),
        "upkeep": Home.of(member.campaign).upkeep,
    }


def encounter(request: HttpRequest, member: Member, encounter: Encounter) -> Context:
    return {"results": results_of(encounter.table)}


def results_of(table: Table) -> dict[int, str]:
    return {face: f"{face} · {row.name}" for face, row in TABLES[table].items()}


def complication(request: HttpRequest, member: Member, job: Job) -> Context:
    return {"results": results_of(Table.COMPLICATION)}


def prompts(request: HttpRequest, member: Member) -> Context:
    return {
        "tables": {table: results_of(table) for table in Table},
        "prompts": Prompt.visible_to(member),
    }


def finds(request: HttpRequest, member: Member, job: Job) -> Context:
    tools = [tool for each in Character.known_to(member) for tool in each.tools]
    opened = open_checks(job)
    names = dict.fromkeys([*opened, *Skill, *tools, *TOOLS])
    labels = {str(name): scavenging.check_label(name) for name in names}
    return loot_choices(member) | {
        "labels": labels,
        "closed": {name: label for name, label in labels.items() if name not in opened},
        "opened": {name: labels[name] for name in opened},
    }


def scavenge(request: HttpRequest, member: Member, character: Character) -> Context:
    job = Job.under_way_in(member.campaign)
    options = []
    for name in job.open_checks if job else ():
        bonus = checks.named_check(character, name).bonus
        options.append(
            (f"checks.{name}", scavenging.check_label(name), bonus, scavenging.finds_of(name))
        )
    return {"options": options, "most": MOST_DICE if member.is_dm else character.scavenging_actions}


def haggle(request: HttpRequest, member: Member, job: Job) -> Context:
    offers = [
        (each, skill, checks.skill_check(each, skill))
        for each in Character.played_by(member).filter(dead=False)
        for skill in SKILLS_BY_ABILITY[Ability.CHA]
    ]
    return {
        "offers": [
            (each, skill, check.bonus, check.chance(job.haggling_dc))
            for each, skill, check in offers
        ]
    }


def client(request: HttpRequest, member: Member, client: Client) -> Context:
    return {"jobs": Job.visible_to(member).filter(client=client)}


def character(request: HttpRequest, member: Member, character: Character) -> Context:
    return {"members": Member.visible_to(member)}
