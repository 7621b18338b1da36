"""Rows that are drawn once. On each refresh of a page, nearly all are as they were."""

from collections.abc import Hashable
from functools import lru_cache
from types import SimpleNamespace
from uuid import UUID

from django import template
from django.template import Context
from django.template.loader import render_to_string

register = template.Library()
MOST_CACHED = 4096  # of a kilobyte or two each


@register.simple_tag(takes_context=True)
def cached_include(context: Context, name: str, /, **values: Hashable) -> str:
    """Include a template that sees these values alone, and so can never be stale or leak.

    Pass plain values and tuples of them. A model's instances are equal even where they differ.
    """
    return drawn(name, context["campaign"].id, **values)


@lru_cache(maxsize=MOST_CACHED)
def drawn(name: str, campaign_id: UUID, /, **values: Hashable) -> str:
    return render_to_string(name, values | {"campaign": SimpleNamespace(id=campaign_id)})
