"""Seeded damage to a file, and a walk over everything that shows what came of it."""

import re
from copy import deepcopy

from django.db import transaction

from campaigns.engine.access import model_named
from campaigns.models import Member
from legwork import urls
from legwork.registry import READS
from tests.exporting.files import changed

ROW = re.compile(r"<uuid:(\w+)>|\{(\w+)\}")
NUMBERS = (-(10**12), -(10**8), -50, -1, 0, 1, 2, 5, 20, 30, 100, 1000, 9999, 10**6, 10**12)
ODDITIES = (
    *(None, True, False, 0.5, 1e308, float("nan"), 2**64, "", " ", "7", "ß" * 100, "\0", "\ud800"),
    *(
        "<b>x</b>",
        "{{",
        "%s",
        "+",
        "d20",
        "100d1000",
        "-5",
        "2199-12-31T23:59:59Z",
        [],
        [[]],
        {},
        [{}],
    ),
)


def places(value, path=""):
    inner = value.items() if isinstance(value, dict) else ()
    for key, each in enumerate(value) if isinstance(value, list) else inner:
        yield f"{path}{key}", each
        yield from places(each, f"{path}{key}.")


def mutated(document, chance):
    """Swap one value for an odd one or one from elsewhere in the file, or drop or double a part."""
    found = list(places(document))
    path, old = chance.choice(found)
    name = path.rpartition(".")[2]
    choices = [chance.choice(ODDITIES), chance.choice([v for p, v in found if p.endswith(name)])]
    if isinstance(old, bool):
        choices += [not old] * 2
    elif isinstance(old, int | None):
        choices += chance.sample(NUMBERS, 3)
    elif isinstance(old, list):
        choices += [old * 2, old[1:], old[::-1]]
    elif isinstance(old, dict):
        choices += [{key: each for key, each in old.items() if chance.random() < 0.7}] * 3
    return changed(deepcopy(document), {path: deepcopy(chance.choice(choices))})


def addresses(routes, member, rows_each):
    for route in routes:
        if (named := ROW.search(route)) is None:
            yield route
        else:
            for row in model_named(named[1] or named[2]).visible_to(member)[:rows_each]:
                yield route.replace(named[0], str(row.id))


def visit_everything(person, rows_each, *, acting=False):
    """Open every page, dialog and read and, if acting, try each action that needs no values."""
    member = Member.objects.get(user=person.user, campaign=person.campaign_id)
    browser, routes = person.browser(), [str(each.pattern) for each in urls.in_a_campaign]
    pages = [route for route in routes if not route.startswith(("do/", "events/stream"))]
    for path in addresses(pages, member, rows_each):
        assert browser.get(person.page(path)).status_code < 500, path
    for path in addresses((r.path for r in READS if not r.media_type), member, rows_each):
        assert person.send("GET", path).status_code < 500, path
    actions = [route for route in routes if acting and route.startswith("do/")]
    for path in addresses(actions, member, rows_each):
        with transaction.atomic():
            assert browser.post(person.page(path)).status_code < 500, path
            transaction.set_rollback(True)
