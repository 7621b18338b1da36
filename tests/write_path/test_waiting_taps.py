"""What the server does with a tap that waited on a phone."""

from datetime import timedelta

import pytest
from django.db.models import F

from campaigns.engine.lateness import Span
from campaigns.models import Event
from legwork.registry import ACTIONS
from tests.write_path.reading import id_in, latest


def tap(person, action, form=None, key="tap", **headers):
    named = {f"Tap-{name}": str(value) for name, value in headers.items()}
    named |= {"HX-Request": "true", "Idempotency-Key": key}
    return person.browser().post(person.page(f"do/{action}"), form or {}, headers=named)


@pytest.fixture
def job(table, ilo):
    """Ilo set out an hour ago."""
    job = table.depart({"id": id_in(ilo)}, leg_count=4)
    Event.objects.update(at=F("at") - timedelta(hours=1))
    return job


def test_every_span_is_ended_by_real_actions():
    assert {slug for span in Span for slug in span.value} <= {each.slug() for each in ACTIONS}


@pytest.mark.parametrize(
    ("refresh", "refused_after"),
    [
        ("leg", {"advance", "interlude", "finish"}),
        ("short_rest", {"interlude", "finish"}),
        ("long_rest", {"finish"}),
        ("never", set()),
    ],
)
@pytest.mark.parametrize("step", ["advance", "interlude", "finish"])
def test_a_use_is_never_taken_from_a_tracker_that_has_refreshed_since(
    table, ilo, job, refresh, refused_after, step
):
    tracker = table.ann.post(f"{ilo}/trackers", name="Ki", maximum=3, refresh=refresh)["id"]
    table.dm.post(f"{job}/{step}", **{"outcome": "completed"} if step == "finish" else {})
    status = tap(table.ann, f"count-tracker/{tracker}", Age=60).status_code
    left = table.ann.get(ilo)["trackers"][0]["value"]
    assert (status, left) == ((409, 3) if step in refused_after else (200, 2))


def test_what_belongs_to_a_leg_is_refused_once_it_has_passed_and_the_rest_lands(
    table, ilo, arrows, job
):
    table.dm.post(f"{job}/advance")
    late = tap(table.ann, f"gain-temp-hp/{id_in(ilo)}", {"amount": 5}, "1", Age=60)
    assert (late.status_code, "moved on while this waited" in late.text) == (409, True)
    assert tap(table.dm, "start-fight", Age=60).status_code == 409
    assert tap(table.ann, f"use-item/{id_in(arrows)}", key="2", Age=60).status_code == 200
    assert tap(table.ann, f"damage/{id_in(ilo)}", {"amount": 5}, "3", Age=60).status_code == 200


@pytest.mark.parametrize(("inventory", "status"), [("supply", 409), ("dice", 200)])
def test_supply_used_in_a_fight_is_not_rolled_again_once_it_is_over(table, ilo, inventory, status):
    table.house_rules(inventory=inventory)
    oil = table.ann.post(f"{ilo}/items", name="Oil")
    table.dm.post("start-fight")
    table.dm.post("end-fight")
    assert tap(table.ann, f"use-item/{oil['id']}", Age=60).status_code == status


@pytest.mark.parametrize(
    ("step", "fields"),
    [("advance", {}), ("interlude", {"override": True}), ("finish", {"outcome": "completed"})],
)
def test_nor_when_the_fight_was_ended_by_moving_on(table, ilo, step, fields):
    table.house_rules(inventory="supply")
    oil = table.ann.post(f"{ilo}/items", name="Oil")
    job = table.depart({"id": id_in(ilo)}, leg_count=4)
    Event.objects.update(at=F("at") - timedelta(hours=1))
    table.dm.post("start-fight")
    table.dm.post(f"{job}/{step}", **fields)
    assert tap(table.ann, f"use-item/{oil['id']}", Age=60).status_code == 409


def test_nor_when_a_fight_at_home_was_ended_by_setting_out(table, ilo):
    table.house_rules(inventory="supply")
    oil = table.ann.post(f"{ilo}/items", name="Oil")
    table.dm.post("start-fight")
    table.depart({"id": id_in(ilo)}, leg_count=4)
    assert tap(table.ann, f"use-item/{oil['id']}", Age=60).status_code == 409


def test_a_tap_made_in_this_leg_lands_however_long_it_waited(table, job):
    assert tap(table.dm, "start-fight", Age=3000).status_code == 200


def test_a_leg_that_was_undone_has_not_passed(table, job):
    table.dm.undo(table.dm.post(f"{job}/advance"))
    assert tap(table.dm, "start-fight", Age=60).status_code == 200


def test_a_tap_that_landed_in_time_is_not_refused_when_it_is_sent_again(table, job):
    tap(table.dm, "start-fight")
    table.dm.post(f"{job}/advance")
    assert tap(table.dm, "start-fight", Age=60).status_code == 200


def test_a_tap_is_never_played_under_another_sign_in(table, ilo):
    damage = f"damage/{id_in(ilo)}"
    assert tap(table.dm, damage, {"amount": 5}, User=table.ann.user.id).status_code == 401
    assert tap(table.ann, damage, {"amount": 2}, User=table.ann.user.id).status_code == 200
    assert table.ann.get(ilo)["hp"] == 18


def test_a_cancelled_tap_is_not_played_and_one_that_had_landed_offers_undo(table, ilo):
    damage, before = f"damage/{id_in(ilo)}", latest(table.ann)
    assert tap(table.ann, damage, {"amount": 5}, Cancelled=True).status_code == 200
    assert latest(table.ann) == before

    tap(table.ann, damage, {"amount": 5})
    too_late = tap(table.ann, damage, {"amount": 5}, Cancelled=True)
    assert (too_late.status_code, "had already gone through" in too_late.text) == (409, True)
    assert f"do/undo/{latest(table.ann)['id']}" in too_late.text


def test_any_amount_of_a_tracker_is_one_event(table, ilo):
    tracker = f"trackers/{table.ann.post(f'{ilo}/trackers', name='Ki', maximum=25)['id']}/count"
    assert table.ann.post(tracker, times=12)["value"] == 13
    assert table.ann.post(tracker, by=1, times=2)["value"] == 15
    table.ann.refused(409, f"POST {tracker}", times=16)


def test_a_tap_on_a_box_names_the_box_so_that_two_do_not_overshoot(table, ilo):
    table.house_rules(inventory="supply")
    oil = f"items/{table.ann.post(f'{ilo}/items', name='Oil', boxes=1)['id']}"
    assert [table.ann.post(f"{oil}/restock", up_to=n)["boxes"] for n in (2, 4)] == [2, 4]
    assert "already" in table.ann.refused(409, f"POST {oil}/restock", up_to=4)["message"]


def test_a_die_has_no_boxes_to_buy_up_to(table, arrows):
    table.ann.refused(400, f"POST {arrows}/restock", up_to=2)


def test_the_choice_of_dice_is_kept_with_the_member_and_out_of_the_log(table):
    def chose_real(person):
        return 'value="real" selected' in person.browser().get(person.page("log")).text

    before = latest(table.ann)
    table.ann.browser().post(table.ann.page("dice"), {"dice": "real"})
    assert (chose_real(table.ann), chose_real(table.bob), latest(table.ann)) == (
        True,
        False,
        before,
    )
