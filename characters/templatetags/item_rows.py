"""Items as a sheet shows them. Loops get ready-made strings, which keeps the pages quick."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from characters.models import Character, Item
from characters.services import checks, damage
from characters.services.days import lives_on_rations
from characters.services.forecast import Prospect, pool_name, sheet_prospects
from characters.templatetags.drawings import die
from rules import supply
from rules.wares import Group, Kind, Ware
from rules.words import counted, dotted, signed

HOW_HELD = {Kind.ARMOUR: "worn", Kind.WEAPON: "in hand", Kind.SHIELD: "in hand"}
PLENTY = 15  # uses, which is a d10's worth
LOW, THE_LAST = "Low: may not last the job", "The last one"


class Tap(NamedTuple):
    action: str
    verb: str
    is_usual: bool = False


class Box(NamedTuple):
    number: int
    full: bool


class ItemRow(NamedTuple):
    id: str
    name: str
    mark: SafeString
    blurb: str
    warning: str
    taps: tuple[Tap, ...]
    wants_more: bool
    can_buy: bool
    boxes: tuple[Box, ...]


def item_rows(character: Character | None, items: Sequence[Item]) -> list[ItemRow]:
    """Items that stand in for each other must come together, or each will seem to be all."""
    prospects = sheet_prospects(character, items) if character else {}
    return [row_for(item, prospects.get(pool_name(item))) for item in items]


def row_for(item: Item, prospect: Prospect | None) -> ItemRow:
    is_low = bool(item.amount and prospect and prospect.doubtful and not item.improvised)
    warning = THE_LAST if is_low and item.uses.mean == 1 else LOW
    return ItemRow(
        id=str(item.id),
        name=item.name,
        mark=mark(item),
        blurb=blurb(item, is_low=is_low),
        warning=warning if is_low else "",
        taps=tuple(taps(item)),
        wants_more=item.runs_out and not (item.amount or item.improvised or item.is_flashback),
        can_buy=bool(is_low and item.character and item.character.party.shop_open),
        boxes=tuple(boxes(item)) if item.character else (),
    )


def item_row(item: Item) -> ItemRow:
    """More stock can only help, so the rest of the sheet is loaded only for a row in doubt."""
    (row,) = item_rows(item.character, [item])
    if row.warning and item.character:
        others = item.character.items.exclude(id=item.id)
        return item_rows(item.character, [item, *others])[0]
    return row


def mark(item: Item) -> SafeString:
    """Draw its die or, for what is counted and runs out, the count."""
    if item.face:
        return die(item.face)
    count = '<span class="count">×{}</span>'
    return format_html(count, item.amount) if item.runs_out else SafeString()


def taps(item: Item) -> list[Tap]:
    recovery = [Tap("recover-item", "Recover")] if item.recoverable else []
    if not item.amount:
        return [Tap("delete-item", "Discard")] if item.improvised else recovery
    if item.improvised:
        weapon = Tap("hit", "Damage", is_usual=True)
        return [weapon if item.ware.damage else Tap("use-item", "Took a hit", is_usual=True)]
    if item.runs_out:
        return [*recovery, Tap("use-item", verb_for(item), is_usual=True)]
    return [Tap("attack", "Attack"), Tap("hit", "Damage")] if item.ware.damage else []


def verb_for(item: Item) -> str:
    return "Eat" if item.is_food else "Drink" if item.ware.group is Group.POTIONS else "Use"


def blurb(item: Item, *, is_low: bool = False) -> str:
    ware = item.ware
    how_much = how_long(item) if item.runs_out else how_many(item)
    parts = [
        "" if is_low else how_much,
        "improvised" if item.improvised else "",
        weapon_figures(item) if ware.damage and item.character else "",
        f"heals {ware.heals}" if ware.heals else "",
        f"shoots {ware.shoots.lower()}" if ware.shoots else "",
        worn_figures(ware) if ware.works_when_worn else "",
        f"holds {ware.holds}" if ware.holds and item.house.capacity else "",
        "used in this fight" if item.marked else "",
        meals(item.character) if item.is_food and item.character else "",
        HOW_HELD.get(ware.kind, "equipped") if item.is_worn and not item.improvised else "",
        on_carrier(item) if item.carried else "",
    ]
    return dotted(*parts)


def how_many(item: Item) -> str:
    return "" if item.amount == 1 else f"×{item.amount:,}"


def worn_figures(ware: Ware) -> str:
    ac = ware.ac + ware.ac_bonus
    figure = str(ac) if ware.ac and ware.kind is not Kind.SHIELD else signed(ac)
    return dotted(
        f"AC {figure}" if ac else "",
        f"saves {signed(ware.save_bonus)}" if ware.save_bonus else "",
        f"checks {signed(ware.check_bonus)}" if ware.check_bonus else "",
    )


def meals(eater: Character) -> str:
    if not lives_on_rations(eater):
        return "eaten as days pass on a job"
    return "today’s meal is eaten" if eater.fed_today else "eaten as days pass"


def on_carrier(item: Item) -> str:
    part = item.told(item.carried) if item.carried < item.pieces else "all"
    return f"{part} on {item.carrier}"


def how_long(item: Item) -> str:
    """The exact odds are in the item's dialog."""
    uses = item.uses
    if not item.amount:
        return "Broken" if item.improvised else "None left"
    left = counted(uses.mean, item.unit) if item.is_food or item.improvised else uses.mean
    if not uses.steps:
        return THE_LAST if uses.sure == 1 else f"{left} left"
    return "Plenty" if uses.mean >= PLENTY else f"About {left} left"


def weapon_figures(item: Item) -> str:
    wielder = item.character
    if wielder is None:
        return ""
    return f"{signed(checks.attack_bonus(wielder, item))} to hit, {damage.of_weapon(wielder, item)}"


def boxes(item: Item) -> list[Box]:
    """A tap on a full box rubs it out with those after it. One on an empty box buys up to it."""
    if item.boxes is None:
        return []
    return [Box(n, n <= item.boxes) for n in supply.BOX_COUNTS]
