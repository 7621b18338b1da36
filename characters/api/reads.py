"""Reading sheets, items, home and the odds through the API."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase

from campaigns.engine.reads import Bulky, read
from campaigns.models import Member
from campaigns.services.downloads import csv_download
from characters.models import (
    Carrier,
    Character,
    Effect,
    Home,
    Item,
    LedgerLine,
    Power,
    Project,
    Tracker,
)
from characters.models.catalogue import Catalogue
from characters.serializers import (
    CarrierSerializer,
    CharacterSerializer,
    EffectSerializer,
    HomeSerializer,
    ItemSerializer,
    LedgerLineSerializer,
    NameSerializer,
    PowerSerializer,
    ProjectSerializer,
    TrackerSerializer,
    WareSerializer,
)
from characters.services.crowds import how_many_fit, one_by_one
from rules.wares import Ware


@read("characters", CharacterSerializer, many=True, bulky=Bulky(how_many_fit, one_by_one))
def list_characters(member: Member) -> QuerySet[Character]:
    """List the sheets that you may read. With no `limit`, a page ends by 2,500 items."""
    return Character.visible_to(member)


@read("characters/{character}", CharacterSerializer)
def get_character(member: Member, character: Character) -> Character:
    """Show a sheet."""
    return character


@read("roster", NameSerializer, many=True)
def list_roster(member: Member) -> QuerySet[Character]:
    """List every character's name and id, even where sheets are closed."""
    return Character.known_to(member)


@read("characters/{character}/items", ItemSerializer, many=True)
def list_items(member: Member, character: Character) -> QuerySet[Item]:
    """List a character's items."""
    return Item.visible_to(member).filter(character=character)


@read("items/{item}", ItemSerializer)
def get_item(member: Member, item: Item) -> Item:
    """Show an item."""
    return item


@read("trackers/{tracker}", TrackerSerializer)
def get_tracker(member: Member, tracker: Tracker) -> Tracker:
    """Show a tracker."""
    return tracker


@read("effects/{effect}", EffectSerializer)
def get_effect(member: Member, effect: Effect) -> Effect:
    """Show an effect."""
    return effect


@read("powers/{power}", PowerSerializer)
def get_power(member: Member, power: Power) -> Power:
    """Show an attack that is no item, or named extra dice."""
    return power


@read("projects", ProjectSerializer, many=True)
def list_projects(member: Member) -> QuerySet[Project]:
    """List the projects that are under way, on the sheets that you may read."""
    return Project.visible_to(member)


@read("carriers", CarrierSerializer, many=True)
def list_carriers(member: Member) -> QuerySet[Carrier]:
    """List the hirelings, mules and carts."""
    return Carrier.visible_to(member).prefetch_related("items")


@read("carriers/{carrier}", CarrierSerializer)
def get_carrier(member: Member, carrier: Carrier) -> Carrier:
    """Show a carrier and its load."""
    return carrier


@read("home", HomeSerializer)
def get_home(member: Member) -> Home:
    """Show home: the party purse, the stash and the table's lists."""
    return Home.of(member.campaign)


@read("catalogue", WareSerializer, many=True)
def list_catalogue(member: Member) -> list[Ware]:
    """List this campaign's catalogue, which is also its shop."""
    return list(Catalogue(member.campaign).wares.values())


@read("ledger", LedgerLineSerializer, many=True, name_field="holder")
def list_ledger(member: Member) -> QuerySet[LedgerLine]:
    """List every change of money, oldest first. `name` filters by whose purse it is."""
    return LedgerLine.visible_to(member)


@read("ledger.csv", media_type="text/csv")
def download_ledger(request: HttpRequest, member: Member) -> HttpResponseBase:
    """Download the ledger as CSV, in copper."""
    heading = ["at", "purse", "kind", "memo", "copper", "debt", "job"]
    rows = (
        [
            line.at.isoformat(timespec="seconds"),
            line.holder,
            line.kind,
            line.memo,
            line.copper,
            line.debt,
            line.job_id,
        ]
        for line in LedgerLine.visible_to(member).iterator()
    )
    return csv_download(f"{member.campaign.name} ledger", heading, rows)
