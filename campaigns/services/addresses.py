"""The addresses of pages, and those that someone else's phone can open."""

from functools import lru_cache
from urllib.parse import urlsplit
from uuid import UUID

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
MOST_ADDRESSES_CACHED = 8192


def public_url(request: HttpRequest, path: str) -> str:
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    url = request.build_absolute_uri(path)
    return f"{settings.WIFI_URL}{path}" if settings.WIFI_URL and is_private(url) else url


def is_private(url: str) -> bool:
    """Say whether an address works only on the machine that serves it."""
    return urlsplit(url).hostname in THIS_MACHINE


def qr_code(url: str) -> SafeString:
    svg = segno.make_qr(url).svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code")
    return mark_safe(svg)


@lru_cache(maxsize=MOST_ADDRESSES_CACHED)
def address_of(route: str, *ids: UUID | str) -> str:
    """Reverse a named route. A page has dozens, and they are the same on each refresh."""
    return reverse(route, args=ids)
