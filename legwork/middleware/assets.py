"""Serves the scripts without their comments, and the sprite of icons.

They are made once, in memory, so there is no build step.
"""

from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from rjsmin import jsmin

from campaigns.templatetags.icons import SPRITE_URL, sprite

Handler = Callable[[HttpRequest], HttpResponse]


@cache
def assets() -> dict[str, tuple[str, str]]:
    """Return each one's text and media type, by its address."""
    made = {SPRITE_URL: (sprite(), "image/svg+xml")}
    if settings.DEBUG:  # the files are served as they are written
        return made
    for file in settings.STATICFILES_DIRS[0].glob("js/[!.]*.js"):
        address = f"{settings.STATIC_URL}js/{file.name}"
        made[address] = jsmin(file.read_text("utf-8")), "text/javascript"
    return made


def serve_assets(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in assets():
            return get_response(request)
        text, media_type = assets()[request.path]
        kept = {"Cache-Control": f"max-age={settings.WHITENOISE_MAX_AGE}, public"}
        return HttpResponse(text, f"{media_type}; charset=utf-8", headers=kept)

    return middleware
