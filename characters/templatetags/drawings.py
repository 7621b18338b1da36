"""Dice, emblems, bars and charts, as SVG. Each has its figures in words beside it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.templatetags.icons import badge
from characters.models import Character
from rules.capacity import Load
from rules.odds import Uses
from rules.resources import LADDER, ResourceDie

register = template.Library()
CHART_WIDTH, CHART_HEIGHT = 300, 60


@register.filter
@cache
def die(face: ResourceDie) -> SafeString:
    svg = '<svg class="die {0}" role="img" aria-label="{1}"><use href="#die-{0}"/></svg>'
    return format_html(svg, face, face.label)


@register.filter
def emblem(character: Character) -> SafeString:
    return badge(*character.look)


@register.simple_tag
def ladder_of_dice() -> SafeString:
    return format_html_join("", "{}", ([die(face)] for face in reversed(LADDER[1:])))


def tone_of(share: float) -> str:
    return "good" if share >= 0.6 else "fair" if share > 1 / 3 else "poor"


def stacked(parts: Sequence[tuple[str, float]], mark: float | None = None) -> SafeString:
    """Draw shares of a bar end to end, and a line across it."""
    rows, start = [], 0.0
    for tone, share in parts:
        rows.append((tone, f"{start:.1%}", f"{share:.1%}"))
        start += share
    if mark is not None:
        rows.append(("mark", f"{mark:.1%}", "2"))
    rects = format_html_join("", '<rect class="{}" x="{}" width="{}" height="100%"/>', rows)
    return format_html('<svg class="bar" aria-hidden="true">{}</svg>', rects)


@register.simple_tag
def bar(value: float | Fraction | None, most: int = 1) -> SafeString:
    share = min(1.0, float(value or 0) / (most or 1))
    return stacked([(tone_of(share), share)])


@register.simple_tag
def gauge(value: int, aim: int, most: int) -> SafeString:
    return stacked([("poor" if value > aim else "good", value / (most or 1))], aim / (most or 1))


@register.simple_tag
def load_bar(load: Load) -> SafeString:
    most = max(load.total, load.capacity)
    parts = [("boxes", load.boxes / most), ("gear", load.gear / most), ("coin", load.coin / most)]
    return stacked(parts, load.capacity / most if load.excess else None)


@register.simple_tag
def columns(
    heights: Sequence[Fraction], label: str, tones: Sequence[str], line: float = 0
) -> SafeString:
    """Draw heights from 0 to 1, with a dashed line across at `line`."""
    step = CHART_WIDTH / len(heights)
    rows = (
        (
            tone,
            f"{index * step:.1f}",
            f"{CHART_HEIGHT * (1 - height):.1f}",
            f"{step * 0.8:.1f}",
            f"{CHART_HEIGHT * height:.1f}",
        )
        for index, (height, tone) in enumerate(zip(map(float, heights), tones, strict=True))
    )
    rects = format_html_join("", '<rect class="{}" x="{}" y="{}" width="{}" height="{}"/>', rows)
    across = (
        format_html('<path d="M0 {}h{}"/>', CHART_HEIGHT * (1 - line), CHART_WIDTH) if line else ""
    )
    svg = '<svg class="chart" role="img" aria-label="{}" viewBox="0 0 {} {}">{}{}</svg>'
    return format_html(svg, label, CHART_WIDTH, CHART_HEIGHT, rects, across)


@register.inclusion_tag("characters/uses_chart.html")
def uses_chart(uses: Uses, unit: str) -> dict[str, object]:
    chances = uses.distribution()[1:]
    tallest, surely = max(chances), uses.nine_in_ten
    tones = ["poor" if n < surely else "good" for n in range(1, len(chances) + 1)]
    heights = [chance / tallest for chance in chances]
    return {"uses": uses, "unit": unit, "heights": heights, "tones": tones, "most": len(chances)}
