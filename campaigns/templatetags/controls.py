"""Buttons that play an action or open a dialog, and links between pages."""

import json
from functools import cache, lru_cache
from html import escape
from typing import Any
from urllib.parse import urlencode
from uuid import UUID, uuid4

from django import template
from django.conf import settings
from django.forms.utils import flatatt
from django.middleware.csrf import get_token
from django.template import Context
from django.urls import resolve, reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.engine.action import Action
from campaigns.models.event import START_OF_THE_LOG
from campaigns.services.addresses import address_of, is_private, public_url, qr_code
from campaigns.templatetags.icons import icon

register = template.Library()
INTO_THE_DIALOG = 'hx-target="#dialog-content" hx-swap="innerHTML" aria-haspopup="dialog"'


def address(context: Context, route: str, row: Any = None) -> str:
    """Reverse one of this campaign's routes, for a row or a row's id."""
    row_ids = [getattr(row, "id", row)] if row else []
    return address_of(route, context["campaign"].id, *row_ids)


def party_of(context: Context) -> dict[str, str]:
    """At an open table, a page's buttons say which party they are for."""
    party = getattr(context.get("member"), "chosen_party", None)
    return {"job": party.key} if party else {}


@register.simple_tag(takes_context=True)
def which_party(context: Context) -> str:
    """End an address with the same."""
    return f"?{urlencode(party)}" if (party := party_of(context)) else ""


@register.simple_tag(takes_context=True)
def do(context: Context, action: str, row: Any = None, /, **values: Any) -> SafeString:
    """Make a button or a form play an action, on the row given, with these values added.

    Give `job=None` where the form has an input for that.
    """
    if values.get("job", "") is None:
        del values["job"]
    elif (party := party_of(context)) and "job" in action_named(
        action, on_a_row=bool(row)
    ).known_fields():
        values = party | values
    added = f' hx-vals="{escape(json.dumps(values, default=str))}"' if values else ""
    return SafeString(f'hx-post="{address(context, f"do-{action}", row)}"{added}')


@register.simple_tag(takes_context=True)
def submits(context: Context, action: str, row: Any = None, /, **values: Any) -> SafeString:
    """Make a form play an action, as `do` would, and give its inputs that action's bounds."""
    bounded_by(context, action, row)
    return do(context, action, row, **values)


@register.simple_tag(takes_context=True)
def bounded_by(context: Context, action: str, row: Any = None, /) -> str:
    """Give the inputs that follow an action's bounds, in a form that only its buttons submit."""
    context["form_fields"] = action_named(action, on_a_row=bool(row)).known_fields()
    return ""


@cache
def action_named(name: str, *, on_a_row: bool) -> type[Action]:
    """Ask the routes, since the list of actions is in a package above this one."""
    any_ids = [uuid4(), uuid4()] if on_a_row else [uuid4()]
    action: type[Action] = resolve(reverse(f"do-{name}", args=any_ids)).kwargs["action"]
    return action


@register.simple_tag(takes_context=True)
def opens(context: Context, dialog: str, row: Any = None, /, **query: Any) -> SafeString:
    query = query if row else party_of(context) | query
    url = address(context, f"dialog-{dialog}", row) + (f"?{urlencode(query)}" if query else "")
    return SafeString(f'type="button" hx-get="{escape(url)}" {INTO_THE_DIALOG}')


@register.simple_tag(takes_context=True)
def redraws(context: Context, /, **values: Any) -> SafeString:
    """Make a change to the inputs inside redraw their dialog, with what is chosen so far."""
    attributes = {
        "hx-get": context["request"].path,
        "hx-vals": json.dumps(party_of(context) | values),
        "hx-trigger": "change",
        "hx-include": "this",
        "hx-target": "#dialog-body",
        "hx-swap": "morph",
        "hx-sync": "this:replace",
    }
    return flatatt(attributes)


@register.simple_tag(takes_context=True)
def rule(context: Context, topic: str, title: str) -> SafeString:
    """Draw the small button that opens a mechanic's rules."""
    button = '<button class="why" {} aria-label="Rules: {}">?</button>'
    return format_html(button, opens(context, "rule", topic=topic), title)


@register.simple_tag(takes_context=True)
def place_links(context: Context) -> SafeString:
    member, here = context["member"], context["request"].path
    return links_from(here, member.campaign_id, member.is_dm, member.campaign.house.job_cycle)


@lru_cache(maxsize=1024)
def links_from(here: str, campaign_id: UUID, is_dm: bool, has_jobs: bool) -> SafeString:
    """Link to the campaign's pages. A phone has room for the first four."""
    places = [
        ("table", "fight", "Table") if is_dm else ("table", "resources", "Sheet"),
        *([("jobs", "job", "Jobs")] if has_jobs else []),
        ("roster", "roster", "Roster"),
        ("home", "home", "Home"),
        ("log", "log", "Log"),
        ("people", "players", "Players"),
        ("rules", "rules", "Rules"),
        *([("house-rules", "settings", "House rules")] if is_dm else []),
    ]
    links = (
        (address_of(route, campaign_id), icon(picture), label) for route, picture, label in places
    )
    rows = ((url, "page" if url == here else "false", *shown) for url, *shown in links)
    return format_html_join("", '<a href="{}" aria-current="{}">{}{}</a>', rows)


@register.inclusion_tag("campaigns/way_in.html", takes_context=True)
def way_in(context: Context, path: str, label: str) -> dict[str, Any]:
    """Show a link for someone else's phone, with its QR code."""
    url = public_url(context["request"], path)
    return {"url": url, "label": label, "qr_code": qr_code(url), "only_here": is_private(url)}


@register.simple_tag
def live(name: str, follows: object = "anything") -> SafeString:
    """Mark a partial as following the `log`, the `table`, a character, or `anything` changed."""
    return format_html('id="{}" data-live="{}"', name, follows)


@register.simple_tag(takes_context=True)
def table_facts(context: Context) -> SafeString:
    """Tell the scripts whose page this is."""
    request, member = context["request"], context["member"]
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        get_token(request)  # which sets the cookie
    facts = {
        "data-campaign": address(context, "table"),
        "data-user": member.user_id,
        "data-seat": member.seat,
        "data-last-event": member.last_event or START_OF_THE_LOG,
        "data-whose": context.get("whose", ""),
        "data-csrf-cookie": settings.CSRF_COOKIE_NAME,
    }
    return flatatt(facts)
