from base64 import b64decode
from contextlib import contextmanager

import pytest

from campaigns.engine import play
from campaigns.models import Campaign, Receiver
from campaigns.outbox.webhooks import guard
from legwork.services.deleting import abandon

URL = "http://127.0.0.1:9000/hook?key=k3y"


def test_the_secret_is_shown_once_and_the_address_only_among_the_webhooks(table):
    made = table.dm.post("webhooks", url=f"  {URL}\n")
    kind, key = made["secret"].split("_")
    assert (made["url"], made["state"], kind, len(b64decode(key))) == (URL, "active", "whsec", 32)
    browser, reads = table.dm.browser(), ("events", "events.csv", "export")
    own = table.dm.send("GET", "webhooks").text + browser.get(table.dm.page("webhooks")).text
    elsewhere = "".join(table.dm.send("GET", path).getvalue().decode() for path in reads)
    assert ("k3y" in own, "k3y" in elsewhere, key in own + elsewhere) == (True, False, False)
    assert table.dm.post("webhooks", url=URL)["secret"] != made["secret"]


def test_a_page_shows_the_secret_and_a_repeated_tap_says_that_it_cannot(table):
    browser, headers = table.dm.browser(), {"HX-Request": "true", "Idempotency-Key": "one"}
    first, second = (
        browser.post(table.dm.page("do/add-webhook"), {"url": URL}, headers=headers).text
        for _ in range(2)
    )
    secret = Receiver.objects.get().secret
    assert (secret in first, secret in second, "add it again" in second) == (True, False, True)


def test_a_player_cannot_open_the_page(table):
    assert table.ann.browser().get(table.ann.page("webhooks")).status_code == 403
    assert "Webhooks" not in table.ann.browser().get(table.ann.page("people")).text


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("bot.example/hook", "whole address"),
        ("ftp://127.0.0.1/hook", "whole address"),
        ('"http://127.0.0.1/hook"', "whole address"),
        ("http://127.0.0.1/my hook", "no spaces"),
        ("http://127.0.0.1/a\r\nX-Evil: 1", "no spaces"),
        ("http:///hook", "whole address"),
        ("http://127.0.0.1:70000/", "whole address"),
        ("http://127.0.0.1:0/", "whole address"),
        ("http://[::1/", "whole address"),
        ("https://xn--a.test/", "whole address"),
        ("http://me:pw@127.0.0.1/", "user and password"),
        ("https://discord.com/api/webhooks/1/token", "Post to Discord"),
        (f"https://{'a' * 100}.test/", "cannot find"),
        (f"http://127.0.0.1/{'a' * 500}", "500 characters"),
    ],
)
def test_an_address_that_cannot_work_is_refused_with_the_cause(table, url, cause):
    assert cause in table.dm.refused(400, "POST webhooks", url=url)["fields"]["url"]


def test_a_campaign_has_at_most_ten(table):
    made = [table.dm.post("webhooks", url=URL) for _ in range(10)]
    refused = table.dm.refused(409, "POST webhooks", url=URL)
    assert refused["message"] == "The limit is 10 webhooks in a campaign."
    table.dm.delete(f"webhooks/{made[0]['id']}")
    table.dm.post("webhooks", url=URL)


def test_a_name_is_looked_up_only_for_a_dm_and_before_the_table_is_locked(table, monkeypatch):
    steps, look_up, locked = [], guard.look_up, play.locked

    @contextmanager
    def noting_the_lock(campaign_id):
        steps.append("lock")
        with locked(campaign_id) as campaign:
            yield campaign

    monkeypatch.setattr(play, "locked", noting_the_lock)
    monkeypatch.setattr(guard, "look_up", lambda host: steps.append("look up") or look_up(host))
    table.ann.refused(403, "POST webhooks", url=URL)
    table.dm.post("webhooks", url=URL)
    assert steps == ["look up", "lock"]


def test_deleting_the_campaign_forgets_its_webhooks(table):
    table.dm.post("webhooks", url=URL)
    abandon(Campaign.objects.get())
    assert not Receiver.objects.exists()
