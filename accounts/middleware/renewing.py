from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]


def renew_sign_in(get_response: View) -> View:
    """Push a session's end back on the first use of each day, and not on every request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.SESSION_COOKIE_NAME in request.COOKIES and request.user.is_authenticated:
            today = timezone.now().date().isoformat()
            if request.session.get("renewed") != today:
                request.session["renewed"] = today
        return get_response(request)

    return middleware
