from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.services.database import a_write_would_wait

View = Callable[[HttpRequest], HttpResponse]


def renew_sign_in(get_response: View) -> View:
    """Push a session's end back once a day. That can be put off, so no read waits for it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES and request.user.is_authenticated:
            today = timezone.now().date().isoformat()
            if request.session.get("renewed") != today and not a_write_would_wait():
                request.session["renewed"] = today
        return response

    return middleware
