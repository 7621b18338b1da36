"""What is shown when no view can answer."""

import sys

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from campaigns.engine.problems import Problem
from campaigns.pages.base import show_problem
from legwork.hosting.full_disk import is_disk_full
from legwork.middleware.request_size import NO_ROOM


def explain(request: HttpRequest, problem: Problem) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(problem.as_json(), status=problem.status)
    return show_problem(request, problem)


@csrf_exempt
def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return explain(request, Problem(404, "not_found", "There is nothing at this address."))


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    if is_disk_full(exception):  # Django takes a sign-in that it cannot save for a bad request
        return explain_plainly(request, NO_ROOM)
    if isinstance(exception, DisallowedHost):
        sentence = "This server answers only at the address in its LEGWORK_URL setting."
        return explain(request, Problem(400, "invalid", sentence))
    return explain(
        request, Problem(400, "invalid", "The request is too large, or could not be read.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    unforeseen = Problem(500, "server_error", "Something went wrong on the server. Try again.")
    return explain_plainly(request, NO_ROOM if is_disk_full(sys.exception()) else unforeseen)


def explain_plainly(request: HttpRequest, problem: Problem) -> HttpResponse:
    """Render nothing: whatever failed may be what a template needs."""
    if request.path.startswith("/api/"):
        return JsonResponse(problem.as_json(), status=problem.status)
    return HttpResponse(problem.message, "text/plain", status=problem.status)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return explain(
        request, Problem(403, "forbidden", "This page is out of date. Reload it, and try again.")
    )
