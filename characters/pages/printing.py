"""A character on paper: one page, unless their things or notes need more."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.pages.base import page, show
from characters.models import Character, Item, Tracker
from characters.pages.sheet import Sheet
from characters.templatetags.item_rows import blurb, weapon_figures
from characters.templatetags.powers import in_order, power_figures
from rules import checks, dying, improvising, resources, supply
from rules.abilities import Ability
from rules.house import HouseRules
from rules.resources import ResourceDie
from rules.words import dotted, listed

MOST_BOXES_IN_A_ROW = 12
ROWS_ON_A_PAGE = 26
LETTERS_IN_A_ROW = 110
FEWEST_BLANKS, MOST_BLANKS = 1, 6


@dataclass(frozen=True)
class Mark:
    """A box for a pencil. It is `held` if it is where the character stands now."""

    label: str = ""
    held: bool = False


@dataclass(frozen=True)
class PrintedLine:
    name: str = ""
    note: str = ""
    marks: tuple[Mark, ...] = ()


def ladder(steps: list[ResourceDie], now: ResourceDie | None = None) -> tuple[Mark, ...]:
    return tuple(Mark(step, step is now) for step in steps if step is not ResourceDie.EMPTY)


def supply_boxes(boxes: int) -> tuple[Mark, ...]:
    return tuple(Mark(supply.die_for(number), number <= boxes) for number in supply.BOX_COUNTS)


def tally(name: str, left: int, most: int, note: str = "") -> PrintedLine:
    if most > MOST_BOXES_IN_A_ROW:
        return PrintedLine(name, dotted(f"{left:,} of {most:,}", note))
    return PrintedLine(name, note, tuple(Mark(held=number < left) for number in range(most)))


def resource_line(item: Item, house: HouseRules) -> PrintedLine:
    ware = item.ware
    notes = [
        f"×{item.amount:,}" if item.face is None else "",
        "empty" if item.die is ResourceDie.EMPTY else "",
        weapon_figures(item) if ware.damage else "",
        f"AC {ware.ac}" if ware.ac else "",
        f"heals {ware.heals}" if ware.heals else "",
    ]
    note = dotted(*notes)
    if item.die is None:
        return PrintedLine(item.name, note, () if item.boxes is None else supply_boxes(item.boxes))
    # Durability, and a die from before the rule changed, keep a last use that the table lacks.
    whole = item.improvised or item.die is ResourceDie.LAST_USE
    steps = list(reversed(improvising.DURABILITIES)) if whole else resources.ladder(house)
    return PrintedLine(item.name, note, ladder(steps, item.die))


def death_saves(character: Character) -> list[PrintedLine]:
    if character.hp and not character.class_levels:
        return []
    return [
        tally("Death saves passed", character.death_successes, dying.ENOUGH),
        tally("Death saves failed", character.death_failures, dying.ENOUGH),
    ]


def tallies(trackers: Iterable[Tracker], house: HouseRules) -> list[PrintedLine]:
    return [tally(e.name, e.value, e.maximum, e.refresh.label_under(house)) for e in trackers]


def points(character: Character) -> list[PrintedLine]:
    house = character.house
    pools = [
        ("Retrieval", house.has_retrieval_points, character.retrieval_points, Ability.STR),
        ("Crafting", house.has_crafting_points, character.crafting_points, Ability.INT),
    ]
    return [
        tally(f"{name} points", left, resources.point_pool(character.modifier(ability)))
        for name, played, left, ability in pools
        if played
    ]


def counters(sheet: Sheet) -> list[PrintedLine]:
    character = sheet.character
    return [
        *(tally(f"Hit Dice, d{pool.sides}", pool.left, pool.total) for pool in character.pools),
        tally("Exhaustion", character.exhaustion, checks.MOST_EXHAUSTION),
        *death_saves(character),
        *points(character),
        *tallies(sheet.own_trackers(), character.house),
    ]


def rows_taken_by(notes: str) -> int:
    """Estimate, with one for the heading."""
    rows = sum(1 + len(line) // LETTERS_IN_A_ROW for line in notes.splitlines())
    return rows + 1 if notes else 0


@page()
def print_page(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    sheet, house = Sheet(character), character.house
    stocks = [resource_line(item, house) for item in sheet.items if item.runs_out]
    gear = [PrintedLine(power.name, power_figures(power)) for power in sheet.powers]
    gear += [PrintedLine(item.name, blurb(item)) for item in sheet.items if not item.runs_out]
    features = tallies(in_order(sheet.trackers), house)
    spare = ROWS_ON_A_PAGE - len(stocks) - len(gear) // 2  # gear is in two columns
    if features:  # as are they, under a heading
        spare -= 1 + (len(features) + 1) // 2
    if (notes := rows_taken_by(character.notes)) <= spare:  # longer ones run on regardless
        spare -= notes
    blanks = max(FEWEST_BLANKS, min(MOST_BLANKS, spare // 2))
    blank = PrintedLine(marks=supply_boxes(0) if house.supply else ladder(resources.ladder(house)))
    return show(
        request,
        member,
        "characters/print.html",
        character=character,
        sheet=sheet,
        low_faces=listed(range(1, resources.DROPS_ON + 1), "or"),
        resources=stocks + [blank] * blanks,
        gear=gear + [PrintedLine()] * (2 * blanks - len(gear) % 2),
        features=features,
        counters=[*counters(sheet), PrintedLine()],
    )
