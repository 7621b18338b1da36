"""What the dialogs about jobs need beyond the row that they are about."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest

from campaigns.models import Member
from campaigns.pages.base import Context
from characters.models import Character, Home
from characters.pages.dialogs import loot_choices
from characters.services import checks, chores
from characters.services.days import carriers_of
from characters.services.forecast import forecast_for
from fights.services.mustering import Bestiary
from jobs.fields import MOST_LINES, dms_of
from jobs.models import Client, Encounter, Job, Prompt, SecretNote
from jobs.services import homecoming, parties, road
from jobs.services.finds import suggestions
from jobs.services.recap import tellers
from jobs.services.scavenging import open_checks
from jobs.services.sign_ups import going_on, hagglers
from jobs.services.weighing import Scales
from rules import advancement, scavenging
from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill
from rules.catalogue import TOOLS
from rules.conditions import Condition
from rules.dice import MOST_DICE
from rules.home import Outcome
from rules.legs import TABLES, Phase, Proximity, Table
from rules.scenes import Site, Terrain

FEWEST_LINES = 3


def terms(request: HttpRequest, member: Member, job: Job | None = None) -> Context:
    proximities = {each: f"{each} ({each.formula})" for each in Proximity}
    return {
        "proximities": proximities,
        "ways_to_count": {"roll": "Roll for them", "typical": "The typical number"},
        "clients": Client.visible_to(member),
        "terrains": list(Terrain),
        "sites": list(Site),
        "note": SecretNote.on(job) if job else None,
        "dms": dms_of(member),
        "earlier": lambda: jobs_to_follow(member, job),
    }


def jobs_to_follow(member: Member, job: Job | None) -> list[Job]:
    """Return those that have yet to end, and the one that it follows already."""
    chosen = Q(id=SecretNote.on(job).follows_id if job else None)
    return [each for each in Job.visible_to(member).filter(Q(ended=None) | chosen) if each != job]


def make(request: HttpRequest, member: Member, job: Job | None = None) -> Context:
    scales = Scales(member.campaign)
    return terms(request, member, job) | {
        "terrains": {"": "Any"} | {each: each for each in Terrain},
        "sites": {"": "Any"} | {each: each for each in Site},
        "party": scales.party_for(job) if job else scales.usual_party,
        "proximities": {each: f"{each} ({each.typical})" for each in Proximity},
    }


def depart(request: HttpRequest, member: Member, job: Job) -> Context:
    signed = job.seating
    at_home = list(Character.known_to(member).filter(dead=False, job_id=None))
    party = going_on(job, at_home, request.GET.getlist("party"))
    return {
        "must_wait": parties.must_wait(job),
        "living": [each for each in dict.fromkeys([*signed.in_order, *at_home]) if not each.job_id],
        "party": party,
        "missing": [each for each in signed.seated if each.job_id],
        **forecast_for(member.campaign, party, job.stops_ahead)._asdict(),
    }


def sign_ups(request: HttpRequest, member: Member, job: Job) -> Context:
    return {"own": Character.played_by(member).filter(dead=False)}


def bring_in(request: HttpRequest, member: Member, job: Job) -> Context:
    signed = job.seating.in_order
    at_home = Character.known_to(member).filter(dead=False, job_id=None)
    return {"signed": signed, "at_home": sorted(at_home, key=lambda each: each not in signed)}


def add_story(request: HttpRequest, member: Member, job: Job) -> Context:
    return {"tellers": tellers(member, job)}


def interlude(request: HttpRequest, member: Member, job: Job) -> Context:
    return {"obstacles": road.no_interlude(job)}


def finish(request: HttpRequest, member: Member, job: Job) -> Context:
    """The outcome sets the first state of the pay and the credit, so a change redraws the form."""
    living = list(homecoming.touched_by(job).filter(dead=False))
    went = [each for each in living if each.id in job.went_ids]
    payers = went if member.campaign.is_open else living
    reached = Outcome.ABANDONED if job.phase is Phase.ROAD else Outcome.COMPLETED
    outcome = request.GET.get("outcome", reached)
    return {
        "outcomes": list(Outcome),
        "outcome": outcome,
        "completed": outcome == Outcome.COMPLETED,
        "counts_jobs": advancement.counts_jobs(member.campaign.house),
        "living": living,
        "went": went,
        "in_debt": any(each.debt for each in payers)
        and member.campaign.house.debt_interest_percent,
        "wages_due": carriers_of(member.campaign, payers).filter(owed__gt=0).exists(),
        "finds_waiting": len(suggestions(job)),
        "upkeep": Home.of(member.campaign).upkeep,
    }


def encounter(request: HttpRequest, member: Member, encounter: Encounter) -> Context:
    return new_scene(request, member, encounter.job) | {
        "results": {} if encounter.is_of_the_site else results_of(Table(encounter.table)),
        "foes": with_spare_lines(encounter.foes),
        "loot": with_spare_lines(encounter.loot),
        "check": encounter.scene_check,
    }


def new_scene(request: HttpRequest, member: Member, job: Job) -> Context:
    return loot_choices(member) | {
        "monsters": Bestiary(member.campaign).search(""),
        "skills": list(Skill),
        "abilities": list(Ability),
        "conditions": list(Condition),
        "foes": with_spare_lines([]),
        "loot": with_spare_lines([]),
        "site": SecretNote.on(job).site,
    }


def scene_check(request: HttpRequest, member: Member, encounter: Encounter) -> Context:
    return {"party": chores.present(member.party)}


def with_spare_lines(lines: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [*lines, *[{}] * max(1, FEWEST_LINES - len(lines))][:MOST_LINES]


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
    job = Job.of(character.party)
    names = job.open_checks if job else []
    bonuses = [checks.named_check(character, name).bonus for name in names]
    shares = scavenging.spread(character.scavenging_actions, bonuses)
    options = [
        (f"checks.{name}", scavenging.check_label(name), bonus, scavenging.finds_of(name), share)
        for name, bonus, share in zip(names, bonuses, shares, strict=True)
    ]
    return {"options": options, "most": MOST_DICE if member.is_dm else character.scavenging_actions}


def haggle(request: HttpRequest, member: Member, job: Job) -> Context:
    offers = [
        (each, skill, checks.skill_check(each, skill))
        for each in hagglers(member, job)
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
