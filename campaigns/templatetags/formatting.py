"""Filters that put figures and events into words."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple
from zlib import crc32

from django import template
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst
from django.utils.timesince import timesince

from campaigns.models import Event, Member
from rules.money import format_money
from rules.sign_ups import time_told, with_times
from rules.words import counted, dotted, listed, signed

register = template.Library()
register.filter("money", format_money)
register.filter("counted", counted)
register.filter("listed", listed)
register.filter("signed", signed)
register.simple_tag(dotted)

STRESSED = re.compile(r"\b(d(?:4|6|8|10|12|20)|none left|the last use)\b")
# The latest of these says where the count has got to. Those others are alike only word for word.
COUNTING = ("count-tracker", "restock-item")
REPEATED = ("use-item", "edit-item", "pass-day", "buy", "damage", "heal")


@register.filter
def percent(chance: Fraction | None) -> str:
    """Never round to a certainty."""
    if chance is None:
        return "too many to say"
    whole = round(chance * 100)
    return "<1%" if chance and not whole else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


@register.filter
def money_or_blank(copper: int | None) -> str:
    return "" if copper is None else format_money(copper)


@register.filter
def change_of_money(copper: int) -> str:
    return f"+{format_money(copper)}" if copper > 0 else format_money(copper)


@register.filter
def heading(words: str) -> str:
    """Begin with a capital, unless it is a die."""
    return words if re.match(r"d\d", words) else str(capfirst(words))


@register.filter
def ago(moment: datetime) -> str:
    just_now = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if just_now else f"{timesince(moment, depth=1)} ago"


@register.filter
def local_time(moment: datetime) -> SafeString:
    """static/js/times.js puts it in the reader's own zone."""
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), time_told(moment))


@register.filter
def equals(value: object, other: object) -> str:
    """Answer in the words of an ARIA state."""
    return "true" if value == other else "false"


@register.filter
def get(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping.get(key, "")


@register.filter
def sentence(event: Event) -> SafeString:
    """Return the summary with its subject and its dice in bold."""
    names = (name for name in event.characters.values() if event.summary.startswith(name))
    subject = max(names, key=len, default="")
    rest = STRESSED.sub(r"<b>\1</b>", escape(event.summary[len(subject) :]))
    rest = with_times(rest, local_time)
    return mark_safe(f"<b>{escape(subject)}</b>{rest}" if subject else rest)


@register.filter
def small_print(event: Event, member: Member) -> str:
    """Return the dice, the working, and who did it and how."""
    rolls = event.rolls_seen(by_dm=member.is_dm)
    faces = [
        f"d{sides} → {', '.join(str(roll['face']) for roll in alike)}"
        for sides, alike in groupby(rolls, key=lambda roll: roll["sides"])
    ]
    parts = [
        event.detail,
        *faces,
        "real dice" if any(roll["typed"] for roll in rolls) else "",
        "set by hand" if event.by_hand else "",
        "past the rules" if event.overridden else "",
        "only you" if event.dm_only else byline(event, member),
        f"undone by {event.undone_by}" if event.undone else "",
    ]
    return dotted(*parts)


def byline(event: Event, member: Member) -> str:
    if event.actor_id == member.id and not event.via_name:
        return ""
    by = f"by {event.actor_name} (DM)" if event.by_dm else f"by {event.actor_name}"
    return f"{by}, through {event.via_name}" if event.via_name else by


@register.filter
def undoable_by(event: Event, member: Member) -> bool:
    return event.can_be_undone and event.playable_by(member) and not event.stands_for(member)


def when_and_where(event: Event, member: Member) -> tuple[str, str]:
    """Name its job only where that could be any of several."""
    campaign = member.campaign
    party = campaign.is_open and campaign.parties_out[1:] and campaign.party_on(event.job_id)
    return ago(event.at), party.title if party else ""


def run_of(event: Event, member: Member) -> str:
    """Give small taps that are alike one name. A page folds a run of them into one line."""
    if event.undone or event.dm_only or (event.secret and member.is_dm):
        return ""
    if event.action == "next-turn":
        is_only_a_turn = ". " not in event.summary
        return "turns" if is_only_a_turn else ""
    if event.action in COUNTING:
        return f"{crc32(f'{event.action} {event.subject} {event.actor_id}'.encode()):x}"
    return f"{crc32(event.summary.encode()):x}" if event.action in REPEATED else ""


class LogLine(NamedTuple):
    id: str
    classes: str
    sentence: SafeString
    secret: str
    small_print: str
    undoable: bool
    run: str


@register.simple_tag
def log_line(event: Event, member: Member, dated: object = False) -> LogLine:
    classes = {"undone": event.undone, "dm-only": event.dm_only}
    return LogLine(
        id=str(event.id),
        classes=" ".join(name for name, applies in classes.items() if applies),
        sentence=sentence(event),
        secret=event.secret if member.is_dm else "",
        small_print=dotted(
            *when_and_where(event, member) if dated else (), small_print(event, member)
        ),
        undoable=undoable_by(event, member),
        run=run_of(event, member),
    )


@register.filter
def headline(event: Event) -> SafeString:
    """Draw the one number that a result is about: its total, or else a lone die's face."""
    if event.total is not None:
        return format_html('<span class="number">{}</span>', event.total)
    if len(event.rolls) != 1 or event.rolls[0]["secret"]:
        return SafeString()
    return format_html(
        '<span class="number">{face}<small>d{sides}</small></span>', **event.rolls[0]
    )


@register.filter
def playable_by(row: Any, member: Member) -> bool:
    return bool(row.playable_by(member))
