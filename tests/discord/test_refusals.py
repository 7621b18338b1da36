import json

import httpx
import pytest

from campaigns.models import Webhook
from campaigns.outbox.courier import FIRST_PAUSE
from campaigns.outbox.discord import delivery

A_DAY = "**dm:** A day passes."


def refused(code, status=400):
    return httpx.Response(status, json={"code": code, "message": "No."})


def told_to_the_dm(table):
    return [each["summary"] for each in table.dm.all("events") if "-discord" in each["action"]][1:]


@pytest.mark.parametrize("code", [200000, 240000])
def test_only_the_line_that_discord_blocks_is_left_out(table, channel, code):
    def moderate():
        return (
            refused(code) if "Rude" in json.loads(channel.requests[-1].content)["content"] else None
        )

    table.dm.post("pass-day")
    table.bob.post("characters", name="Rude")
    table.bob.post("characters", name="Bram")
    seen_by_ann = table.ann.all("events")
    channel.answers = [moderate] * 10
    channel.deliver()
    assert channel.lines == [A_DAY, "**bob:** Bram joins the roster."]
    assert table.dm.get("discord")["state"] == "posting"
    assert ["Rude joins" in note for note in told_to_the_dm(table)] == [True]
    assert table.ann.all("events") == seen_by_ann


@pytest.mark.parametrize("reply", [refused(40333, 403), httpx.Response(403, text="<html>")])
def test_discords_firewall_is_waited_out(table, channel, reply):
    table.dm.post("pass-day")
    channel.answers = [reply]
    channel.deliver()
    assert table.dm.get("discord")["state"] == "retrying"
    channel.deliver(after=FIRST_PAUSE)
    assert (channel.lines, told_to_the_dm(table)) == ([A_DAY], [])


@pytest.mark.parametrize(
    ("code", "cure"), [(160005, "Unlock it"), (220001, "?thread_id="), (99999, "error 99999")]
)
def test_another_refusal_is_explained_once_and_loses_neither_address_nor_posts(
    table, channel, code, cure
):
    table.dm.post("pass-day")
    channel.answers = [refused(code), refused(code)]
    channel.deliver()
    channel.deliver(after=delivery.LONGEST_PAUSE)
    assert (table.dm.get("discord")["state"], Webhook.objects.get().token) == (
        "stopped",
        channel.token,
    )
    assert [cure in note for note in told_to_the_dm(table)] == [True]
    assert cure in table.dm.get("discord")["stopped_because"]
    channel.deliver(after=delivery.LONGEST_PAUSE)
    assert (channel.lines, table.dm.get("discord")["state"]) == ([A_DAY], "posting")


def test_a_channel_that_is_disconnected_as_it_blocks_a_post_is_sent_no_more(table, channel, caplog):
    def disconnect():
        Webhook.objects.all().delete()
        return refused(200000)

    table.dm.post("pass-day")
    table.dm.post("pass-day")
    channel.answers = [disconnect]
    channel.deliver()
    assert (len(channel.requests), caplog.text) == (1, "")
