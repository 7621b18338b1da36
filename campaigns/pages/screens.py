"""The ways in for a table screen: its short code, its link and its stream."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from rest_framework.exceptions import Throttled

from accounts.services.rate_limits import count_request
from campaigns.live.news import Listener
from campaigns.live.stream import begin_stream
from campaigns.models import Screen
from campaigns.models.event import START_OF_THE_LOG
from campaigns.pages.base import View, explaining_problems

TRIES_FROM_AN_ADDRESS, TRIES_IN_ALL = "10/min", "300/min"
NO_SUCH_CODE = "That code is wrong, used, or over ten minutes old. Ask your DM for a new one."
TOO_MANY_TRIES = "There have been too many tries. Wait a minute, and try again."
NO_SUCH_SCREEN = "This table screen has been revoked, or its link is cut short."


def screen_view(view: Callable[..., Any]) -> View:
    """Give a view the screen that its link names. Whoever is signed in makes no difference."""

    @wraps(view)
    def wrapped(request: HttpRequest, key: str, **ids: Any) -> Any:
        screen = Screen.objects.select_related("campaign").filter(key=key.lower()).first()
        if screen is None:
            return code_form(request, NO_SUCH_SCREEN, status=404)
        return view(request, screen, **ids)

    return require_safe(explaining_problems(wrapped))


@screen_view
def stream(request: HttpRequest, screen: Screen) -> HttpResponse:
    latest = screen.campaign.events.values_list("number", flat=True).last()
    return begin_stream(request, Listener.of_a_screen(screen, latest or 0), START_OF_THE_LOG)


def code_form(request: HttpRequest, message: str = "", status: int = 200) -> HttpResponse:
    return render(request, "campaigns/screen_code.html", {"message": message}, status=status)


@never_cache
def code_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return code_form(request)
    try:
        count_request(f"screen {request.META.get('REMOTE_ADDR')}", TRIES_FROM_AN_ADDRESS)
        count_request("screens", TRIES_IN_ALL)
    except Throttled:
        return code_form(request, TOO_MANY_TRIES, status=429)
    screen = spend(request.POST.get("code", ""))
    return redirect(screen) if screen else code_form(request, NO_SUCH_CODE, status=400)


def spend(typed: str) -> Screen | None:
    """Of two that type a code at once, the update lets in only one."""
    code = "".join(filter(str.isalnum, typed)).upper()
    waiting = Screen.objects.filter(code=code, code_expires__gt=timezone.now())
    screen = waiting.first() if code else None
    return screen if screen and waiting.update(code="") else None
