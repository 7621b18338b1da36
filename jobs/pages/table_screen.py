"""The table screen: what every player may see of one party, in the room that a television has."""

from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.safestring import SafeString
from django.views.decorators.cache import never_cache

from campaigns.models import Event, Screen
from campaigns.pages.screens import screen_view
from campaigns.services.recent import AN_EVENING, PLAY, Recent
from characters.models import Character, Item
from characters.services.crowds import with_supplies_and_worn
from characters.services.forecast import pool_name
from characters.templatetags.item_rows import mark
from fights.models import Combatant
from fights.services.order import Order, company_of
from fights.templatetags.fights import badge_of, seen
from jobs.models import Job, Picture
from jobs.services.pictures import as_a_download
from rules.wares import Group

MOST_CARDS, MOST_CARDS_WITH_DICE, MOST_ROOMY_CARDS = 15, 8, 5
DICE_ON_A_ROOMY_CARD, DICE_ON_A_NARROW_CARD = 3, 2
MOST_IN_THE_ORDER = 8
MOST_ROLLS, EVENTS_SEARCHED = 3, 30
SHOWN_ELSEWHERE = ("depart", "advance", "next-turn")  # by the route, and by the order
WATCHED = (Group.AMMUNITION, Group.TORCHES, Group.RATIONS, Group.POTIONS)


class Resource(NamedTuple):
    id: UUID
    name: str
    mark: SafeString


class Card(NamedTuple):
    character: Character
    dice: list[Resource]


class Place(NamedTuple):
    name: str
    badge: SafeString
    state: str
    is_now: bool


class Showing:
    """It reads as an onlooker, and shows nothing of a sheet unless sheets are open."""

    def __init__(self, screen: Screen) -> None:
        self.party, self.reader = screen.party, screen.campaign.onlooker()
        self.reader.chosen_party = self.party if screen.campaign.is_open else None
        self.has_sheets = self.reader.reads_every_sheet
        self.job, self.order = Job.of(self.party), Order.of(self.party)

    @cached_property
    def company(self) -> list[Character]:
        everyone = self.order.company if self.order else company_of(self.party)
        return [each for each in everyone if each.on_job or not each.dead]

    @property
    def is_crowded(self) -> bool:
        return len(self.company) > MOST_ROOMY_CARDS

    @cached_property
    def cards(self) -> list[Card]:
        shown = self.company[:MOST_CARDS]
        has_dice = self.has_sheets and len(shown) <= MOST_CARDS_WITH_DICE
        held = with_supplies_and_worn(shown).held if has_dice else {}
        rolled = {event.subject for event in self.rolls}
        most = DICE_ON_A_NARROW_CARD if self.is_crowded else DICE_ON_A_ROOMY_CARD
        return [Card(each, dice_to_watch(held.get(each, []), rolled, most)) for each in shown]

    def others(self) -> int:
        return len(self.company) - len(self.cards)

    @cached_property
    def in_the_fight(self) -> list[Combatant]:
        """Where they do not all fit, begin with whoever's turn it is."""
        if self.order is None:
            return []
        standing = [e for e in self.order.in_sight if e.takes_turns or e == self.order.present]
        if len(standing) <= MOST_IN_THE_ORDER or self.order.present not in standing:
            return standing
        now = standing.index(self.order.present)
        return standing[now:] + standing[:now]

    def places(self) -> list[Place]:
        order = self.order
        return (
            [self.place(order, e) for e in self.in_the_fight[:MOST_IN_THE_ORDER]] if order else []
        )

    def place(self, order: Order, combatant: Combatant) -> Place:
        is_closed = combatant.character is not None and not self.has_sheets
        return Place(
            str(combatant),
            SafeString() if is_closed else badge_of(combatant),
            "" if combatant.character else seen(order, combatant).state,
            combatant == order.present,
        )

    def later(self) -> int:
        return max(0, len(self.in_the_fight) - MOST_IN_THE_ORDER)

    @cached_property
    def rolls(self) -> list[Event]:
        latest = Recent(self.reader, EVENTS_SEARCHED).events
        this_evening = (each for each in latest if timezone.now() - each.at < AN_EVENING)
        return [each for each in this_evening if self.is_for_the_table(each)][:MOST_ROLLS]

    def is_for_the_table(self, event: Event) -> bool:
        """A foe's dice are secret, but what its attack did is not."""
        if event.undone or event.undoes:
            return False
        is_play = event.action in PLAY and event.action not in SHOWN_ELSEWHERE
        return bool(event.rolls_seen(by_dm=False)) or (is_play and self.has_sheets)


def dice_to_watch(items: list[Item], rolled: set[str], most: int) -> list[Resource]:
    """Choose what was just rolled, then what any job eats, and then what is nearest to empty."""

    def need(item: Item) -> tuple[bool, bool, int]:
        return f"item:{item.id}" not in rolled, item.ware.group not in WATCHED, item.uses.mean

    resources = [each for each in items if each.runs_out and (each.amount or not each.improvised)]
    by_need = sorted(resources, key=need)
    chosen = (each for each in resources if each in by_need[:most])
    return [Resource(each.id, pool_name(each), mark(each)) for each in chosen]


@never_cache
@screen_view
def screen_page(request: HttpRequest, screen: Screen) -> HttpResponse:
    showing = Showing(screen)
    context = {"screen": screen, "showing": showing, "job": showing.job}
    response = render(request, "jobs/table_screen.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@screen_view
def screen_picture(request: HttpRequest, screen: Screen, picture: UUID) -> HttpResponseBase:
    return as_a_download(request, Picture.find(screen.campaign.onlooker(), picture))
