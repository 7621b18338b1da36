"""Marking up the rules reference."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from reference.services.grids import Grid

register = template.Library()


@register.simple_block_tag
def ruling(content: SafeString) -> SafeString:
    """Set apart a choice that Legwork made, where the authors' rules left a gap."""
    return format_html('<p class="ruling"><span class="pill">Ruling</span> {}</p>', content)


@register.inclusion_tag("reference/grid.html")
def grid(table: Grid) -> dict[str, Grid]:
    return {"table": table}
