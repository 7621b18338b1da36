import asyncio
import logging
import threading

import httpx
import pytest
from asgiref.sync import async_to_sync, sync_to_async
from standardwebhooks import WebhookVerificationError

from campaigns.models import Campaign, Receiver
from campaigns.outbox import courier
from campaigns.outbox.leases import LEASE
from campaigns.outbox.webhooks import delivery, messages
from tests.cast import real
from tests.server import SECONDS_OF_PATIENCE
from tests.webhooks.listeners import HANG, HANG_UP, listening


def roll(table):
    return table.ann.post("roll", formula="d6")["event"]["id"]


def ids_of(events):
    return [each["id"] for each in events]


def during_the_answer(work, status):
    def answer(request):
        work()
        return httpx.Response(status)

    return httpx.MockTransport(sync_to_async(answer))


def test_an_event_is_sent_signed_and_as_a_player_reads_it(table, bot, deliver):
    ilo = table.ann.post("characters", name="Ilo Varèse")
    table.dm.post(f"{table.depart(ilo)}/advance", rolls=real((10, 1)))
    table.dm.post("roll", formula="d20", secret=True)
    deliver()
    seen = table.bob.all("events")[-3:]
    assert [each["action"] for each in seen] == ["create-character", "depart", "advance"]
    about = {"type": "event.logged", "campaign": table.id}
    assert bot.taken == [about | {"timestamp": each["at"], "data": each} for each in seen]
    assert [each.headers["webhook-id"] for each in bot.requests] == ids_of(seen)
    bot.requests[0].body = bot.requests[0].body.replace(b"Ilo", b"Ila")
    with pytest.raises(WebhookVerificationError):
        bot.message_in(bot.requests[0])


def test_it_is_sent_nothing_of_a_closed_sheet(table, bot, deliver):
    table.house_rules(open_sheets=False)
    for person in (table.ann, table.dm):
        assert person.post("characters", name="Ilo", kit="ranger")["event"]["changes"]
    deliver()
    assert [(each["changes"], each["changes_cut"]) for each in bot.events[1:]] == [([], False)] * 2


@pytest.mark.parametrize(
    ("answer", "status", "error"),
    [
        (500, 500, "It answered 500."),
        (404, 404, "It answered 404."),
        ((307, {"Location": "/elsewhere"}), 307, "It answered 307, and no redirect is followed."),
        (HANG_UP, None, "It hung up, or its answer was not HTTP."),
    ],
)
def test_a_failure_holds_back_what_follows_and_is_soon_tried_again(
    table, bot, deliver, answer, status, error
):
    rolled, bot.answers = [roll(table), roll(table)], [answer]
    deliver()
    assert (len(bot.requests), table.dm.get(bot.path)["state"]) == (1, "retrying")
    deliver(after=5)
    assert (ids_of(bot.events), table.dm.get(bot.path)["state"]) == (rolled, "active")
    tries = table.dm.all(f"{bot.path}/deliveries")
    assert [(each["event"], each["ok"], each["status"], each["error"]) for each in tries] == [
        (rolled[1], True, 204, ""),
        (rolled[0], True, 204, ""),
        (rolled[0], False, status, error),
    ]


def test_no_answer_and_no_connection_are_failures_too(table, deliver, monkeypatch):
    monkeypatch.setattr(delivery, "SECONDS_TO_ANSWER", 0.05)
    with listening() as listener:
        listener.join(table).usual = HANG
        roll(table)
        deliver()
    monkeypatch.undo()
    deliver(after=5)
    assert [each["error"] for each in table.dm.all(f"{listener.path}/deliveries")] == [
        "No connection could be made to it.",
        "It gave no answer in 0.05 seconds.",
    ]


def test_pauses_double_up_to_five_minutes_and_it_is_given_up_after_about_a_day():
    pauses = list(map(courier.pause_after, range(messages.MOST_FAILURES)))
    assert pauses[:10] == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]
    assert round(sum(pauses) / 3600) == 24


@pytest.mark.parametrize(("failures", "answer"), [(20, 503), (0, (429, {"Retry-After": "86400"}))])
def test_a_pause_is_waited_out_for_five_minutes_at_most(table, bot, deliver, failures, answer):
    Receiver.objects.update(failures=failures)
    rolled, bot.answers = [roll(table)], [answer]
    deliver()
    deliver(after=200)
    assert len(bot.requests) == 1
    deliver(after=100)
    assert ids_of(bot.events) == rolled


