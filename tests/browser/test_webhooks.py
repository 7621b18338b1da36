import pytest
from playwright.sync_api import expect

from tests.browser.seats import LOST_REQUESTS
from tests.webhooks.listeners import listening


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_a_dm_adds_tests_inspects_and_removes_a_webhook(room, table, device):
    dm = getattr(room, device)().signed_in(table.dm, "people")
    dm.forgive("400")
    dm.tap("Webhooks")
    dm.is_("live")
    dm.check("no webhooks")
    dm.opens("Add a webhook")
    dm.fill("Address", "https://192.168.1.20/hook")
    dm.tap("Add")
    dm.sees("LEGWORK_WEBHOOK_HOSTS", "#dialog")
    dm.check("refused")

    with listening() as bot:
        name = f"127.0.0.1:{bot.server_port}"
        dm.fill("Address", bot.url + "0123456789" * 8)
        dm.pause()
        dm.control("Add").dblclick()
        bot.secret = dm.front.get_by_label("Its secret").input_value()
        dm.check("the secret")
        assert len(table.dm.all("webhooks")) == 1

        dm.play(f"Send a test to {name}")
        dm.sees("A test was delivered")
        bot.answers = [410]
        table.ann.roll()
        dm.sees("given up")
        dm.unfold("Recent deliveries")
        dm.check("given up")
        dm.play(f"Send a test to {name}")
        dm.sees("The latest event was delivered")
        expect(dm.page.locator("details[open] li")).to_have_count(4)
        assert [each["action"] for each in bot.events] == ["roll"]
        dm.unfold("Remove it")
        dm.check("started again")

    dm.play(f"Remove the webhook to {name}")
    expect(dm.page.locator("#receivers .card")).to_have_count(0)


def test_one_that_is_added_offline_still_shows_its_secret(room, table):
    dm = room.phone().signed_in(table.dm, "webhooks")
    dm.forgive(LOST_REQUESTS)
    dm.opens("Add a webhook")
    with listening() as bot:
        dm.fill("Address", bot.url)
        dm.page.context.set_offline(True)
        dm.tap("Add")
        dm.has_waiting(1)
        dm.close()
        dm.page.context.set_offline(False)
        expect(dm.front.get_by_label("Its secret")).to_be_visible()
        table.dm.delete(f"webhooks/{table.dm.all('webhooks')[0]['id']}")
