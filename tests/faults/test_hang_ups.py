"""A sender gives up on a server that is slow, and the request runs all the same."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.faults.locks import locked_from_outside
from tests.integration.visitors import Visitor, forms_asking_for

pytestmark = pytest.mark.thorough

SECONDS_TO_GIVE_UP = 1


def test_a_join_that_was_given_up_on_signs_its_guest_in_when_sent_again(
    remote_table, shared_server
):
    """The hard case is Postgres, where the lock stalls the view and not its receipt."""
    cy, invitation = Visitor(shared_server), remote_table.dm.post("invitations")["url"]
    (form,) = forms_asking_for(cy.open(invitation), "name")
    values = form["hidden"] | {"name": "Cy"}
    with locked_from_outside(shared_server, remote_table.id):
        with pytest.raises(httpx.ReadTimeout):
            cy.http.post(invitation, data=values, timeout=SECONDS_TO_GIVE_UP)
        time.sleep(SECONDS_TO_GIVE_UP)  # for the server to notice
    assert cy.http.post(invitation, data=values).status_code == 200
    assert cy.is_signed_in()
    assert [each["name"] for each in remote_table.dm.all("members")].count("Cy") == 1


def test_cancelling_a_tap_that_waits_on_the_server_learns_that_it_landed(
    remote_table, shared_server
):
    ann = remote_table.ann
    wren = ann.post("characters", name="Wren", hp_max=20)["id"]

    def tap(headers, **patience):
        headers = ann.cookies | {"HX-Request": "true", "Idempotency-Key": "tap"} | headers
        address = ann.page(f"do/damage/{wren}")
        return shared_server.http.post(address, data={"amount": 7}, headers=headers, **patience)

    with ThreadPoolExecutor() as pool, locked_from_outside(shared_server, remote_table.id):
        with pytest.raises(httpx.ReadTimeout):
            tap({}, timeout=SECONDS_TO_GIVE_UP)
        cancelling = pool.submit(tap, {"Tap-Cancelled": "true"})
        time.sleep(SECONDS_TO_GIVE_UP)
    assert "had already gone through: Wren takes 7" in cancelling.result().text
