import pytest
from rest_framework.exceptions import ValidationError

from campaigns.models import Event, Webhook
from campaigns.outbox.discord.address import parts_of, url_of

POSTED_TO = "https://discord.com/api/v10/webhooks/12/a-B_c?wait=true"


@pytest.mark.parametrize(
    ("address", "extra"),
    [
        ("https://discord.com/api/webhooks/12/a-B_c", ""),
        ("https://discordapp.com/api/webhooks/12/a-B_c/", ""),
        ("https://canary.discord.com/api/v9/webhooks/12/a-B_c?wait=false", ""),
        ("HTTPS://Discord.com/api/webhooks/12/a-B_c?thread_id=34", "&thread_id=34"),
    ],
)
def test_each_form_of_discords_address_is_posted_to_at_discord_com(address, extra):
    assert url_of(Webhook(**parts_of(address))) == POSTED_TO + extra


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/12/abc",
        "https://chat.example/api/webhooks/12/abc",
        "https://discord.com.chat.example/api/webhooks/12/abc",
        "https://discord.com@chat.example/api/webhooks/12/abc",
        "https://chat.example/https://discord.com/api/webhooks/12/abc",
        "https://discord.com:8443/api/webhooks/12/abc",
        "https://dіscord.com/api/webhooks/12/abc",
        "https://discord.com/api/webhooks/12/../../users",
        "https://discord.com/api/webhooks/12/abc/slack",
        "https://discord.com/api/webhooks/12",
        "https://discord.com/channels/12/34",
    ],
)
def test_any_other_address_is_refused(address):
    with pytest.raises(ValidationError):
        parts_of(address)


def test_a_refused_address_is_explained_and_leaves_the_channel_as_it_was(table, channel):
    error = table.dm.refused(400, "POST discord", url="https://discord.com/channels/12/34")
    assert "Integrations" in error["message"]
    assert Webhook.objects.get().token == channel.token


def test_only_a_dm_connects_sees_or_disconnects(table, channel):
    for method in ("POST", "GET", "DELETE"):
        table.ann.refused(403, f"{method} discord", url=channel.address)
    assert table.ann.browser().get(table.ann.page("dialogs/discord")).status_code == 403


def test_the_address_is_never_shown_again_even_to_a_dm(table, discord):
    replies = [table.dm.send("POST", "discord", {"url": f" {discord.address}\n"})]
    replies += [table.dm.send("GET", path) for path in ("discord", "", "events", "events.csv")]
    replies += [table.dm.browser().get(table.dm.page("dialogs/discord"))]
    for reply in replies:
        assert reply.status_code == 200
        assert discord.token not in reply.getvalue().decode()
    assert discord.token not in str(list(Event.objects.values()))


def test_disconnecting_forgets_the_address_and_what_was_waiting(table, channel):
    table.dm.post("pass-day")
    assert table.dm.delete("discord")["state"] == "off"
    channel.deliver()
    assert (channel.requests, Webhook.objects.count()) == ([], 0)
    table.dm.refused(409, "DELETE discord")


def test_a_dm_connects_and_disconnects_from_the_dialog(table, discord):
    browser, page = table.dm.browser(), table.dm.page

    def dialog():
        return browser.get(page("dialogs/discord")).text

    assert page("do/connect-discord") in dialog()
    assert "Disconnect" not in dialog()
    assert browser.post(page("do/connect-discord"), {"url": discord.address}).status_code == 200
    assert "1234" in dialog()
    assert page("do/disconnect-discord") in dialog()
    assert browser.post(page("do/disconnect-discord")).status_code == 200
    assert table.dm.get("discord")["state"] == "off"