@pytest.mark.parametrize(("failures", "status"), [(0, 410), (299, 500)])
def test_the_dm_is_told_of_one_given_up_and_a_test_starts_it_again(
    table, bot, deliver, failures, status
):
    Receiver.objects.update(failures=failures)
    rolled, bot.answers = [roll(table)], [status, status]
    deliver()
    told = table.dm.all("events")[-1]
    assert (told["action"], told["dm_only"]) == ("stop-webhook", True)
    assert str(status) in told["summary"]
    assert "given up" in table.dm.browser().get(table.dm.page("webhooks")).text
    rolled.append(roll(table))
    table.dm.post(f"{bot.path}/test")
    for _ in range(2):
        deliver(after=10**6)
    assert (len(bot.requests), table.dm.get(bot.path)["state"]) == (2, "stopped")
    table.dm.post(f"{bot.path}/test")
    deliver()
    deliver()
    assert (ids_of(bot.events), table.dm.get(bot.path)["state"]) == (rolled, "active")
    assert len(table.dm.all("events?action=stop-webhook")) == 1


def test_a_test_goes_at_once_to_that_webhook_alone(table, bot, deliver):
    Receiver.objects.update(failures=20)
    roll(table)
    bot.answers = [500]
    deliver()
    with listening() as other:
        other.join(table)
        asked = table.dm.post(f"{bot.path}/test")
        deliver()
    assert (bot.taken[0]["type"], bot.taken[0]["data"]) == (
        "webhook.test",
        {"webhook": asked["id"]},
    )
    assert other.requests == []


def test_a_test_that_is_asked_for_during_another_is_sent_too(table, bot, deliver):
    asked = [table.dm.post(f"{bot.path}/test")]

    def ask_again():
        if len(asked) == 1:
            asked.append(table.dm.post(f"{bot.path}/test"))

    deliver(transport=during_the_answer(ask_again, 204))
    sent = [each["event"] for each in table.dm.all(f"{bot.path}/deliveries")]
    assert sent[::-1] == [each["event"]["id"] for each in asked]


def test_only_the_last_twenty_tries_are_kept(table, bot, deliver):
    rolled = [roll(table) for _ in range(21)]
    deliver()
    deliver()
    assert [each["event"] for each in table.dm.all(f"{bot.path}/deliveries")] == rolled[:0:-1]


@pytest.mark.parametrize("gone", [Receiver, Campaign])
def test_a_webhook_or_its_campaign_can_go_in_mid_delivery(table, bot, deliver, caplog, gone):
    roll(table)
    deliver(transport=during_the_answer(gone.objects.all().delete, 410))
    assert (Receiver.objects.count(), caplog.text) == (0, "")


def test_a_dead_workers_delivery_is_taken_over_when_its_lease_runs_out(table, bot, deliver):
    rolled = [roll(table), roll(table)]
    abandoned = messages.claim(Receiver.objects.get().id)
    table.dm.post(f"{bot.path}/test")
    deliver()
    assert bot.requests == []
    deliver(after=LEASE.seconds)
    messages.note(abandoned, messages.Answer(204))  # it was only slow, and must not turn back
    deliver()
    assert ids_of(bot.events) == rolled


def test_the_address_and_the_secret_stay_out_of_the_servers_log(table, bot, deliver, caplog):
    caplog.set_level(logging.DEBUG)
    roll(table)
    deliver(transport=during_the_answer(lambda: 1 / 0, 204))
    assert table.dm.get(bot.path)["state"] == "retrying"
    deliver(after=5)
    assert (len(bot.events), "ZeroDivisionError" in caplog.text) == (1, True)
    assert not [each for each in ("k3y", bot.secret) if each in caplog.text]


def test_workers_send_once_and_one_that_hangs_holds_up_no_other_nor_the_next_start(
    table, bot, deliver, monkeypatch
):
    monkeypatch.setattr(courier, "SECONDS_BETWEEN_LOOKS", 0.001)
    monkeypatch.setattr(courier, "SECONDS_TO_FINISH", 0.2)

    async def three_workers():
        tasks = [asyncio.create_task(delivery.send_webhooks()) for _ in range(3)]
        await asyncio.to_thread(slow.wait_until, lambda: slow.requests)
        await asyncio.to_thread(bot.wait_until, lambda: len(bot.requests) == 3)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    with listening() as slow:
        slow.join(table).usual = HANG
        rolled = [roll(table) for _ in range(3)]
        async_to_sync(three_workers)()
        assert (ids_of(bot.events), slow.events) == (rolled, [])
        slow.usual = 204
        deliver()
    assert ids_of(slow.events) == rolled


def test_a_failure_that_waits_for_its_table_holds_up_no_other_note():
    other_is_noted, waits = threading.Event(), []

    def wait_for_the_table():
        waits.append(other_is_noted.wait(SECONDS_OF_PATIENCE))

    async def both():
        stuck = courier.keep_trying(wait_for_the_table, has_failed=True)
        await asyncio.gather(stuck, courier.keep_trying(other_is_noted.set, has_failed=False))

    asyncio.run(both())
    assert waits == [True]


def test_https_to_a_receiver_that_has_none_is_told_as_that(table, deliver):
    with listening() as listener:
        listener.join(table, listener.url.replace("http", "https"))
        roll(table)
        deliver()
    assert table.dm.all(f"{listener.path}/deliveries")[0]["error"] == "It does not speak https."
