"""Buttons that play an action or open a dialog, and the inputs of their forms."""

import json
from collections.abc import Iterable, Mapping
from html import escape
from secrets import token_urlsafe
from typing import Any
from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.forms.utils import flatatt
from django.middleware.csrf import get_token
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts.middleware.receipts import KEY_FIELD
from campaigns.services.addresses import address_of, is_private, public_url, qr_code

register = template.Library()
INTO_THE_DIALOG = 'hx-target="#dialog-content" hx-swap="innerHTML" aria-haspopup="dialog"'


def address(context: Context, route: str, row: Any = None) -> str:
    """Reverse one of this campaign's routes, for a row or a row's id."""
    row_ids = [getattr(row, "id", row)] if row else []
    return address_of(route, context["campaign"].id, *row_ids)


@register.simple_tag(takes_context=True)
def do(context: Context, action: str, row: Any = None, /, **values: Any) -> SafeString:
    """Make a button or a form play an action, on the row given, with these values added."""
    added = f' hx-vals="{escape(json.dumps(values, default=str))}"' if values else ""
    return SafeString(f'hx-post="{address(context, f"do-{action}", row)}"{added}')


@register.simple_tag(takes_context=True)
def opens(context: Context, dialog: str, row: Any = None, /, **query: Any) -> SafeString:
    url = address(context, f"dialog-{dialog}", row) + (f"?{urlencode(query)}" if query else "")
    return SafeString(f'type="button" hx-get="{escape(url)}" {INTO_THE_DIALOG}')


@register.simple_tag(takes_context=True)
def redraws(context: Context, /, **values: Any) -> SafeString:
    """Make a change to the inputs inside redraw their dialog, with what is chosen so far."""
    attributes = {
        "hx-get": context["request"].path,
        "hx-vals": json.dumps(values),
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
def place(context: Context, route: str, label: str) -> SafeString:
    url = address(context, route)
    current = "page" if context["request"].path == url else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', url, current, label)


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
        "data-whose": context.get("whose", ""),
        "data-csrf-cookie": settings.CSRF_COOKIE_NAME,
    }
    return flatatt(facts)


@register.simple_tag(takes_context=True)
def form_keys(context: Context) -> SafeString:
    """Begin a plain form: its CSRF token, and the key by which a repeat of it is known."""
    keys = {"csrfmiddlewaretoken": get_token(context["request"]), KEY_FIELD: token_urlsafe()}
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', keys.items())


@register.inclusion_tag("controls/field.html")
def field(
    name: str, label: str, value: Any = "", /, hint: str = "", fault: str = "", **attributes: Any
) -> dict[str, Any]:
    if attributes.get("type") == "number":
        attributes.setdefault("min", 0)
        attributes.setdefault("inputmode", "numeric" if attributes["min"] >= 0 else "text")
    given = {"name": name, "value": "" if value is None else value, "autocomplete": "off"}
    if fault:
        given["aria-invalid"] = "true"
    return {"label": label, "hint": hint, "fault": fault, "attributes": flatatt(given | attributes)}


@register.inclusion_tag("controls/notes.html")
def notes(
    name: str, label: str, text: str = "", secret: bool = False, new: bool = False
) -> dict[str, Any]:
    return {"name": name, "label": label, "text": text, "secret": secret, "new": new}


@register.inclusion_tag("controls/tick.html")
def tick(name: str, label: str, checked: Any = False) -> dict[str, Any]:
    return {"name": name, "label": label, "checked": checked}


@register.inclusion_tag("controls/stepper.html")
def stepper(name: str, label: str, value: int = 0, most: int = 999) -> dict[str, Any]:
    return {"name": name, "label": label, "value": value, "most": most}


def options_of(options: Any, chosen: Any) -> list[tuple[str, str, bool]]:
    """Take rows, enum members, plain values, a mapping of labels, or words split by commas."""
    if isinstance(options, str):
        options = options.split(",")
    several = isinstance(chosen, Iterable) and not isinstance(chosen, str)
    picked = {str(getattr(each, "id", each)) for each in (chosen if several else [chosen])}
    if not isinstance(options, Mapping):
        options = {getattr(each, "id", each): getattr(each, "label", each) for each in options}
    return [(str(value), str(label), str(value) in picked) for value, label in options.items()]


@register.inclusion_tag("controls/chips.html")
def chips(
    name: str, label: str, options: Any, chosen: Any = "", several: bool = False
) -> dict[str, Any]:
    return {
        "name": name,
        "label": label,
        "options": options_of(options, chosen),
        "several": several,
    }


@register.inclusion_tag("controls/select.html")
def select(
    name: str, label: str, options: Any, chosen: Any = "", blank: str = ""
) -> dict[str, Any]:
    return {"name": name, "label": label, "options": options_of(options, chosen), "blank": blank}
