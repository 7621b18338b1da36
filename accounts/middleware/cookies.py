"""Browsers keep cookies by host and not by port, so each installation names its own."""

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse

from accounts.middleware.renewing import View


class Messages(CookieStorage):
    cookie_name = f"{settings.COOKIE_PREFIX}_messages"


def adopt_old_cookies(get_response: View) -> View:
    """Take over a sign-in under Django's usual names. They may be another app's, so they stay."""
    renamed = {"sessionid": settings.SESSION_COOKIE_NAME, "csrftoken": settings.CSRF_COOKIE_NAME}

    def middleware(request: HttpRequest) -> HttpResponse:
        cookies = request.COOKIES
        adopted = {
            new: cookies[old]
            for old, new in renamed.items()
            if old in cookies and new not in cookies
        }
        cookies.update(adopted)
        response = get_response(request)
        for name, value in adopted.items():
            if name not in response.cookies:  # where it has been replaced, or found wanting
                response.set_cookie(
                    name,
                    value,
                    max_age=settings.SESSION_COOKIE_AGE,
                    secure=settings.SESSION_COOKIE_SECURE,
                    httponly=name == settings.SESSION_COOKIE_NAME,
                    samesite="Lax",
                )
        return response

    return middleware


def never_clear_the_sign_in(get_response: View) -> View:
    """Leave a spent cookie alone: it opens nothing, and another tab may just have replaced it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value:
            del response.cookies[cookie.key]
        return response

    return middleware
