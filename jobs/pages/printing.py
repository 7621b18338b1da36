"""A job on paper, secrets and all, for the DM."""

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse

from campaigns.engine.access import Who
from campaigns.models import Member
from campaigns.pages.base import page, show
from characters.models import Character
from characters.services.crowds import Laden, with_items
from fights.pages.cards import Card, card_for
from jobs.models import Job, Prize
from jobs.pages.scenes import SceneCard, cards_of
from jobs.services.finds import hoard_at
from jobs.services.scavenging import open_checks
from jobs.services.weighing import Scales
from rules import scavenging
from rules.making.finds import Find
from rules.monsters import Monster
from rules.words import match_key


def party_of(member: Member, job: Job) -> Laden:
    """Return those on the job, those who went or, before it starts, all who could go."""
    if job.is_waiting:
        party = Character.known_to(member).filter(dead=False)
        if seated := job.seating.seated:
            party = party.filter(id__in=[each.id for each in seated])
    else:
        party = job.company if job.is_under_way else job.travellers
    return with_items(party)


def prize_line(prize: Prize, *, is_won: bool) -> str:
    line = f"DC {prize.dc}: {prize.goods or 'no set prize'}"
    return f"{line} (won)" if is_won else line


def monsters_in(scenes: list[SceneCard], scales: Scales) -> list[tuple[Monster, Card]]:
    names = dict.fromkeys(foes.name for each in scenes for foes in each.encounter.enemies)
    monsters = filter(None, map(scales.bestiary.find, names))
    return [(each, card_for(each, scales.bestiary.notes_on(each))) for each in monsters]


def finds_on(job: Job, level: int) -> list[tuple[str, str, list[str], list[Find]]]:
    """Return each check that is open or has a prize, what it turns up, its DCs and its finds."""
    won = set(job.findings.values_list("prize_id", flat=True))
    prefetch_related_objects([job], "prizes")
    prizes = list(job.prizes.all())
    names = {match_key(name): name for name in [*open_checks(job), *(p.attempt for p in prizes)]}
    return [
        (
            scavenging.check_label(name),
            scavenging.finds_of(name),
            [
                prize_line(prize, is_won=prize.id in won)
                for prize in prizes
                if match_key(prize.attempt) == key
            ],
            hoard_at(job, name, level).at_best,
        )
        for key, name in names.items()
    ]


@page(Who.DM)
def print_page(request: HttpRequest, member: Member, job: Job) -> HttpResponse:
    scales, party = Scales(job.campaign), party_of(member, job)
    scenes = cards_of(job, scales)
    return show(
        request,
        member,
        "jobs/print.html",
        job=job,
        dm_notes=getattr(job, "secret_note", None),
        legs=[each for each in scenes if each.encounter.is_leg],
        site=[each for each in scenes if not each.encounter.is_leg],
        monsters=monsters_in(scenes, scales),
        finds=finds_on(job, scales.party_for(job).level),
        party=[(each, each.ac_in(items), items) for each, items in party.held.items()],
        left_out=party.left_out,
    )
