"""Today's schema offers all that each release's did."""

import json
from copy import deepcopy

import pytest

from campaigns.api.docs import schema_as_json
from tests.released.api_surface import breaks, operations
from tests.released.releases import RELEASES, kept

GONE = object()
DAMAGE = "POST /api/v1/campaigns/{campaign}/characters/{character}/damage"
FINISH = "POST /api/v1/campaigns/{campaign}/jobs/{job}/finish"
BODY = "requestBody.content.application/json.schema"
REPLY = "responses.200.content.application/json.schema"


@pytest.mark.parametrize("release", RELEASES)
def test_the_api_offers_all_that_it_did(release):
    today = operations(json.loads(schema_as_json()))
    assert list(breaks(operations(kept(release, "api")), today)) == []


@pytest.fixture(scope="module")
def first():
    return operations(kept("1.0.0-6ddcd89", "api"))


def breaks_after(old, route, path, value):
    """Return what is found when one place in an operation is given this value."""
    place = new = deepcopy(old[route])
    *parents, last = (
        int(key) if key.isdigit() and len(key) == 1 else key for key in path.split(".")
    )
    for key in parents:
        place = place[key]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return list(breaks({route: old[route]}, {route: new}))


def test_a_lost_route_is_a_break(first):
    assert list(breaks({DAMAGE: first[DAMAGE]}, {})) == [f"{DAMAGE}: gone"]


@pytest.mark.parametrize(
    ("route", "path", "value", "found"),
    [
        (DAMAGE, "operationId", "hurt", "operationId changed"),
        (DAMAGE, "parameters.0", GONE, "header:Acting-Member: gone"),
        (DAMAGE, "parameters.1.required", True, "header:Idempotency-Key: newly required"),
        (DAMAGE, f"{BODY}.properties.override", GONE, "override: gone"),
        (DAMAGE, f"{BODY}.required", ["amount", "rolls"], "rolls: newly required"),
        (DAMAGE, f"{BODY}.properties.amount.type", "string", "amount: type changed"),
        (DAMAGE, f"{BODY}.properties.amount.maximum", 5, "amount: maximum narrowed"),
        (DAMAGE, f"{BODY}.properties.amount.minimum", 5, "amount: minimum narrowed"),
        (DAMAGE, f"{BODY}.properties.amount.enum", [1], "amount: enum narrowed"),
        (FINISH, f"{BODY}.properties.outcome.enum.0", GONE, "'completed' left the enum"),
        (FINISH, f"{BODY}.properties.wages.default", False, "wages: default changed"),
        (FINISH, f"{BODY}.properties.pay.oneOf.1", GONE, "pay: no longer takes every string"),
        (DAMAGE, "responses.200", GONE, "200 application/json: gone"),
        (DAMAGE, f"{REPLY}.properties.items.items.properties.die", GONE, "items [] die: gone"),
        (DAMAGE, f"{REPLY}.properties.event.properties.at.format", "date", "at: type changed"),
        (DAMAGE, f"{REPLY}.properties.hp.nullable", True, "hp: newly nullable"),
        (DAMAGE, f"{REPLY}.required.0", GONE, "event: newly optional"),
    ],
)
def test_each_kind_of_break_is_found(first, route, path, value, found):
    (only,) = breaks_after(first, route, path, value)
    assert only.endswith(found)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (f"{BODY}.properties.memo", {"type": "string"}),
        (f"{BODY}.properties.amount.maximum", GONE),
        (f"{BODY}.required", []),
        (f"{REPLY}.properties.mood", {"type": "string"}),
        (f"{REPLY}.properties.owner.nullable", False),
    ],
)
def test_offering_more_is_no_break(first, path, value):
    assert breaks_after(first, DAMAGE, path, value) == []
