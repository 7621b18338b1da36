import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest
from asgiref.sync import async_to_sync
from django.db import connection

from campaigns.models import Campaign, Webhook
from campaigns.outbox import courier
from campaigns.outbox.discord import delivery, posts
from campaigns.outbox.leases import LEASE
from tests.cast import Table
from tests.server import ON_POSTGRES

A_DAY = "**dm:** A day passes."


@pytest.fixture
def waiting(table, channel):
    """The channel, with one event waiting for it."""
    table.dm.post("pass-day")
    return channel


@pytest.mark.parametrize(
    "slow_down",
    [
        httpx.Response(429, json={"retry_after": 600.5}, headers={"Retry-After": "1"}),
        httpx.Response(429, text="<html>", headers={"Retry-After": "601"}),
    ],
)
def test_a_429_is_waited_out_and_keeps_the_order(table, waiting, slow_down):
    waiting.answers = [slow_down]
    waiting.deliver()
    table.bob.post("characters", name="Bram")
    waiting.deliver(after=500)
    assert len(waiting.requests) == 1
    waiting.deliver(after=101)
    assert waiting.lines == [A_DAY, "**bob:** Bram joins the roster."]


def test_a_spent_allowance_is_waited_out_before_any_429(table, waiting):
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "600"}
    waiting.answers = [httpx.Response(200, headers=spent)]
    waiting.deliver()
    table.dm.post("pass-day")
    waiting.deliver(after=500)
    assert waiting.lines == [A_DAY]
    waiting.deliver(after=100)
    assert waiting.lines == [A_DAY, A_DAY]


def test_an_outage_loses_nothing_and_is_retried_ever_more_slowly(table, waiting, monkeypatch):
    monkeypatch.setattr(courier, "FIRST_PAUSE", 100)
    waiting.answers = [httpx.ConnectError("down"), httpx.Response(502)]
    waiting.deliver()
    assert table.dm.get("discord")["state"] == "retrying"
    waiting.deliver(after=100)
    waiting.deliver(after=100)
    assert (len(waiting.requests), waiting.lines) == (2, [])
    waiting.deliver(after=100)
    assert (waiting.lines, table.dm.get("discord")["state"]) == ([A_DAY], "posting")


def test_a_404_stops_the_posts_and_only_the_dm_is_told(table, waiting):
    seen_by_ann = table.ann.all("events")
    waiting.answers = [httpx.Response(404, json={"code": 10015, "message": "Unknown Webhook"})]
    waiting.deliver()
    assert table.ann.all("events") == seen_by_ann
    assert "has been deleted" in table.dm.all("events")[-1]["summary"]
    assert "has been deleted" in table.dm.browser().get(table.dm.page("dialogs/discord")).text
    assert (table.dm.get("discord")["state"], Webhook.objects.get().token) == ("stopped", "")
    table.dm.post("pass-day")
    waiting.deliver(after=10**6)
    assert len(waiting.requests) == 1
    table.dm.post("discord", url=waiting.address)
    waiting.deliver()
    assert len(waiting.lines) == 1


def test_a_redirect_is_not_followed(table, waiting):
    waiting.answers = [httpx.Response(307, headers={"Location": "https://chat.example/"})]
    waiting.deliver()
    assert len(waiting.requests) == 1
    assert "307" in table.dm.get("discord")["stopped_because"]


def test_a_404_for_the_old_webhook_does_not_stop_the_new_one(table, waiting):
    def reconnect():
        table.dm.post("discord", url=waiting.address)
        return httpx.Response(404)

    waiting.answers = [reconnect]
    waiting.deliver()
    assert (len(waiting.lines), table.dm.get("discord")["state"]) == (1, "posting")


def test_a_campaign_can_be_deleted_in_mid_post(waiting, caplog):
    waiting.answers = [lambda: Campaign.objects.get().delete() and httpx.Response(404)]
    waiting.deliver()
    assert (Webhook.objects.count(), caplog.text) == (0, "")


def test_the_address_stays_out_of_the_servers_log(waiting, caplog):
    caplog.set_level(logging.DEBUG)
    waiting.answers = [httpx.Response(500), RuntimeError("unforeseen")]
    for _ in range(3):
        waiting.deliver(after=100)
    assert waiting.lines == [A_DAY]
    assert "unforeseen" in caplog.text
    assert waiting.token not in caplog.text


def test_a_dead_workers_post_is_taken_over_when_its_lease_runs_out(table, waiting):
    abandoned = posts.claim(Webhook.objects.get().id)
    waiting.deliver()
    assert waiting.requests == []
    table.dm.post("pass-day")
    waiting.deliver(after=LEASE.seconds)
    posts.mark_posted(abandoned, 0)  # it was only slow, and must not turn the place back
    waiting.deliver()
    assert waiting.lines == [A_DAY, A_DAY]


@pytest.mark.skipif(not ON_POSTGRES, reason="Several workers need Postgres.")
@pytest.mark.django_db(transaction=True)
def test_of_workers_that_race_for_a_post_one_gets_it(waiting):
    webhook_id, start = Webhook.objects.get().id, Barrier(6)

    def claim(_):
        try:
            connection.ensure_connection()
            start.wait()
            return posts.claim(webhook_id)
        finally:
            connection.close()

    with ThreadPoolExecutor(start.parties) as workers:
        claimed = list(workers.map(claim, range(start.parties)))
    assert [post.content for post in claimed if post] == [A_DAY]


def test_several_couriers_post_once_and_a_slow_channel_holds_up_no_other(
    table, waiting, monkeypatch
):
    monkeypatch.setattr(courier, "SECONDS_BETWEEN_LOOKS", 0.001)
    Table(suffix="2").dm.post("discord", url="https://discord.com/api/webhooks/5678/quick")
    answered = []

    async def three_workers():
        quick_is_in, slow_is_in = asyncio.Event(), asyncio.Event()

        async def answer(request):
            is_slow = waiting.token in request.url.path
            await (quick_is_in.wait() if is_slow else asyncio.sleep(0))
            answered.append(("slow" if is_slow else "quick", request.headers["User-Agent"][:10]))
            (slow_is_in if is_slow else quick_is_in).set()
            return httpx.Response(200)

        couriers = (delivery.post_to_discord(httpx.MockTransport(answer)) for _ in range(3))
        tasks = [asyncio.create_task(each) for each in couriers]
        await asyncio.wait_for(slow_is_in.wait(), 60)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async_to_sync(three_workers)()
    waiting.deliver(after=LEASE.seconds)  # stopping did not leave a post unrecorded
    assert answered == [("quick", "DiscordBot"), ("slow", "DiscordBot")]
    assert waiting.requests == []
