"""The roster, home, the catalogue, the ledger and the outfitting screen."""

from itertools import groupby

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import ValidationError

from campaigns.engine.access import Who
from campaigns.engine.problems import problem_of
from campaigns.models import Member
from campaigns.pages.base import page, show
from characters.fields import Amounts
from characters.models import Carrier, Character, Effect, Home, Item, LedgerLine, Project, Tracker
from characters.models.catalogue import Catalogue
from characters.models.item import RUNS_OUT
from characters.services import receiving, shopping
from characters.services.crowds import with_items
from rules.refusal import Refusal
from rules.trackers import Ending, Refresh
from rules.wares import Kind

LINES_A_PAGE = 100


@page()
def roster_page(request: HttpRequest, member: Member) -> HttpResponse:
    everyone = list(Character.known_to(member).select_related("owner"))
    return show(
        request,
        member,
        "characters/roster.html",
        parts=["roster"],
        own=[each for each in everyone if each.owner == member],
        others=[each for each in everyone if each.owner != member],
        readable=set(Character.visible_to(member).values_list("id", flat=True)),
    )


@page()
def home_page(request: HttpRequest, member: Member) -> HttpResponse:
    own = with_items(Character.played_by(member).filter(dead=False), RUNS_OUT)
    catalogue = Catalogue(member.campaign)
    return show(
        request,
        member,
        "characters/home.html",
        parts=["home"],
        home=Home.of(member.campaign),
        stash=Item.visible_to(member).filter(character=None),
        kits=[(each, shopping.usual_kit(each, catalogue, held)) for each, held in own.held.items()],
        left_out=own.left_out,
        carriers=Carrier.visible_to(member).select_related("employer").prefetch_related("items"),
        projects=Project.visible_to(member),
        sitting_out=sitting_out(member),
        latest=LedgerLine.visible_to(member).reverse()[:6],
    )


def sitting_out(member: Member) -> list[tuple[Character, str, str]]:
    """Return what a job at home would mend or advance, and for whom."""
    wounds = Effect.visible_to(member).filter(ends=Ending.JOBS_SAT_OUT)
    counted = Tracker.visible_to(member).filter(refresh=Refresh.JOB_SAT_OUT)
    return [(each.character, each.name, each.lasts) for each in wounds] + [
        (each.character, each.name, f"{each.value} of {each.maximum}") for each in counted
    ]


@page()
def ledger_page(request: HttpRequest, member: Member) -> HttpResponse:
    lines = Paginator(LedgerLine.visible_to(member).reverse(), LINES_A_PAGE).get_page(
        request.GET.get("page")
    )
    purses = Character.visible_to(member)
    return show(
        request,
        member,
        "characters/ledger.html",
        parts=["ledger"],
        lines=lines,
        purses=purses,
        home=Home.of(member.campaign),
    )


@page()
def catalogue_page(request: HttpRequest, member: Member) -> HttpResponse:
    catalogue = Catalogue(member.campaign)
    in_play = catalogue.wares.values() if member.campaign.house.capacity else catalogue.goods()
    wares = sorted(in_play, key=lambda ware: list(Kind).index(ware.kind))
    shelves = [(kind, list(alike)) for kind, alike in groupby(wares, key=lambda ware: ware.kind)]
    return show(
        request,
        member,
        "characters/catalogue.html",
        parts=["shelves"],
        shelves=shelves,
        changed=catalogue.entries,
    )


@page(Who.OWNER)
def outfit_page(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    asked = {
        name.removeprefix("amounts."): typed
        for name, typed in request.GET.items()
        if name.startswith("amounts.") and typed
    }
    try:
        basket = shopping.outfit(character, Amounts().run_validation(asked))
        obstacles = basket.obstacles
    except (Refusal, ValidationError) as error:
        basket, obstacles = shopping.Basket(character), [problem_of(error).on_a_page()["message"]]
    held = [item for item in character.items.all() if not item.die]
    rows = (receiving.row_for(character, ware, held) for ware in basket.catalogue.goods())
    unheld = [item for item in rows if item not in held and not item.die]
    shelf = shopping.Basket(character, basket.catalogue)  # for the prices that Confirm would charge
    return show(
        request,
        member,
        "characters/outfit.html",
        parts=["limits", "goods"],
        character=character,
        basket=basket,
        load=basket.load if character.house.capacity else None,
        obstacles=obstacles,
        most_boxes=max(basket.boxes, character.supply_score),
        supply=[shelf.add(item, 0) for item in (*held, *unheld) if item.boxes is not None],
        gear=[shelf.add(item, 0) for item in held if item.boxes is None],
        more_gear=[shelf.add(item, 0) for item in unheld if item.boxes is None],
        held=held,
    )
