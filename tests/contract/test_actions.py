"""What every action promises, tried on each of its examples."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from django.db import connection

from campaigns.fields import RowId
from campaigns.models import Campaign, Event, Member
from campaigns.serializers import EventSerializer
from legwork.registry import ACTIONS
from rules.refusal import Refusal
from tests.cast import real
from tests.contract.examples import A_WHOLE_JOB, EXAMPLES
from tests.contract.rows import (
    LOG,
    difference,
    on_closed_sheets,
    outcome,
    outside_the_log,
    snapshot,
)
from tests.contract.schema import misfits, misfits_in_reply, operation
from tests.contract.steps import as_json, dm, kind_in, takes_a_file, with_ids
from tests.contract.world import rolled_back

KEY = {"Idempotency-Key": "one tap"}
SECRET_KINDS = ("creature", "encounter", "invitation", "prize", "prompt", "receiver", "screen")
SECRET_FOR_NOW = ("draft", "draft_event", "lurker", "made", "patron", "plot", "stranger")
SHOWN_ONCE = {"let-guest-back-in": {"url": None}, "add-webhook": {"secret": None}}


def test_every_action_has_an_example():
    assert {action.slug() for action in ACTIONS} == {step.slug for step in EXAMPLES}


def the_first_of_each_is_quick():
    firsts = {step.slug: step for step in reversed(EXAMPLES)}
    for step in EXAMPLES:
        marks = () if firsts[step.slug] is step else pytest.mark.thorough
        yield pytest.param(step, id=step.slug, marks=marks)


@pytest.mark.django_db
@pytest.mark.parametrize("step", list(the_first_of_each_is_quick()))
def test_an_action_keeps_the_contract(world, step, monkeypatch):
    if step.app_rolls:
        monkeypatch.setattr("rules.dice.secrets.randbelow", lambda sides: 1)
    world.play(*step.given)
    before = snapshot()
    seen_before = seen_by_a_player(world) if step.secret else None

    the_wrong_people_are_refused(world, step)
    rows_of_another_campaign_are_not_found(world, step)
    a_late_failure_is_reported(world, step)
    assert not difference(before, snapshot())

    with rolled_back():
        response = world.by_api(step, KEY)
        assert response.status_code in (200, 201), response.text
        event, after = Event.objects.get(id=response.json()["event"]["id"]), snapshot()
        by_api = outcome(before, after)
        it_fits_the_schema(world, step, response)
        one_event_records_all_that_changed(step, event, difference(before, after))
        no_secret_reaches_a_player(world, step, response, seen_before)
        a_closed_sheet_keeps_its_changes(world, event, before, after)
        a_retry_adds_nothing(world, step, response, after)
        undo_restores_every_row(world, step, event, before)

    own = [roll for roll in event.rolls if not (step.app_rolls and roll["secret"])]
    faces = real(*((roll["sides"], roll["face"]) for roll in own))
    if faces:
        a_missing_die_is_asked_for(world, step, faces)
    the_page_agrees(world, step.with_values(rolls=faces) if faces else step, before, by_api)


@pytest.mark.django_db
def test_a_whole_job_undone_together_restores_every_row(world):
    before = snapshot()
    world.play(*(step.called(f"move_{n}") for n, step in enumerate(A_WHOLE_JOB)))
    world.play(dm("undo", "move_0_event", through=f"@move_{len(A_WHOLE_JOB) - 1}_event"))
    assert not outside_the_log(difference(before, snapshot()))


def the_wrong_people_are_refused(world, step):
    assert world.by_api(replace(step, by="outsider")).status_code == 404
    if step.others_get is None:
        return
    response = world.by_api(replace(step, by="ann" if step.by == "dm" else "bob"))
    unseen = kind_in(step.action.path()) in SECRET_KINDS or step.on in SECRET_FOR_NOW
    assert response.status_code == (404 if unseen else step.others_get), response.text
    assert not world.leaks(response.text)


def rows_of_another_campaign_are_not_found(world, step):
    attempts = [replace(step, on=f"foreign_{kind_in(step.action.path())}")] if step.on else []
    for name, field in step.action._declared_fields.items():
        related = getattr(field, "child", field)
        if isinstance(related, RowId):
            rows = related.among(Member.objects.get(id=world.ids[step.by]))
            foreign = f"@foreign_{rows.model._meta.model_name}"
            attempts.append(step.with_values(**{name: foreign if related is field else [foreign]}))
    assert [world.by_api(each).status_code for each in attempts] == [404] * len(attempts)


def a_late_failure_is_reported(world, step):
    with patch("campaigns.engine.play.announce", side_effect=Refusal("At the very last step.")):
        assert world.by_api(step, KEY).json()["message"] == "At the very last step."


def it_fits_the_schema(world, step, response):
    method, path = step.action.method(), step.action.path()
    assert not misfits_in_reply(method, path, response)
    if step.values and not takes_a_file(step.values):
        assert not misfits(operation(method, path)["requestBody"], with_ids(step.values, world.ids))


def one_event_records_all_that_changed(step, event, changed):
    new_events = [key for key, change in changed.items() if key[0] == LOG and change == "made"]
    assert new_events == [(LOG, str(event.id))]
    recorded = {
        (each["model"], each["id"]): (
            "deleted" if not each["after"] else set(each["after"]) if each["before"] else "made"
        )
        for each in event.changes
    }
    witnessed = {
        key: set(change) if isinstance(change, dict) else change
        for key, change in outside_the_log(changed).items()
    }
    assert recorded == (witnessed if step.undoable else {})


def seen_by_a_player(world):
    """Return the quick reads that are nearest to a secret. `test_reads` sweeps them all."""
    paths = ("events?order=newest&limit=1", "jobs", "clients", "fight")
    return [world.read("bob", path).text for path in paths]


def no_secret_reaches_a_player(world, step, response, seen_before):
    event = response.json()["event"]
    assert event["dm_only"] == step.secret
    if step.secret:
        assert seen_by_a_player(world) == seen_before
    elif step.by == "dm":
        assert not world.leaks("".join(seen_by_a_player(world)))
    else:
        assert not world.leaks(response.text)


def a_closed_sheet_keeps_its_changes(world, event, before, after):
    """Bob has a sheet of his own, and a webhook has none."""
    with rolled_back():
        campaign = Campaign.objects.get(id=world.id)
        campaign.change(house_rules=campaign.house_rules | {"open_sheets": False})
        for reader in (campaign.members.get(id=world.ids["bob"]), campaign.onlooker()):
            changes = EventSerializer(context={"member": reader}).get_changes(event)
            for side, rows in {"from": before, "to": after}.items():
                told = {each["id"] for each in changes if each[side] is not None}
                assert not told & on_closed_sheets(rows, after, reader.id)
            assert event.dm_only or not world.leaks(as_json(changes))


def a_retry_adds_nothing(world, step, first, after):
    """Its reply is read afresh, so this also shows that the first was the thing as it stands."""
    second = world.by_api(step, KEY)
    shown_once = SHOWN_ONCE.get(step.slug, {})
    assert (second.status_code, second.json()) == (first.status_code, first.json() | shown_once)
    assert not difference(after, snapshot())


def undo_restores_every_row(world, step, event, before):
    response = world.people[step.by].send("POST", f"events/{event.id}/undo", {})
    assert response.status_code == (200 if step.undoable else 409), response.text
    if step.undoable:
        assert not outside_the_log(difference(before, snapshot()))
        assert response.json()["event"]["dm_only"] == step.secret
        connection.check_constraints()


def a_missing_die_is_asked_for(world, step, faces):
    wanted = world.by_api(step.with_values(rolls=faces[:-1]), KEY).json()
    assert (wanted["code"], wanted["sides"]) == ("roll_needed", faces[-1]["sides"])


def the_page_agrees(world, step, before, by_api):
    """The page is sent, as real dice, the faces that the server rolled for the API."""
    response = world.by_page(step, KEY)
    assert response.status_code == 200, response.text
    assert outcome(before, snapshot()) == by_api
    for roll in Event.objects.last().rolls:
        assert roll["typed"] != (step.app_rolls and roll["secret"])
    assert step.by == "dm" or not world.leaks(response.text)
