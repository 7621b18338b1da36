"""What every page of a campaign shares: access, rendering in parts, and dialogs."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from accounts.services.signing_in import signed_in
from campaigns.engine.access import Who, find_member, find_targets
from campaigns.engine.parties import PartyQuery, choose_party
from campaigns.engine.problems import EXPECTED, Problem, problem_of
from campaigns.models import Member

View = Callable[..., HttpResponse]
Context = dict[str, Any]
PARTS_OF_EVERY_PAGE = {
    "places": "campaigns/places.html",
    "dice_choice": "campaigns/dice_choice.html",
}


def show_problem(request: HttpRequest, problem: Problem) -> HttpResponse:
    """Render a whole page, or a note for htmx to place."""
    template = "refusal.html" if is_htmx(request) else "problem.html"
    return render(request, template, problem.on_a_page(), status=problem.status)


def explaining_problems(view: View) -> View:
    """Show an expected error as a sentence."""

    @wraps(view)
    def wrapped(request: HttpRequest, **ids: Any) -> HttpResponse:
        try:
            return view(request, **ids)
        except EXPECTED as error:
            return show_problem(request, problem_of(error))

    return wrapped


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def signed_out(request: HttpRequest) -> HttpResponse:
    message = "You are signed out. Sign in again in another tab, and nothing here is lost."
    return render(request, "refusal.html", {"message": message}, status=401)


def signed_in_view(view: View) -> View:
    @wraps(view)
    def wrapped(request: HttpRequest, **ids: Any) -> HttpResponse:
        if request.user.is_authenticated:
            response = view(request, **ids)
            response.headers.setdefault("Cache-Control", "private, no-cache")
            return response
        if is_htmx(request):
            return signed_out(request)
        return redirect_to_login(request.get_full_path())

    return explaining_problems(wrapped)


def page(who: Who = Who.ANYONE) -> Callable[[View], View]:
    """Give a view the member, and the rows that its path names, in place of their ids."""

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapped(request: HttpRequest, campaign: UUID, **parameters: Any) -> HttpResponse:
            member = find_member(signed_in(request), campaign)
            ids = {name: value for name, value in parameters.items() if isinstance(value, UUID)}
            parameters |= find_targets(member, ids, who)
            if "member" in ids:
                parameters["other"] = parameters.pop("member")
            return view(request, member, **parameters)

        return require_safe(signed_in_view(wrapped))

    return decorate


def seen_by(member: Member) -> Context:
    return {"member": member, "campaign": member.campaign, "house": member.campaign.house}


def drawn_for(member: Member, response: HttpResponse) -> HttpResponse:
    """Name the seat, so that a page drawn for another person or role can start again."""
    response["Legwork-Seat"] = member.seat
    return response


def show(
    request: HttpRequest, member: Member, template: str, parts: Sequence[str] = (), **context: Any
) -> HttpResponse:
    """Render a page or, for a live refresh, only those of its `parts` that the address names.

    A part is rendered outside any `{% if %}` around it, so offer only what this member may see.
    Pass what is costly as a callable or a lazy object, so that a part pays only for what it shows.
    """
    context |= seen_by(member)
    if not request.GET.get("parts"):
        return drawn_for(member, render(request, template, context))
    offered = PARTS_OF_EVERY_PAGE | {part: f"{template}#{part}" for part in parts}
    asked = dict.fromkeys(request.GET["parts"].split(","))
    if asked.keys() - offered.keys():
        raise Http404("This page has no such part.")
    html = "".join(render_to_string(offered[part], context, request) for part in asked)
    return drawn_for(member, HttpResponse(html))


def dialog(
    template: str,
    about: str = "",
    context: Callable[..., Context] | None = None,
    who: Who = Who.OWNER,
) -> URLPattern:
    """Route `dialogs/NAME[/ID]` to `APP/dialogs/NAME.html`, given "APP/NAME" and a model's name."""
    app, name = template.split("/")

    @page(who)
    def view(request: HttpRequest, member: Member, **rows: Any) -> HttpResponse:
        choose_party(member, PartyQuery.asked_in(request.GET), rows.values())
        extras = context(request, member, **rows) if context else {}
        whose = next((row.scope for row in rows.values()), "")
        return show(request, member, f"{app}/dialogs/{name}.html", whose=whose, **rows, **extras)

    route = f"dialogs/{name}/<uuid:{about}>" if about else f"dialogs/{name}"
    return path(route, view, name=f"dialog-{name}")
