"""A way to write down a move, so that it can be sent through the API or from a page."""

import json
import re
from dataclasses import dataclass, field, replace

from django.core.files.uploadedfile import SimpleUploadedFile

from legwork.registry import ACTIONS

BY_SLUG = {action.slug(): action for action in ACTIONS}


@dataclass(frozen=True)
class Step:
    """`on` names the row in the path, and "@name" in the values stands for a row's id.

    The flags say what the design promises, and are never read off the action itself.
    """

    by: str
    slug: str
    on: str = ""
    values: dict = field(default_factory=dict)
    name: str = ""
    given: tuple = ()
    secret: bool = False
    undoable: bool = True
    others_get: int | None = 403
    app_rolls: bool = False

    @property
    def action(self):
        return BY_SLUG[self.slug]

    def called(self, name):
        """Name the row that it makes, and its event as `NAME_event`."""
        return replace(self, name=name)

    def after(self, *steps):
        return replace(self, given=steps)

    def in_secret(self):
        return replace(self, secret=True)

    def for_good(self):
        return replace(self, undoable=False)

    def or_anyone(self):
        return replace(self, others_get=None)

    def not_among_bobs_choices(self):
        return replace(self, others_get=400)

    def with_the_apps_secret_dice(self):
        """Real dice do not cover those."""
        return replace(self, app_rolls=True)

    def with_values(self, **values):
        return replace(self, values=self.values | values)


def dm(slug, on="", /, **values):
    """Only a DM may do this."""
    return Step("dm", slug, on, values)


def ann(slug, on="", /, **values):
    """Ann may do this, and Bob may not."""
    return Step("ann", slug, on, values)


def bob(slug, on="", /, **values):
    return Step("bob", slug, on, values)


def with_ids(value, ids):
    if isinstance(value, dict):
        return {with_ids(key, ids): with_ids(each, ids) for key, each in value.items()}
    if isinstance(value, list):
        return [with_ids(each, ids) for each in value]
    return ids[value[1:]] if isinstance(value, str) and value.startswith("@") else value


def takes_a_file(values):
    return any(isinstance(value, bytes) for value in values.values())


def as_form(values, prefix=""):
    """Return what a browser would post: dotted names, and text or files for values."""
    form = {}
    for key, value in values.items():
        name = f"{prefix}{key}"
        if isinstance(value, list) and value and isinstance(value[0], dict):
            value = dict(enumerate(value))
        if isinstance(value, dict):
            form |= as_form(value, f"{name}.")
        elif isinstance(value, bytes):
            form[name] = SimpleUploadedFile("upload.json", value)
        elif isinstance(value, bool):
            form[name] = ["false", "true"] if value else "false"  # a hidden input, then a checkbox
        else:
            form[name] = "" if value in (None, []) else value
    return form


def kind_in(path):
    found = re.search(r"\{(\w+)\}", path)
    return found and found[1]


def fill(path, row_id):
    return re.sub(r"\{\w+\}", row_id, path)


def as_json(value):
    return json.dumps(value, sort_keys=True, default=str)
