"""The inputs of forms."""

from collections.abc import Iterable, Mapping
from secrets import token_urlsafe
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.middleware.csrf import get_token
from django.template import Context
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from rest_framework import serializers

from accounts.middleware.receipts import KEY_FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def form_keys(context: Context) -> SafeString:
    """Begin a plain form: its CSRF token, and the key by which a repeat of it is known."""
    keys = {"csrfmiddlewaretoken": get_token(context["request"]), KEY_FIELD: token_urlsafe()}
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', keys.items())


def bounds_of(fields: Mapping[str, Any], name: str) -> dict[str, Any]:
    """Follow a name such as `scores.str` or `hit_dice.0.left` to its field, and read its bounds."""
    first, _, rest = name.partition(".")
    found = fields.get(first)
    found = getattr(found, "child", found)
    if isinstance(found, serializers.Serializer):
        return bounds_of(found.fields, rest.lstrip("0123456789."))
    bounds = {"maxlength": "max_length", "min": "min_value", "max": "max_value"}
    return {key: getattr(found, bound, None) for key, bound in bounds.items()}


@register.inclusion_tag("controls/field.html", takes_context=True)
def field(
    context: Context,
    name: str,
    label: str,
    value: Any = "",
    /,
    hint: str = "",
    fault: str = "",
    **attributes: Any,
) -> dict[str, Any]:
    """Draw an input, bounded as in `form_fields`, which `{% submits %}` or a view sets."""
    bounds = bounds_of(context.get("form_fields") or {}, name)
    if attributes.get("type") == "number":
        least = bounds["min"] or 0
        inputmode = "numeric" if least >= 0 else "text"
        attributes = {"min": least, "max": bounds["max"], "inputmode": inputmode} | attributes
    else:
        attributes.setdefault("maxlength", bounds["maxlength"])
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
