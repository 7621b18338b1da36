"""Slots, features, attacks and death saves as a sheet shows them."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from characters.models import Power, Tracker
from characters.services import damage
from rules.dying import ENOUGH, DeathSaves
from rules.features import takes_an_amount
from rules.powers import PowerKind
from rules.words import dotted, ordinal, signed

register = template.Library()


class Tile(NamedTuple):
    id: str
    name: str
    label: str
    left: str
    mark: SafeString
    is_slots: bool
    takes_an_amount: bool


@cache
def pips(left: int, most: int, tone: str = "") -> SafeString:
    """A spent one is hollow. The words for it go on whatever holds them."""
    dots = SafeString('<i class="full"></i>' * left + "<i></i>" * (most - left))
    return format_html('<span class="pips {}" aria-hidden="true">{}</span>', tone, dots)


def in_order(trackers: Iterable[Tracker]) -> list[Tracker]:
    """Return the spells and powers: slots by level, then pact slots, then features."""
    powers = (each for each in trackers if each.is_a_power)
    return sorted(powers, key=lambda each: (not each.slot_level, each.pact, each.slot_level or 0))


def label_of(tracker: Tracker) -> str:
    if not tracker.slot_level:
        return tracker.name
    return f"Pact, {ordinal(tracker.slot_level)}" if tracker.pact else ordinal(tracker.slot_level)


def tile(tracker: Tracker) -> Tile:
    by_amount = takes_an_amount(tracker.feature, tracker.maximum)
    count = format_html("<b>{} / {}</b>", tracker.value, tracker.maximum)
    return Tile(
        id=str(tracker.id),
        name=tracker.name,
        label=label_of(tracker),
        left=f"{tracker.value} of {tracker.maximum} left",
        mark=count if by_amount else pips(tracker.value, tracker.maximum),
        is_slots=bool(tracker.slot_level),
        takes_an_amount=by_amount,
    )


@register.filter
def tiles(trackers: Iterable[Tracker]) -> tuple[Tile, ...]:
    return tuple(map(tile, in_order(trackers)))


@register.filter
def tally(saves: DeathSaves) -> SafeString:
    return format_html(
        '<span class="tally"><span>Passed {} {}</span> <span>Failed {} {}</span></span>',
        saves.successes,
        pips(saves.successes, ENOUGH, "good"),
        saves.failures,
        pips(saves.failures, ENOUGH, "poor"),
    )


@register.filter
def power_figures(power: Power) -> str:
    blow = damage.of_power(power)
    if power.kind is PowerKind.EXTRA:
        return f"+{blow}"
    if power.kind is PowerKind.SAVE:
        return dotted(f"{(power.saving_throw or '').upper()} save, DC {power.save_dc}", blow)
    return dotted(f"{signed(power.attack_bonus or 0)} to hit", blow)


register.filter("in_order", in_order)
