"""The site's own small pages."""

import sys
from dataclasses import asdict
from itertools import groupby

from django.core.exceptions import DisallowedHost
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.csrf import csrf_exempt

from campaigns.engine.problems import Problem
from campaigns.models import Member
from campaigns.pages.account import presets
from campaigns.pages.base import Context, page, show, show_problem
from legwork.actions.house_rules import SwitchQuery, preview_switch
from legwork.hosting.full_disk import DISK_FULL, is_disk_full
from rules.house import PERCENT_RANGES, PRESETS
from rules.switches import SECTIONS, SWITCHES

NO_ROOM = Problem(507, "disk_full", DISK_FULL)


@page()
def house_rules_page(request: HttpRequest, member: Member) -> HttpResponse:
    house = member.campaign.house
    values = asdict(house)
    shown = [
        {
            "key": key,
            "field": f"house_rules.{key}",
            "switch": switch,
            "value": values[key],
            "told": switch.setting(values[key]),
            "range": PERCENT_RANGES.get(key),
        }
        for section in SECTIONS
        for key, switch in SWITCHES.items()
        if switch.section == section and switch.applies(house)
    ]
    sections = [
        (name, list(alike))
        for name, alike in groupby(shown, key=lambda each: each["switch"].section)
    ]
    in_force = next((name for name, preset in PRESETS.items() if preset == house), "")
    context = {"sections": sections, "presets": presets(), "in_force": in_force}
    return show(request, member, "legwork/house_rules.html", **context)


def switch_dialog(request: HttpRequest, member: Member) -> Context:
    query = SwitchQuery(data=request.GET.dict())
    query.is_valid(raise_exception=True)
    preset = query.validated_data.get("preset", "")
    return preview_switch(member.campaign, preset) | {"preset": preset}


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError as error:
        reason = DISK_FULL if is_disk_full(error) else "The database cannot be reached."
        return HttpResponse(f"{reason}\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), "#16130f")
    app = {
        "name": "Legwork",
        "short_name": "Legwork",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
    }
    return JsonResponse(app | colours | {"icons": icons}, content_type="application/manifest+json")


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
