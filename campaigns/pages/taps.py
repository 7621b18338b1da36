"""What a page's queue says about each tap that it sends, in headers. See static/js/play.js."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from campaigns.fields import Number
from campaigns.pages.base import View, signed_in_view, signed_out

LONGEST_WAIT = timedelta(days=3650)


def tap_view(view: View) -> Callable[..., HttpResponse]:
    """A tap made by someone who has since left this device waits for them to come back."""

    @wraps(view)
    def wrapped(request: HttpRequest, **ids: Any) -> HttpResponse:
        if request.headers.get("Tap-User") not in (None, str(request.user.pk)):
            return signed_out(request)
        return view(request, **ids)

    return require_POST(signed_in_view(wrapped))


def when_made(request: HttpRequest) -> datetime | None:
    """A tap gives its age and not its time, since a phone's clock may be wrong."""
    age = request.headers.get("Tap-Age")
    if age is None:
        return None
    seconds = Number(0, int(LONGEST_WAIT.total_seconds())).run_validation(age)
    return timezone.now() - timedelta(seconds=seconds)


def is_cancelled(request: HttpRequest) -> bool:
    """Say whether the page only asks what became of a tap whose reply it never got."""
    return "Tap-Cancelled" in request.headers
