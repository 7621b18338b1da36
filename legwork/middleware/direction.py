"""Mends right-to-left names in every finished page. See campaigns/templatetags/direction.py."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from campaigns.templatetags.direction import in_order

View = Callable[[HttpRequest], HttpResponse]


def keep_words_in_order(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html") and not response.streaming:
            response.content = in_order(response.content.decode())
        return response

    return middleware
