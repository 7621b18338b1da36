"""The DM's bestiary: the SRD's monsters, and the campaign's own."""

from django.http import HttpRequest, HttpResponse

from campaigns.engine.access import Who
from campaigns.limits import LONGEST_NAME
from campaigns.models import Member
from campaigns.pages.base import Context, page, show
from characters.pages.dialogs import form_rows
from fights.models import Creature
from fights.pages.cards import card_for
from fights.services.mustering import Bestiary
from rules import bestiary
from rules.abilities import Ability
from rules.monsters import Timing

MOST_LISTED = 60
MORE_SPARE_ROWS = 3


@page(Who.DM)
def bestiary_page(request: HttpRequest, member: Member) -> HttpResponse:
    known = Bestiary(member.campaign)
    found = known.search(request.GET.get("search", "")[:LONGEST_NAME])
    own = [known.own[each.key] for each in found if each.key in known.own]
    others = [each for each in found if each.key not in known.own]
    return show(
        request,
        member,
        "fights/bestiary.html",
        parts=["monsters"],
        own=own,
        found=others[:MOST_LISTED],
        not_shown=len(others[MOST_LISTED:]),
    )


def figures(request: HttpRequest, member: Member) -> Context:
    known = Bestiary(member.campaign)
    monster = bestiary.named(request.GET.get("name", "")[:LONGEST_NAME], known.monsters)
    card = card_for(monster, known.notes_on(monster))
    return {"monster": monster, "card": card, "creature": known.own.get(monster.key)}


def editor(request: HttpRequest, member: Member, creature: Creature | None = None) -> Context:
    monster, notes = (creature.monster, creature.notes) if creature else (None, "")
    if name := request.GET.get("name", "")[:LONGEST_NAME]:
        known = Bestiary(member.campaign)
        monster = bestiary.named(name, known.monsters)
        notes = known.notes_on(monster)
    rows = form_rows("actions", [*(monster.actions if monster else []), *[None] * MORE_SPARE_ROWS])
    scores = [
        (each, f"scores.{each}", monster.score(each) if monster else "", f"saves.{each}")
        for each in Ability
    ]
    return {
        "monster": monster,
        "own_notes": notes,
        "scores": scores,
        "saves": monster.saves if monster else {},
        "traits": ", ".join(monster.traits) if monster else "",
        "rows": rows,
        "abilities": list(Ability),
        "timings": [each for each in Timing if each is not Timing.ACTION],
    }
