"""Items and wares in words."""

from django import template

from characters.models import Carrier, Item
from characters.services.receiving import most_of
from characters.services.shopping import BasketLine
from characters.templatetags.item_rows import item_row, verb_for
from rules.house import HouseRules
from rules.money import format_money
from rules.resources import ResourceDie
from rules.wares import Kind, Ware
from rules.words import dotted

register = template.Library()
register.simple_tag(item_row, name="row_of")
register.filter("verb_for", verb_for)
register.filter("most_of", most_of)
register.filter("in_boxes", Ware.held_in_boxes)
register.filter("on_a_die", Ware.held_on_a_die)
register.filter("items_seen_by", Carrier.items_seen_by)


@register.filter
def price_tag(ware: Ware, house: HouseRules) -> str:
    if ware.held_in_boxes(house):
        return f"{format_money(ware.box_price or 0)} a box"
    if not ware.wage:
        return format_money(ware.price)
    wage = f"{format_money(ware.wage)} a day"
    return f"{format_money(ware.price)}, and {wage}" if ware.price else wage


@register.filter
def line_price(line: BasketLine) -> str:
    if line.item.boxes is not None:
        return f"{format_money(line.each)} a box"
    uses = line.item.per_purchase
    return f"{format_money(line.each)} for {uses} uses" if uses > 1 else format_money(line.each)


@register.filter
def weight_tag(ware: Ware, house: HouseRules) -> str:
    if ware.holds and house.capacity:
        return f"{'carries' if ware.kind is Kind.CARRIER else 'holds'} {ware.holds}"
    if not house.capacity or ware.held_in_boxes(house) or ware.held_on_a_die(house):
        return ""
    return f"weighs {ware.weight}" + (", the first free" if ware.first_free else "")


@register.filter
def figures(ware: Ware, house: HouseRules) -> str:
    on_die = ware.held_on_a_die(house)
    parts = [
        "on a die" if on_die else "",
        "precious" if on_die and ware.precious else "",
        f"made with {ware.tool}" if on_die and house.uses_tools and ware.tool else "",
        f"heals {ware.heals}" if ware.heals else "",
        ware.damage,
        *(each.label for each in ware.properties),
        f"AC {ware.ac}" if ware.ac else "",
        weight_tag(ware, house),
        f"{ware.stock} in stock" if ware.stock is not None else "",
    ]
    return dotted(*parts)


@register.filter
def outfit_field(item: Item, held: list[Item]) -> str:
    return f"amounts.{item.id if item in held else item.name}"


@register.filter
def carried_goods(item: Item) -> str:
    return item.goods(item.carried)


@register.filter
def or_a_practice_die(left: ResourceDie | None) -> ResourceDie:
    return left or ResourceDie.D6
