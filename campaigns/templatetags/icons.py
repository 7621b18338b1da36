"""Lucide's icons, from one sprite of those that are used."""

from functools import cache
from zlib import crc32

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString
from lucide.templatetags.lucide import lucide

register = template.Library()

# What each is called here, and in Lucide.
ICONS = {
    # Places, tabs and the route
    "checks": "dices",
    "fight": "swords",
    "home": "house",
    "invite": "user-plus",
    "job": "map",
    "log": "scroll-text",
    "more": "menu",
    "players": "armchair",
    "resources": "backpack",
    "rest": "tent",
    "roster": "users",
    "rules": "book-open",
    "screen": "tv",
    "settings": "settings",
    "site": "castle",
    # Foes and scenes
    "done": "check",
    "fortunate": "gem",
    "hazard": "wind",
    "hidden": "eye-off",
    "spell": "sparkles",
    # Emblems
    "axe": "axe",
    "bow": "bow-arrow",
    "eye": "eye",
    "feather": "feather",
    "fist": "hand-fist",
    "flame": "flame",
    "hammer": "hammer",
    "key": "key-round",
    "leaf": "leaf",
    "moon": "moon",
    "music": "music",
    "paw": "paw-print",
    "shield": "shield",
    "skull": "skull",
    "sun": "sun",
    "sword": "sword",
    "wand": "wand-sparkles",
}
SPRITE_URL = f"{settings.STATIC_URL}icons/{crc32(repr(ICONS).encode()):x}.svg"
CREDIT = "<!-- Icons from Lucide, under the ISC licence: https://lucide.dev/license -->"


def sprite() -> str:
    icons = (
        lucide(theirs, size=None, id=ours, width="100%", height="100%")
        for ours, theirs in ICONS.items()
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{CREDIT}<defs>{"".join(icons)}</defs></svg>'


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """It is only ever beside words, so screen readers pass over it."""
    if name not in ICONS:
        raise LookupError(f"The sprite has no {name}.")
    svg = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(svg, SPRITE_URL, name)


@register.simple_tag
@cache
def badge(name: str, tone: str) -> SafeString:
    """Draw an icon in a coloured ring."""
    return format_html('<span class="emblem {}">{}</span>', tone, icon(name))
