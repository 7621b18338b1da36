"""What the dialogs about jobs need beyond the row that they are about."""

from django.http import HttpRequest

from campaigns.models import Member
from campaigns.pages.base import Context
from characters.models import Character, Home
from characters.pages.dialogs import loot_choices
from characters.services import checks
from characters.services.forecast import forecast_for
from jobs.models import Client, Encounter, Job, Prompt
from jobs.services import road
from jobs.services.scavenging import open_checks
from rules import advancement, scavenging
from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill
from rules.catalogue import TOOLS
from rules.dice import MOST_DICE
from rules.home import Outcome
from rules.legs import TABLES, Phase, Proximity, Table


def terms(request: HttpRequest, member: Member, job: Job | None = None) -> Context:
    proximities = {each: f"{each} ({each.formula})" for each in Proximity}
    return {
        "proximities": proximities,
        "ways_to_count": {"roll": "Roll for them", "typical": "The typical number"},
        "clients": Client.visible_to(member),
    }


def depart(request: HttpRequest, member: Member, job: Job) -> Context:
    """Tick each player's first character, until the DM says otherwise."""
    living = list(Character.known_to(member).filter(dead=False))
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
        **forecast_for(member.campaign, party, job.stops_ahead)._asdict(),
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
